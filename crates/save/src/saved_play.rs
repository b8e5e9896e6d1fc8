//! One room in progress: a board, and the entries that followed it.
//!
//! The undo ring's deltas are not stored, so that their packing stays free to change. Playing
//! the entries again rebuilds them.
//!
//! A long history also has a *checkpoint*: the board as it was a little while ago. With that, the
//! entries before it can give way later, when the level is not at hand to play them on.

use flagstone_rules::{Board, Entry, Play};

use crate::Level;
use crate::entries::{pack, packed_bytes, unpack};
use crate::fields::{Fields, count_bytes, join};
use crate::sections::{Section, Sections};

/// The most entries kept that can be undone.
pub const KEPT_PAST: usize = 2000;
/// The most entries kept in all, with those that can be redone.
pub const MAX_ENTRIES: usize = 2400;
/// More than any board's difference from its level's start takes.
pub const MAX_BOARD_BYTES: usize = 3072;

/// The entries that can still be undone when a long history has given way.
pub const SHORT_PAST: usize = 128;
/// The entries kept in all when a long history has given way.
const SHORT_ENTRIES: usize = 160;
/// This many entries fill a whole number of bytes.
const ENTRY_GROUP: usize = 8;

pub(crate) const HEAD_BYTES: usize = 29;
/// The end of a head, which version 1 lacks.
pub(crate) const ADDED_HEAD_BYTES: usize = 12;

/// A room in progress, as it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SavedPlay<'a> {
    /// The level's key.
    pub key: u32,
    /// The fingerprint that its board had.
    pub fingerprint: u16,
    /// The hints used in this visit.
    pub hints: u8,
    /// The pushes among the steps that stand, as [`Save::set_pushes`](crate::Save::set_pushes) was
    /// told. Otherwise 0.
    pub pushes: u32,
    /// The board before the first entry, as a difference from the start; empty if it is the start.
    pub base: &'a [u8],
    /// The step count on that board.
    pub base_steps: u32,
    /// How many entries are in the past. The rest can be redone.
    pub cursor: usize,
    pub(crate) head: Head,
    packed: &'a [u8],
}

impl<'a> SavedPlay<'a> {
    /// The entries, oldest first.
    pub fn entries(&self) -> impl Iterator<Item = Entry> + Clone + use<'a> {
        unpack(self.packed, self.head.count)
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
            base => board.read_difference(&mut base.iter().copied()).is_ok(),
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
        play.seek(play.past().checked_sub(self.head.count - self.cursor)?);
        (played == self.head.count).then_some(())
    }

    pub(crate) fn read(fields: &mut Fields<'a>) -> Option<Self> {
        let head = Head::read(fields)?;
        let mut body = Fields(fields.bytes(head.body_bytes())?);
        Some(Self {
            key: head.key,
            fingerprint: head.fingerprint,
            hints: head.hints,
            pushes: head.pushes,
            base: body.bytes(head.base.bytes)?,
            base_steps: head.base.steps,
            cursor: head.cursor,
            packed: body.bytes(packed_bytes(head.count))?,
            head,
        })
    }
}

/// What comes before the base, the entries and the checkpoint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Head {
    key: u32,
    fingerprint: u16,
    hints: u8,
    cursor: usize,
    count: usize,
    base: PastBoard,
    /// The entries between the base and the checkpoint; 0 if there is no checkpoint.
    before_checkpoint: usize,
    checkpoint: PastBoard,
    pub pushes: u32,
}

/// The step count of an earlier board, and the length of its difference from the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct PastBoard {
    steps: u32,
    bytes: usize,
}

impl PastBoard {
    /// Of the board this many entries ago, which is left in `board` unless it is the start.
    fn measure<Bytes: AsRef<[u8]> + AsMut<[u8]>>(
        play: &Play<Bytes>,
        entries: usize,
        board: &mut Board,
    ) -> Self {
        // With one entry for each step and no restart among them, it is the start, and there is
        // no need to look back through them all.
        let mut past = play.records().skip(play.past() - entries).take(entries);
        if play.steps() as usize == entries && past.all(|record| record.entry != Entry::Restart) {
            return Self::default();
        }
        let (steps, mut bytes) = (play.look_back(entries, board), 0);
        if steps > 0 {
            board.write_difference(play.start(), |_| bytes += 1);
        }
        Self { steps, bytes }
    }
}

impl Head {
    pub fn at_start(level: Level, hints: u8) -> Self {
        Self {
            key: level.key,
            fingerprint: level.fingerprint,
            hints,
            ..Self::default()
        }
    }

