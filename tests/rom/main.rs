//! The ROM that players get, played by button presses. One module a subject.

mod image;
mod levels;
