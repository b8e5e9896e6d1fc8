//! Handing a frame to agb.

mod backgrounds;
mod objects;
mod overlay;
mod palettes;

use alloc::vec::Vec;

use agb::display::Graphics;
use agb::display::tiled::DynamicTile16;
use agb::fixnum::Num;
use flagstone_game::FULL_DARKNESS;

use self::backgrounds::Backgrounds;
use self::objects::Objects;
use self::overlay::Overlay;
use self::palettes::Palettes;

/// In sixteenths.
const GHOST_OPACITY: u8 = 11;
/// Enough tiles to make agb's table of them grow to its final size.
const TILES_TO_GROW_TABLE: usize = 620;

pub struct Video<'gba> {
    pub backgrounds: Backgrounds,
    pub overlay: Overlay,
    pub objects: Objects,
    pub palettes: Palettes,
    graphics: Graphics<'gba>,
}

impl<'gba> Video<'gba> {
    pub fn new(graphics: Graphics<'gba>) -> Self {
        let mut video = Self {
            backgrounds: Backgrounds::new(),
            overlay: Overlay::new(),
            objects: Objects::new(),
            palettes: Palettes::new(),
            graphics,
        };
        video.commit(FULL_DARKNESS);
        // Growing that table takes longer than a frame, so it is done before there is any music.
        let tiles: Vec<_> = (0..TILES_TO_GROW_TABLE)
            .map(|_| DynamicTile16::new())
            .collect();
        drop(tiles);
        video.commit(FULL_DARKNESS);
        video
    }

    /// Waits for the vertical blank, and shows what has been drawn.
    pub fn commit(&mut self, darkness: u8) {
        let mut frame = self.graphics.frame();
        let overlay = self.overlay.show(&mut frame);
        let room = self.backgrounds.show(&mut frame);
        self.objects.show(&mut frame, darkness == 0);
        if darkness > 0 {
            let mut fade = frame.blend().darken(Num::from_raw(darkness));
            fade.enable_object()
                .enable_backdrop()
                .enable_background(overlay);
            for layer in room {
                fade.enable_background(layer);
            }
        } else {
            let [over, under] = [GHOST_OPACITY, 16 - GHOST_OPACITY].map(Num::from_raw);
            let mut ghosts = frame.blend().object_transparency(over, under);
            for layer in room {
                ghosts.enable_background(layer);
            }
        }
        frame.commit();
        if darkness < FULL_DARKNESS {
            self.palettes.advance();
        }
    }
}
