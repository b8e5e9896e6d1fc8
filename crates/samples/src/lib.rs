//! Boards for tests and benchmarks: sketched in text, or made at random with every mechanic.
//! Nothing that ships depends on this crate.

mod random;
mod sketch;
mod workout;

pub use random::{crowded_level, dense_level, lively_action, random_level, random_level_of_size};
pub use sketch::sketch;
pub use workout::play_and_undo;
