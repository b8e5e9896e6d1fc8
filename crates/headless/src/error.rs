//! The ways in which a run can fail.

use std::path::{Path, PathBuf};

use crate::SRAM_SIZE;

/// The result of anything that runs the console.
pub type Result<T> = std::result::Result<T, Error>;

/// Why a run could not start or go on.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// libmgba does not take the bytes for a cartridge.
    #[error("this is not a Game Boy Advance ROM")]
    NotARom,
    /// The save is not an image of the cartridge's SRAM.
    #[error(
        "a save file has {SRAM_SIZE} bytes, or is padded to 64 or 128 KiB, but this one has {0}"
    )]
    SaveSize(usize),
    /// The ROM logged a panic, or mGBA a fatal error.
    #[error("panic in frame {frame}: {message}")]
    Panic {
        /// When it happened.
        frame: u32,
        /// What was logged.
        message: String,
    },
    /// The ROM stopped reading the buttons.
    #[error("hang: the ROM has not read the buttons since frame {since}")]
    Hang {
        /// The last frame in which it did.
        since: u32,
    },
    /// The run needed more frames than it was allowed.
    #[error("the limit of {0} frames was reached")]
    FrameLimit(u32),
    /// An awaited log line did not come.
    #[error("expected the log line `{wanted}` by frame {frame}; the last line was `{last}`")]
    Missed {
        /// What was awaited.
        wanted: String,
        /// When the wait ended.
        frame: u32,
        /// The last line that did come, or nothing.
        last: String,
    },
    /// A script, or a name in one, could not be read.
    #[error("{0}")]
    Script(String),
    /// A file could not be read or written.
    #[error("{}: {source}", path.display())]
    File {
        /// The file.
        path: PathBuf,
        /// The cause.
        source: std::io::Error,
    },
}

impl Error {
    /// For `map_err`: names the file that an I/O error is about.
    pub fn file(path: &Path) -> impl FnOnce(std::io::Error) -> Self {
        |source| Self::File {
            path: path.to_owned(),
            source,
        }
    }
}
