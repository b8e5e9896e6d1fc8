//! `flagstone pack`

use std::path::PathBuf;

use flagstone_levels::{Level, write_atomically};
use flagstone_pack::write::LevelDraft;
use serde_json::json;

use crate::input::ManyLevels;
use crate::report::{Failure, Outcome, Report, counted};
use crate::rom::{RomFile, gather};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: ManyLevels,
    /// A built Flagstone ROM, which may already have added levels
    #[arg(long)]
    rom: PathBuf,
    /// The ROM to write
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Boot straight into the first level
    #[arg(long)]
    start: bool,
    /// Make no hint tables and look for no solutions, which is quicker and smaller
    #[arg(long)]
    no_hints: bool,
}

pub fn run(args: &Args, report: &Report) -> Outcome {
    let output = args.output.canonicalize().ok();
    if args
        .input
        .paths
        .iter()
        .any(|path| output.is_some() && path.canonicalize().ok() == output)
    {
        return Err(Failure::WrongCall(format!(
            "{} holds levels; give -o the name of the ROM to write",
            args.output.display()
        )));
    }
    let rom = RomFile::read(&args.rom, report)?;
    let packs = gather(&args.input, report, Level::draft)?;
    let bytes = rom.with(&packs, args.start)?;
    write_atomically(&args.output, &bytes)
        .map_err(|error| Failure::unwritable(&args.output, &error))?;
    let levels = || packs.iter().flat_map(|pack| &pack.levels);
    levels().for_each(|level| tell(level, report));
    report.summary(format!(
        "wrote {} with {} added",
        args.output.display(),
        counted(levels().count(), "level")
    ));
    Ok(())
}

fn tell(level: &LevelDraft, report: &Report) {
    let steps = Some(level.solution.len()).filter(|&steps| steps > 0);
    let hint_bytes = level.hint_table.as_ref().map(Vec::len);
    let solution = steps.map_or("no solution".into(), |steps| counted(steps, "step"));
    let hints = hint_bytes.map_or("no hint table".into(), |bytes| {
        format!("{} of hints", counted(bytes, "byte"))
    });
    let object = json!({"level": level.id, "steps": steps, "hint_bytes": hint_bytes});
    report.result(&object, format!("{}: {solution}, {hints}", level.id));
}
