//! `flagstone play`, which Tiled runs on the open map. It searches for nothing, to start at once.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::gather::gather;
use crate::input::ManyLevels;
use crate::output::Force;
use crate::report::{Failure, Outcome, Report};
use crate::rom::{ROM_NAME, WhichRom};

/// Debian's games folder is not on every PATH, and nothing on a Mac's or Windows' is.
const EMULATORS: [&str; 6] = [
    "mgba-qt",
    "mgba",
    "/usr/games/mgba-qt",
    "/usr/games/mgba",
    "/Applications/mGBA.app/Contents/MacOS/mGBA",
    r"C:\Program Files\mGBA\mGBA.exe",
];

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: ManyLevels,
    #[command(flatten)]
    rom: WhichRom,
    /// The program that runs the ROM [default: mGBA]
    #[arg(long, value_name = "PROGRAM")]
    emulator: Option<PathBuf>,
}

pub fn run(args: &Args, report: &Report) -> Outcome {
    let mut rom = args.rom.read(&args.input.paths[0], report)?;
    let packs = gather(&args.input, &rom, &mut Force::default().guard(), report)?;
    let bytes = rom.add(&packs, true)?;
    // A folder of its own keeps the trial's save apart from the player's.
    let folder =
        tempfile::tempdir().map_err(|error| Failure::unwritable(&std::env::temp_dir(), &error))?;
    let trial = folder.path().join(ROM_NAME);
    std::fs::write(&trial, bytes).map_err(|error| Failure::unwritable(&trial, &error))?;
    match &args.emulator {
        Some(emulator) => emulate(&[emulator], &trial),
        None => emulate(&EMULATORS.map(Path::new), &trial),
    }
}

/// Runs the first of these that can be started, until it is closed.
fn emulate(emulators: &[&Path], rom: &Path) -> Outcome {
    let fix = "install mGBA, or name another with --emulator";
    let run = |&emulator| {
        Some((
            emulator,
            Command::new::<&Path>(emulator).arg(rom).status().ok()?,
        ))
    };
    match emulators.iter().find_map(run) {
        Some((_, status)) if status.success() => Ok(()),
        Some((emulator, status)) => Err(Failure::file(
            emulator,
            format!("the emulator failed ({status})"),
            "see its own message above",
        )),
        None => Err(Failure::file(
            emulators[0],
            "the emulator cannot be started",
            fix,
        )),
    }
}
