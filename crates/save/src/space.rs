//! What gives way when a save is full. A [`Save`] always fits in a copy, because each change makes
//! room for itself first.

use crate::contents::SECTION_BYTES;
use crate::{KEPT_PLAYS, Save, WORKSHOP_BYTES, records};

// What never gives way leaves room for the rooms in progress.
const _: () = assert!(records::MAX_BYTES + WORKSHOP_BYTES + 2048 <= SECTION_BYTES);

/// What can give way, from the least missed. Within each kind the oldest goes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Expendable {
    /// A room in progress, beyond the last [`KEPT_PLAYS`].
    ExtraPlay,
    /// All but the recent steps of a room in progress that is not the latest.
    EarlierHistory,
    PackSolution,
    CampaignSolution,
    /// All but the recent steps of the latest room in progress.
    LatestHistory,
    /// Any room in progress. Only boards very far from their starts, beside a full Workshop and
    /// all the records, can bring it to this.
    Play,
}

impl Save {
    /// Drops things no dearer than `dearest` until `bytes` are free, and says whether they are.
    pub(crate) fn make_room(&mut self, bytes: usize, dearest: Expendable) -> bool {
        let kinds = [
            Expendable::ExtraPlay,
            Expendable::EarlierHistory,
            Expendable::PackSolution,
            Expendable::CampaignSolution,
            Expendable::LatestHistory,
            Expendable::Play,
        ];
        for kind in kinds.into_iter().filter(|&kind| kind <= dearest) {
            while self.sections.free_bytes() < bytes && self.drop_one(kind) {}
        }
        self.sections.free_bytes() >= bytes
    }

    fn drop_one(&mut self, kind: Expendable) -> bool {
        match kind {
            Expendable::ExtraPlay => self.forget_play_beyond(KEPT_PLAYS),
            Expendable::EarlierHistory => self.shorten_play_beyond(1),
            Expendable::PackSolution => self.forget_solution(|save, key| {
                !save.record(key).is_some_and(|record| record.level.campaign)
            }),
            Expendable::CampaignSolution => self.forget_solution(|_, _| true),
            Expendable::LatestHistory => self.shorten_play_beyond(0),
            Expendable::Play => self.forget_play_beyond(1) || self.forget_oldest_play(),
        }
    }
}
