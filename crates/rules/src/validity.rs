//! What makes a board a level.

use core::fmt;

use crate::{
    Board, Body, Cell, Dir, Fixture, MAX_BODIES, MAX_BREAKABLE, MAX_EMITTERS, MAX_LOOSE, Pos, Power,
};

/// Something of which a level may have only so many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// Crates and kegs together.
    Bodies,
    /// Loose tiles.
    Loose,
    /// Glass and pillars together.
    Breakable,
    /// Emitters.
    Emitters,
}

impl Limit {
    /// How many are allowed.
    pub const fn most(self) -> usize {
        match self {
            Self::Bodies => MAX_BODIES,
            Self::Loose => MAX_LOOSE,
            Self::Breakable => MAX_BREAKABLE,
            Self::Emitters => MAX_EMITTERS,
        }
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Bodies => "crates and kegs",
            Self::Loose => "loose tiles",
            Self::Breakable => "glass panes and pillars",
            Self::Emitters => "emitters",
        }
    }

    const fn counts(self, cell: Cell) -> bool {
        match self {
            Self::Bodies => matches!(cell.body(), Some(Body::Crate | Body::Keg)),
            Self::Loose => cell.stone().is_some(),
            Self::Breakable => cell.has(Fixture::Glass) || cell.has(Fixture::Pillar),
            Self::Emitters => matches!(cell.fixture(), Some(Fixture::Emitter(_))),
        }
    }
}

/// One reason that a board is not a valid level. It prints as the cause and then the fix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// There is no player.
    NoPlayer,
    /// There is a second player here.
    ExtraPlayer(Pos),
    /// There is neither a goal nor an exit.
    NothingToWin,
    /// Some goal could never be filled.
    TooFewCrates {
        /// How many crates there are.
        crates: usize,
        /// How many goals there are.
        goals: usize,
    },
    /// A wall or pit here holds a fixture, a body or a seam end.
    NoTileUnder(Pos),
    /// A body is on a solid fixture here.
    BodyOnSolid(Pos),
    /// Two seam ends are on this side of this cell.
    SharedSide(Pos, Dir),
    /// The seam with an end here has two arrivals.
    TwoArrivals(Pos),
    /// There are this many, which is too many.
    OverLimit(Limit, usize),
    /// A beam strikes the player here at the start.
    StartsInBeam(Pos),
    /// A beam strikes glass or a keg here at the start.
    Unsettled(Pos),
    /// The level is solved before the first step.
    AlreadySolved,
}

impl Fault {
    /// The cell to look at, if one is to blame.
    pub const fn cell(self) -> Option<Pos> {
        match self {
            Self::ExtraPlayer(pos)
            | Self::NoTileUnder(pos)
            | Self::BodyOnSolid(pos)
            | Self::SharedSide(pos, _)
            | Self::TwoArrivals(pos)
            | Self::StartsInBeam(pos)
            | Self::Unsettled(pos) => Some(pos),
            _ => None,
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match *self {
            Self::NoPlayer => "there is no player; place one",
            Self::ExtraPlayer(_) => "there is more than one player; keep one",
            Self::NothingToWin => "there is no goal and no exit; place at least one",
            Self::TooFewCrates { crates, goals } => {
                return write!(f, "there are fewer crates ({crates}) than goals ({goals}); add crates or remove goals");
            }
            Self::NoTileUnder(_) => "a wall or pit cannot hold anything; put floor or a loose tile under it",
            Self::BodyOnSolid(_) => "a body is on a solid fixture; move one of them",
            Self::SharedSide(..) => "two seam ends are on one side; move or turn one",
            Self::TwoArrivals(_) => "both ends of this seam are arrivals; make at most one an arrival",
            Self::OverLimit(limit, count) => {
                let (name, most) = (limit.name(), limit.most());
                return write!(f, "there are {count} {name}, over the limit of {most}; remove {}", count - most);
            }
            Self::StartsInBeam(_) => "a beam strikes the player at the start; move the player or block the beam",
            Self::Unsettled(_) => "a beam would break this before the first step; move it or block the beam",
            Self::AlreadySolved => "the level is solved before the first step; move a crate or the player",
        })
    }
}

