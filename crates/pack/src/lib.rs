//! Levels as ROM tables, in the format of `docs/pack-format.md`.
//!
//! A [`Pack`] is read in place, with no heap, and damaged bytes never cause a panic. Checking is
//! put off until it is needed, because the console cannot sum megabytes at boot: the index when
//! the pack is parsed, a level when it is loaded, a hint table when it is asked for.
//!
//! The campaign is one pack. The [`Shelf`] says where others were added to a built ROM.
#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "write")]
extern crate alloc;

mod checksum;
mod key;
mod level;
mod look;
mod pack;
mod reader;
#[cfg(feature = "write")]
pub mod rom;
mod shelf;
#[cfg(feature = "write")]
mod trimmed;
#[cfg(feature = "write")]
pub mod write;

pub use key::Collection;
pub use level::{PackedLevel, is_showable};
pub use look::{Look, Theme};
pub use pack::{Pack, World};
pub use reader::Damage;
pub use shelf::Shelf;

/// The version of the format that this crate reads and writes.
pub const VERSION: u16 = 1;
/// The most levels in a pack, and in all of a ROM's added packs together.
pub const MAX_LEVELS: usize = 900;
