//! Making packs.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::vec::Vec;

use flagstone_rules::{Action, Board, CellSet};

use crate::checksum::checksum;
use crate::key::{Collection, level_key};
use crate::level::{DARK, SHORTEST, TEACHES};
use crate::pack::MAGIC;
use crate::{Damage, Look, MAX_LEVELS, PackedLevel, VERSION};

/// A pack to be written. All titles, authors and hints are in [showable](crate::is_showable)
/// letters, and in ASCII for a ROM that [shows no accents](crate::rom::Rom::shows_accents).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PackDraft {
    /// The name that saves know it by.
    pub id: String,
    /// The name that players see.
    pub title: String,
    /// Its levels.
    pub worlds: Vec<WorldDraft>,
}

/// A run of levels under one title.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WorldDraft {
    /// The name that players see.
    pub title: String,
    /// In the order of play.
    pub levels: Vec<LevelDraft>,
}

/// A level to be written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "each field is described on `PackedLevel`")]
pub struct LevelDraft {
    pub id: String,
    pub title: String,
    pub author: String,
    pub hint: String,
    pub teaches: bool,
    pub look: Look,
    pub board: Board,
    pub solution: Vec<Action>,
    /// Whether no solution is shorter.
    pub is_shortest: bool,
    pub hint_table: Option<Vec<u8>>,
}

/// Why a pack cannot be written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WriteError {
    /// It has this many levels, which is over [`MAX_LEVELS`].
    #[error("there are {0} levels, over the limit of {MAX_LEVELS}; leave some out")]
    TooManyLevels(usize),
    /// The levels with these ids would share a record in the save.
    #[error("saves could not tell the levels `{0}` and `{1}` apart; rename one file")]
    SameKey(String, String),
    /// A text has this many bytes, which is over 65,535.
    #[error("a text has {0} letters, over the limit of {most}; shorten it", most = u16::MAX)]
    TextTooLong(usize),
}

impl PackDraft {
    /// Every level, in the order of play.
    pub fn levels(&self) -> impl Iterator<Item = &LevelDraft> {
        self.worlds.iter().flat_map(|world| &world.levels)
    }

    /// The bytes that [`Pack::parse`](crate::Pack::parse) reads, a whole number of words.
    pub fn to_bytes(&self) -> Result<Vec<u8>, WriteError> {
        let count = self.levels().count();
        if count > MAX_LEVELS {
            return Err(WriteError::TooManyLevels(count));
        }
        let (mut entries, mut levels, mut ids) = (Vec::new(), Vec::new(), BTreeMap::new());
        if let Some(keys) = self.save_keys() {
            put_block(&mut levels, &keys);
        }
        for level in self.levels() {
            let key = level_key(&self.id, &level.id);
            if let Some(other) = ids.insert(key, &level.id) {
                return Err(WriteError::SameKey(other.clone(), level.id.clone()));
            }
            entries.extend(key.to_le_bytes());
            entries.extend((levels.len() as u32).to_le_bytes());
            put_block(&mut levels, &level.record()?);
            put_block(&mut levels, level.hint_table.as_deref().unwrap_or(&[]));
        }
        let mut index = Vec::from((levels.len() as u32).to_le_bytes());
        for field in [&entries, self.id.as_bytes(), self.title.as_bytes()] {
            put_field(&mut index, field)?;
        }
        for world in &self.worlds {
            put_field(&mut index, world.title.as_bytes())?;
            index.extend((world.levels.len() as u16).to_le_bytes());
        }
        let mut pack = [&MAGIC[..], &VERSION.to_le_bytes()].concat();
        put_block(&mut pack, &index);
        pack.extend(levels);
        Ok(pack)
    }

    /// The table of [save keys](crate::Pack::save_key), if any level is in a collection.
    fn save_keys(&self) -> Option<Vec<u8>> {
        let collection_of = |level: &LevelDraft| Collection::of(&self.id, &level.id);
        self.levels().find_map(collection_of)?;
        let key_by_id = |level: &LevelDraft| level_key(&self.id, &level.id);
        let mut taken: BTreeSet<u32> = self.levels().map(key_by_id).collect();
        let keys = self.levels().map(|level| match collection_of(level) {
            Some((collection, _)) => collection
                .board_keys(&level.board)
                .find(|&key| taken.insert(key))
                .expect("a board has more keys than a pack has levels"),
            None => key_by_id(level),
        });
        Some(keys.flat_map(u32::to_le_bytes).collect())
    }
}

impl LevelDraft {
    fn record(&self) -> Result<Vec<u8>, WriteError> {
        let flags = (u8::from(self.look.dark) * DARK)
            | (u8::from(self.teaches) * TEACHES)
            | (u8::from(self.is_shortest) * SHORTEST);
        let mut record = Vec::from([flags, self.look.theme as u8]);
        for text in [&self.id, &self.title, &self.author, &self.hint] {
            put_field(&mut record, text.as_bytes())?;
        }
        let mut board = Vec::new();
        self.board.write_bytes(|byte| board.push(byte));
        for field in [board, rows(&self.look.patterns), rows(&self.look.decor)] {
            put_field(&mut record, &field)?;
        }
        record.extend(self.solution.iter().map(|action| action.to_byte()));
        Ok(record)
    }
}

impl TryFrom<PackedLevel<'_>> for LevelDraft {
    type Error = Damage;

    fn try_from(level: PackedLevel<'_>) -> Result<Self, Damage> {
        let mut board = Board::default();
        level.load_into(&mut board)?;
        Ok(Self {
            id: level.id().into(),
            title: level.title().into(),
            author: level.author().into(),
            hint: level.hint().into(),
            teaches: level.teaches(),
            look: level.look(),
            board,
            solution: level.solution().collect(),
            is_shortest: level.fewest_steps().is_some(),
            hint_table: level.hint_table().map(Vec::from),
        })
    }
}

fn rows(set: &CellSet) -> Vec<u8> {
    let used = set
        .rows
        .iter()
        .rposition(|&row| row != 0)
        .map_or(0, |last| last + 1);
    set.rows[..used]
        .iter()
        .flat_map(|row| row.to_le_bytes())
        .collect()
}

fn put_field(out: &mut Vec<u8>, bytes: &[u8]) -> Result<(), WriteError> {
    let count = u16::try_from(bytes.len()).map_err(|_| WriteError::TextTooLong(bytes.len()))?;
    out.extend(count.to_le_bytes());
    out.extend(bytes);
    Ok(())
}

fn put_block(out: &mut Vec<u8>, bytes: &[u8]) {
    out.extend(checksum(bytes).to_le_bytes());
    out.extend((bytes.len() as u32).to_le_bytes());
    out.extend(bytes);
    out.resize(out.len().next_multiple_of(4), 0);
}