impl Board {
    /// Reports everything that keeps this board from being the start of a level.
    pub fn faults(&self, mut report: impl FnMut(Fault)) {
        let mut is_sound = true;
        self.layout_faults(|fault| {
            is_sound = false;
            report(fault);
        });
        let goals = self.count(|cell| cell.has(Fixture::Goal));
        let crates = self.count(|cell| cell.body() == Some(Body::Crate));
        if goals + self.count(|cell| cell.has(Fixture::Exit)) == 0 {
            report(Fault::NothingToWin);
        } else if crates < goals {
            report(Fault::TooFewCrates { crates, goals });
        } else if is_sound && self.is_solved() {
            report(Fault::AlreadySolved);
        }
        if self.count(|cell| Limit::Emitters.counts(cell)) <= MAX_EMITTERS {
            for &pos in Power::of(self).struck() {
                let is_player = self.cell(pos).body() == Some(Body::Player);
                report(if is_player {
                    Fault::StartsInBeam(pos)
                } else {
                    Fault::Unsettled(pos)
                });
            }
        }
    }

    /// Whether it has no [`Board::faults`].
    pub fn is_valid(&self) -> bool {
        let mut is_valid = true;
        self.faults(|_| is_valid = false);
        is_valid
    }

    /// Whether play can go on from it, though it need not be a level's start.
    pub fn is_playable(&self) -> bool {
        let mut is_playable = true;
        self.layout_faults(|_| is_playable = false);
        is_playable
    }

    /// The faults that no board reached by play can have either.
    fn layout_faults(&self, mut report: impl FnMut(Fault)) {
        let mut has_player = false;
        for pos in self.positions() {
            let cell = self.cell(pos);
            let is_solid = |fixture: Fixture| !fixture.is_flat() && fixture != Fixture::Door;
            if cell.body() == Some(Body::Player) && core::mem::replace(&mut has_player, true) {
                report(Fault::ExtraPlayer(pos));
            }
            if !cell.is_tile() && (cell != Cell::new(cell.ground()) || self.has_seam_end(pos)) {
                report(Fault::NoTileUnder(pos));
            } else if cell.body().is_some() && cell.fixture().is_some_and(is_solid) {
                report(Fault::BodyOnSolid(pos));
            }
        }
        if !has_player {
            report(Fault::NoPlayer);
        }
        self.seam_faults(&mut report);
        for limit in [
            Limit::Bodies,
            Limit::Loose,
            Limit::Breakable,
            Limit::Emitters,
        ] {
            let count = self.count(|cell| limit.counts(cell));
            if count > limit.most() {
                report(Fault::OverLimit(limit, count));
            }
        }
    }

    fn seam_faults(&self, report: &mut impl FnMut(Fault)) {
        let is_outside = |pos: &Pos| pos.x() >= self.width() || pos.y() >= self.height();
        let outside = self.seam_cells.iter().filter(is_outside);
        outside.map(Fault::NoTileUnder).for_each(&mut *report);
        let ends = || self.seams.iter().flatten().flatten();
        for (index, end) in ends().enumerate() {
            if let Some(pos) = end.pos()
                && ends()
                    .take(index)
                    .any(|other| (other.place, other.side) == (end.place, end.side))
            {
                report(Fault::SharedSide(pos, end.side));
            }
        }
        for [a, b] in self.seams.iter().flatten() {
            if let Some(pos) = a.pos().filter(|_| a.arrival && b.arrival) {
                report(Fault::TwoArrivals(pos));
            }
        }
    }

    fn count(&self, counts: impl Fn(Cell) -> bool) -> usize {
        self.positions()
            .filter(|&pos| counts(self.cell(pos)))
            .count()
    }
}
