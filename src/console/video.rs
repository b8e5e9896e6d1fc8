//! Handing a frame to agb.

use alloc::vec::Vec;

use agb::display::Graphics;
use agb::display::tiled::DynamicTile16;
use agb::fixnum::Num;

use super::backgrounds::Backgrounds;
use super::objects::Objects;
use super::overlay::Overlay;
use super::palettes::Palettes;

/// Darkness and transparency are in sixteenths.
const BLACK: u8 = 16;
const FADE_SPEED: u8 = 3;
const GHOST_OPACITY: u8 = 11;
/// Enough tiles to make agb's table of them grow to its final size.
const TILES_TO_GROW_TABLE: usize = 620;

pub struct Video<'gba> {
    pub backgrounds: Backgrounds,
    pub overlay: Overlay,
    pub objects: Objects,
    pub palettes: Palettes,
    /// Whether the screen is fading out rather than in.
    pub is_dark: bool,
    darkness: u8,
    graphics: Graphics<'gba>,
}

impl<'gba> Video<'gba> {
    pub fn new(graphics: Graphics<'gba>) -> Self {
        let mut video = Self {
            backgrounds: Backgrounds::new(),
            overlay: Overlay::new(),
            objects: Objects::new(),
            palettes: Palettes::new(),
            is_dark: true,
            darkness: BLACK,
            graphics,
        };
        video.commit();
        // Growing that table takes longer than a frame, so it is done before there is any music.
        let tiles: Vec<_> = (0..TILES_TO_GROW_TABLE)
            .map(|_| DynamicTile16::new())
            .collect();
        drop(tiles);
        video.commit();
        video
    }

    pub fn is_black(&self) -> bool {
        self.darkness == BLACK
    }

    /// Waits for the vertical blank, and shows what has been drawn.
    pub fn commit(&mut self) {
        self.darkness = if self.is_dark {
            (self.darkness + FADE_SPEED).min(BLACK)
        } else {
            self.darkness.saturating_sub(FADE_SPEED)
        };
        let mut frame = self.graphics.frame();
        let overlay = self.overlay.show(&mut frame);
        let room = self.backgrounds.show(&mut frame);
        self.objects.show(&mut frame, self.darkness == 0);
        if self.darkness > 0 {
            let mut fade = frame.blend().darken(Num::from_raw(self.darkness));
            fade.enable_object()
                .enable_backdrop()
                .enable_background(overlay);
            for layer in room {
                fade.enable_background(layer);
            }
        } else {
            let [over, under] = [GHOST_OPACITY, BLACK - GHOST_OPACITY].map(Num::from_raw);
            let mut ghosts = frame.blend().object_transparency(over, under);
            for layer in room {
                ghosts.enable_background(layer);
            }
        }
        frame.commit();
        if !self.is_black() {
            self.palettes.advance();
        }
    }
}
