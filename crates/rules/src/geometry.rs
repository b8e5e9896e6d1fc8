//! Cells, headings and quarter turns. North is up, and turns are clockwise.

use core::{fmt, ops::Neg};

use crate::MAX_SIDE;

/// A heading, or the side of a cell that faces that way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Dir {
    #[default]
    North,
    East,
    South,
    West,
}

impl Dir {
    /// Clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The heading that the low two bits count to, clockwise from north.
    #[inline]
    pub const fn from_bits(bits: u8) -> Self {
        match bits & 3 {
            0 => Self::North,
            1 => Self::East,
            2 => Self::South,
            _ => Self::West,
        }
    }

    /// This heading after some turns.
    #[inline]
    pub const fn turned(self, turns: Turns) -> Self {
        Self::from_bits(self as u8 + turns.0)
    }

    /// The other way.
    #[inline]
    pub const fn opposite(self) -> Self {
        self.turned(Turns::new(2))
    }

    /// The way one cell in this direction lies.
    #[inline]
    pub const fn offset(self) -> Offset {
        Offset { x: 0, y: -1 }.turned(Turns(self as u8))
    }
}

/// Zero to three clockwise quarter turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Turns(u8);

impl Turns {
    /// No turn.
    pub const NONE: Self = Self(0);
    /// None, one, two and three.
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// That many quarter turns; four are none.
    #[inline]
    pub const fn new(quarters: u8) -> Self {
        Self(quarters & 3)
    }

    /// The turns that take one heading to another.
    #[inline]
    pub const fn between(from: Dir, to: Dir) -> Self {
        Self::new(4 + to as u8 - from as u8)
    }

    /// From 0 to 3.
    #[inline]
    pub const fn quarters(self) -> u8 {
        self.0
    }
}

impl Neg for Turns {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::new(4 - self.0)
    }
}

/// Where one cell lies from another. Offsets sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Offset {
    /// Cells to the south.
    pub y: i8,
    /// Cells to the east.
    pub x: i8,
}

impl Offset {
    /// Turned around the origin.
    #[inline]
    pub const fn turned(self, turns: Turns) -> Self {
        let Self { x, y } = self;
        match turns.0 {
            0 => self,
            1 => Self { x: -y, y: x },
            2 => Self { x: -x, y: -y },
            _ => Self { x: y, y: -x },
        }
    }

    /// One cell further in a direction.
    #[inline]
    pub const fn step(self, dir: Dir) -> Self {
        let by = dir.offset();
        Self {
            x: self.x + by.x,
            y: self.y + by.y,
        }
    }
}

/// A cell of the 32×32 grid. Positions sort in reading order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pos(u16);

impl Pos {
    /// How many positions there are.
    pub const COUNT: usize = MAX_SIDE * MAX_SIDE;

    /// The cell at `x`, `y`, counted from the top left.
    ///
    /// # Panics
    /// If that is off the grid; [`Pos::at`] asks first.
    #[inline]
    pub const fn new(x: usize, y: usize) -> Self {
        assert!(x < MAX_SIDE && y < MAX_SIDE, "a cell off the grid");
        Self((y * MAX_SIDE + x) as u16)
    }

    /// The cell at `x`, `y`, if that is on the grid.
    #[inline]
    pub const fn at(x: i32, y: i32) -> Option<Self> {
        if (x as usize) < MAX_SIDE && (y as usize) < MAX_SIDE {
            Some(Self::new(x as usize, y as usize))
        } else {
            None
        }
    }

    /// The cell that the low ten bits count to in reading order.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        Self((index % Self::COUNT) as u16)
    }

    /// Its place in reading order.
    #[inline]
    pub const fn index(self) -> usize {
        // The remainder changes nothing, but spares every lookup its bounds check.
        self.0 as usize % Self::COUNT
    }

    /// Its column.
    #[inline]
    pub const fn x(self) -> usize {
        self.index() % MAX_SIDE
    }

    /// Its row.
    #[inline]
    pub const fn y(self) -> usize {
        self.index() / MAX_SIDE
    }

    /// The cell that far away, if it is on the grid.
    #[inline]
    pub const fn moved(self, by: Offset) -> Option<Self> {
        Self::at(self.x() as i32 + by.x as i32, self.y() as i32 + by.y as i32)
    }

    /// The neighbour on the plain grid. Most rules want [`Board::next`](crate::Board::next).
    #[inline]
    pub const fn neighbour(self, dir: Dir) -> Option<Self> {
        const ROW: u16 = MAX_SIDE as u16;
        match dir {
            Dir::North if self.y() > 0 => Some(Self(self.0 - ROW)),
            Dir::East if self.x() < MAX_SIDE - 1 => Some(Self(self.0 + 1)),
            Dir::South if self.y() < MAX_SIDE - 1 => Some(Self(self.0 + ROW)),
            Dir::West if self.x() > 0 => Some(Self(self.0 - 1)),
            _ => None,
        }
    }

    /// Where it lies from `origin`.
    #[inline]
    pub const fn offset_from(self, origin: Self) -> Offset {
        Offset {
            x: self.x() as i8 - origin.x() as i8,
            y: self.y() as i8 - origin.y() as i8,
        }
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.x(), self.y())
    }
}

impl fmt::Debug for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The way from a cell to its next cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stride {
    /// The cell left.
    pub from: Pos,
    /// The heading on leaving.
    pub dir: Dir,
    /// The cell entered.
    pub to: Pos,
    /// The heading on arriving.
    pub heading: Dir,
    /// Whether it passes through a seam.
    pub through_seam: bool,
}

impl Stride {
    /// To the neighbour on the plain grid, if there is one.
    #[inline]
    pub fn plain(from: Pos, dir: Dir) -> Option<Self> {
        let to = from.neighbour(dir)?;
        Some(Self {
            from,
            dir,
            to,
            heading: dir,
            through_seam: false,
        })
    }

    /// The new heading minus the old.
    #[inline]
    pub const fn bend(self) -> Turns {
        Turns::between(self.dir, self.heading)
    }
}
