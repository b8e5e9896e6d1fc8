//! Adding packs to a built ROM, after its program.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::write::{LevelDraft, PackDraft, WriteError};
use crate::{Damage, MAX_LEVELS, Pack, Shelf};

/// Where a cartridge's header has a byte that never changes, and its value.
const HEADER_MARK: (usize, u8) = (0xb2, 0x96);

/// A ROM, taken apart into its program and its added packs.
#[derive(Clone)]
pub struct Rom {
    program: Vec<u8>,
    shelf_at: usize,
    packs: Vec<Added>,
    dropped: Vec<(usize, Damage)>,
}

#[derive(Clone)]
struct Added {
    id: String,
    levels: usize,
    bytes: Vec<u8>,
}

/// Why a ROM cannot take packs. It prints as the cause and then the fix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RomError {
    /// It has no cartridge header, or no shelf.
    NotFlagstone,
    /// It reads this other version of the format.
    Version(u16),
    /// Its own campaign is not whole.
    Damaged,
    /// It would have this many added levels.
    TooManyLevels(usize),
    /// It would have this many added packs.
    TooManyPacks(usize),
    /// It would be over [`Shelf::MAX_ROM_BYTES`].
    TooLarge,
}

impl fmt::Display for RomError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const USE_OURS: &str = "give the flagstone.gba that came with this tool";
        match self {
            Self::NotFlagstone => write!(f, "this is not a Flagstone ROM; {USE_OURS}"),
            Self::Version(version) => write!(f, "this ROM reads packs of another format ({version}); {USE_OURS}"),
            Self::Damaged => write!(f, "this Flagstone ROM is damaged or cut short; {USE_OURS}"),
            Self::TooManyLevels(count) => write!(f, "it would have {count} added levels, over the limit of {MAX_LEVELS}; pack fewer, or start from the ROM as it was built"),
            Self::TooManyPacks(count) => write!(f, "it would have {count} added packs, over the limit of {}; put the files in one folder, which makes one pack", Shelf::MAX_PACKS),
            Self::TooLarge => f.write_str("the result would be over a cartridge's 32 MiB; pack fewer levels, or start from the ROM as it was built"),
        }
    }
}

impl core::error::Error for RomError {}

impl Rom {
    /// Takes a ROM apart. Added packs that the game would pass over are [dropped](Self::dropped).
    pub fn parse(mut bytes: Vec<u8>) -> Result<Self, RomError> {
        let (shelf_at, shelf) = match Shelf::find(&bytes) {
            _ if bytes.get(HEADER_MARK.0) != Some(&HEADER_MARK.1) => {
                return Err(RomError::NotFlagstone);
            }
            Ok(found) => found,
            Err(Damage::NotAPack) => return Err(RomError::NotFlagstone),
            Err(Damage::Version(version)) => return Err(RomError::Version(version)),
            Err(_) => return Err(RomError::Damaged),
        };
        let (mut packs, mut dropped) = (Vec::new(), Vec::new());
        for (index, range) in shelf.packs().enumerate() {
            match bytes
                .get(range)
                .ok_or(Damage::CutShort)
                .and_then(Added::parse)
            {
                Ok(pack) => packs.push(pack),
                Err(damage) => dropped.push((index, damage)),
            }
        }
        let program_end = shelf
            .packs()
            .next()
            .map_or(bytes.len(), |first| first.start);
        let is_whole = (shelf_at + size_of::<Shelf>()..=bytes.len()).contains(&program_end);
        bytes.truncate(program_end);
        if !is_whole || !(0..bytes.len()).any(|at| Pack::parse(&bytes[at..]).is_ok()) {
            return Err(RomError::Damaged);
        }
        Ok(Self {
            program: bytes,
            shelf_at,
            packs,
            dropped,
        })
    }

    /// The damaged packs that it had, by their places on its shelf.
    pub fn dropped(&self) -> &[(usize, Damage)] {
        &self.dropped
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
    pub fn add(&mut self, draft: &PackDraft) -> Result<(), WriteError> {
        let pack = Added {
            id: draft.id.clone(),
            levels: draft.levels().count(),
            bytes: draft.to_bytes()?,
        };
        match self.packs.iter_mut().find(|old| old.id == pack.id) {
            Some(old) => *old = pack,
            None => self.packs.push(pack),
        }
        Ok(())
    }

    /// The whole ROM, set to boot into the pack with the id `start`.
    pub fn to_bytes(&self, start: Option<&str>) -> Result<Vec<u8>, RomError> {
        let levels = self.packs.iter().map(|pack| pack.levels).sum();
        if levels > MAX_LEVELS {
            return Err(RomError::TooManyLevels(levels));
        }
        if self.packs.len() > Shelf::MAX_PACKS {
            return Err(RomError::TooManyPacks(self.packs.len()));
        }
        let mut rom = self.program.clone();
        let mut ranges = Vec::new();
        for pack in &self.packs {
            rom.resize(rom.len().next_multiple_of(4), 0);
            ranges.push(rom.len()..rom.len() + pack.bytes.len());
            rom.extend(&pack.bytes);
        }
        if rom.len() > Shelf::MAX_ROM_BYTES {
            return Err(RomError::TooLarge);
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
    fn parse(bytes: &[u8]) -> Result<Self, Damage> {
        let pack = Pack::parse(bytes)?;
        Ok(Self {
            id: pack.id().into(),
            levels: pack.len(),
            bytes: bytes.into(),
        })
    }
}
