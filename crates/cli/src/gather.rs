//! Which packs some levels make.
//!
//! Each collection or folder becomes a pack of its name. Maps that are named one by one all join
//! one pack.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use flagstone_levels::{Collection, Faulty, Level, font_text};
use flagstone_pack::MAX_LEVELS;
use flagstone_pack::write::{LevelDraft, PackDraft, WorldDraft};

use crate::input::{ManyLevels, warned_of};
use crate::output::Guard;
use crate::report::{Failure, Report};
use crate::rom::RomFile;
use crate::words;

/// No file's name has a slash, so no other pack can have this id.
pub const LOOSE_MAPS: &str = "flagstone/maps";
const LOOSE_MAPS_TITLE: &str = "My levels";

/// A pack of one world, and the path that it came from.
pub struct NewPack {
    pub path: PathBuf,
    pub draft: PackDraft,
}

impl NewPack {
    fn new(id: String, title: String, path: &Path) -> Self {
        let worlds = vec![WorldDraft {
            title: title.clone(),
            levels: Vec::new(),
        }];
        Self {
            path: path.to_owned(),
            draft: PackDraft { id, title, worlds },
        }
    }

    pub fn levels(&mut self) -> &mut Vec<LevelDraft> {
        &mut self.draft.worlds[0].levels
    }
}

/// Sorts the levels that `rom` can play into packs, and tells of the others.
pub fn gather(
    input: &ManyLevels,
    rom: &RomFile,
    guard: &mut Guard,
    report: &Report,
) -> Result<Vec<NewPack>, Failure> {
    let mut packs: Vec<NewPack> = Vec::new();
    let (mut count, mut authors) = (0, HashSet::new());
    for path in &input.paths {
        for entry in input.pick.entries(path)? {
            let collection = entry.as_ref().ok().and_then(|it| it.collection.clone());
            let level = entry.map(warned_of);
            guard.protect_level(level.as_ref());
            let playable = level.and_then(|level| rom.can_play(&level).map(|()| level));
            let Some(mut level) = report.accept(playable) else {
                continue;
            };
            count += 1;
            if count > MAX_LEVELS {
                return Err(Failure::file(
                    path,
                    format!("this goes over the limit of {MAX_LEVELS} added levels"),
                    "pack fewer, as with --level 1-900",
                ));
            }
            let id = pack_id(path, &level);
            let place = packs.iter().position(|pack| pack.draft.id == id);
            let place = place.unwrap_or_else(|| {
                let title = pack_title(&id, collection.as_deref(), path, report);
                packs.push(NewPack::new(id, title, path));
                packs.len() - 1
            });
            let author = &level.properties.author;
            if authors.insert(author.clone())
                && let Some(words) = words::lacks_letters("author's name", author)
            {
                report.warn(format!("{}: {words}", level.id));
            }
            let draft = draft(&mut level, path, report)?;
            packs[place].levels().push(draft);
        }
    }
    if packs.is_empty() {
        return Err(Failure::AlreadyTold);
    }
    rom.spell_for_its_font(&mut packs, report);
    Ok(packs)
}

fn draft(level: &mut Level, path: &Path, report: &Report) -> Result<LevelDraft, Faulty> {
    words::warnings(level).iter().for_each(|it| report.warn(it));
    if let Some(faulty) = level.drop_bad_solution() {
        report.warn(faulty);
    }
    let mut draft = level.draft()?;
    // In its own collection's pack, a level with no title goes by its number.
    if level.number.is_some() && !path.is_dir() {
        draft.title = font_text(&level.properties.title);
    }
    Ok(draft)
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

/// A collection's own name, if it has one that the font can show, and else its file's.
fn pack_title(id: &str, collection: Option<&Collection>, path: &Path, report: &Report) -> String {
    if id == LOOSE_MAPS {
        return LOOSE_MAPS_TITLE.into();
    }
    let own_name = collection.filter(|_| !path.is_dir());
    let own_name = own_name.map(|collection| collection.name.clone());
    let shown = own_name
        .into_iter()
        .chain([id.replace('_', " ")])
        .find_map(|name| {
            if let Some(words) = words::lacks_letters("pack's name", &name) {
                report.warn(format!("{}: {words}", path.display()));
            }
            Some(font_text(&name)).filter(|title| !title.is_empty())
        });
    shown.unwrap_or_else(|| "Untitled".into())
}
