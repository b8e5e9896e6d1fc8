//! `flagstone pack`
//!
//! Each collection or folder becomes a pack of its name, and replaces an older one of that name.
//! Maps that are named one by one all join one pack.

use std::path::{Path, PathBuf};

use flagstone_levels::{Faulty, Level, plain_ascii, write_atomically};
use flagstone_pack::MAX_LEVELS;
use flagstone_pack::write::{LevelDraft, PackDraft, WorldDraft};
use serde_json::json;

use crate::input::ManyLevels;
use crate::report::{Failure, Outcome, Report, counted};
use crate::rom::{LOOSE_MAPS, Rom};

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
    let mut rom = Rom::read(&args.rom, report)?;
    let packs = gather(&args.input, report, Level::draft)?;
    // What is refused should be refused before the long search.
    let bytes = install(&mut rom, &packs, args.start)?;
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

/// The levels that will make one pack.
pub struct NewPack {
    id: String,
    path: PathBuf,
    levels: Vec<LevelDraft>,
}

/// Sorts the sound levels into packs, and tells of the faulty ones.
pub fn gather(
    input: &ManyLevels,
    report: &Report,
    draft: impl Fn(&Level) -> Result<LevelDraft, Faulty>,
) -> Result<Vec<NewPack>, Failure> {
    let mut packs: Vec<NewPack> = Vec::new();
    let mut count = 0;
    for path in &input.paths {
        for level in input.pick.levels(path)? {
            let Some((level, draft)) =
                report.accept(level.and_then(|level| draft(&level).map(|draft| (level, draft))))
            else {
                continue;
            };
            count += 1;
            if count > MAX_LEVELS {
                return Err(Failure::file(
                    path,
                    format!("this goes over the limit of {MAX_LEVELS} added levels"),
                    "pack fewer",
                ));
            }
            let id = pack_id(path, &level);
            match packs.iter_mut().find(|pack| pack.id == id) {
                Some(pack) => pack.levels.push(draft),
                None => packs.push(NewPack {
                    id,
                    path: path.clone(),
                    levels: vec![draft],
                }),
            }
        }
    }
    if packs.is_empty() {
        return Err(Failure::AlreadyTold);
    }
    Ok(packs)
}

fn pack_id(path: &Path, level: &Level) -> String {
    let name = match level.number {
        _ if path.is_dir() => path
            .canonicalize()
            .ok()
            .and_then(|folder| folder.file_name().map(ToOwned::to_owned)),
        Some(_) => path.file_stem().map(ToOwned::to_owned),
        None => None,
    };
    name.map_or(LOOSE_MAPS.to_owned(), |name| {
        name.to_string_lossy().into_owned()
    })
}

/// Adds the packs, and gives the whole ROM.
pub fn install(rom: &mut Rom, packs: &[NewPack], start: bool) -> Result<Vec<u8>, Failure> {
    for pack in packs {
        let mut levels = pack.levels.clone();
        let mut title = plain_ascii(&pack.id.replace('_', " "));
        if pack.id == LOOSE_MAPS {
            let is_kept = |old: &LevelDraft| pack.levels.iter().all(|new| new.id != old.id);
            levels.extend(rom.levels_of(LOOSE_MAPS).into_iter().filter(is_kept));
            title = "My levels".into();
        }
        let worlds = vec![WorldDraft {
            title: title.clone(),
            levels,
        }];
        let draft = PackDraft {
            id: pack.id.clone(),
            title,
            worlds,
        };
        rom.add(&draft)
            .map_err(|fault| Faulty::file(&pack.path, fault))?;
    }
    rom.to_bytes(packs.first().filter(|_| start).map(|pack| pack.id.as_str()))
}
