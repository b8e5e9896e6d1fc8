//! What the player has done in each level.

use alloc::vec::Vec;

/// The most levels that have a record.
pub const MAX_RECORDS: usize = 1000;

const RECORD_BYTES: usize = 9;
pub(crate) const MAX_BYTES: usize = MAX_RECORDS * RECORD_BYTES;

const SOLVED: u8 = 1;
const CAMPAIGN: u8 = 2;
const HINTS_SHIFT: u8 = 2;
const MAX_HINTS: u8 = u8::MAX >> HINTS_SHIFT;

/// Which level is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    /// Stands for its pack and id, so it outlasts edits and reordering.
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

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Records {
    /// The stored form, oldest first.
    pub bytes: Vec<u8>,
    /// Their places in order of key, because the map asks after hundreds at a time.
    by_key: Vec<u16>,
}

impl Records {
    pub fn new() -> Self {
        Self {
            bytes: Vec::with_capacity(MAX_BYTES),
            by_key: Vec::with_capacity(MAX_RECORDS),
        }
    }

    pub fn clear(&mut self) {
        self.bytes.clear();
        self.by_key.clear();
    }

    /// Indexes loaded bytes, unless they make no sense.
    pub fn accept_loaded_bytes(&mut self) -> Option<()> {
        let (stored, rest) = self.bytes.as_chunks();
        if !rest.is_empty() || stored.len() > MAX_RECORDS {
            return None;
        }
        let key = |place: &u16| key_of(&stored[usize::from(*place)]);
        self.by_key.extend(0..stored.len() as u16);
        self.by_key.sort_unstable_by_key(key);
        self.by_key
            .is_sorted_by(|a, b| key(a) < key(b))
            .then_some(())
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = Record> {
        self.stored().iter().map(Record::from_bytes)
    }

    pub fn get(&self, key: u32) -> Option<Record> {
        let place = self.by_key[self.search(key).ok()?];
        Some(Record::from_bytes(&self.stored()[usize::from(place)]))
    }

    /// Adds or replaces a record. Gives the key of the one that gave way, which may be its own.
    pub fn put(&mut self, record: Record) -> Option<u32> {
        match self.search(record.level.key) {
            Ok(rank) => {
                self.bytes.as_chunks_mut().0[usize::from(self.by_key[rank])] = record.to_bytes();
                None
            }
            Err(rank) if self.by_key.len() < MAX_RECORDS => {
                self.by_key.insert(rank, self.by_key.len() as u16);
                self.bytes.extend_from_slice(&record.to_bytes());
                None
            }
            Err(_) => {
                let Some(place) = self.least_missed(record) else {
                    return Some(record.level.key);
                };
                let gone = self.remove(place);
                self.put(record);
                Some(gone)
            }
        }
    }

    /// The oldest of the records outside the campaign that matter least, if `newcomer` matters as much.
    fn least_missed(&self, newcomer: Record) -> Option<usize> {
        let worth = |record: Record| (record.level.campaign, record.solved);
        let others = self
            .iter()
            .enumerate()
            .filter(|(_, record)| !record.level.campaign);
        let (place, least) = others.min_by_key(|&(_, record)| worth(record))?;
        (worth(least) <= worth(newcomer)).then_some(place)
    }

    fn remove(&mut self, place: usize) -> u32 {
        let key = key_of(&self.stored()[place]);
        self.bytes
            .drain(place * RECORD_BYTES..(place + 1) * RECORD_BYTES);
        self.by_key.retain(|&other| usize::from(other) != place);
        for other in &mut self.by_key {
            *other -= u16::from(usize::from(*other) > place);
        }
        key
    }

    fn stored(&self) -> &[[u8; RECORD_BYTES]] {
        self.bytes.as_chunks().0
    }

    fn search(&self, key: u32) -> Result<usize, usize> {
        let stored = self.stored();
        self.by_key
            .binary_search_by_key(&key, |&place| key_of(&stored[usize::from(place)]))
    }
}
