//! Exact hints: whether a position can still be won, how far back the last one that can lies, and
//! what to do next. The cartridge and `flagstone hint` both run this code on the same [`Table`].
//!
//! An *area* is a board with the player anywhere among the cells that it can walk between without
//! a change, holding its slab turned any way that it could turn it. A table answers by area, from
//! a [`key`]. It stores no keys. Its builder, in `flagstone-solver`, lists every area that play
//! can reach, and makes [`ribbon`]s that give the right answer for each. So a table knows nothing
//! of a board that cannot be reached from its level's start.
//!
//! Its tests are with that builder, as they need tables to ask.
#![no_std]
#![forbid(unsafe_code)]

mod answer;
pub mod classic;
pub mod key;
pub mod ribbon;
mod table;
mod walks;

pub use answer::Scratch;
pub use table::{BadTable, Move, Table, VERSION};
