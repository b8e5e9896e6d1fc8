//! The `flagstone` program, run as its users run it.

mod render;
mod rule_cases;
mod tool;
