//! Numbers for records of one length, so that a search can hold a number in place of a record.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hashbrown::{HashTable, hash_table::Entry};

pub(crate) struct Interner {
    width: usize,
    words: Vec<u16>,
    /// Each record's number, with enough of its hash that growing need not read the record.
    numbers: HashTable<(u32, u32)>,
}

impl Interner {
    pub(crate) fn new(width: usize) -> Self {
        Self {
            width,
            words: Vec::new(),
            numbers: HashTable::new(),
        }
    }

    /// The record's number. New records are numbered in order, from 0.
    #[inline]
    pub(crate) fn intern(&mut self, record: &[u16]) -> u32 {
        debug_assert_eq!(record.len(), self.width);
        let hash = FixedState::default().hash_one(record) as u32;
        let widen = |hash: u32| u64::from(hash) << 32 | u64::from(hash);
        let is_record = |&(number, its_hash): &(u32, u32)| {
            its_hash == hash && self.words[number as usize * self.width..][..self.width] == *record
        };
        let next = self.numbers.len() as u32;
        match self.numbers.entry(widen(hash), is_record, |it| widen(it.1)) {
            Entry::Occupied(entry) => entry.get().0,
            Entry::Vacant(entry) => {
                entry.insert((next, hash));
                self.words.extend_from_slice(record);
                next
            }
        }
    }

    #[inline]
    pub(crate) fn get(&self, number: u32) -> &[u16] {
        &self.words[number as usize * self.width..][..self.width]
    }

    pub(crate) fn len(&self) -> usize {
        self.numbers.len()
    }

    /// Allows for the moment at which the table doubles, and both copies exist.
    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&*self.words) + 3 * self.numbers.allocation_size()
    }
}

/// A number as two words of a record.
#[inline]
pub(crate) fn to_words(number: u32) -> [u16; 2] {
    [number as u16, (number >> 16) as u16]
}

/// The number in the first two words.
#[inline]
pub(crate) fn from_words(words: &[u16]) -> u32 {
    u32::from(words[0]) | u32::from(words[1]) << 16
}
