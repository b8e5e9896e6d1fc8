//! The player's progress in RAM. It always fits in a copy: each change makes room for itself.

use flagstone_rules::{Action, Board, Entry, Play};

use crate::copy::CAPACITY;
use crate::records::{self, Records};
use crate::sections::FIXED_BYTES;
use crate::solutions::Solutions;
use crate::suspended::{self, Suspended};
use crate::{Level, Position, Record, Settings};

// Once the solutions have given way, there is room for everything else at its largest.
const _: () = assert!(FIXED_BYTES + records::MAX_BYTES + suspended::MAX_BYTES <= CAPACITY);

/// Everything that the game remembers.
#[derive(Debug, PartialEq, Eq)]
pub struct Save {
    /// The options, and where the player has got to.
    pub settings: Settings,
    pub(crate) records: Records,
    pub(crate) solutions: Solutions,
    pub(crate) suspended: Suspended,
}

impl Default for Save {
    fn default() -> Self {
        Self::new()
    }
}

impl Save {
    /// A new game, with the 31 KiB of heap that the fullest save needs.
    pub fn new() -> Self {
        Self {
            settings: Settings::default(),
            records: Records::new(),
            solutions: Solutions::new(),
            suspended: Suspended::new(),
        }
    }

    /// Becomes a new game, options included.
    pub fn clear(&mut self) {
        self.settings = Settings::default();
        self.records.clear();
        self.solutions.bytes.clear();
        self.suspended.bytes.clear();
    }

    /// The record of the level with this key.
    pub fn record(&self, key: u32) -> Option<Record> {
        self.records.get(key)
    }

    /// Whether the level with this key has ever been solved.
    pub fn is_solved(&self, key: u32) -> bool {
        self.record(key).is_some_and(|record| record.solved)
    }

    /// Every record, oldest first, those of packs that are no longer in the ROM included.
    pub fn records(&self) -> impl ExactSizeIterator<Item = Record> {
        self.records.iter()
    }

    /// The moves of the best solution, unless they have given way or the level has been edited.
    pub fn solution(&self, level: Level) -> Option<impl Iterator<Item = Action> + Clone> {
        self.record(level.key)?.best_steps(level.fingerprint)?;
        self.solutions.get(level.key)
    }

    /// Counts a hint.
    pub fn note_hint(&mut self, level: Level) {
        let mut record = self.record(level.key).unwrap_or(Record::untouched(level));
        record.hints += 1;
        self.put(record);
        self.make_room();
    }

    /// Records the win that `play` has just reached, as [`Save::note_solution`] does.
    pub fn note_win<Bytes: AsRef<[u8]> + AsMut<[u8]>>(
        &mut self,
        level: Level,
        play: &Play<Bytes>,
    ) -> bool {
        let before = play.past().saturating_sub(play.steps() as usize);
        let since_start = play.records().take(play.past()).skip(before);
        let moves = since_start.filter_map(|record| match record.entry {
            Entry::Act(action) => Some(action),
            Entry::Restart => None,
        });
        self.note_solution(level, play.steps(), moves)
    }

    /// Marks the level solved and no longer in progress, and says whether `steps` is a new best.
    /// The moves of a best are kept if all of them are given.
    pub fn note_solution(
        &mut self,
        level: Level,
        steps: u32,
        moves: impl Iterator<Item = Action>,
    ) -> bool {
        if self
            .position()
            .is_some_and(|position| position.key == level.key)
        {
            self.drop_position();
        }
        let old = self.record(level.key).unwrap_or(Record::untouched(level));
        let steps = u16::try_from(steps).unwrap_or(u16::MAX);
        let best = old.best_steps(level.fingerprint).unwrap_or(u32::MAX);
        let is_best = u32::from(steps) < best;
        let fills_gap = u32::from(steps) == best && self.solutions.get(level.key).is_none();
        if is_best || fills_gap {
            self.solutions.remove(|key| key == level.key);
            self.solutions.add(level.key, steps.into(), moves);
            self.put(Record {
                level,
                solved: true,
                steps,
                ..old
            });
            self.make_room();
        }
        is_best
    }

    /// The level in progress.
    pub fn position(&self) -> Option<Position<'_>> {
        self.suspended.get()
    }

    /// Makes `play` the level in progress. `scratch` is overwritten: a board is large for a stack.
    pub fn suspend<Bytes: AsRef<[u8]> + AsMut<[u8]>>(
        &mut self,
        level: Level,
        hints: u8,
        play: &Play<Bytes>,
        scratch: &mut Board,
    ) {
        self.suspended.set(level, hints, play, scratch);
        self.make_room();
    }

    /// Leaves no level in progress.
    pub fn drop_position(&mut self) {
        self.suspended.bytes.clear();
    }

    /// Finishes a load, unless its bytes make no sense.
    pub(crate) fn accept_loaded_bytes(&mut self) -> Option<()> {
        self.records.accept_loaded_bytes()?;
        (self.solutions.is_well_formed() && self.suspended.is_well_formed())
            .then(|| self.make_room())
    }

    fn put(&mut self, record: Record) {
        if let Some(gone) = self.records.put(record) {
            self.solutions.remove(|key| key == gone);
        }
    }

    /// Drops solutions until the save fits: those of packs first, and the oldest first.
    fn make_room(&mut self) {
        let room = CAPACITY - FIXED_BYTES - self.records.bytes.len() - self.suspended.bytes.len();
        let in_campaign = |key| {
            self.records
                .get(key)
                .is_some_and(|record| record.level.campaign)
        };
        while self.solutions.bytes.len() > room {
            if !self.solutions.remove(|key| !in_campaign(key)) {
                self.solutions.remove(|_| true);
            }
        }
    }
}
