//! Power and beams, worked out afresh from the sources.
//!
//! Everything starts dead and only ever turns live, which gives the smallest state that agrees
//! with the rules, so no loop can hold itself up. For that to hold a beam must only ever grow:
//! one that meets a shut door waits there, and goes on if the door turns live.

use arrayvec::ArrayVec;

use crate::{Board, Body, CellSet, Dir, Fixture, Ground, MAX_EMITTERS, Pos, Slab};

/// What is live and where the beams run. It follows from a [`Board`], and has no memory.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Power {
    live: CellSet,
    lamps: CellSet,
    /// The cells that a beam enters, for each heading, whether or not it gets any further.
    entered: [CellSet; 4],
    crossed: CellSet,
    live_in_hand: u64,
    /// The player, glass and kegs that beams end on.
    struck: ArrayVec<Pos, MAX_EMITTERS>,
    has_live: bool,
    has_beams: bool,
}

clone_in_place!(Power {
    live,
    lamps,
    entered,
    crossed,
    live_in_hand,
    struck,
    has_live,
    has_beams
});

impl Power {
    /// Nothing live.
    pub(crate) const NONE: Self = Self {
        live: CellSet::EMPTY,
        lamps: CellSet::EMPTY,
        entered: [CellSet::EMPTY; 4],
        crossed: CellSet::EMPTY,
        live_in_hand: 0,
        struck: ArrayVec::new_const(),
        has_live: false,
        has_beams: false,
    };

    /// The power of this board.
    pub fn of(board: &Board) -> Self {
        let mut power = Self::default();
        power.work_out(board);
        power
    }

    /// The cells whose fixtures are live, sources that are giving power among them.
    #[inline]
    pub const fn live(&self) -> &CellSet {
        &self.live
    }

    /// The live lamps.
    #[inline]
    pub const fn lamps(&self) -> &CellSet {
        &self.lamps
    }

    /// Whether this one of the carried [`Slab::tiles`] is live.
    #[inline]
    pub const fn is_live_in_hand(&self, tile: usize) -> bool {
        self.live_in_hand >> tile & 1 != 0
    }

    /// Whether any emitter is firing.
    #[inline]
    pub const fn has_beams(&self) -> bool {
        self.has_beams
    }

    /// The cells that a beam crosses or is deflected in.
    #[inline]
    pub const fn beams(&self) -> &CellSet {
        &self.crossed
    }

    /// The cells that a beam enters on this heading. It strikes those not in [`Power::beams`].
    #[inline]
    pub const fn entered(&self, heading: Dir) -> &CellSet {
        &self.entered[heading as usize]
    }

    /// Whether a beam crosses or strikes the cell.
    #[inline]
    pub fn is_reached_by_beam(&self, pos: Pos) -> bool {
        self.has_beams && self.entered.iter().any(|cells| cells.contains(pos))
    }

    /// Whether no beam strikes the player, glass or a keg.
    #[inline]
    pub const fn is_settled(&self) -> bool {
        self.struck.is_empty()
    }

    /// Where beams strike the player, glass or kegs. A settled board has none.
    #[inline]
    pub(crate) fn struck(&self) -> &ArrayVec<Pos, MAX_EMITTERS> {
        &self.struck
    }

    pub(crate) fn work_out(&mut self, board: &Board) {
        // Most levels have no power, and most with power have no beams: clear only what was used.
        if core::mem::take(&mut self.has_live) {
            self.live = CellSet::EMPTY;
            self.lamps = CellSet::EMPTY;
        }
        if core::mem::take(&mut self.has_beams) {
            self.entered = [CellSet::EMPTY; 4];
            self.crossed = CellSet::EMPTY;
            self.struck.clear();
        }
        self.live_in_hand = 0;
        Flood {
            board,
            power: self,
            fresh: ArrayVec::new(),
            glyphs: 0,
        }
        .run();
    }
}

struct Flood<'a> {
    board: &'a Board,
    power: &'a mut Power,
    /// Cells that have turned live but not yet acted on it.
    fresh: ArrayVec<Pos, { Pos::COUNT }>,
    /// A bit for each live glyph.
    glyphs: u8,
}