    /// With all of `play` that is ever kept. Leaves the base in `scratch`.
    pub fn measure<Bytes: AsRef<[u8]> + AsMut<[u8]>>(
        mut self,
        play: &Play<Bytes>,
        scratch: &mut Board,
    ) -> Self {
        self.cursor = play.past().min(KEPT_PAST);
        self.count = MAX_ENTRIES.min(self.cursor + play.future());
        let early = self.cursor.saturating_sub(SHORT_PAST) / ENTRY_GROUP * ENTRY_GROUP;
        let checkpoint =
            (early > 0).then(|| PastBoard::measure(play, self.cursor - early, scratch));
        self.base = PastBoard::measure(play, self.cursor, scratch);
        if let Some(checkpoint) = checkpoint
            && checkpoint.bytes < self.base.bytes + packed_bytes(early)
        {
            (self.before_checkpoint, self.checkpoint) = (early, checkpoint);
        }
        self
    }

    pub const fn cursor(&self) -> usize {
        self.cursor
    }

    pub const fn body_bytes(&self) -> usize {
        self.base.bytes + packed_bytes(self.count) + self.checkpoint.bytes
    }

    /// From the checkpoint on, if there is one, and with few entries to redo.
    pub fn shortened(self) -> Self {
        let early = self.before_checkpoint;
        let cursor = self.cursor - early;
        Self {
            cursor,
            count: (self.count - early).min(cursor.max(SHORT_ENTRIES)),
            base: if early > 0 {
                self.checkpoint
            } else {
                self.base
            },
            before_checkpoint: 0,
            checkpoint: PastBoard::default(),
            ..self
        }
    }

    /// Makes the bytes of this play start with those of the [shortened](Self::shortened) one, and
    /// gives their length.
    pub fn shorten(self, stored: &mut [u8]) -> usize {
        let short = self.shortened();
        let (head, body) = stored.split_at_mut(HEAD_BYTES);
        head.copy_from_slice(&short.to_bytes());
        if self.before_checkpoint > 0 {
            let dropped = self.base.bytes + packed_bytes(self.before_checkpoint);
            body[dropped..].rotate_right(self.checkpoint.bytes);
            body.copy_within(dropped.., 0);
        }
        HEAD_BYTES + short.body_bytes()
    }

    /// Fills `stored` with this head and its part of `play`. `scratch` must hold the base.
    pub fn write<Bytes: AsRef<[u8]> + AsMut<[u8]>>(
        self,
        play: &Play<Bytes>,
        scratch: &mut Board,
        stored: &mut [u8],
    ) {
        let mut slots = stored.iter_mut();
        let mut put = |byte| *slots.next().expect("the play was measured") = byte;
        self.to_bytes().into_iter().for_each(&mut put);
        if self.base.bytes > 0 {
            scratch.write_difference(play.start(), &mut put);
        }
        let kept = play.records().skip(play.past() - self.cursor);
        pack(kept.take(self.count).map(|record| record.entry), &mut put);
        if self.checkpoint.bytes > 0 {
            play.look_back(self.cursor - self.before_checkpoint, scratch);
            scratch.write_difference(play.start(), &mut put);
        }
    }

    pub fn to_bytes(self) -> [u8; HEAD_BYTES] {
        join(&[
            &self.key.to_le_bytes(),
            &self.fingerprint.to_le_bytes(),
            &[self.hints],
            &self.base.steps.to_le_bytes(),
            &count_bytes(self.cursor),
            &count_bytes(self.count),
            &count_bytes(self.base.bytes),
            &count_bytes(self.before_checkpoint),
            &self.checkpoint.steps.to_le_bytes(),
            &count_bytes(self.checkpoint.bytes),
            &self.pushes.to_le_bytes(),
        ])
    }

    fn read(fields: &mut Fields) -> Option<Self> {
        let (key, fingerprint, hints) = (fields.u32()?, fields.u16()?, fields.u8()?);
        let (steps, cursor, count) = (fields.u32()?, fields.count()?, fields.count()?);
        let base = PastBoard {
            steps,
            bytes: fields.count()?,
        };
        let before_checkpoint = fields.count()?;
        let checkpoint = PastBoard {
            steps: fields.u32()?,
            bytes: fields.count()?,
        };
        let pushes = fields.u32()?;
        let is_sound = before_checkpoint <= cursor
            && before_checkpoint.is_multiple_of(ENTRY_GROUP)
            && cursor <= count
            && base.steps.max(checkpoint.steps) <= u32::MAX - count as u32;
        is_sound.then_some(Self {
            key,
            fingerprint,
            hints,
            cursor,
            count,
            base,
            before_checkpoint,
            checkpoint,
            pushes,
        })
    }
}

/// Gives the one play of version 1, if there is one, the end of its head.
pub(crate) fn upgrade_from_version_1(sections: &mut Sections) {
    let at = HEAD_BYTES - ADDED_HEAD_BYTES;
    if sections[Section::Plays].len() >= at {
        let added = sections.splice(Section::Plays, at..at, ADDED_HEAD_BYTES);
        added.fill(0);
    }
}
