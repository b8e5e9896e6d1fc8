//! The level in progress: a board, and the entries that followed it.
//!
//! The undo ring's deltas are not stored, so that their packing stays free to change. Playing
//! the entries again rebuilds them.

use alloc::vec::Vec;

use flagstone_rules::{Board, Entry, Play};

use crate::Level;
use crate::entries::{pack, packed_bytes, unpack};

/// The most entries kept that can be undone.
pub const KEPT_PAST: usize = 2000;
/// The most entries kept in all, with those that can be redone.
pub const MAX_ENTRIES: usize = 2400;
/// More than any board's difference from its level's start takes.
pub const MAX_BOARD_BYTES: usize = 3072;

const HEAD_BYTES: usize = 17;
pub(crate) const MAX_BYTES: usize = HEAD_BYTES + MAX_BOARD_BYTES + packed_bytes(MAX_ENTRIES);

/// The level in progress, as it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position<'a> {
    /// The level's key.
    pub key: u32,
    /// The fingerprint that its board had.
    pub fingerprint: u16,
    /// The hints used in this visit.
    pub hints: u8,
    /// The board before the first entry, as a difference from the start; empty if it is the start.
    pub base: &'a [u8],
    /// The step count on that board.
    pub base_steps: u32,
    /// How many entries are in the past. The rest can be redone.
    pub cursor: usize,
    count: usize,
    packed: &'a [u8],
}

impl<'a> Position<'a> {
    /// The entries, oldest first.
    pub fn entries(&self) -> impl Iterator<Item = Entry> + Clone + use<'a> {
        unpack(self.packed, self.count)
    }

    /// Whether it belongs to this level as the level now is.
    pub fn fits(&self, level: Level) -> bool {
        (self.key, self.fingerprint) == (level.key, level.fingerprint)
    }

    /// Takes `play`, which has begun `level`, to this position with its history. If the position
    /// does not fit the level, leaves `play` at the start and says no. It plays every entry
    /// again, which on the cartridge can take many frames.
    pub fn restore<Bytes: AsRef<[u8]> + AsMut<[u8]>>(
        &self,
        level: Level,
        play: &mut Play<Bytes>,
    ) -> bool {
        let restored = self.fits(level) && self.replay(play).is_some();
        if !restored {
            play.resume(0, |_| ());
        }
        restored
    }

    fn replay<Bytes: AsRef<[u8]> + AsMut<[u8]>>(&self, play: &mut Play<Bytes>) -> Option<()> {
        let based = play.resume(self.base_steps, |board| match self.base {
            [] => true,
            base => board.read_difference(&mut base.iter().copied()).is_ok() && board.is_playable(),
        });
        based.then_some(())?;
        let mut played = 0;
        for entry in self.entries() {
            match entry {
                Entry::Act(action) => play.act(action).map(drop).ok()?,
                Entry::Restart => play.restart().then_some(())?,
            }
            played += 1;
        }
        play.seek(play.past().checked_sub(self.count - self.cursor)?);
        (played == self.count).then_some(())
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Suspended {
    /// The stored form; empty if no level is in progress.
    pub bytes: Vec<u8>,
}

impl Suspended {
    pub fn new() -> Self {
        Self {
            bytes: Vec::with_capacity(MAX_BYTES),
        }
    }

    pub fn is_well_formed(&self) -> bool {
        self.bytes.is_empty() || self.get().is_some()
    }

    pub fn get(&self) -> Option<Position<'_>> {
        let (head, rest) = self.bytes.split_first_chunk::<HEAD_BYTES>()?;
        let half = |at: usize| u16::from_le_bytes([head[at], head[at + 1]]);
        let word = |at: usize| u32::from(half(at)) | u32::from(half(at + 2)) << 16;
        let [cursor, count, base_bytes] = [11, 13, 15].map(|at| usize::from(half(at)));
        let (base, packed) = rest.split_at_checked(base_bytes)?;
        let base_steps = word(7);
        let sound = cursor <= count
            && packed.len() == packed_bytes(count)
            && base_steps.checked_add(count as u32).is_some();
        sound.then_some(Position {
            key: word(0),
            fingerprint: half(4),
            hints: head[6],
            base_steps,
            base,
            cursor,
            count,
            packed,
        })
    }

    pub fn set<Bytes: AsRef<[u8]> + AsMut<[u8]>>(
        &mut self,
        level: Level,
        hints: u8,
        play: &Play<Bytes>,
        scratch: &mut Board,
    ) {
        let cursor = play.past().min(KEPT_PAST);
        let left_out = play.past() - cursor;
        let bytes = &mut self.bytes;
        bytes.clear();
        bytes.resize(HEAD_BYTES, 0);

        // With one entry for each step and no restart among them, the base is the start, and
        // there is no need to look back through them all.
        let mut past = play.records().skip(left_out).take(cursor);
        let from_start =
            play.steps() as usize == cursor && past.all(|record| record.entry != Entry::Restart);
        let base_steps = if from_start {
            0
        } else {
            play.look_back(cursor, scratch)
        };
        if base_steps > 0 {
            scratch.write_difference(play.start(), |byte| bytes.push(byte));
        }
        let base_bytes = bytes.len() - HEAD_BYTES;
        let entries = play.records().skip(left_out).take(MAX_ENTRIES);
        let count = pack(entries.map(|record| record.entry), bytes);

        bytes[..4].copy_from_slice(&level.key.to_le_bytes());
        bytes[4..6].copy_from_slice(&level.fingerprint.to_le_bytes());
        bytes[6] = hints;
        bytes[7..11].copy_from_slice(&base_steps.to_le_bytes());
        for (at, number) in [(11, cursor), (13, count), (15, base_bytes)] {
            bytes[at..at + 2].copy_from_slice(&(number as u16).to_le_bytes());
        }
    }
}
