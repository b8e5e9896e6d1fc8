//! `flagstone convert`

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use flagstone_levels::{Fault, Faulty, Level, read_one};
use serde_json::json;

use crate::input::ManyLevels;
use crate::output::write;
use crate::report::{Outcome, Report};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: ManyLevels,
    /// The folder for the maps
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// Replace maps that are already there and differ
    #[arg(long)]
    force: bool,
}

pub fn run(args: &Args, report: &Report) -> Outcome {
    let mut written = HashSet::new();
    for level in args
        .input
        .levels()?
        .filter_map(|level| report.accept(level))
    {
        let file = args.output.join(file_name(&level));
        let result = if written.insert(file.clone()) {
            convert(&level, &file, args.force)
        } else {
            let cause = format!("another level has just been written to {}", file.display());
            Err(level.faulty(Fault::new(
                cause,
                "rename one file, or convert it into another folder",
            )))
        };
        if report.accept(result).is_some() {
            let object = json!({"level": level.id, "file": file.to_string_lossy()});
            report.result(&object, format!("{}: {}", level.id, file.display()));
        }
    }
    Ok(())
}

fn file_name(level: &Level) -> String {
    let stem = level.file.file_stem().unwrap_or_default().to_string_lossy();
    level.number.map_or_else(
        || format!("{stem}.tmx"),
        |number| format!("{stem}-{number:03}.tmx"),
    )
}

fn convert(level: &Level, file: &Path, force: bool) -> Result<(), Faulty> {
    level.solution()?;
    if file.exists() && !force {
        let is_same = |old: Level| {
            (&old.board, &old.look, &old.properties)
                == (&level.board, &level.look, &level.properties)
        };
        let cause = format!("{} is already there, and differs", file.display());
        let differs = || level.faulty(Fault::new(cause, "choose another folder, or pass --force"));
        return read_one(file)
            .is_ok_and(is_same)
            .then_some(())
            .ok_or_else(differs);
    }
    write(level, file)
}
