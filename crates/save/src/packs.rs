//! Bringing a save into line with the packs in a ROM.
//!
//! A level of a collection is saved under a key that stands for its board, so its progress needs
//! no help to follow it. But version 1 went by the level's number, as does a pack that release 0.1.0
//! made, and by now that number may be another board's. Such a record has only 16 bits of its board,
//! and among 900 boards some six pairs share theirs, so a fingerprint alone is not believed.
//!
//! - A *stray* is a record or a room in progress whose key is no level's in the ROM.
//! - A *claim* pairs a stray with a level that has its fingerprint, in the collection that it is from.
//! - A claim's *shift* is how far the level's number would have moved.

use alloc::vec::Vec;

use flagstone_pack::{Collection, Pack, PackedLevel};
use flagstone_rules::Room;

use crate::{Level, Save, SavedPlay};

/// A level of a collection.
struct Candidate<'a> {
    fingerprint: u16,
    collection: Collection,
    number: u32,
    pack: &'a Pack<'a>,
    index: usize,
}

impl<'a> Candidate<'a> {
    fn key(&self) -> u32 {
        self.pack.save_key(self.index)
    }

    fn level(&self) -> PackedLevel<'a> {
        self.pack.level(self.index)
    }
}

struct Claim<'a> {
    stray: Level,
    old_number: u32,
    candidate: &'a Candidate<'a>,
}

impl Claim<'_> {
    fn shift(&self) -> i64 {
        i64::from(self.candidate.number) - i64::from(self.old_number)
    }
}

impl Save {
    /// Moves progress that was saved under a level's number to the board that earned it, and marks
    /// the records of levels that are absent as the first to give way. Call it after loading, with
    /// every pack in the ROM. It is quick unless the packs have changed and some progress is left
    /// without a level. `scratch` is overwritten.
    pub fn match_packs(&mut self, packs: &[Pack], scratch: &mut Room) {
        let keys = packs
            .iter()
            .flat_map(|pack| (0..pack.len()).map(|index| pack.save_key(index)));
        let signature = keys.clone().fold(1, |hash: u32, key| {
            (hash.rotate_left(5) ^ key).wrapping_mul(0x9e37_79b1)
        });
        if signature == self.matched_packs {
            return;
        }
        let strays = self.strays(keys);
        if strays.is_empty() {
            self.matched_packs = 0;
            return;
        }
        self.matched_packs = signature;
        let candidates = candidates(packs);
        let claims = claims(&strays, &candidates);
        let believed = self.believe(&claims, strays.len(), &candidates, scratch);

        let records = Renames::grant(&believed, |claim| {
            self.has_record_of(claim.stray) && self.record(claim.candidate.key()).is_none()
        });
        let plays = Renames::grant(&believed, |claim| {
            let is_new = |play: SavedPlay| play.key != claim.candidate.key();
            self.saved_play(claim.stray).is_some() && self.saved_plays().all(is_new)
        });
        self.rekey_records(|key| records.new_key(key));
        self.rekey_solutions(|key| records.new_key(key));
        self.rekey_plays(|key| plays.new_key(key));
        let last = &mut self.settings.last_level;
        *last = last.map(|key| records.new_key(plays.new_key(key)));
        self.age_records(|key| strays.binary_search_by_key(&key, |stray| stray.key).is_ok());
    }

    fn has_record_of(&self, level: Level) -> bool {
        let record = self.record(level.key);
        record.is_some_and(|record| record.level.fingerprint == level.fingerprint)
    }

    /// In order of key.
    fn strays(&self, keys_in_rom: impl Iterator<Item = u32>) -> Vec<Level> {
        let recorded = self.records_by_key().map(|record| record.level);
        let mut levels: Vec<Level> = recorded.filter(|level| !level.campaign).collect();
        let endless = self.settings.endless.map(|run| run.level().key);
        for play in self.saved_plays().filter(|play| Some(play.key) != endless) {
            let level = Level {
                key: play.key,
                fingerprint: play.fingerprint,
                campaign: false,
            };
            if !self.has_record_of(level) {
                levels.insert(levels.partition_point(|other| other.key < play.key), level);
            }
        }
        let mut is_present = alloc::vec![false; levels.len()];
        for key in keys_in_rom {
            let first = levels.partition_point(|level| level.key < key);
            let alike = levels[first..].iter().take_while(|level| level.key == key);
            is_present[first..][..alike.count()].fill(true);
        }
        let mut is_present = is_present.into_iter();
        levels.retain(|_| is_present.next() == Some(false));
        levels
    }

