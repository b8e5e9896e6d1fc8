//! The rules of Flagstone, as `docs/rules.md` states them. The cartridge runs them as well as the
//! tools, so they need neither `std` nor a heap.
//!
//! Three types build on each other:
//!
//! - A [`Board`] is the whole state of a puzzle: exactly what undo restores.
//! - A [`Room`] is a board with its [`Power`] worked out. It takes an [`Action`] and answers with
//!   the [`Step`] that happened or the [`Refusal`] that says why nothing did.
//! - A [`Play`] is a room with a step count, undo, redo and restart.
//!
//! ```
//! use flagstone_rules::{Action, Board, Body, Cell, Dir, Fixture, Play, Pos, Refusal};
//!
//! // The player, a crate and a goal in a row.
//! let mut board = Board::new(3, 1);
//! board.set(Pos::new(0, 0), Cell::FLOOR.with_body(Some(Body::Player)));
//! board.set(Pos::new(1, 0), Cell::FLOOR.with_body(Some(Body::Crate)));
//! board.set(Pos::new(2, 0), Cell::FLOOR.with_fixture(Some(Fixture::Goal)));
//! assert!(board.is_valid());
//!
//! let mut play = Play::new([0; 256]);
//! play.begin(|start| *start = board);
//! assert_eq!(play.act(Action::Walk(Dir::West)), Err(Refusal::Blocked));
//!
//! let step = play.act(Action::Walk(Dir::East))?;
//! assert!(step.is_change && play.room().board().is_solved());
//!
//! play.undo();
//! assert_eq!(play.room().board(), play.start());
//! # Ok::<(), Refusal>(())
//! ```
#![no_std]
#![forbid(unsafe_code)]

/// Implements `Clone` field by field. The derived `clone_from` builds a whole copy on the stack
/// first, and the console's stack has room for only a few boards.
macro_rules! clone_in_place {
    ($name:ident { $($field:ident),* }) => {
        impl Clone for $name {
            fn clone(&self) -> Self {
                Self { $($field: self.$field.clone()),* }
            }

            fn clone_from(&mut self, source: &Self) {
                $(self.$field.clone_from(&source.$field);)*
            }
        }
    };
}

mod action;
mod board;
mod bytes;
mod cell;
mod cell_set;
mod geometry;
mod history;
mod judge;
mod play;
mod power;
mod room;
mod seam;
mod slab;
mod step;
mod validity;
mod verdicts;

pub use action::{Action, Refusal};
pub use board::Board;
pub use bytes::BadBytes;
pub use cell::{Arms, Body, Cell, Fixture, Ground, Slant, Stone};
pub use cell_set::CellSet;
pub use geometry::{Dir, Offset, Pos, Stride, Turns};
pub use history::{Entry, HISTORY_BYTES, Record, Rewind};
pub use play::{Change, Play};
pub use power::Power;
pub use room::Room;
pub use seam::{EndPlace, SeamEnd};
pub use slab::{Fit, Slab, SlabTile};
pub use step::{Broken, Debris, Deed, Step};
pub use validity::{Fault, Limit};
pub use verdicts::{WalkFacts, is_won};

/// The most cells along a side of the board.
pub const MAX_SIDE: usize = 32;
/// The most crates and kegs together.
pub const MAX_BODIES: usize = 255;
/// The most loose tiles.
pub const MAX_LOOSE: usize = 48;
/// The most glass and pillars together.
pub const MAX_BREAKABLE: usize = 32;
/// The most emitters.
pub const MAX_EMITTERS: usize = 16;
/// The most seams, each with two ends.
pub const MAX_SEAMS: usize = 16;
/// The number of rune glyphs.
pub const GLYPHS: u8 = 4;

// A type alias would break `use Place::*`.
#[deprecated = "renamed to `EndPlace`"]
pub use seam::EndPlace as Place;
