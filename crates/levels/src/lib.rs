//! Level files, as `docs/making-levels.md` describes them: Tiled maps and classic Sokoban
//! collections in, [`Level`]s out, and the campaign as a pack for the ROM.
//!
//! Reading never panics and never guesses. What cannot be used comes back as a [`Faulty`], which
//! lists every [`Fault`] with its place, cause and fix.

mod campaign;
mod classic;
mod design;
mod fault;
mod files;
mod hint_tables;
mod letters;
mod level;
pub mod limits;
mod map;
mod moves;
mod runs;
mod text;
mod xml;

pub use campaign::{Campaign, World, build_campaign, build_side_pack};
pub use fault::{Fault, Faulty, Place};
pub use files::{Levels, read, read_one};
pub use hint_tables::HintCache;
pub use letters::{font_text, missing_letters};
pub use level::{Level, Properties};
pub use map::{TilesetLink, record_solution, to_tmx, write_map};
pub use moves::{MovesError, format_moves, parse_moves};
pub use runs::RunError;
pub use text::{plain_ascii, write_atomically};
