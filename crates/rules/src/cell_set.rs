//! Sets of cells, a bit each.

use core::{fmt, ops};

use crate::{MAX_SIDE, Pos};

/// A set of cells: one word a row, with column 0 in the lowest bit.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct CellSet {
    /// The rows, open to callers who can treat 32 cells at once.
    pub rows: [u32; MAX_SIDE],
}

impl CellSet {
    /// No cells.
    pub const EMPTY: Self = Self {
        rows: [0; MAX_SIDE],
    };

    /// Whether the cell is in the set.
    #[inline]
    pub const fn contains(&self, pos: Pos) -> bool {
        self.rows[pos.y()] >> pos.x() & 1 != 0
    }

    /// Adds the cell, and says whether it was new.
    #[inline]
    pub const fn insert(&mut self, pos: Pos) -> bool {
        let is_new = !self.contains(pos);
        self.rows[pos.y()] |= 1 << pos.x();
        is_new
    }

    /// Adds or removes the cell.
    #[inline]
    pub const fn set(&mut self, pos: Pos, is_member: bool) {
        let row = &mut self.rows[pos.y()];
        *row = *row & !(1 << pos.x()) | (is_member as u32) << pos.x();
    }

    /// Whether it has no cells.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.rows.iter().fold(0, |any, row| any | row) == 0
    }

    /// How many cells it has.
    pub fn len(&self) -> usize {
        self.rows.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// Its cells in reading order.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Pos> + '_ {
        let (mut y, mut rest) = (0, self.rows[0]);
        core::iter::from_fn(move || {
            while rest == 0 {
                y += 1;
                rest = *self.rows.get(y)?;
            }
            let x = rest.trailing_zeros() as usize;
            rest &= rest - 1;
            Some(Pos::from_index(y * MAX_SIDE + x))
        })
    }
}

impl ops::BitOrAssign<&Self> for CellSet {
    fn bitor_assign(&mut self, other: &Self) {
        for (row, other) in self.rows.iter_mut().zip(other.rows) {
            *row |= other;
        }
    }
}

impl FromIterator<Pos> for CellSet {
    fn from_iter<I: IntoIterator<Item = Pos>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        for pos in cells {
            set.insert(pos);
        }
        set
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
