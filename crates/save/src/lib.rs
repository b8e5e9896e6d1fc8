//! What the cartridge remembers, in the format of `docs/save-format.md`.
//!
//! A [`Save`] is the player's progress in RAM. A [`Store`] moves it to and from a [`Memory`],
//! where there are two copies, and each save replaces the older.
//!
//! Only [`Save::new`] and [`Save::match_packs`] allocate.
//!
//! ```
//! use flagstone_save::{MEMORY_BYTES, Save, Status, Store};
//!
//! let mut memory = vec![0xFF; MEMORY_BYTES];
//! let (mut store, mut save) = (Store::new(&mut memory[..]), Save::new());
//! assert_eq!(store.load(&mut save), Status::Blank);
//! save.milestones.things_met.insert(3);
//! store.store(&save)?;
//!
//! let mut next_time = Save::new();
//! assert_eq!(Store::new(&mut memory[..]).load(&mut next_time), Status::Fine);
//! assert!(next_time.milestones.things_met.contains(3));
//! # Ok::<(), flagstone_save::StoreError>(())
//! ```
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod contents;
mod copy;
mod entries;
mod fields;
mod memory;
mod milestones;
mod packs;
mod plays;
mod preferences;
mod records;
mod save;
mod saved_play;
mod sections;
mod settings;
mod solutions;
mod space;
mod store;
mod workshop;

pub use copy::COPY_STARTS;
#[expect(deprecated, reason = "programs may still use it")]
pub use memory::USED_BYTES;
pub use memory::{MEMORY_BYTES, Memory};
pub use milestones::{BitSet, Milestones};
pub use plays::{KEPT_PLAYS, MAX_PLAYS};
pub use preferences::Preferences;
pub use records::{Level, MAX_RECORDS, Record};
pub use save::Save;
pub use saved_play::{KEPT_PAST, MAX_BOARD_BYTES, MAX_ENTRIES, SHORT_PAST, SavedPlay};
pub use settings::{EndlessRun, MAX_VOLUME, Options, Settings, Speed};
pub use solutions::MAX_SOLUTION_STEPS;
pub use store::{Status, Store, StoreError};
pub use workshop::{WORKSHOP_BYTES, WorkshopFull};

/// Another name for [`SavedPlay`].
#[deprecated = "use `SavedPlay`"]
pub type Position<'a> = SavedPlay<'a>;
