//! The framed panel behind menus.

use flagstone_art::UI;

use crate::{Canvas, Rect};

/// Where the panel's 3×3 tiles start on the sheet.
const TOP_ROW: usize = 4;

impl Canvas {
    /// Draws a panel over all the tiles that `rect` touches. Its frame is five pixels wide.
    pub fn panel(&mut self, rect: Rect) {
        let columns = rect.x as usize / 8..=(rect.right() as usize - 1) / 8;
        let rows = rect.y as usize / 8..=(rect.bottom() as usize - 1) / 8;
        let third = |at: usize, span: &core::ops::RangeInclusive<usize>| {
            usize::from(at > *span.start()) + usize::from(at == *span.end())
        };
        let pieces: [[_; 3]; 3] =
            core::array::from_fn(|y| core::array::from_fn(|x| UI.tile(x, TOP_ROW + y).rows()));
        for row in rows.clone() {
            for column in columns.clone() {
                let piece = &pieces[third(row, &rows)][third(column, &columns)];
                self.set_tile(column, row, piece);
            }
        }
    }
}
