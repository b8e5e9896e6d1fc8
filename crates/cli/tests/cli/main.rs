//! The `flagstone` program, run as its users run it.

mod rule_cases;
mod tool;
