//! A pack's index: its name, its worlds, and where each level lies.

use core::ops::Range;

use crate::reader::Reader;
use crate::{Damage, PackedLevel, VERSION};

pub(crate) const MAGIC: [u8; 6] = *b"FSPACK";

/// A level's key, then its distance from the end of the index.
type Entry = [u8; 8];

/// Levels in worlds, read in place.
#[derive(Clone, Copy)]
pub struct Pack<'a> {
    id: &'a str,
    title: &'a str,
    entries: &'a [Entry],
    /// Empty if saves go by the keys of the entries.
    save_keys: &'a [[u8; 4]],
    worlds: Reader<'a>,
    levels: &'a [u8],
}

/// A run of levels under one title.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World<'a> {
    /// In the font's letters.
    pub title: &'a str,
    /// Its levels, by their numbers in the pack.
    pub levels: Range<usize>,
}

impl<'a> Pack<'a> {
    /// Checks the index and the save keys, which take 12 bytes a level, and nothing else.
    pub fn parse(bytes: &'a [u8]) -> Result<Self, Damage> {
        let mut reader = Reader(bytes);
        if reader.array() != Ok(MAGIC) {
            return Err(Damage::NotAPack);
        }
        match reader.u16()? {
            VERSION => {}
            other => return Err(Damage::Version(other)),
        }
        let mut index = Reader(reader.block()?.checked()?);
        let mut pack = Self {
            levels: reader.bytes(index.u32()? as usize)?,
            entries: index.field()?.as_chunks().0,
            id: index.text()?,
            title: index.text()?,
            save_keys: &[],
            worlds: index,
        };
        if pack.entry(0).is_some_and(|(_, offset)| offset > 0) {
            pack.save_keys = Reader(pack.levels).block()?.checked()?.as_chunks().0;
        }
        Ok(pack)
    }

    /// The name that saves know it by.
    pub const fn id(&self) -> &'a str {
        self.id
    }

    /// The name that players see, in the font's letters.
    pub const fn title(&self) -> &'a str {
        self.title
    }

    /// How many levels it has.
    pub const fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether it has no levels.
    pub const fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Its worlds in order. Together they hold each level once.
    pub fn worlds(&self) -> impl Iterator<Item = World<'a>> + Clone + use<'a> {
        let (mut reader, count, mut end) = (self.worlds, self.len(), 0);
        core::iter::from_fn(move || {
            let (start, title) = (end, reader.text().ok()?);
            end = count.min(start + usize::from(reader.u16().ok()?));
            Some(World {
                title,
                levels: start..end,
            })
        })
    }

    /// The level with this number, from 0. One that is damaged, or not there, fails to
    /// [load](PackedLevel::load_into).
    pub fn level(&self, index: usize) -> PackedLevel<'a> {
        self.entry(index)
            .and_then(|(_, offset)| self.levels.get(offset as usize..))
            .and_then(|bytes| PackedLevel::parse(bytes).ok())
            .unwrap_or_default()
    }

    /// The number that players know a level by: the one that it has in its collection, whichever
    /// others were left out, or else its place in the pack from 1.
    pub fn number(&self, index: usize) -> usize {
        let digits = self.digits_in(self.level(index).id());
        digits
            .and_then(|digits| digits.parse().ok())
            .unwrap_or(index + 1)
    }

    /// A level's title, or nothing if that says no more than its [number](Self::number).
    pub fn level_title(&self, index: usize) -> &'a str {
        let level = self.level(index);
        let title = level.title();
        let is_number = title.parse() == Ok(self.number(index));
        let is_id = self.digits_in(level.id()).is_some() && title == level.id();
        if is_number || is_id { "" } else { title }
    }

    /// The `N` of an id `stem:N`, if this is that collection's own pack.
    fn digits_in(&self, id: &'a str) -> Option<&'a str> {
        id.strip_prefix(self.id)?.strip_prefix(':')
    }

    /// A hash of the pack's id and the level's. No two in a pack are equal, and only a level that
    /// is not there has 0. Saves go by [`Self::save_key`].
    pub fn level_key(&self, index: usize) -> u32 {
        self.entry(index).map_or(0, |(key, _)| key)
    }

    /// What saves know the level by. In a [collection](crate::Collection) it stands for the board,
    /// so it stays the same when the level's number changes. Otherwise it is [`Self::level_key`].
    pub fn save_key(&self, index: usize) -> u32 {
        let stored = self.save_keys.get(index);
        stored.map_or_else(|| self.level_key(index), |&key| u32::from_le_bytes(key))
    }

    fn entry(&self, index: usize) -> Option<(u32, u32)> {
        let mut entry = Reader(self.entries.get(index)?);
        Some((entry.u32().ok()?, entry.u32().ok()?))
    }
}
