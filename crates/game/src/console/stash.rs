//! Keeping what a dialog covers.

use alloc::vec::Vec;

use flagstone_art::Rows;
use flagstone_lettering::{COLUMNS, Canvas, ROWS};

use super::Console;

/// The canvas, kept to be put back. Most tiles are of one colour, and take one word.
pub struct Stash {
    /// For each row, a bit for each tile whose lines are all alike.
    plain: [u32; ROWS],
    words: Vec<u32>,
}

impl Console {
    /// Keeps what the canvas shows.
    pub fn stash(&mut self) -> Stash {
        let (mut plain, mut count) = ([0; ROWS], 0);
        self.paint(|canvas| {
            for_each_tile(canvas, |column, row, lines| {
                plain[row] |= u32::from(lines.len() == 1) << column;
                count += lines.len();
            });
        });
        let mut words = Vec::with_capacity(count);
        self.paint(|canvas| for_each_tile(canvas, |_, _, lines| words.extend(lines)));
        Stash { plain, words }
    }

    pub fn restore(&mut self, stash: &Stash) {
        self.paint(|canvas| {
            let mut words = &stash.words[..];
            for row in 0..ROWS {
                for column in 0..COLUMNS {
                    let is_plain = stash.plain[row] >> column & 1 != 0;
                    let (lines, rest) = words.split_at(if is_plain { 1 } else { 8 });
                    let pixels = Rows::try_from(lines).unwrap_or([lines[0]; 8]);
                    canvas.set_tile(column, row, &pixels);
                    words = rest;
                }
            }
        });
    }
}

/// Visits each tile with its lines, or with just the first if they are all alike.
fn for_each_tile(canvas: &Canvas, mut visit: impl FnMut(usize, usize, &[u32])) {
    for row in 0..ROWS {
        for column in 0..COLUMNS {
            let lines = canvas.tile(column, row);
            let is_plain = lines.iter().all(|&line| line == lines[0]);
            visit(column, row, if is_plain { &lines[..1] } else { &lines });
        }
    }
}
