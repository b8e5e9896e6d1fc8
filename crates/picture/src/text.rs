//! Labels, in the game's font and the colours of its menus.

use flagstone_art::UI;
use flagstone_lettering::{Ink as Menu, font};

use crate::Canvas;

/// From the top of a line to the foot of its descenders.
pub const HEIGHT: i32 = font::HEIGHT as i32;

/// Places in the palette of gfx/ui.png.
#[derive(Clone, Copy)]
pub enum Ink {
    Paper = Menu::Outline as isize,
    Normal = Menu::Text as isize,
    Highlight = Menu::Highlight as isize,
    Good = Menu::Good as isize,
}

impl Ink {
    pub fn colour(self) -> u16 {
        UI.palettes[15][self as usize]
    }
}

/// From the first letter's ink to the last's.
pub fn width(text: &str) -> i32 {
    (font::width(text) - 1).max(0)
}

/// The text on a clear ground, ending in an ellipsis if it is wider than `room`.
pub fn shortened(text: &str, room: i32, ink: Ink) -> Canvas {
    line(&font::shorten(text, room).to_string(), ink)
}

/// The text on a clear ground.
pub fn line(text: &str, ink: Ink) -> Canvas {
    let mut canvas = Canvas::new(width(text), HEIGHT, Canvas::CLEAR);
    let mut left = 0;
    for glyph in text.chars().map(font::glyph) {
        for (y, row) in (0..).zip(glyph.rows) {
            for x in (0..8).filter(|x| row >> (4 * x) & 1 != 0) {
                canvas.paint(left + x, y, ink.colour());
            }
        }
        left += i32::from(glyph.advance);
    }
    canvas
}
