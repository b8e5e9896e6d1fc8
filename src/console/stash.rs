//! What lies under a dialog.

use alloc::vec::Vec;
use core::ops::Range;

use flagstone_art::Rows;
use flagstone_lettering::{COLUMNS, Rect};

use super::Console;

/// Rows of the canvas, kept to be put back.
pub struct Stash {
    rows: Range<usize>,
    tiles: Vec<Rows>,
}

impl Console<'_> {
    /// Keeps what the canvas shows level with `rect`.
    pub fn stash(&mut self, rect: Rect) -> Stash {
        let rows = rect.y as usize / 8..(rect.bottom() as usize).div_ceil(8);
        let mut tiles = Vec::with_capacity(rows.len() * COLUMNS);
        self.paint(|canvas| {
            for row in rows.clone() {
                tiles.extend((0..COLUMNS).map(|column| canvas.tile(column, row)));
            }
        });
        Stash { rows, tiles }
    }

    pub fn restore(&mut self, stash: &Stash) {
        self.paint(|canvas| {
            for (row, tiles) in stash.rows.clone().zip(stash.tiles.chunks(COLUMNS)) {
                for (column, pixels) in tiles.iter().enumerate() {
                    canvas.set_tile(column, row, pixels);
                }
            }
        });
    }
}
