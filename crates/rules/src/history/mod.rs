//! The undo history: a [`ring`] of bytes that holds one packed [`delta`] for each step.

pub(crate) mod delta;
pub(crate) mod ring;

use crate::Action;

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
