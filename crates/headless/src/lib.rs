//! A Game Boy Advance with no window, for tests and testers.
//!
//! A [`Console`] runs a ROM in libmgba a frame at a time. A frame ends as the vertical blank
//! begins, so buttons set before a frame are seen by a game that reads them after that blank.
//! Nothing depends on the host's clock: the same presses always give the same cycles.
//!
//! Here the ROM is a header and a loop that does nothing; `std::fs::read` gives a real one.
//!
//! ```
//! use flagstone_headless::{Boot, Console, Error, Keys};
//!
//! let mut rom = vec![0; 512 << 10];
//! rom[..4].copy_from_slice(&0xeaff_fffe_u32.to_le_bytes()); // A branch to itself.
//! rom[0xb2] = 0x96; // Every cartridge has this.
//!
//! let mut console = Console::boot(&rom, &Boot::default())?;
//! console.wait(10)?;
//! console.tap(Keys::START)?;
//! assert_eq!(console.frame(), 14);
//! assert_eq!(console.next_picture()?.width(), 240);
//!
//! // It never reads the buttons, so waiting for its title ends in an error.
//! assert!(matches!(console.expect("screen title"), Err(Error::Hang { .. })));
//! # Ok::<(), Error>(())
//! ```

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
