//! Levels as ROM tables.
#![no_std]

mod look;

pub use look::{Look, Theme};
