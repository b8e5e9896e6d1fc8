//! What the cartridge remembers, in the format of `docs/save-format.md`.
//!
//! A [`Save`] is the player's progress in RAM. A [`Store`] moves it to and from a [`Memory`],
//! where there are two copies, and each save replaces the older.
//!
//! Only [`Save::new`] allocates, so everything else may run where the heap is out of bounds.
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod copy;
mod entries;
mod memory;
mod records;
mod save;
mod sections;
mod settings;
mod solutions;
mod store;
mod suspended;

pub use memory::{MEMORY_BYTES, Memory, USED_BYTES};
pub use records::{Level, MAX_RECORDS, Record};
pub use save::Save;
pub use settings::{EndlessRun, MAX_VOLUME, Options, Settings, Speed};
pub use solutions::MAX_SOLUTION_STEPS;
pub use store::{Status, Store, StoreError};
pub use suspended::{KEPT_PAST, MAX_BOARD_BYTES, MAX_ENTRIES, Position};
