//! What an accepted action did, in enough detail to show it, sound it and take it back.

use core::fmt::{self, Write as _};

use arrayvec::ArrayVec;

use crate::{Action, Board, Body, CellSet, Fixture, MAX_BODIES, MAX_BREAKABLE, Pos, Stride};

/// The part of a step that the player does; settling follows. Each [`Stride`] starts at the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// A walk to a free cell.
    Walk(Stride),
    /// A walk, and the body that it pushed along the second stride.
    Push(Stride, Body, Stride),
    /// A slab lifted by the tile reached.
    Lift(Stride),
    /// The slab laid with its handle on the cell reached. If it fused, the number has a bit for
    /// each tile of the fused slab in reading order, set for those that were laid.
    Lay(Stride, Option<u64>),
    /// A switch flipped or a mirror turned.
    Toggle(Stride),
    /// A keg set off.
    Blast(Stride),
}

impl Deed {
    /// The way from the player to the cell walked to or reached.
    #[inline]
    pub const fn stride(self) -> Stride {
        match self {
            Self::Walk(stride)
            | Self::Push(stride, ..)
            | Self::Lift(stride)
            | Self::Lay(stride, _)
            | Self::Toggle(stride)
            | Self::Blast(stride) => stride,
        }
    }
}

/// The kinds of thing that can be destroyed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Debris {
    /// By a blast.
    Crate,
    /// By its own blast.
    Keg,
    /// By a blast or a beam.
    Glass,
    /// By a blast.
    Pillar,
}

/// Something that a step destroyed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Broken {
    /// Where it was, after any push.
    pub pos: Pos,
    /// What it was.
    pub debris: Debris,
}

pub(crate) type BrokenList = ArrayVec<Broken, { MAX_BODIES + MAX_BREAKABLE }>;

/// An accepted action. It prints in move notation, as a capital if it pushed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// What was tried.
    pub action: Action,
    /// What the player did.
    pub deed: Deed,
    /// Whether it is a *change*: a push, a wand action, a walk through a one-way seam, a walk
    /// that turns carried iron or breaks something, or the winning step.
    pub is_change: bool,
    /// What was destroyed, in order.
    pub broken: BrokenList,
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.deed {
            Deed::Push(walk, ..) => f.write_char(['U', 'R', 'D', 'L'][walk.dir as usize]),
            _ => self.action.fmt(f),
        }
    }
}

impl Board {
    /// The tiles that a [`Deed::Lay`] put down, asked of the board just after it.
    pub fn laid_tiles(&self, handle: Pos, fused: Option<u64>) -> CellSet {
        let slab = self.slab_at(handle);
        let Some(laid) = fused else { return slab };
        let tiles = slab.iter().enumerate();
        tiles
            .filter(|(index, _)| laid >> index & 1 != 0)
            .map(|(_, pos)| pos)
            .collect()
    }

    /// Does a deed that has been judged possible. A blast is left to settling.
    #[inline]
    pub(crate) fn perform(&mut self, action: Action, deed: Deed) {
        match deed {
            Deed::Walk(walk) => self.move_player(walk),
            Deed::Push(walk, body, push) => {
                self.set_body(push.to, Some(body));
                self.move_player(walk);
            }
            Deed::Lift(reach) => {
                self.pick_up(&self.slab_at(reach.to), reach.to);
                self.turn_hand(-reach.bend());
            }
            Deed::Lay(reach, _) => {
                self.turn_hand(action.turns());
                self.put_down(reach.to);
            }
            Deed::Toggle(reach) => self.toggle(reach.to),
            Deed::Blast(_) => {}
        }
    }

    /// The inverse of [`Board::perform`], once what was broken is mended.
    #[inline]
    pub(crate) fn unperform(&mut self, action: Action, deed: Deed) {
        let back = |walk: Stride| Stride {
            from: walk.to,
            dir: walk.heading,
            to: walk.from,
            heading: walk.dir,
            ..walk
        };
        match deed {
            Deed::Walk(walk) => self.move_player(back(walk)),
            Deed::Push(walk, body, push) => {
                self.move_player(back(walk));
                self.set_body(push.to, None);
                self.set_body(push.from, Some(body));
            }
            Deed::Lift(reach) => {
                self.turn_hand(reach.bend());
                self.put_down(reach.to);
            }
            Deed::Lay(reach, fused) => {
                self.pick_up(&self.laid_tiles(reach.to, fused), reach.to);
                self.turn_hand(-action.turns());
            }
            Deed::Toggle(reach) => self.toggle(reach.to),
            Deed::Blast(_) => {}
        }
    }

    /// Destroys what a blast or a beam would on this cell, if there is anything.
    pub(crate) fn break_at(&mut self, pos: Pos) -> Option<Broken> {
        let cell = self.cell(pos);
        let (debris, left) = match (cell.body(), cell.fixture()) {
            (Some(Body::Crate), _) => (Debris::Crate, cell.with_body(None)),
            (Some(Body::Keg), _) => (Debris::Keg, cell.with_body(None)),
            (_, Some(Fixture::Glass)) => (Debris::Glass, cell.with_fixture(None)),
            (_, Some(Fixture::Pillar)) => (Debris::Pillar, cell.with_fixture(None)),
            _ => return None,
        };
        self.set(pos, left);
        Some(Broken { pos, debris })
    }

    /// Puts back something that was destroyed.
    pub(crate) fn mend(&mut self, Broken { pos, debris }: Broken) {
        match debris {
            Debris::Crate => self.set_body(pos, Some(Body::Crate)),
            Debris::Keg => self.set_body(pos, Some(Body::Keg)),
            Debris::Glass => self.set_fixture(pos, Some(Fixture::Glass)),
            Debris::Pillar => self.set_fixture(pos, Some(Fixture::Pillar)),
        }
    }

    /// Moves the player to a free cell, outside the rules.
    #[inline]
    pub(crate) fn put_player(&mut self, pos: Pos) {
        if pos != self.player() {
            self.set_body(self.player(), None);
            self.set_body(pos, Some(Body::Player));
        }
    }

    #[inline]
    fn move_player(&mut self, walk: Stride) {
        self.set_body(walk.from, None);
        self.set_body(walk.to, Some(Body::Player));
        self.turn_hand(walk.bend());
    }

    fn toggle(&mut self, pos: Pos) {
        self.set_fixture(pos, self.cell(pos).fixture().map(Fixture::toggled));
    }
}
