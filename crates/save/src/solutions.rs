//! The player's best solutions: each a level's key, a count, and the packed moves.

use alloc::vec::Vec;
use core::ops::Range;

use flagstone_rules::{Action, Entry};

use crate::copy::CAPACITY;
use crate::entries::{pack, packed_bytes, unpack};

/// A longer solution keeps only its count, so that it cannot crowd out dozens of others.
pub const MAX_SOLUTION_STEPS: usize = 2000;

const HEAD_BYTES: usize = 6;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Solutions {
    /// The stored form, oldest first.
    pub bytes: Vec<u8>,
}

struct Stored {
    key: u32,
    steps: usize,
    span: Range<usize>,
}

impl Solutions {
    pub fn new() -> Self {
        // One is added before others make way for it.
        let bytes =
            Vec::with_capacity(CAPACITY + HEAD_BYTES + packed_bytes(MAX_SOLUTION_STEPS + 1));
        Self { bytes }
    }

    pub fn is_well_formed(&self) -> bool {
        self.stored().last().map_or(0, |last| last.span.end) == self.bytes.len()
    }

    pub fn get(&self, key: u32) -> Option<impl Iterator<Item = Action> + Clone> {
        let Stored { steps, span, .. } = self.stored().find(|stored| stored.key == key)?;
        Some(
            unpack(&self.bytes[span][HEAD_BYTES..], steps).map_while(|entry| match entry {
                Entry::Act(action) => Some(action),
                Entry::Restart => None,
            }),
        )
    }

    /// Adds the moves if there are exactly `steps` of them.
    pub fn add(&mut self, key: u32, steps: usize, moves: impl Iterator<Item = Action>) {
        if steps > MAX_SOLUTION_STEPS {
            return;
        }
        let start = self.bytes.len();
        self.bytes.extend_from_slice(&key.to_le_bytes());
        self.bytes.extend_from_slice(&(steps as u16).to_le_bytes());
        if pack(moves.take(steps + 1).map(Entry::Act), &mut self.bytes) != steps {
            self.bytes.truncate(start);
        }
    }

    /// Removes the oldest whose key is `chosen`, and says whether there was one.
    pub fn remove(&mut self, chosen: impl Fn(u32) -> bool) -> bool {
        let found = self.stored().find(|stored| chosen(stored.key));
        found.map(|stored| self.bytes.drain(stored.span)).is_some()
    }

    fn stored(&self) -> impl Iterator<Item = Stored> {
        let mut start = 0;
        core::iter::from_fn(move || {
            let &[key @ .., low, high] = self.bytes.get(start..)?.first_chunk::<HEAD_BYTES>()?;
            let steps = usize::from(u16::from_le_bytes([low, high]));
            let span = start..start + HEAD_BYTES + packed_bytes(steps);
            start = span.end;
            Some(Stored {
                key: u32::from_le_bytes(key),
                steps,
                span,
            })
        })
    }
}