impl Flood<'_> {
    fn run(&mut self) {
        let board = self.board;
        if !board.sources.is_empty() {
            board.sources.iter().for_each(|pos| self.make_live(pos));
        }
        let mut shared_glyphs = 0;
        loop {
            while let Some(pos) = self.fresh.pop() {
                self.act_on_power(pos);
            }
            if let Some(slab) = board.hand() {
                self.flood_hand(slab);
            }
            if self.glyphs == shared_glyphs {
                return;
            }
            shared_glyphs = self.glyphs;
            for pos in board.runes.iter() {
                if self.is_of_live_glyph(board.cell(pos).fixture()) {
                    self.make_live(pos);
                }
            }
        }
    }

    #[inline]
    fn make_live(&mut self, pos: Pos) {
        if self.power.live.insert(pos) {
            self.power.has_live = true;
            self.fresh.push(pos);
        }
    }

    fn is_of_live_glyph(&self, fixture: Option<Fixture>) -> bool {
        matches!(fixture, Some(Fixture::Rune(glyph)) if self.glyphs >> glyph & 1 != 0)
    }

    fn act_on_power(&mut self, pos: Pos) {
        let cell = self.board.cell(pos);
        let Some(fixture) = cell.fixture() else {
            return;
        };
        match fixture {
            Fixture::Rune(glyph) => self.glyphs |= 1 << glyph,
            Fixture::Lamp => self.power.lamps.set(pos, true),
            Fixture::Emitter(dir) => self.fire(pos, dir),
            Fixture::Door if cell.body().is_none() => {
                for heading in Dir::ALL {
                    if self.power.entered(heading).contains(pos) {
                        self.power.crossed.insert(pos);
                        self.fire(pos, heading);
                    }
                }
            }
            _ => {}
        }
        for dir in Dir::ALL {
            if fixture.feeds(dir)
                && let Some(stride) = self.board.next(pos, dir)
                && self
                    .board
                    .cell(stride.to)
                    .fixture()
                    .is_some_and(|next| next.takes(stride.heading))
            {
                self.make_live(stride.to);
            }
        }
    }

    /// Follows a beam that leaves `pos`. Where it joins the path of another, that path is done.
    fn fire(&mut self, mut pos: Pos, mut heading: Dir) {
        self.power.has_beams = true;
        while let Some(stride) = self.board.next(pos, heading) {
            (pos, heading) = (stride.to, stride.heading);
            if !self.power.entered[heading as usize].insert(pos) {
                return;
            }
            let cell = self.board.cell(pos);
            match (cell.fixture(), cell.body()) {
                (_, Some(Body::Player | Body::Keg)) | (Some(Fixture::Glass), _) => {
                    return self.power.struck.push(pos);
                }
                (_, Some(Body::Crate)) => return,
                (None, _) if cell.ground() == Ground::Wall => return,
                (None | Some(Fixture::Railing), _) => {}
                (Some(Fixture::Mirror(slant)), _) => heading = slant.deflect(heading),
                (Some(Fixture::Receiver), _) => return self.make_live(pos),
                (Some(Fixture::Door), _) if self.power.live.contains(pos) => {}
                (Some(fixture), _) if fixture.is_flat() => {}
                _ => return,
            }
            self.power.crossed.insert(pos);
        }
    }

    /// The carried slab is a grid of its own, on which no button is pressed and no beam runs.
    fn flood_hand(&mut self, slab: &Slab) {
        let tiles = slab.tiles();
        let mut has_fed = 0_u64;
        loop {
            let before = has_fed;
            for (index, tile) in tiles.iter().enumerate() {
                let Some(fixture) = tile.fixture else {
                    continue;
                };
                let is_live = self.power.is_live_in_hand(index)
                    || matches!(fixture, Fixture::Battery | Fixture::Switch(true))
                    || self.is_of_live_glyph(tile.fixture);
                if !is_live || has_fed >> index & 1 != 0 {
                    continue;
                }
                has_fed |= 1 << index;
                self.power.live_in_hand |= 1 << index;
                if let Fixture::Rune(glyph) = fixture {
                    self.glyphs |= 1 << glyph;
                }
                for dir in Dir::ALL {
                    if fixture.feeds(dir)
                        && let Some(next) = slab.index_of(tile.offset.step(dir))
                        && tiles[next].fixture.is_some_and(|next| next.takes(dir))
                    {
                        self.power.live_in_hand |= 1 << next;
                    }
                }
            }
            if has_fed == before {
                return;
            }
        }
    }
}

impl Fixture {
    /// Whether, when live, it gives power out of this side.
    #[inline]
    pub const fn feeds(self, side: Dir) -> bool {
        match self {
            Self::Cable(arms) => arms.has(side),
            Self::Door | Self::Emitter(_) | Self::Lamp => false,
            _ => true,
        }
    }

    /// Whether power that arrives on this heading makes it live.
    #[inline]
    pub const fn takes(self, heading: Dir) -> bool {
        match self {
            Self::Cable(arms) => arms.has(heading.opposite()),
            Self::Rune(_) | Self::Door | Self::Emitter(_) | Self::Lamp => true,
            _ => false,
        }
    }
}
