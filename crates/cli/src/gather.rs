//! Which packs some levels make, and the ROM file that takes them.
//!
//! Each collection or folder becomes a pack of its name, and replaces an older one of that name.
//! Maps that are named one by one all join one pack.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use flagstone_levels::{Fault, Faulty, Level, plain_ascii};
use flagstone_pack::rom::{Rom, RomError};
use flagstone_pack::write::{LevelDraft, PackDraft, WorldDraft};
use flagstone_pack::{MAX_LEVELS, Shelf};

use crate::input::ManyLevels;
use crate::output::Guard;
use crate::report::{Failure, Report};

/// No file's name has a slash, so no other pack can have this id.
const LOOSE_MAPS: &str = "flagstone/maps";

/// The levels that will make one pack.
pub struct NewPack {
    id: String,
    path: PathBuf,
    pub levels: Vec<LevelDraft>,
}

/// Sorts the sound levels into packs, and tells of the faulty ones.
pub fn gather(
    input: &ManyLevels,
    report: &Report,
    guard: &mut Guard,
    draft: impl Fn(&Level) -> Result<LevelDraft, Faulty>,
) -> Result<Vec<NewPack>, Failure> {
    let mut packs: Vec<NewPack> = Vec::new();
    let mut count = 0;
    for path in &input.paths {
        for level in input
            .pick
            .levels(path)?
            .inspect(|level| guard.protect_level(level.as_ref()))
            .filter_map(|level| report.accept(level))
        {
            let Some(draft) = report.accept(draft(&level)) else {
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

/// A ROM, and the path to blame for its faults.
pub struct RomFile {
    path: PathBuf,
    rom: Rom,
}

impl RomFile {
    pub fn read(path: &Path, report: &Report) -> Result<Self, Faulty> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| {
                file.take(Shelf::MAX_ROM_BYTES as u64 + 1)
                    .read_to_end(&mut bytes)
            })
            .map_err(|error| Faulty::file(path, Fault::unreadable(&error)))?;
        let rom = Rom::parse(bytes).map_err(|error| blame(path, error))?;
        for (index, damage) in rom.dropped() {
            report.warn(format!(
                "{}: added pack {} is left out, because {damage}",
                path.display(),
                index + 1
            ));
        }
        Ok(Self {
            path: path.to_owned(),
            rom,
        })
    }

    /// The whole ROM with these packs added, booting into the first if `start` is set.
    pub fn with(&self, packs: &[NewPack], start: bool) -> Result<Vec<u8>, Faulty> {
        let mut rom = self.rom.clone();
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
                .map_err(|error| Faulty::file(&pack.path, Fault::from_sentence(&error)))?;
        }
        let start = packs.first().filter(|_| start).map(|pack| pack.id.as_str());
        rom.to_bytes(start)
            .map_err(|error| blame(&self.path, error))
    }
}

fn blame(path: &Path, error: RomError) -> Faulty {
    Faulty::file(path, Fault::from_sentence(&error))
}
