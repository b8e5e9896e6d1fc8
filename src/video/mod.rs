//! Putting a frame on the screen.
//!
//! All that can be seen is made ready in RAM beforehand, and the blank is spent only on copying.
//! agb's display is not used: it takes from the heap in every frame, and needs several frames to
//! show a menu.

mod backgrounds;
mod memory;
mod objects;
mod overlay;
mod palettes;

use agb::interrupt::VBlank;
use flagstone_game::FULL_DARKNESS;
use flagstone_lettering::Canvas;

use self::backgrounds::Backgrounds;
use self::memory::{
    BACKGROUNDS, BLEND, CANVAS_TILE_BLOCK, DISPLAY, FADE, FIRST_MAP_BLOCK, OPACITY,
};
use self::objects::Objects;
use self::palettes::Palettes;
use crate::clock::Deadline;

/// In sixteenths.
const GHOST_OPACITY: u16 = 11;

/// Four tiled backgrounds, and sprites whose tiles lie one after another.
const TILED_MODE: u16 = 0x1f40;
const DARKEN_EVERYTHING: u16 = 0x00ff;
const GHOSTS_OVER_THE_ROOM: u16 = 0x0e00;

pub struct Video {
    pub backgrounds: Backgrounds,
    pub objects: Objects,
    pub palettes: Palettes,
    blank: VBlank,
}

impl Video {
    /// A black screen.
    pub fn new() -> Self {
        show_darkness(FULL_DARKNESS);
        OPACITY.write(GHOST_OPACITY | (16 - GHOST_OPACITY) << 8);
        for (number, control) in (0..).zip(BACKGROUNDS) {
            let tiles = if number == 0 { CANVAS_TILE_BLOCK } else { 0 };
            // Its number is also its priority.
            control.write(number | tiles << 2 | (FIRST_MAP_BLOCK + number) << 8);
        }
        overlay::set_up();
        let mut objects = Objects::new();
        objects.show();
        DISPLAY.write(TILED_MODE);
        Self {
            backgrounds: Backgrounds::new(),
            objects,
            palettes: Palettes::new(),
            blank: VBlank::get(),
        }
    }

    /// Waits for the vertical blank, and shows what has been drawn, with any `canvas`. If it comes
    /// too late to finish within the blank, the screen keeps its picture and all of this waits.
    pub fn commit(&mut self, darkness: u8, canvas: Option<&mut Canvas>) {
        if darkness > 0 {
            self.objects.make_solid();
        }
        self.blank.wait_for_vblank();
        if !Deadline::FOR_SHOWING.is_ahead() {
            return;
        }
        show_darkness(darkness);
        self.palettes.show();
        self.objects.show();
        self.backgrounds.show();
        if let Some(canvas) = canvas {
            overlay::show(canvas);
        }
        if darkness < FULL_DARKNESS {
            self.palettes.advance();
        }
    }
}

fn show_darkness(darkness: u8) {
    let effect = match darkness {
        0 => GHOSTS_OVER_THE_ROOM,
        _ => DARKEN_EVERYTHING,
    };
    BLEND.write(effect);
    FADE.write(darkness.into());
}
