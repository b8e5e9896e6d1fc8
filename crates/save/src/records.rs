//! What the player has done in each level.

use alloc::vec::Vec;

use crate::Save;
use crate::sections::Section;
use crate::space::Expendable;

/// The most levels that have a record: a campaign of 200, beside 900 added ones.
pub const MAX_RECORDS: usize = 1100;

const RECORD_BYTES: usize = 9;
pub(crate) const MAX_BYTES: usize = MAX_RECORDS * RECORD_BYTES;

const SOLVED: u8 = 1;
const CAMPAIGN: u8 = 2;
const HINTS_SHIFT: u8 = 2;
const MAX_HINTS: u8 = u8::MAX >> HINTS_SHIFT;

/// Which level is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    /// Its [save key](flagstone_pack::Pack::save_key), which outlasts reordering.
    pub key: u32,
    /// Stands for its board, so it tells when the level has been edited.
    pub fingerprint: u16,
    /// The record of a campaign level never gives way.
    pub campaign: bool,
}

/// What the player has done in one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    /// The level, as it was when the best count was set.
    pub level: Level,
    /// It has been solved, though perhaps before an edit.
    pub solved: bool,
    /// The hints asked for, in all visits. It stops at 63.
    pub hints: u8,
    pub(crate) steps: u16,
}

impl Record {
    /// The fewest steps in which the board with this fingerprint was solved. It stops at 65,535.
    pub fn best_steps(&self, fingerprint: u16) -> Option<u32> {
        (self.solved && self.level.fingerprint == fingerprint).then_some(self.steps.into())
    }

    pub(crate) const fn untouched(level: Level) -> Self {
        Self {
            level,
            solved: false,
            hints: 0,
            steps: 0,
        }
    }

    fn to_bytes(self) -> [u8; RECORD_BYTES] {
        let mut bytes = [0; RECORD_BYTES];
        bytes[..4].copy_from_slice(&self.level.key.to_le_bytes());
        bytes[4..6].copy_from_slice(&self.level.fingerprint.to_le_bytes());
        bytes[6..8].copy_from_slice(&self.steps.to_le_bytes());
        bytes[8] = (u8::from(self.solved) * SOLVED)
            | (u8::from(self.level.campaign) * CAMPAIGN)
            | (self.hints.min(MAX_HINTS) << HINTS_SHIFT);
        bytes
    }

    fn from_bytes(bytes: &[u8; RECORD_BYTES]) -> Self {
        let flags = bytes[8];
        Self {
            level: Level {
                key: key_of(bytes),
                fingerprint: u16::from_le_bytes([bytes[4], bytes[5]]),
                campaign: flags & CAMPAIGN != 0,
            },
            steps: u16::from_le_bytes([bytes[6], bytes[7]]),
            solved: flags & SOLVED != 0,
            hints: flags >> HINTS_SHIFT,
        }
    }
}

fn key_of(record: &[u8; RECORD_BYTES]) -> u32 {
    u32::from_le_bytes([record[0], record[1], record[2], record[3]])
}

impl Save {
    /// The record of the level with this key.
    pub fn record(&self, key: u32) -> Option<Record> {
        Some(self.record_at(self.by_key[self.rank_of(key).ok()?]))
    }

    /// Whether the level with this key has ever been solved.
    pub fn is_solved(&self, key: u32) -> bool {
        self.record(key).is_some_and(|record| record.solved)
    }

    /// Every record, oldest first, those of packs that are no longer in the ROM included.
    pub fn records(&self) -> impl ExactSizeIterator<Item = Record> {
        self.stored_records().iter().map(Record::from_bytes)
    }

    pub(crate) fn records_by_key(&self) -> impl Iterator<Item = Record> {
        self.by_key.iter().map(|&place| self.record_at(place))
    }

    /// Adds or replaces a record, and says whether there was a place for it.
    pub(crate) fn put_record(&mut self, record: Record) -> bool {
        match self.rank_of(record.level.key) {
            Ok(rank) => {
                let stored = self.sections[Section::Records].as_chunks_mut().0;
                stored[usize::from(self.by_key[rank])] = record.to_bytes();
            }
            Err(rank) if self.by_key.len() < MAX_RECORDS => {
                self.make_room(RECORD_BYTES, Expendable::Play);
                self.by_key.insert(rank, self.by_key.len() as u16);
                let stored = self.sections.append(Section::Records, RECORD_BYTES);
                stored.copy_from_slice(&record.to_bytes());
            }
            Err(_) => {
                let Some(place) = self.least_missed(record) else {
                    return false;
                };
                self.remove_record(place);
                self.put_record(record);
            }
        }
        true
    }

    pub(crate) fn rekey_records(&mut self, new_key: impl Fn(u32) -> u32) {
        self.sections.rekey(Section::Records, new_key, |fields| {
            fields.array().as_ref().map(key_of)
        });
        self.index_records().expect("no two records get one key");
    }

    /// Makes the `chosen` records the oldest, and otherwise keeps their order.
    pub(crate) fn age_records(&mut self, chosen: impl Fn(u32) -> bool) {
        let stored = self.stored_records().iter();
        let (old, young): (Vec<[u8; RECORD_BYTES]>, _) =
            stored.partition(|record| chosen(key_of(record)));
        let stored = self.sections[Section::Records].as_chunks_mut().0;
        stored[..old.len()].copy_from_slice(&old);
        stored[old.len()..].copy_from_slice(&young);
        self.index_records().expect("the keys are as they were");
    }

    /// Sorts [`Save::by_key`] afresh, unless the records make no sense.
    pub(crate) fn index_records(&mut self) -> Option<()> {
        let (stored, rest) = self.sections[Section::Records].as_chunks();
        if !rest.is_empty() || stored.len() > MAX_RECORDS {
            return None;
        }
        let key = |place: &u16| key_of(&stored[usize::from(*place)]);
        self.by_key.clear();
        self.by_key.extend(0..stored.len() as u16);
        self.by_key.sort_unstable_by_key(key);
        self.by_key
            .is_sorted_by(|a, b| key(a) < key(b))
            .then_some(())
    }

    /// The oldest of the records outside the campaign that matter least, if `newcomer` matters as much.
    fn least_missed(&self, newcomer: Record) -> Option<usize> {
        let worth = |record: Record| (record.level.campaign, record.solved);
        let others = self
            .records()
            .enumerate()
            .filter(|(_, record)| !record.level.campaign);
        let (place, least) = others.min_by_key(|&(_, record)| worth(record))?;
        (worth(least) <= worth(newcomer)).then_some(place)
    }

    fn remove_record(&mut self, place: usize) {
        let gone = key_of(&self.stored_records()[place]);
        self.forget_solution(|_, key| key == gone);
        let span = place * RECORD_BYTES..(place + 1) * RECORD_BYTES;
        self.sections.remove(Section::Records, span);
        self.by_key.retain(|&other| usize::from(other) != place);
        for other in &mut self.by_key {
            *other -= u16::from(usize::from(*other) > place);
        }
    }

    fn stored_records(&self) -> &[[u8; RECORD_BYTES]] {
        self.sections[Section::Records].as_chunks().0
    }

    fn record_at(&self, place: u16) -> Record {
        Record::from_bytes(&self.stored_records()[usize::from(place)])
    }

    /// Where the key is in [`Save::by_key`], or where it would go.
    fn rank_of(&self, key: u32) -> Result<usize, usize> {
        let stored = self.stored_records();
        self.by_key
            .binary_search_by_key(&key, |&place| key_of(&stored[usize::from(place)]))
    }
}