    /// The claims that can be believed, from the likeliest.
    fn believe<'a>(
        &self,
        claims: &'a [Claim<'a>],
        strays: usize,
        candidates: &[Candidate],
        scratch: &mut Room,
    ) -> Vec<&'a Claim<'a>> {
        let mut believed = Vec::new();
        for claims in claims.chunk_by(|a, b| a.candidate.collection == b.candidate.collection) {
            let collection = claims[0].candidate.collection;
            let boards = candidates.iter().filter(|one| one.collection == collection);
            // Other boards under the same name would meet some fingerprints by chance.
            let by_chance = (strays * boards.count()) >> u16::BITS;
            let is_same_collection = claims.len() > 4 * by_chance;
            let by_stray: Vec<_> = claims.chunk_by(|a, b| a.stray == b.stray).collect();
            for (at, &rivals) in by_stray.iter().enumerate() {
                let sole_shift = |rivals: &&[Claim]| (rivals.len() == 1).then(|| rivals[0].shift());
                let before = by_stray[..at].iter().rev().find_map(sole_shift);
                let after = by_stray[at + 1..].iter().find_map(sole_shift);
                for claim in rivals {
                    let shift = claim.shift();
                    let is_in_step = [before, after].contains(&Some(shift))
                        || shift == 0 && (rivals.len() == 1 || before.or(after).is_none());
                    // Playing a solution through is the surest test, and much the slowest.
                    let is_believed = is_in_step && rivals.len() == 1
                        || self.solves(claim, scratch).unwrap_or_else(|| {
                            is_in_step || is_same_collection && is_harmless(rivals, &by_stray)
                        });
                    if is_believed {
                        believed.push(((!is_in_step, shift.unsigned_abs()), claim));
                    }
                }
            }
        }
        believed.sort_unstable_by_key(|&(doubt, claim)| (doubt, claim.old_number));
        believed.into_iter().map(|(_, claim)| claim).collect()
    }

    /// Whether the stray's solution wins the level that it claims, if it has a solution.
    fn solves(&self, claim: &Claim, room: &mut Room) -> Option<bool> {
        let mut moves = self.solution(claim.stray)?;
        let loaded = room.edit(|board| claim.candidate.level().load_into(board));
        Some(
            loaded.is_ok()
                && moves.all(|action| room.act(action).is_ok())
                && room.board().is_solved(),
        )
    }
}

/// Old keys with their new ones, in order.
struct Renames(Vec<(u32, u32)>);

impl Renames {
    /// Takes the `wanted` claims in turn, but only one for each stray and for each level.
    fn grant(claims: &[&Claim], wanted: impl Fn(&Claim) -> bool) -> Self {
        let (mut renames, mut taken) = (Self(Vec::new()), Vec::new());
        for claim in claims.iter().filter(|claim| wanted(claim)) {
            let (old, new) = (claim.stray.key, claim.candidate.key());
            if let (Err(old_at), Err(new_at)) = (renames.search(old), taken.binary_search(&new)) {
                renames.0.insert(old_at, (old, new));
                taken.insert(new_at, new);
            }
        }
        renames
    }

    fn new_key(&self, key: u32) -> u32 {
        self.search(key).map_or(key, |at| self.0[at].1)
    }

    fn search(&self, key: u32) -> Result<usize, usize> {
        self.0.binary_search_by_key(&key, |&(old, _)| old)
    }
}

/// In order of fingerprint.
fn candidates<'a>(packs: &'a [Pack<'a>]) -> Vec<Candidate<'a>> {
    let mut candidates = Vec::new();
    for pack in packs {
        let by_board = (0..pack.len()).filter(|&at| pack.save_key(at) != pack.level_key(at));
        candidates.extend(by_board.filter_map(|index| {
            let level = pack.level(index);
            let (collection, number) = Collection::of(pack.id(), level.id())?;
            Some(Candidate {
                fingerprint: level.fingerprint(),
                collection,
                number,
                pack,
                index,
            })
        }));
    }
    candidates.sort_unstable_by_key(|candidate| candidate.fingerprint);
    candidates
}

/// In order of collection, and then of the strays' numbers.
fn claims<'a>(strays: &[Level], candidates: &'a [Candidate<'a>]) -> Vec<Claim<'a>> {
    let mut claims = Vec::new();
    for &stray in strays {
        let first = candidates.partition_point(|one| one.fingerprint < stray.fingerprint);
        let alike = candidates[first..]
            .iter()
            .take_while(|one| one.fingerprint == stray.fingerprint);
        claims.extend(alike.filter_map(|candidate| {
            Some(Claim {
                stray,
                old_number: candidate.collection.number_of(stray.key)?,
                candidate,
            })
        }));
    }
    claims.sort_unstable_by_key(|claim| (claim.candidate.collection, claim.old_number));
    claims
}

/// Whether it matters little which of a stray's claims is right: all are to one board, or there is
/// a stray for each.
fn is_harmless(rivals: &[Claim], by_stray: &[&[Claim]]) -> bool {
    let (first, others) = (&rivals[0], &rivals[1..]);
    let is_copy = |other: &Claim| {
        other
            .candidate
            .level()
            .has_board_of(&first.candidate.level())
    };
    let alike = by_stray
        .iter()
        .filter(|claims| claims[0].stray.fingerprint == first.stray.fingerprint);
    others.iter().all(is_copy) || alike.count() >= rivals.len()
}
