//! Parts that several screens are made of.

pub mod buttons;
pub mod dialog;
pub mod drawer;
pub mod hud;
pub mod menu;
pub mod miniature;
pub mod phrase;
pub mod thumbnail;
pub mod tray;

use flagstone_art::BACKDROP;
use flagstone_lettering::{Canvas, Icon, Ink, Rect};
use flagstone_stage::{VIEW_HEIGHT, VIEW_WIDTH};

use crate::console::Console;

pub const HEADER: Rect = Rect::new(0, 0, 240, 16);
/// The part of the screen that a room is seen in.
pub const VIEW: Rect = Rect::new(0, 0, VIEW_WIDTH, VIEW_HEIGHT);
/// The status bar in a level, and the buttons everywhere else.
pub const FOOTER: Rect = Rect::new(0, 144, 240, 16);
/// From the top of a bar to that of its text.
pub const BAR_TEXT: i32 = 4;

/// An empty bar across the top or the bottom of the screen.
pub fn bar(canvas: &mut Canvas, rect: Rect) {
    canvas.fill(rect, Ink::Panel);
    let edge = if rect.y == 0 {
        rect.bottom() - 1
    } else {
        rect.y
    };
    canvas.fill(Rect::new(rect.x, edge, rect.width, 1), Ink::Edge);
}

/// A screen's name, and a word on the right.
pub fn header(canvas: &mut Canvas, name: &str, aside: &str) {
    bar(canvas, HEADER);
    let end = canvas.right_aligned(HEADER.right() - 6, BAR_TEXT - 1, aside, Ink::Text);
    canvas.shortened(6, BAR_TEXT - 1, end - 12, name, Ink::Highlight);
}

/// What the buttons do.
pub fn footer(canvas: &mut Canvas, prompts: &[(Icon, &str)]) {
    bar(canvas, FOOTER);
    canvas.prompts(FOOTER.centre(), FOOTER.y + BAR_TEXT, prompts);
}

/// Starts a screen that has a plain wall behind it.
pub fn show_backdrop(console: &mut Console) {
    console.go_dark();
    console.show_picture(&BACKDROP, backdrop);
}

pub fn backdrop(x: usize, y: usize) -> flagstone_art::Tile {
    BACKDROP.tile(x % BACKDROP.columns, y % BACKDROP.rows)
}
