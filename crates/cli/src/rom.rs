//! A ROM file: finding it, reading it, and adding packs to it.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use flagstone_levels::{Fault, Faulty, Level, plain_ascii};
use flagstone_pack::rom::{Rom, RomError};
use flagstone_pack::write::LevelDraft;
use flagstone_pack::{Pack, Shelf};
use flagstone_rules::Body;

use crate::gather::{LOOSE_MAPS, NewPack};
use crate::output::{Guard, start_of};
use crate::report::{Failure, Outcome, Report, counted};

pub const ROM_NAME: &str = "flagstone.gba";

/// `[--rom ROM]`
#[derive(clap::Args)]
pub struct WhichRom {
    /// A Flagstone ROM, which may already have added levels [default: the flagstone.gba nearest to
    /// this tool or to the level]
    #[arg(long)]
    rom: Option<PathBuf>,
}

impl WhichRom {
    pub fn read(&self, level: &Path, report: &Report) -> Result<RomFile, Faulty> {
        let not_found = || {
            let cause = "it is neither beside this tool nor above the level";
            Faulty::file(ROM_NAME, Fault::new(cause, "name it with --rom"))
        };
        let path = self.rom.clone().or_else(|| find_rom(level));
        RomFile::read(&path.ok_or_else(not_found)?, report)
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

/// A ROM, and the path to blame for its faults.
pub struct RomFile {
    pub path: PathBuf,
    pub rom: Rom,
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

    /// The packs with these names, in the ROM's order. A name is a pack's id, or else its title.
    pub fn packs_named(&self, names: &[String]) -> Result<Vec<Pack<'_>>, Failure> {
        let mut ids = Vec::new();
        for name in names {
            let has_title = |pack: &Pack| pack.title().to_lowercase() == name.to_lowercase();
            let by_id = self.rom.packs().find(|pack| pack.id() == name);
            let found: Vec<_> = match by_id {
                Some(pack) => vec![pack],
                None => self.rom.packs().filter(has_title).collect(),
            };
            let [pack] = found[..] else {
                let how_many = if found.is_empty() {
                    "no"
                } else {
                    "more than one"
                };
                return Err(Failure::WrongCall(format!(
                    "{} has {how_many} pack called `{name}`; `flagstone list` gives their names",
                    self.path.display()
                )));
            };
            ids.push(pack.id());
        }
        let named = self.rom.packs().filter(|pack| ids.contains(&pack.id()));
        Ok(named.collect())
    }

    /// Refuses a level that is too much for an older game.
    pub fn can_play(&self, level: &Level) -> Result<(), Faulty> {
        let bodies = level
            .board
            .positions()
            .filter_map(|pos| level.board.cell(pos).body());
        let count = bodies.filter(|&body| body != Body::Player).count();
        let most = self.rom.most_bodies();
        if count <= most {
            return Ok(());
        }
        Err(level.faulty(Fault::new(
            format!(
                "it has {count} crates and kegs, and the game in {} takes {most}",
                self.path.display()
            ),
            "give the flagstone.gba that came with this tool",
        )))
    }

    /// Takes the accents off for an older game, which would show nothing of a text that had one.
    pub fn spell_for_its_font(&self, packs: &mut [NewPack], report: &Report) {
        if self.rom.shows_accents() {
            return;
        }
        let mut had_accents = false;
        let mut make_plain = |text: &mut String| {
            had_accents |= !text.is_ascii();
            *text = plain_ascii(text);
        };
        for NewPack { draft, .. } in packs {
            make_plain(&mut draft.title);
            for world in &mut draft.worlds {
                make_plain(&mut world.title);
                let levels = world.levels.iter_mut();
                levels
                    .flat_map(|level| [&mut level.title, &mut level.author, &mut level.hint])
                    .for_each(&mut make_plain);
            }
        }
        if had_accents {
            report.warn(format!(
                "{}: this older game's font has no accented letters, so plain ones are packed",
                self.path.display()
            ));
        }
    }

    /// Words for each pack, and each single map, that these would take the place of.
    pub fn replaced_by(&self, packs: &[NewPack]) -> Vec<String> {
        let mut replaced = Vec::new();
        for old in self.rom.packs() {
            match packs.iter().find(|new| new.draft.id == old.id()) {
                Some(new) if old.id() == LOOSE_MAPS => {
                    let ids = (0..old.len()).map(|index| old.level(index).id());
                    let again = ids.filter(|id| new.draft.levels().any(|level| level.id == *id));
                    replaced.extend(again.map(|id| format!("the map `{id}`")));
                }
                Some(_) => replaced.push(describe(&old)),
                None => {}
            }
        }
        replaced
    }

    /// Adds these packs, in the place of any with their ids, and gives the whole ROM. It boots into
    /// the first of them if `start` is set.
    pub fn add(&mut self, packs: &[NewPack], start: bool) -> Result<Vec<u8>, Faulty> {
        for pack in packs {
            let mut draft = Cow::Borrowed(&pack.draft);
            if draft.id == LOOSE_MAPS {
                let is_kept = |old: &LevelDraft| pack.draft.levels().all(|new| new.id != old.id);
                let kept = self.rom.levels_of(LOOSE_MAPS).into_iter().filter(is_kept);
                draft.to_mut().worlds[0].levels.extend(kept);
            }
            self.rom
                .add(&draft)
                .map_err(|error| Faulty::file(&pack.path, Fault::from_sentence(&error)))?;
        }
        self.to_bytes(packs.first().filter(|_| start).map(|pack| &*pack.draft.id))
    }

    pub fn to_bytes(&self, start: Option<&str>) -> Result<Vec<u8>, Faulty> {
        self.rom
            .to_bytes(start)
            .map_err(|error| blame(&self.path, error))
    }

    /// Words for each pack that the ROM at `output` has and this one lacks, unless that is this one.
    fn lost_from(&self, output: &Path) -> Vec<String> {
        if output.canonicalize().ok() == self.path.canonicalize().ok() {
            return Vec::new();
        }
        let earlier = Rom::parse(start_of(output, Shelf::MAX_ROM_BYTES));
        let packs = earlier.iter().flat_map(Rom::packs);
        let lost = packs.filter(|old| self.rom.packs().all(|pack| pack.id() != old.id()));
        lost.map(|pack| describe(&pack)).collect()
    }

    /// Writes the ROM's bytes, and says what an earlier file of that name had that they have not.
    pub fn write(&self, bytes: &[u8], output: &Path, report: &Report) -> Outcome {
        let lost = self.lost_from(output);
        crate::output::replace(output, bytes)?;
        for pack in lost {
            report.warn(format!(
                "{}: the ROM that this replaced had {pack}, and this has not; to keep a ROM's packs, start from that ROM",
                output.display()
            ));
        }
        Ok(())
    }
}

/// Refuses to write a ROM over anything but another. The one that was read may be written again.
pub fn check_output(guard: &Guard, output: &Path) -> Outcome {
    guard.check(output, "a Flagstone ROM", |file| {
        Rom::parse(start_of(file, Shelf::MAX_ROM_BYTES)).err() != Some(RomError::NotFlagstone)
    })
}

/// Such as ``the pack `garden` of 2 levels``.
pub fn describe(pack: &Pack) -> String {
    format!(
        "the pack `{}` of {}",
        pack.id(),
        counted(pack.len(), "level")
    )
}

fn blame(path: &Path, error: RomError) -> Faulty {
    Faulty::file(path, Fault::from_sentence(&error))
}
