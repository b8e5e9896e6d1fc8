//! The top background, which shows the canvas.
//!
//! Each of its places has a tile of its own, in the canvas's order. So the map never changes, and
//! even a whole screen of changes is copied in one blank.

use flagstone_lettering::{COLUMNS, Canvas, ROWS};

use super::memory::{CANVAS_MAP, CANVAS_SCROLL, CANVAS_TILES, MapRow};

const INTERFACE_PALETTE: u16 = 15 << 12;

/// Starts with nothing on it.
pub fn set_up() {
    for column in 0..COLUMNS {
        CANVAS_TILES.write(column * ROWS, &[[0; 8]; ROWS]);
    }
    for row in 0..CANVAS_MAP.len {
        let entries: [u16; 32] = core::array::from_fn(|column| {
            (column % COLUMNS * ROWS + row % ROWS) as u16 | INTERFACE_PALETTE
        });
        CANVAS_MAP.write(row, &[bytemuck::cast::<_, MapRow>(entries)]);
    }
    CANVAS_SCROLL.iter().for_each(|scroll| scroll.write(0));
}

/// Shows all that has been painted. It is called in the blank.
#[inline]
pub fn show(canvas: &mut Canvas) {
    canvas
        .take_changed_columns(|column, row, tiles| CANVAS_TILES.write(column * ROWS + row, tiles));
}
