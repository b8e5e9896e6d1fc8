//! The design measures, as `docs/solver.md` defines them.

mod census;
mod classic_slips;
mod idle;
mod needs;
mod slips;
mod temptation;
mod trap;

use flagstone_rules::{Action, Board, Deed, Room};

pub use self::census::{Census, census};
pub use self::idle::{Piece, PieceKind, idle_pieces};
pub use self::needs::{bypass, needed_events};
pub use self::slips::{Slip, slips};
pub use self::temptation::{Temptation, temptation};
pub use self::trap::{Trap, try_trap};

/// The changes in a solution, counting an unbroken run of pushes in one direction once.
pub fn decisions(start: &Board, solution: &[Action]) -> usize {
    let mut room = Room::new(start.clone());
    let mut last_push = None;
    let steps = solution.iter().filter_map(|&action| room.act(action).ok());
    steps
        .filter(|step| {
            let push = matches!(step.deed, Deed::Push(..)).then_some(step.action);
            let goes_on = push.is_some() && push == last_push;
            last_push = push;
            step.is_change && !goes_on
        })
        .count()
}
