//! Rooms drawn on a computer as the cartridge draws them. `flagstone-scene` picks every picture
//! and colour; this crate only does the work of the console's video chip, and writes the files.

mod bodies;
mod canvas;
mod contact_sheet;
mod files;
mod film;
mod grid;
mod hand;
mod room;
mod swatch;
mod text;
mod view;

pub use canvas::Canvas;
pub use contact_sheet::contact_sheet;
pub use files::{Error, MAX_PIXELS, write_gif, write_png};
pub use film::{Film, Frame};
pub use swatch::{SWATCH_SIDE, Swatch};
pub use view::View;

/// The side of a cell, in pixels.
const CELL: i32 = 16;
