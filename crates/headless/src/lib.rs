//! A Game Boy Advance with no window, for tests and testers.
//!
//! A [`Console`] runs a ROM in libmgba a frame at a time. A frame ends as the vertical blank
//! begins, so buttons set before a frame are seen by a game that reads them after that blank.
//! Nothing depends on the host's clock: the same presses always give the same cycles.

mod console;
mod emulator;
mod error;
mod keys;
mod load;
mod log;
mod memory;
mod moves;
mod picture;
mod player;
mod profile;
mod recording;
mod script;
mod video;

pub use console::{Boot, Console};
pub use error::{Error, Result};
pub use keys::Keys;
pub use load::{Frame, Load};
pub use log::LogLine;
pub use memory::{MemoryUse, Region, Sram};
pub use picture::Picture;
pub use player::Player;
pub use profile::{Profile, Symbols};
pub use recording::{Film, wav};
pub use script::Script;
pub use video::VideoUse;

/// The CPU's cycles in a second.
pub const CYCLES_PER_SECOND: u32 = 1 << 24;
/// The CPU's cycles in a frame.
pub const CYCLES_PER_FRAME: u32 = 280_896;
/// Stereo samples in a second of recorded sound.
pub const SAMPLE_RATE: u32 = 32_768;
/// The bytes of save memory.
pub const SRAM_SIZE: usize = 32 * 1024;
