//! Seams, and the one function that says which cell comes next.

use crate::{Board, CellSet, Dir, MAX_SEAMS, Offset, Pos, Stride, Turns};

/// Where a seam end is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum EndPlace {
    /// On this cell.
    Board(Pos),
    /// On the carried tile that lies this far from the handle.
    Hand(Offset),
}

/// One end of a seam.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SeamEnd {
    /// Its cell.
    pub place: EndPlace,
    /// Its side of that cell.
    pub side: Dir,
    /// Whether it only receives.
    pub arrival: bool,
}

impl SeamEnd {
    /// An end on the board.
    pub const fn new(pos: Pos, side: Dir, arrival: bool) -> Self {
        Self {
            place: EndPlace::Board(pos),
            side,
            arrival,
        }
    }

    /// Its cell, unless it is carried.
    #[inline]
    pub const fn pos(self) -> Option<Pos> {
        match self.place {
            EndPlace::Board(pos) => Some(pos),
            EndPlace::Hand(_) => None,
        }
    }

    /// Turns it with the carried slab, if it rides on that.
    #[inline]
    pub const fn turn_with_hand(&mut self, turns: Turns) {
        if let EndPlace::Hand(offset) = self.place {
            self.place = EndPlace::Hand(offset.turned(turns));
            self.side = self.side.turned(turns);
        }
    }
}

impl Board {
    /// The next cell from `from`, through a seam if one leads that way. `None` is off the grid.
    #[inline]
    pub fn next(&self, from: Pos, dir: Dir) -> Option<Stride> {
        if self.seam_cells.contains(from)
            && let Some(stride) = self.through_seam(from, dir)
        {
            return Some(stride);
        }
        Stride::plain(from, dir)
    }

    fn through_seam(&self, from: Pos, dir: Dir) -> Option<Stride> {
        let [near, far] = self.seam_at(from, dir).filter(|[near, _]| !near.arrival)?;
        debug_assert!(near.side == dir);
        Some(Stride {
            from,
            dir,
            to: far.pos()?,
            heading: far.side.opposite(),
            through_seam: true,
        })
    }

    /// The end on that side of that cell, and then its other end.
    pub fn seam_at(&self, pos: Pos, side: Dir) -> Option<[SeamEnd; 2]> {
        let is_here = |end: SeamEnd| end.side == side && end.place == EndPlace::Board(pos);
        self.seams.iter().flatten().find_map(|&[a, b]| {
            if is_here(a) {
                Some([a, b])
            } else {
                is_here(b).then_some([b, a])
            }
        })
    }

    /// Whether there is no way back through the seam that this stride took.
    pub fn is_one_way(&self, stride: Stride) -> bool {
        stride.through_seam
            && self
                .seam_at(stride.to, stride.heading.opposite())
                .is_some_and(|[end, _]| end.arrival)
    }

    /// Every seam's two ends, by pair number from 0.
    #[inline]
    pub fn seams(&self) -> &[Option<[SeamEnd; 2]>; MAX_SEAMS] {
        &self.seams
    }

    /// Whether any side of the cell has a seam end.
    #[inline]
    pub fn has_seam_end(&self, pos: Pos) -> bool {
        self.seam_cells.contains(pos)
    }

    /// Makes, moves or removes the seam with this pair number, from 0 to 15.
    pub fn set_seam(&mut self, pair: usize, ends: Option<[SeamEnd; 2]>) {
        self.seams[pair] = ends;
        self.index_seams();
    }

    /// Changes ends in place, as their slab moves.
    pub(crate) fn move_seam_ends(&mut self, change: impl Fn(&mut SeamEnd)) {
        self.seams.iter_mut().flatten().flatten().for_each(change);
        self.index_seams();
    }

    pub(crate) fn index_seams(&mut self) {
        (self.seam_cells, self.carries_seam_end) = (CellSet::EMPTY, false);
        for end in self.seams.iter().flatten().flatten() {
            match end.place {
                EndPlace::Board(pos) => self.seam_cells.set(pos, true),
                EndPlace::Hand(_) => self.carries_seam_end = true,
            }
        }
    }
}
