//! A level in a few pixels a cell.

use flagstone_lettering::{Canvas, Ink, Rect};
use flagstone_rules::{Board, Body, Cell, Fixture, Ground, Pos, Stone};
use flagstone_stage::{Point, extent};

const LARGEST_CELL: i32 = 5;

/// Cells laid out in the middle of a rectangle.
pub struct CellLayout {
    corner: Point,
    /// So many pixels for so many cells. If not even one each will fit, cells share them.
    pixels: i32,
    cells: i32,
}

impl CellLayout {
    pub fn fitting(rect: Rect, size: Point, largest: i32) -> Self {
        let size = Point::new(size.x.max(1), size.y.max(1));
        let (pixels, cells) = match (rect.width / size.x).min(rect.height / size.y) {
            0 => (
                1,
                ((size.x - 1) / rect.width).max((size.y - 1) / rect.height) + 1,
            ),
            pixels => (pixels.min(largest), 1),
        };
        let margin = |room, count| (room - (count * pixels + cells - 1) / cells) / 2;
        let margins = Point::new(margin(rect.width, size.x), margin(rect.height, size.y));
        Self {
            corner: Point::new(rect.x, rect.y) + margins,
            pixels,
            cells,
        }
    }

    pub fn cell(&self, cell: Point) -> Rect {
        let offset = match self.cells {
            1 => cell * self.pixels,
            cells => Point::new(cell.x / cells, cell.y / cells),
        };
        let at = self.corner + offset;
        Rect::new(at.x, at.y, self.pixels, self.pixels)
    }
}

pub const fn ink_of(stone: Stone) -> Ink {
    match stone {
        Stone::Sand => Ink::Sand,
        Stone::Jade => Ink::Jade,
        Stone::Iron => Ink::Iron,
    }
}

/// Draws the board within a line of wall. A level that is not open shows only its floor plan.
pub fn draw(canvas: &mut Canvas, rect: Rect, board: &Board, is_open: bool) {
    canvas.fill(rect, Ink::Panel);
    let (columns, rows) = extent(board);
    let corner = Point::new(columns.start, rows.start);
    let size = Point::new(columns.end, rows.end) - corner;
    let grid = CellLayout::fitting(rect.inset(1), size, LARGEST_CELL);
    let inside = || {
        board
            .positions()
            .filter(|&pos| board.cell(pos) != Cell::WALL)
    };
    let square = |pos: Pos| grid.cell(Point::from(pos) - corner);
    if is_open {
        inside().for_each(|pos| canvas.fill(square(pos).inset(-1), Ink::Wall));
    }
    for pos in inside() {
        let (cell, square) = (board.cell(pos), square(pos));
        let ground = match cell.ground() {
            Ground::Pit => Ink::Outline,
            _ if !is_open => Ink::Edge,
            Ground::Loose(stone) => ink_of(stone),
            _ => Ink::Floor,
        };
        canvas.fill(square, ground);
        let seam = board.has_seam_end(pos).then_some((Ink::Magic, true));
        if let Some((ink, is_small)) = mark(cell).or(seam).filter(|_| is_open) {
            canvas.fill(square.inset(i32::from(is_small && square.width > 3)), ink);
        }
    }
}

/// The colour of what is on a cell, and whether the ground shows around it.
fn mark(cell: Cell) -> Option<(Ink, bool)> {
    Some(match (cell.body(), cell.fixture()) {
        (Some(Body::Player), _) => (Ink::Text, false),
        (Some(Body::Crate), _) => (Ink::Crate, false),
        (Some(Body::Keg), _) => (Ink::Bad, false),
        (None, Some(Fixture::Goal | Fixture::Exit)) => (Ink::Good, true),
        (None, Some(Fixture::Door)) => (Ink::Edge, false),
        (None, Some(fixture)) if fixture.is_flat() => (Ink::Highlight, true),
        (None, Some(_)) => (Ink::Dim, false),
        (None, None) => return None,
    })
}
