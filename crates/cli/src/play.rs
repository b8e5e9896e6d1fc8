//! `flagstone play`, which Tiled runs on the open map. It searches for nothing, to start at once.

use std::path::{Path, PathBuf};
use std::process::Command;

use flagstone_levels::Level;

use crate::input::ManyLevels;
use crate::output::Force;
use crate::report::{Failure, Outcome, Report};
use crate::rom::{RomFile, gather};

const ROM_NAME: &str = "flagstone.gba";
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
    /// A built Flagstone ROM [default: the flagstone.gba nearest to this tool or to the level]
    #[arg(long)]
    rom: Option<PathBuf>,
    /// The program that runs the ROM [default: mGBA]
    #[arg(long, value_name = "PROGRAM")]
    emulator: Option<PathBuf>,
}

pub fn run(args: &Args, report: &Report) -> Outcome {
    // While a map is being edited, its recorded solution is usually out of date.
    let packs = gather(
        &args.input,
        report,
        &mut Force::default().guard(),
        |level| {
            let mut unsolved = Level::clone(level);
            unsolved.properties.solution.clear();
            level.draft().or_else(|_| unsolved.draft())
        },
    )?;
    let built = args
        .rom
        .clone()
        .or_else(|| find_rom(&args.input.paths[0]))
        .ok_or_else(|| {
            Failure::file(
                Path::new(ROM_NAME),
                "it is neither beside this tool nor above the level",
                "name it with --rom",
            )
        })?;
    let bytes = RomFile::read(&built, report)?.with(&packs, true)?;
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

/// Looks where a release keeps the ROM, and where `make` leaves it.
fn find_rom(level: &Path) -> Option<PathBuf> {
    let starts = [
        std::env::current_exe().ok(),
        std::path::absolute(level).ok(),
    ];
    let folders = starts.iter().flatten().flat_map(|start| start.ancestors());
    folders
        .flat_map(|folder| [folder.join(ROM_NAME), folder.join("target").join(ROM_NAME)])
        .find(|rom| rom.is_file())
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
