//! Searches levels: for the fewest steps, for hint tables and for the design measures.
//! `docs/solver.md` is the designer's view of it.
//!
//! A *change* is a step that does more than walk ([`Step::is_change`](flagstone_rules::Step)).
//! Every search goes from change to change through a `Space`, which knows the rules in a form
//! made for speed. Every way to win that is found there is replayed through the rules themselves.
//!
//! All that is here takes a board with no [faults](flagstone_rules::Board::faults).

mod bound;
mod events;
mod graph;
mod interner;
mod limits;
mod measures;
mod parallel;
mod shortest;
mod space;
mod table;

pub use events::{Event, Kind, Mechanic, events_in};
pub use limits::{Limits, Stopped};
pub use measures::{
    Census, Piece, PieceKind, Slip, Trap, bypass, census, decisions, idle_pieces, needed_events,
    slips, try_trap,
};
pub use parallel::in_parallel;
pub use shortest::{Outcome, Search, solve};
pub use table::{HintTable, NoTable, TABLE_BUILDER, TABLE_POSITIONS, hint_table};
