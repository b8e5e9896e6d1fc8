//! Places on the plane, in pixels or in cells.

use core::ops::{Add, Mul, Sub};

use flagstone_rules::{Dir, Offset, Pos};
use flagstone_scene::ViewCell;

/// The pixels along a cell's side.
pub const CELL: i32 = 16;

/// A place or a distance. Unlike a [`Pos`], it may lie off the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    /// To the east.
    pub x: i32,
    /// To the south.
    pub y: i32,
}

impl Point {
    /// From its parts.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The top left pixel of a cell.
    pub fn corner(pos: Pos) -> Self {
        Self::from(pos) * CELL
    }

    /// The cell that it counts to, if that is on the grid.
    pub const fn pos(self) -> Option<Pos> {
        Pos::at(self.x, self.y)
    }
}

impl From<Pos> for Point {
    fn from(pos: Pos) -> Self {
        Self::new(pos.x() as i32, pos.y() as i32)
    }
}

impl From<Offset> for Point {
    fn from(offset: Offset) -> Self {
        Self::new(offset.x.into(), offset.y.into())
    }
}

impl From<ViewCell> for Point {
    fn from(cell: ViewCell) -> Self {
        Self::new(cell.x.into(), cell.y.into())
    }
}

impl From<Dir> for Point {
    fn from(dir: Dir) -> Self {
        dir.offset().into()
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<i32> for Point {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        Self::new(self.x * times, self.y * times)
    }
}
