//! Choosing between the two copies, and saying what state the memory is in.

use crate::copy::{self, Found, Side};
use crate::memory::{MEMORY_BYTES, Memory, all_pieces, is_blank};
use crate::{Save, contents};

/// What [`Store::load`] found. Except after `Fine` and `FellBack`, the save is that of a new game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Nothing has been saved yet.
    Blank,
    /// The latest save was loaded.
    Fine,
    /// The latest save seems to be damaged, so the one before it was loaded.
    FellBack,
    /// Both copies are damaged.
    Damaged,
    /// The memory holds something else, such as another game's save.
    Foreign,
    /// A later release wrote it.
    Newer,
    /// The memory keeps nothing that is written to it.
    NoMemory,
}

impl Status {
    /// Whether the player must agree, by way of [`Store::overwrite`], before anything is saved.
    pub const fn needs_consent(self) -> bool {
        matches!(self, Self::Damaged | Self::Foreign | Self::Newer)
    }
}

/// Why nothing was saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    /// The memory has not been loaded, or holds something that [needs consent](Status::needs_consent).
    #[error("the save memory holds something that may not be written over")]
    Protected,
    /// What was written did not read back. The save before it is untouched.
    #[error("the save memory does not work")]
    NoMemory,
}

const FIRST_NUMBER: u32 = 1;

/// Loads and stores saves. Its calls block, and neither allocate nor free.
pub struct Store<M> {
    memory: M,
    /// The copy that the next save must leave alone, and its number.
    latest: Option<(Side, u32)>,
    writable: bool,
}

impl<M: Memory> Store<M> {
    /// A store that has not looked at `memory` yet.
    pub const fn new(memory: M) -> Self {
        Self {
            memory,
            latest: None,
            writable: false,
        }
    }

    /// Replaces `save` with the latest whole one. Only blank memory is written to, to try it.
    pub fn load(&mut self, save: &mut Save) -> Status {
        let copies = self.find_copies();
        let status = self.load_either(&copies, save).unwrap_or_else(|| {
            save.clear();
            self.explain(&copies)
        });
        self.writable = !status.needs_consent();
        status
    }

    /// Saves. If the power fails meanwhile, the next load gives this save or the last.
    pub fn store(&mut self, save: &Save) -> Result<(), StoreError> {
        if !self.writable {
            return Err(StoreError::Protected);
        }
        if self.latest.is_none_or(|(_, number)| number == FIRST_NUMBER) {
            // With two copies from the start, one damaged byte never leaves none.
            self.write_copy(save)?;
        }
        self.write_copy(save)
    }

    /// Saves over both copies, whatever they hold. For erasing, and for when the player has
    /// agreed to lose what was there. [`Store::store`] works from then on.
    pub fn overwrite(&mut self, save: &Save) -> Result<(), StoreError> {
        self.find_copies();
        self.writable = true;
        self.write_copy(save)?;
        self.write_copy(save)
    }

    /// Looks at both sides, and gives the later first.
    fn find_copies(&mut self) -> [Found; 2] {
        let mut copies =
            [Side::First, Side::Second].map(|side| Found::read(&mut self.memory, side));
        let second_is_later = copies[1]
            .number()
            .wrapping_sub(copies[0].number())
            .cast_signed()
            > 0;
        if second_is_later {
            copies.swap(0, 1);
        }
        self.latest = copies
            .iter()
            .find(|copy| copy.whole)
            .map(|copy| (copy.side, copy.number()));
        copies
    }

    fn write_copy(&mut self, save: &Save) -> Result<(), StoreError> {
        let (side, number) = match self.latest {
            Some((side, number)) => (side.other(), number.wrapping_add(1)),
            None => (Side::First, FIRST_NUMBER),
        };
        if !contents::write(save, |parts| {
            copy::write(&mut self.memory, side, number, parts)
        }) {
            return Err(StoreError::NoMemory);
        }
        self.latest = Some((side, number));
        Ok(())
    }

    fn load_either(&mut self, [later, earlier]: &[Found; 2], save: &mut Save) -> Option<Status> {
        if [later, earlier]
            .iter()
            .any(|copy| copy.whole && copy.claims_newer_version())
        {
            return None;
        }
        let (loaded, other) =
            [(later, earlier), (earlier, later)]
                .into_iter()
                .find(|(copy, _)| {
                    copy.whole && contents::read(&mut self.memory, copy, save).is_some()
                })?;
        let number = loaded.number();
        self.latest = Some((loaded.side, number));
        // The first save is written twice, so the loss of its twin is no loss.
        let nothing_lost = number == FIRST_NUMBER
            || other.was_number(number.wrapping_sub(1))
            || !other.whole && other.was_cut_short();
        Some(if nothing_lost {
            Status::Fine
        } else {
            Status::FellBack
        })
    }

    /// Says why there is no save to load.
    fn explain(&mut self, copies: &[Found; 2]) -> Status {
        let first_save_cut_short = copies.iter().find(|copy| {
            copy.side == Side::First && copy.was_cut_short() && !copy.claims_newer_version()
        });
        let unwritten = first_save_cut_short.map_or([0..MEMORY_BYTES, 0..0], Found::out_of_reach);
        let blank = unwritten.into_iter().all(|run| {
            all_pieces(&mut self.memory, run, |piece| {
                piece.iter().copied().all(is_blank)
            })
        });
        if blank && copy::takes_writes(&mut self.memory) {
            Status::Blank
        } else if blank {
            Status::NoMemory
        } else if copies.iter().any(Found::claims_newer_version) {
            Status::Newer
        } else if copies.iter().any(Found::looks_ours) {
            Status::Damaged
        } else {
            Status::Foreign
        }
    }
}
