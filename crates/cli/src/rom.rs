//! A built ROM, and the packs that follow its program.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use flagstone_levels::Fault;
use flagstone_pack::write::{LevelDraft, PackDraft};
use flagstone_pack::{Damage, MAX_LEVELS, Pack, Shelf};

use crate::report::{Failure, Report};

/// The pack of all maps that were added one by one. No file's name has a slash, so no other pack
/// can have this id.
pub const LOOSE_MAPS: &str = "flagstone/maps";
/// Where a cartridge's header has a byte that never changes, and its value.
const HEADER_MARK: (usize, u8) = (0xb2, 0x96);

pub struct Rom {
    path: PathBuf,
    program: Vec<u8>,
    shelf_at: usize,
    packs: Vec<Added>,
}

struct Added {
    id: String,
    levels: usize,
    bytes: Vec<u8>,
}

impl Rom {
    /// Reads a ROM. Damaged packs in it are dropped, with a warning.
    pub fn read(path: &Path, report: &Report) -> Result<Self, Failure> {
        let refuse = |cause: &str| {
            Failure::file(
                path,
                cause,
                "give the flagstone.gba that came with this tool",
            )
        };
        let mut program = Vec::new();
        File::open(path)
            .and_then(|file| {
                file.take(Shelf::MAX_ROM_BYTES as u64 + 1)
                    .read_to_end(&mut program)
            })
            .map_err(|error| refuse(&format!("cannot read it: {error}")))?;
        if program.len() > Shelf::MAX_ROM_BYTES {
            return Err(refuse("it is over 32 MiB, which no cartridge can be"));
        }
        let (shelf_at, shelf) = match Shelf::find(&program) {
            Ok(found) if program.get(HEADER_MARK.0) == Some(&HEADER_MARK.1) => found,
            Err(Damage::Version(version)) => {
                return Err(refuse(&format!(
                    "this Flagstone ROM takes packs of another format ({version})"
                )));
            }
            _ => return Err(refuse("this is not a Flagstone ROM")),
        };
        let mut packs = Vec::new();
        for (number, range) in (1..).zip(shelf.packs()) {
            let bytes = program.get(range).ok_or(Damage::CutShort);
            match bytes.and_then(|bytes| Added::new(bytes.to_vec())) {
                Ok(pack) => packs.push(pack),
                Err(damage) => report.warn(format!(
                    "{}: added pack {number} is left out, because {damage}",
                    path.display()
                )),
            }
        }
        program.truncate(shelf.packs().next().map_or(usize::MAX, |first| first.start));
        let has_campaign = (0..program.len())
            .step_by(4)
            .any(|at| Pack::parse(&program[at..]).is_ok());
        if !has_campaign || program.len() < shelf_at + size_of::<Shelf>() {
            return Err(refuse("this Flagstone ROM is damaged or cut short"));
        }
        Ok(Self {
            path: path.to_owned(),
            program,
            shelf_at,
            packs,
        })
    }

    /// The levels of the added pack with this id, less any that are damaged.
    pub fn levels_of(&self, id: &str) -> Vec<LevelDraft> {
        let packs = self
            .packs
            .iter()
            .filter(|added| added.id == id)
            .flat_map(|added| Pack::parse(&added.bytes));
        packs
            .flat_map(|pack| (0..pack.len()).flat_map(move |index| pack.level(index).try_into()))
            .collect()
    }

    /// Adds a pack, in the place of any that has its id.
    pub fn add(&mut self, draft: &PackDraft) -> Result<(), Fault> {
        let bytes = draft
            .to_bytes()
            .map_err(|error| Fault::from_sentence(&error))?;
        let pack = Added {
            id: draft.id.clone(),
            levels: draft.levels().count(),
            bytes,
        };
        match self.packs.iter_mut().find(|old| old.id == pack.id) {
            Some(old) => *old = pack,
            None => self.packs.push(pack),
        }
        Ok(())
    }

    /// The whole ROM, set to boot into the pack with the id `start`.
    pub fn to_bytes(&self, start: Option<&str>) -> Result<Vec<u8>, Failure> {
        let refuse = |cause: String, fix| Err(Failure::file(&self.path, cause, fix));
        let (packs, levels) = (
            self.packs.len(),
            self.packs.iter().map(|pack| pack.levels).sum::<usize>(),
        );
        if levels > MAX_LEVELS {
            return refuse(
                format!("it would have {levels} added levels, over the limit of {MAX_LEVELS}"),
                "pack fewer, or start from the ROM as it was built",
            );
        }
        if packs > Shelf::MAX_PACKS {
            return refuse(
                format!(
                    "it would have {packs} added packs, over the limit of {}",
                    Shelf::MAX_PACKS
                ),
                "put the files in one folder, which makes one pack",
            );
        }
        let mut rom = self.program.clone();
        let mut ranges = Vec::new();
        for pack in &self.packs {
            rom.resize(rom.len().next_multiple_of(4), 0);
            ranges.push(rom.len()..rom.len() + pack.bytes.len());
            rom.extend(&pack.bytes);
        }
        if rom.len() > Shelf::MAX_ROM_BYTES {
            return refuse(
                format!(
                    "it would grow to {} bytes, over a cartridge's 32 MiB",
                    rom.len()
                ),
                "pack fewer levels, or pass --no-hints",
            );
        }
        let start = self
            .packs
            .iter()
            .position(|pack| Some(pack.id.as_str()) == start);
        rom[self.shelf_at..][..size_of::<Shelf>()]
            .copy_from_slice(&Shelf::new(&ranges, start).to_bytes());
        Ok(rom)
    }
}

impl Added {
    fn new(bytes: Vec<u8>) -> Result<Self, Damage> {
        let pack = Pack::parse(&bytes)?;
        Ok(Self {
            id: pack.id().to_owned(),
            levels: pack.len(),
            bytes,
        })
    }
}
