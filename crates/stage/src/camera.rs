//! Which part of the room is on the screen.

use core::ops::Range;

use flagstone_rules::{Board, Cell, Ground, Pos};
use flagstone_scene::view_reach;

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
        let (all_columns, all_rows) = with_surroundings(board, &columns, &rows);
        let (left, right) = travel(columns, all_columns, VIEW_WIDTH);
        let (top, bottom) = travel(rows, all_rows, VIEW_HEIGHT);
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

/// The room's columns and rows with its wall, and with the views through ends that cannot move.
fn with_surroundings(
    board: &Board,
    columns: &Range<i32>,
    rows: &Range<i32>,
) -> (Range<i32>, Range<i32>) {
    let mut spans = [columns, rows].map(|cells| cells.start - 1..cells.end + 1);
    for end in board.seams().iter().flatten().flatten() {
        if let Some(pos) = end.pos()
            && !end.arrival
            && board.cell(pos).ground() == Ground::Floor
        {
            let last =
                Point::from(pos) + Point::from(end.side) * view_reach(board, pos, end.side) as i32;
            for (span, at) in spans.iter_mut().zip([last.x, last.y]) {
                *span = span.start.min(at)..span.end.max(at + 1);
            }
        }
    }
    spans.into()
}

/// The least and the most that the view's start can be along one axis. Only the room's own `cells`
/// make it scroll, and then it goes as far as `all` that there is to see.
fn travel(cells: Range<i32>, all: Range<i32>, view: i32) -> (i32, i32) {
    let (start, end) = (cells.start * CELL, cells.end * CELL);
    if end - start <= view {
        let centred = (start + end - view) / 2;
        (centred, centred)
    } else {
        (all.start * CELL, all.end * CELL - view)
    }
}
