//! Cell coordinates, as Tiled's status bar counts them.

use std::ops::Range;

use crate::room::Extent;
use crate::text::{self, Ink};
use crate::{CELL, Canvas};

/// The numbers of a picture's columns and rows.
#[derive(Clone, Debug)]
pub struct Coordinates {
    columns: Range<i64>,
    rows: Range<i64>,
    /// The room that the numbers take, at the top and at the left.
    pub margin: i32,
}

impl Coordinates {
    /// `origin` is the map's name for the board's top left cell.
    pub fn new(extent: &Extent, origin: (i32, i32)) -> Self {
        let moved = |cells: &Range<i32>, by: i32| {
            i64::from(cells.start) + i64::from(by)..i64::from(cells.end) + i64::from(by)
        };
        let columns = moved(&extent.columns, origin.0);
        let rows = moved(&extent.rows, origin.1);
        let numbers = columns.clone().chain(rows.clone());
        let widths = numbers.map(|number| text::width(&number.to_string()) + 2);
        Self {
            margin: widths.fold(CELL, i32::max),
            columns,
            rows,
        }
    }

    /// The picture of the room, with dotted lines between its cells and the numbers around it.
    pub fn rule(&self, room: &Canvas) -> Canvas {
        let (margin, (width, height)) = (self.margin, room.size());
        let mut canvas = Canvas::new(margin + width, margin + height, Ink::Paper.colour());
        canvas.paste(room, margin, margin);
        for y in (0..height).step_by(4) {
            for x in (0..width).step_by(4) {
                if x % CELL == 0 || y % CELL == 0 {
                    canvas.paint(margin + x, margin + y, Ink::Normal.colour());
                }
            }
        }
        let mut write = |number: i64, centre: i32, top: i32| {
            let ink = [Ink::Normal, Ink::Highlight][number.rem_euclid(2) as usize];
            let label = text::line(&number.to_string(), ink);
            canvas.paste(&label, centre - (label.size().0 + 1) / 2, top + 3);
        };
        // Long numbers leave room for only some of the columns.
        let every = (margin as usize).div_ceil(CELL as usize);
        for (place, x) in (0..).zip(self.columns.clone()).step_by(every) {
            write(x, margin + place * CELL + CELL / 2, margin - CELL);
        }
        for (place, y) in (0..).zip(self.rows.clone()) {
            write(y, margin / 2, margin + place * CELL);
        }
        canvas
    }
}
