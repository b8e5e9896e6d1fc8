//! The undo history: a [`ring`] of bytes that holds one packed [`delta`] for each step,
//! and a few [`checkpoints`] that make a long way through it short.

pub(crate) mod checkpoints;
pub(crate) mod delta;
mod rewind;
pub(crate) mod ring;

pub use self::rewind::Rewind;
use crate::Action;

pub(crate) const OWN_BYTES: &str = "the history holds only what this play wrote";

/// The size of the cartridge's ring.
pub const HISTORY_BYTES: usize = 16 * 1024;

/// Something that can be undone and redone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// A step.
    Act(Action),
    /// A return to the level's start.
    Restart,
}

/// An entry as the history lists it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    /// What was done.
    pub entry: Entry,
    /// Whether it was a restart or a [change](crate::Step::is_change).
    pub is_change: bool,
}
