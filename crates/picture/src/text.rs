//! Labels, in the game's font and the colours of its menus.

use flagstone_art::{FONT, Tile, UI};

use crate::Canvas;

/// From the top of a line to the foot of its descenders.
pub const HEIGHT: i32 = 10;
const SPACE: i32 = 3;

/// Places in the palette of gfx/ui.png.
#[derive(Clone, Copy)]
pub enum Ink {
    Paper = 1,
    Normal = 5,
    Highlight = 6,
    Good = 7,
}

impl Ink {
    pub fn colour(self) -> u16 {
        UI.palettes[15][self as usize]
    }
}

pub fn width(text: &str) -> i32 {
    let with_gaps: i32 = text.chars().map(advance).sum();
    (with_gaps - 1).max(0)
}

/// The text on a clear ground.
pub fn line(text: &str, ink: Ink) -> Canvas {
    let mut canvas = Canvas::new(width(text), HEIGHT, Canvas::CLEAR);
    let mut left = 0;
    for letter in text.chars() {
        for (top, half) in [0, 8].into_iter().zip(glyph(letter)) {
            canvas.tile(half, &[ink.colour(); 16], left, top);
        }
        left += advance(letter);
    }
    canvas
}

/// Its upper and lower tile. A letter that the font lacks is a question mark.
fn glyph(letter: char) -> [Tile; 2] {
    let shown = if matches!(letter, ' '..='~') {
        letter
    } else {
        '?'
    };
    let place = shown as usize - ' ' as usize;
    [0, 1].map(|half| FONT.tile(place % 16, place / 16 * 2 + half))
}

fn advance(letter: char) -> i32 {
    let rows = glyph(letter).into_iter().flat_map(Tile::rows);
    match rows.fold(0, |ink, row| ink | row).checked_ilog2() {
        Some(last_bit) => last_bit as i32 / 4 + 2,
        None => SPACE,
    }
}
