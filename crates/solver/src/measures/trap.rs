//! Whether the obvious plan really fails.

use std::fmt;

use flagstone_rules::{Action, Board, Refusal, Room};

use crate::bound::Bound;
use crate::graph::Graph;
use crate::limits::{Limits, Stopped};

/// What comes of a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trap {
    /// It makes fewer than two changes.
    TooShort,
    /// It solves the level.
    Wins,
    /// Its last action is refused, and it has cost nothing. Any plan can end by bumping a wall.
    Refused(Refusal),
    /// The level cannot be won after it.
    Dead,
    /// The level can be won after it.
    Winnable {
        /// The fewest changes that win from the start.
        before: usize,
        /// The fewest changes that win after the plan.
        after: usize,
    },
}

impl Trap {
    /// Whether the plan is a trap.
    pub const fn holds(self) -> bool {
        match self {
            Self::TooShort | Self::Wins | Self::Refused(_) => false,
            Self::Dead => true,
            Self::Winnable { before, after } => after > before,
        }
    }
}

impl fmt::Display for Trap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooShort => f.write_str("it makes fewer than two changes"),
            Self::Wins => f.write_str("it wins"),
            Self::Refused(refusal) => write!(
                f,
                "it costs nothing, though its last action is refused, as {refusal}"
            ),
            Self::Dead => f.write_str("the level cannot be won after it"),
            Self::Winnable { before, after } => {
                write!(f, "the changes to win go from {before} to {after}")
            }
        }
    }
}

/// Plays a plan from the start, passing over refused actions, and judges where it ends.
pub fn try_trap(start: &Board, plan: &[Action], limits: &Limits<'_>) -> Result<Trap, Stopped> {
    let mut room = Room::new(start.clone());
    let (mut changes, mut last_refusal) = (0, None);
    for &action in plan {
        let step = room.act(action);
        changes += usize::from(step.as_ref().is_ok_and(|step| step.is_change));
        last_refusal = step.err();
    }
    if room.board().is_solved() {
        return Ok(Trap::Wins);
    } else if changes < 2 {
        return Ok(Trap::TooShort);
    }
    let Some(after) = fewest_changes(room.board(), limits)? else {
        return Ok(Trap::Dead);
    };
    let before = fewest_changes(start, limits)?.expect("the plan leads to a win");
    Ok(match last_refusal {
        Some(refusal) if after <= before => Trap::Refused(refusal),
        _ => Trap::Winnable { before, after },
    })
}

fn fewest_changes(board: &Board, limits: &Limits<'_>) -> Result<Option<usize>, Stopped> {
    let (bound, space) = Bound::with_space(board, None);
    let (mut space, way) = Graph::way_to_win(bound, space, limits)?;
    Ok(way
        .inspect(|way| drop(space.replay(board, way)))
        .map(|way| way.len()))
}
