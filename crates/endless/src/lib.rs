//! Makes the rooms of Endless, the same on the cartridge and on a computer.
//!
//! A room is made forwards, the way it is played. Pits are dug in a [`Shape`], and decorations, a
//! slab and crates are set out. A search then plays on from the entrance, and the goals go where
//! the crates took longest to get to. The moves that took them there are replayed through the
//! rules before anyone sees the room. `docs/endless.md` has the rest.
//!
//! Players keep codes, so **every number and every random draw here is part of a format**. A
//! change that gives another room for an old code needs a new [`VERSION`], beside this one.
#![no_std]
#![forbid(unsafe_code)]

mod area;
mod budget;
mod code;
mod decorate;
mod dice;
mod dig;
mod draft;
mod dress;
mod merit;
mod plan;
mod proof;
mod recipe;
mod regions;
mod search;
mod shape;
mod slab;

use arrayvec::ArrayVec;
use flagstone_pack::{Look, Theme};
use flagstone_rules::{Action, Board, CellSet, Room};

pub use budget::Stopped;
pub use code::{Code, CodeError};
pub use shape::{SHAPES, Shape};

use crate::{
    budget::Budget, decorate::decorate, dice::Dice, dig::dig, draft::Draft, plan::plan,
    recipe::Recipe, search::Search,
};

/// The generator's version, which every [`Code`] carries.
pub const VERSION: u8 = 1;
/// The most steps in a room's solution.
pub const MAX_STEPS: usize = 200;
const ATTEMPTS_A_RECIPE: u32 = 16;

/// A room, with the proof that it can be solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    /// The shape that it was made from.
    pub shape: &'static Shape,
    /// Its start.
    pub board: Board,
    /// How it is dressed.
    pub look: Look,
    /// Actions that the rules have accepted, and that win. There may be a shorter way.
    pub solution: ArrayVec<Action, MAX_STEPS>,
}

impl Generated {
    /// An empty board, for [`generate`] to fill.
    pub const fn new() -> Self {
        Self {
            shape: &SHAPES[0],
            board: Board::new(0, 0),
            look: Look {
                theme: Theme::Cellar,
                dark: false,
                patterns: CellSet::EMPTY,
                decor: CellSet::EMPTY,
            },
            solution: ArrayVec::new_const(),
        }
    }
}

impl Default for Generated {
    fn default() -> Self {
        Self::new()
    }
}

/// Working memory for [`generate`]. At about 17 KiB it is too big for the console's stack: box it, or make it
/// a static. What it held before has no effect on a room.
pub struct Scratch {
    workspace: Workspace,
    attempt: Draft,
    best: Draft,
}

/// A room is proved only when all searching is over, so the two take turns with one memory.
#[expect(
    clippy::large_enum_variant,
    reason = "there is no heap to box a search on"
)]
enum Workspace {
    Search(Search),
    Proof(Room),
}

impl Workspace {
    #[inline(never)]
    fn search(&mut self) -> &mut Search {
        if let Self::Proof(_) = self {
            *self = const { Self::Search(Search::new()) };
        }
        match self {
            Self::Search(search) => search,
            Self::Proof(_) => unreachable!("it has just become a search"),
        }
    }

    #[inline(never)]
    fn room(&mut self) -> &mut Room {
        *self = const { Self::Proof(Room::EMPTY) };
        match self {
            Self::Proof(room) => room,
            Self::Search(_) => unreachable!("it has just become a room"),
        }
    }
}

impl Scratch {
    /// Ready for use.
    pub const fn new() -> Self {
        Self {
            workspace: Workspace::Search(Search::new()),
            attempt: Draft::bare(&SHAPES[0]),
            best: Draft::bare(&SHAPES[0]),
        }
    }

    /// Drafts rooms until one is hard enough or the budget is spent, and keeps the best.
    fn draft_rooms(
        &mut self,
        shape: &'static Shape,
        depth: u16,
        dice: &mut Dice,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        self.best.reset(shape);
        loop {
            let depth = if self.best.merit > 0 {
                depth
            } else {
                depth.min(recipe::deepest_with(budget.left()))
            };
            let recipe = Recipe::choose(depth, dice);
            // Not every recipe suits every shape, so each gets only so many attempts.
            for _ in 0..ATTEMPTS_A_RECIPE {
                if self.best.merit >= recipe.merit() || !budget.start_attempt()? {
                    return Ok(());
                }
                let draft = &mut self.attempt;
                draft.reset(shape);
                if dig(draft, &recipe, dice).is_some() {
                    decorate(draft, dice);
                    plan(draft, &recipe, self.workspace.search(), dice, budget)?;
                }
                if draft.merit > self.best.merit {
                    core::mem::swap(draft, &mut self.best);
                }
                if self.best.merit == 0 && depth > recipe::deepest_with(budget.left()) {
                    break;
                }
            }
        }
    }
}

impl Default for Scratch {
    fn default() -> Self {
        Self::new()
    }
}

/// Makes the room of a run at a depth, counted from 1, within a fixed budget of work.
///
/// # Errors
/// Only if `should_stop`, which is asked many times a frame, says so. `out` is then unchanged.
pub fn generate(
    code: Code,
    depth: u16,
    scratch: &mut Scratch,
    mut should_stop: impl FnMut() -> bool,
    out: &mut Generated,
) -> Result<(), Stopped> {
    let depth = depth.max(1);
    let mut dice = Dice::new(code.seed(), depth);
    let shape = code
        .shape()
        .unwrap_or_else(|| Shape::by_chance(code.seed(), depth));
    scratch.draft_rooms(shape, depth, &mut dice, &mut Budget::new(&mut should_stop))?;

    let (best, room) = (&mut scratch.best, scratch.workspace.room());
    if proof::replay(best, room, &mut out.solution).is_none() {
        best.reset(shape);
        proof::replay(best, room, &mut out.solution).expect("a shape's tiles all join");
    }
    out.shape = shape;
    best.build(&mut out.board);
    dress::dress(best, depth, &mut dice, &mut out.look);
    Ok(())
}
