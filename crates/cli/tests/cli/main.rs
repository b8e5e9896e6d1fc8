//! The `flagstone` program, run as its users run it.

mod checking;
mod generate;
mod making;
mod packing;
mod render;
mod rule_cases;
mod solving;
mod tool;
