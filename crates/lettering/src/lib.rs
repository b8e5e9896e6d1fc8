//! Text and menus, drawn as pixels on a [`Canvas`] the size of the screen.
//!
//! Drawing touches no hardware and no heap, so the cartridge can spread it over frames, and show
//! the tiles that changed only when the whole is ready.
#![no_std]
#![forbid(unsafe_code)]

mod canvas;
pub mod font;
mod icon;
mod panel;

pub use canvas::{COLUMNS, Canvas, Ink, ROWS, Rect};
pub use icon::{Icon, prompts_width};
