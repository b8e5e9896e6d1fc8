//! Cell coordinates, as Tiled's status bar counts them.

use crate::room::Extent;
use crate::text::{self, Ink};
use crate::{CELL, Canvas};

/// The room that the numbers take, at the top and at the left.
pub const MARGIN: i32 = CELL;

/// The picture of a room, with dotted lines between its cells and their numbers in a margin.
pub fn ruled(room: &Canvas, extent: &Extent) -> Canvas {
    let (width, height) = room.size();
    let mut canvas = Canvas::new(MARGIN + width, MARGIN + height, Ink::Paper.colour());
    canvas.paste(room, MARGIN, MARGIN);
    for y in (0..height).step_by(4) {
        for x in (0..width).step_by(4) {
            if x % CELL == 0 || y % CELL == 0 {
                canvas.paint(MARGIN + x, MARGIN + y, Ink::Normal.colour());
            }
        }
    }
    // The wall that is drawn before cell 0 has no number.
    let mut number = |number: i32, left: i32, top: i32| {
        if number >= 0 {
            let ink = [Ink::Normal, Ink::Highlight][number as usize % 2];
            let label = text::line(&number.to_string(), ink);
            canvas.paste(&label, left + (CELL - label.size().0) / 2, top + 3);
        }
    };
    for (place, x) in (0..).zip(extent.columns.clone()) {
        number(x, MARGIN + place * CELL, 0);
    }
    for (place, y) in (0..).zip(extent.rows.clone()) {
        number(y, 0, MARGIN + place * CELL);
    }
    canvas
}
