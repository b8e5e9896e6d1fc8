//! What makes a board a level.

use core::fmt;

use crate::{
    Board, Body, Dir, Fixture, MAX_BODIES, MAX_BREAKABLE, MAX_EMITTERS, MAX_LOOSE, MAX_SIDE, Pos,
    Power, SeamEnd, Slab,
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
    const ALL: [Self; 4] = [Self::Bodies, Self::Loose, Self::Breakable, Self::Emitters];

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

/// How many a board has of each thing that matters to its validity, in hand or not.
#[derive(Default)]
struct Tally {
    players: usize,
    crates: usize,
    kegs: usize,
    goals: usize,
    exits: usize,
    loose: usize,
    breakable: usize,
    emitters: usize,
}

impl Tally {
    fn add_body(&mut self, body: Option<Body>) {
        match body {
            Some(Body::Player) => self.players += 1,
            Some(Body::Crate) => self.crates += 1,
            Some(Body::Keg) => self.kegs += 1,
            None => {}
        }
    }

    fn add_fixture(&mut self, fixture: Option<Fixture>) {
        match fixture {
            Some(Fixture::Goal) => self.goals += 1,
            Some(Fixture::Exit) => self.exits += 1,
            Some(Fixture::Glass | Fixture::Pillar) => self.breakable += 1,
            Some(Fixture::Emitter(_)) => self.emitters += 1,
            _ => {}
        }
    }

    const fn of(&self, limit: Limit) -> usize {
        match limit {
            Limit::Bodies => self.crates + self.kegs,
            Limit::Loose => self.loose,
            Limit::Breakable => self.breakable,
            Limit::Emitters => self.emitters,
        }
    }
}

impl Board {
    /// Reports everything that keeps this board from being the start of a level.
    pub fn faults(&self, mut report: impl FnMut(Fault)) {
        let mut is_sound = true;
        let tally = self.layout_faults(&mut |fault| {
            is_sound = false;
            report(fault);
        });
        let Tally { crates, goals, .. } = tally;
        if goals + tally.exits == 0 {
            report(Fault::NothingToWin);
        } else if crates < goals {
            report(Fault::TooFewCrates { crates, goals });
        } else if is_sound && self.is_solved() {
            report(Fault::AlreadySolved);
        }
        self.beam_faults(&tally, &mut report);
    }

    /// Whether it has no [`Board::faults`].
    pub fn is_valid(&self) -> bool {
        let mut is_valid = true;
        self.faults(|_| is_valid = false);
        is_valid
    }

    /// Whether play can go on from it, though it need not be a level's start: it may be solved,
    /// or have too few crates left.
    pub fn is_playable(&self) -> bool {
        let mut is_playable = true;
        let mut report = |_| is_playable = false;
        let tally = self.layout_faults(&mut report);
        self.beam_faults(&tally, &mut report);
        is_playable
    }

    /// The faults of the cells, the seams and the limits. The cartridge asks this of every board
    /// that it loads, so it looks at each cell once.
    fn layout_faults(&self, report: &mut dyn FnMut(Fault)) -> Tally {
        let mut tally = Tally {
            loose: self.loose().len(),
            ..Tally::default()
        };
        let rows = self.cells().chunks(MAX_SIDE).zip(self.seam_cells.rows);
        for (y, (row, seam_ends)) in rows.take(self.height()).enumerate() {
            for (x, cell) in row[..self.width()].iter().enumerate() {
                if !cell.is_bare() || seam_ends >> x & 1 != 0 {
                    self.cell_faults(Pos::new(x, y), &mut tally, report);
                }
            }
        }
        for tile in self.hand().map_or(&[][..], Slab::tiles) {
            tally.loose += 1;
            tally.add_fixture(tile.fixture);
        }
        if tally.players == 0 {
            report(Fault::NoPlayer);
        }
        self.seam_faults(report);
        for limit in Limit::ALL {
            if tally.of(limit) > limit.most() {
                report(Fault::OverLimit(limit, tally.of(limit)));
            }
        }
        tally
    }

    /// Counts and checks a cell that holds something.
    fn cell_faults(&self, pos: Pos, tally: &mut Tally, report: &mut dyn FnMut(Fault)) {
        let cell = self.cell(pos);
        let (fixture, body) = (cell.fixture(), cell.body());
        tally.add_body(body);
        tally.add_fixture(fixture);
        let is_solid = |fixture: Fixture| !fixture.is_flat() && fixture != Fixture::Door;
        if body == Some(Body::Player) && tally.players > 1 {
            report(Fault::ExtraPlayer(pos));
        }
        if !cell.is_tile() {
            report(Fault::NoTileUnder(pos));
        } else if body.is_some() && fixture.is_some_and(is_solid) {
            report(Fault::BodyOnSolid(pos));
        }
    }

    /// A fault of a carried end is put down to the player's cell.
    fn seam_faults(&self, report: &mut dyn FnMut(Fault)) {
        let is_outside = |pos: &Pos| pos.x() >= self.width() || pos.y() >= self.height();
        let outside = self.seam_cells.iter().filter(is_outside);
        outside.map(Fault::NoTileUnder).for_each(&mut *report);
        let cell_of = |end: &SeamEnd| end.pos().unwrap_or(self.player());
        let ends = || self.seams.iter().flatten().flatten();
        for (index, end) in ends().enumerate() {
            let shares_side = |other: &SeamEnd| (other.side, other.place) == (end.side, end.place);
            if ends().take(index).any(shares_side) {
                report(Fault::SharedSide(cell_of(end), end.side));
            }
        }
        for [a, b] in self.seams.iter().flatten() {
            if a.arrival && b.arrival {
                report(Fault::TwoArrivals(cell_of(a)));
            }
        }
    }

    /// Power has room for only so many beams, so more than that are never fired.
    fn beam_faults(&self, tally: &Tally, report: &mut dyn FnMut(Fault)) {
        if !(1..=MAX_EMITTERS).contains(&tally.emitters) {
            return;
        }
        for &pos in Power::of(self).struck() {
            report(match self.cell(pos).body() {
                Some(Body::Player) => Fault::StartsInBeam(pos),
                _ => Fault::Unsettled(pos),
            });
        }
    }
}
