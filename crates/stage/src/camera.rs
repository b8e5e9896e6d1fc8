//! Which part of the room is on the screen.

use core::ops::Range;

use flagstone_rules::{Board, Cell, Pos};

use crate::Point;
use crate::point::CELL;

/// The width of the room's part of the screen.
pub const VIEW_WIDTH: i32 = 240;
/// Its height. The status bar lies below it, and so hides no cell.
pub const VIEW_HEIGHT: i32 = 144;

/// A walk's own speed, so that the player holds still on the screen while the room goes by.
const SLOWEST: i32 = 2;
/// Half a cell, which leaves two frames to draw each row or column that comes into view.
const FASTEST: i32 = 8;

/// The columns and the rows that hold anything but wall.
pub fn extent(board: &Board) -> (Range<i32>, Range<i32>) {
    let (mut columns, mut rows) = (0_u32, 0_u32);
    for y in 0..board.height() {
        let cells = &board.cells()[Pos::new(0, y).index()..][..board.width()];
        let open = |bits, &cell| bits << 1 | u32::from(cell != Cell::WALL);
        let row = cells.iter().rev().fold(0, open);
        columns |= row;
        rows |= u32::from(row != 0) << y;
    }
    let span = |bits: u32| bits.trailing_zeros() as i32..32 - bits.leading_zeros() as i32;
    (span(columns), span(rows))
}

/// The top left of the view, in the room's pixels.
#[derive(Debug, Default)]
pub struct Camera {
    pub at: Point,
    least: Point,
    most: Point,
}

impl Camera {
    /// Centres a board that fits, and otherwise starts on the player.
    pub fn new(board: &Board) -> Self {
        let (columns, rows) = extent(board);
        let (left, right) = travel(columns, VIEW_WIDTH);
        let (top, bottom) = travel(rows, VIEW_HEIGHT);
        let mut camera = Self {
            at: Point::default(),
            least: Point::new(left, top),
            most: Point::new(right, bottom),
        };
        camera.at = camera.centred_on(board.player());
        camera
    }

    pub fn can_move(&self) -> bool {
        self.least != self.most
    }

    pub fn centred_on(&self, pos: Pos) -> Point {
        let half_view = Point::new((VIEW_WIDTH - CELL) / 2, (VIEW_HEIGHT - CELL) / 2);
        self.clamped(Point::corner(pos) - half_view)
    }

    pub fn clamped(&self, at: Point) -> Point {
        Point::new(
            at.x.clamp(self.least.x, self.most.x),
            at.y.clamp(self.least.y, self.most.y),
        )
    }

    /// Moves a frame's worth towards `goal`. A row comes into view only if `is_row_ready` for the
    /// way that it is going.
    pub fn approach(&mut self, goal: Point, is_row_ready: impl Fn(i32) -> bool) {
        let eased =
            |gap: i32| gap.signum() * (gap.abs() / 6).clamp(SLOWEST, FASTEST).min(gap.abs());
        let gap = goal - self.at;
        self.at.x += eased(gap.x);
        let y = self.at.y + eased(gap.y);
        if y.div_euclid(CELL) == self.at.y.div_euclid(CELL) || is_row_ready(gap.y) {
            self.at.y = y;
        }
    }
}

/// The least and the most that the view's start can be along one axis.
fn travel(cells: Range<i32>, view: i32) -> (i32, i32) {
    let (start, end) = (cells.start * CELL, cells.end * CELL);
    if end - start <= view {
        let centred = (start + end - view) / 2;
        (centred, centred)
    } else {
        (start - CELL, end + CELL - view)
    }
}
