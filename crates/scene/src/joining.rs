//! Pictures that join up with their neighbours.

use flagstone_art::{Quad, Sheet};

/// One cell of a flat shape, put together from five pictures that start at `column`: a cell
/// alone, joined across, joined up and down, joined on all sides, and joined at the corners too.
///
/// Each quarter of a cell touches only three neighbours, so these five make all 47 shapes.
#[inline]
pub fn quarters(
    sheet: &Sheet,
    column: usize,
    row: usize,
    joined: impl Fn(i32, i32) -> bool,
) -> Quad {
    let across = [joined(-1, 0), joined(1, 0)];
    let along = [joined(0, -1), joined(0, 1)];
    let quarter = |x: usize, y: usize| {
        let sides = usize::from(across[x]) + 2 * usize::from(along[y]);
        let is_whole = sides == 3 && joined(2 * x as i32 - 1, 2 * y as i32 - 1);
        let join = sides + usize::from(is_whole);
        sheet.tile(2 * (column + join) + x, 2 * row + y)
    };
    [quarter(0, 0), quarter(1, 0), quarter(0, 1), quarter(1, 1)]
}

/// The shape of a cell that is joined all round.
pub const ENCLOSED: usize = 46;

/// Which of the 47 shapes a cell has. Walls need whole pictures, as a face is taller than a
/// quarter.
#[inline]
pub fn shape(joined: impl Fn(i32, i32) -> bool) -> usize {
    let bit = |place: u8, dx, dy| usize::from(joined(dx, dy)) << place;
    let sides = bit(0, 0, -1) | bit(1, 1, 0) | bit(2, 0, 1) | bit(3, -1, 0);
    let corners = bit(4, 1, -1) | bit(5, 1, 1) | bit(6, -1, 1) | bit(7, -1, -1);
    SHAPES[sides | corners].into()
}

/// For each set of neighbours, its shape: the sets that differ in look, counted in order.
static SHAPES: [u8; 256] = {
    let mut shapes = [0; 256];
    let (mut neighbours, mut count) = (0, 0);
    while neighbours < 256 {
        // A corner shows only between two joined sides.
        let sides = neighbours & 15;
        let between_sides = sides & (sides >> 1 | sides << 3);
        let visible = neighbours & (15 | between_sides << 4);
        if visible == neighbours {
            shapes[neighbours] = count;
            count += 1;
        } else {
            shapes[neighbours] = shapes[visible];
        }
        neighbours += 1;
    }
    assert!(shapes[255] as usize == ENCLOSED);
    shapes
};
