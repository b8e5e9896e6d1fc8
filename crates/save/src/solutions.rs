//! The player's best solutions, oldest first: each a level's key, a count, and the packed moves.

use core::ops::Range;

use arrayvec::ArrayVec;
use flagstone_rules::{Action, Entry};

use crate::entries::{pack, packed_bytes, unpack};
use crate::fields::{Fields, count_bytes};
use crate::sections::{Section, is_all_items, items};
use crate::space::Expendable;
use crate::{Level, Save};

/// A longer solution keeps only its count, so that it cannot crowd out dozens of others.
pub const MAX_SOLUTION_STEPS: usize = 2000;

const HEAD_BYTES: usize = 6;

#[derive(Clone, Copy)]
struct Stored<'a> {
    key: u32,
    steps: usize,
    packed: &'a [u8],
}

impl<'a> Stored<'a> {
    fn read(fields: &mut Fields<'a>) -> Option<Self> {
        let (key, steps) = (fields.u32()?, fields.count()?);
        let packed = fields.bytes(packed_bytes(steps))?;
        Some(Self { key, steps, packed })
    }
}

impl Save {
    /// The moves of the best solution, unless they have given way or the level has been edited.
    pub fn solution(&self, level: Level) -> Option<impl Iterator<Item = Action> + Clone> {
        self.record(level.key)?.best_steps(level.fingerprint)?;
        let (stored, _) = self.solutions().find(|(one, _)| one.key == level.key)?;
        let entries = unpack(stored.packed, stored.steps);
        Some(entries.map_while(|entry| match entry {
            Entry::Act(action) => Some(action),
            Entry::Restart => None,
        }))
    }

    /// Adds the moves if there are exactly `steps` of them, and space can be had.
    pub(crate) fn add_solution(
        &mut self,
        level: Level,
        steps: usize,
        moves: impl Iterator<Item = Action>,
    ) {
        if steps > MAX_SOLUTION_STEPS {
            return;
        }
        // Nothing may give way until the moves have been counted.
        let mut bytes =
            ArrayVec::<u8, { HEAD_BYTES + packed_bytes(MAX_SOLUTION_STEPS + 1) }>::new();
        bytes.extend(level.key.to_le_bytes());
        bytes.extend(count_bytes(steps));
        let count = pack(moves.take(steps + 1).map(Entry::Act), |byte| {
            bytes.push(byte)
        });
        let dearest = if level.campaign {
            Expendable::CampaignSolution
        } else {
            Expendable::PackSolution
        };
        if count == steps && self.make_room(bytes.len(), dearest) {
            let stored = self.sections.append(Section::Solutions, bytes.len());
            stored.copy_from_slice(&bytes);
        }
    }

    /// Removes the oldest whose key is `chosen`, and says whether there was one.
    pub(crate) fn forget_solution(&mut self, chosen: impl Fn(&Self, u32) -> bool) -> bool {
        let found = self.solutions().find(|(one, _)| chosen(self, one.key));
        let span = found.map(|(_, span)| span);
        span.map(|span| self.sections.remove(Section::Solutions, span))
            .is_some()
    }

    pub(crate) fn rekey_solutions(&mut self, new_key: impl Fn(u32) -> u32) {
        self.sections.rekey(Section::Solutions, new_key, |fields| {
            Stored::read(fields).map(|stored| stored.key)
        });
    }

    pub(crate) fn are_solutions_well_formed(&self) -> bool {
        is_all_items(&self.sections[Section::Solutions], self.solutions())
    }

    fn solutions(&self) -> impl Iterator<Item = (Stored<'_>, Range<usize>)> {
        items(&self.sections[Section::Solutions], Stored::read)
    }
}
