//! The rooms in progress, oldest first.

use core::ops::Range;

use arrayvec::ArrayVec;
use flagstone_rules::{Board, Play};

use crate::saved_play::{HEAD_BYTES, Head};
use crate::sections::{Section, is_all_items, items};
use crate::space::Expendable;
use crate::{EndlessRun, Level, Save, SavedPlay};

/// The rooms in progress that a full save keeps, besides the Endless run's.
pub const KEPT_PLAYS: usize = 8;
/// The rooms in progress that are kept while there is space, besides the Endless run's.
pub const MAX_PLAYS: usize = 16;

impl Save {
    /// The rooms in progress, from the one that was played last.
    pub fn saved_plays(&self) -> impl Iterator<Item = SavedPlay<'_>> {
        let plays = self.plays().map(|(play, _)| play);
        let plays: ArrayVec<_, { MAX_PLAYS + 1 }> = plays.collect();
        plays.into_iter().rev()
    }

    /// Where the player has got to in this level, unless it has been edited since.
    pub fn saved_play(&self, level: Level) -> Option<SavedPlay<'_>> {
        let mut plays = self.plays().map(|(play, _)| play);
        plays.find(|play| play.fits(level))
    }

    /// The first of [`Self::saved_plays`].
    pub fn position(&self) -> Option<SavedPlay<'_>> {
        self.plays().last().map(|(play, _)| play)
    }

    /// Makes `play` the latest room in progress. `scratch` is overwritten: a board is large for a
    /// stack.
    pub fn suspend<Bytes: AsRef<[u8]> + AsMut<[u8]>>(
        &mut self,
        level: Level,
        hints: u8,
        play: &Play<Bytes>,
        scratch: &mut Board,
    ) {
        self.forget_play(level.key);
        // With its head in place, it counts as the latest while others give way.
        let at_start = Head::at_start(level, hints);
        self.make_room(HEAD_BYTES, Expendable::Play);
        let stored = self.sections.append(Section::Plays, HEAD_BYTES);
        stored.copy_from_slice(&at_start.to_bytes());
        while self.forget_play_beyond(MAX_PLAYS) {}

        let mut head = at_start.measure(play, scratch);
        if !self.make_room(head.body_bytes(), Expendable::CampaignSolution) {
            head = head.shortened();
            play.look_back(head.cursor(), scratch);
            let fits = self.make_room(head.body_bytes(), Expendable::Play);
            if !fits || self.saved_play(level).is_none() {
                return self.forget_play(level.key);
            }
        }
        let end = self.sections[Section::Plays].len();
        let (span, length) = (end - HEAD_BYTES..end, HEAD_BYTES + head.body_bytes());
        let stored = self.sections.splice(Section::Plays, span, length);
        head.write(play, scratch, stored);
    }

    /// Keeps a count of pushes with the level of this key, if it is in progress, until it is next
    /// [suspended](Self::suspend). A history that has lost its start cannot be counted again.
    pub fn set_pushes(&mut self, key: u32, pushes: u32) {
        let found = self.plays().find(|(play, _)| play.key == key);
        if let Some((mut head, span)) = found.map(|(play, span)| (play.head, span)) {
            head.pushes = pushes;
            self.sections[Section::Plays][span][..HEAD_BYTES].copy_from_slice(&head.to_bytes());
        }
    }

    /// Leaves the level with this key no longer in progress.
    pub fn forget_play(&mut self, key: u32) {
        let found = self.plays().find(|(play, _)| play.key == key);
        if let Some((_, span)) = found {
            self.sections.remove(Section::Plays, span);
        }
    }

    /// Leaves no level in progress.
    pub fn drop_position(&mut self) {
        self.sections.clear(Section::Plays);
    }

    /// Makes this the Endless run, and forgets the room in progress of the one that it replaces.
    pub fn set_endless_run(&mut self, run: EndlessRun) {
        if let Some(old) = self.settings.endless.replace(run) {
            self.forget_play(old.level().key);
        }
    }

    /// Forgets the oldest if there are over `count`, and says whether it did. The Endless run's
    /// room neither counts nor goes.
    pub(crate) fn forget_play_beyond(&mut self, count: usize) -> bool {
        let endless = self.settings.endless.map(|run| run.level().key);
        let keys = self.plays().map(|(play, _)| play.key);
        let others = keys.filter(|&key| Some(key) != endless);
        let oldest = others.clone().next().filter(|_| others.count() > count);
        oldest.map(|key| self.forget_play(key)).is_some()
    }

    pub(crate) fn forget_oldest_play(&mut self) -> bool {
        let oldest = self.plays().next().map(|(play, _)| play.key);
        oldest.map(|key| self.forget_play(key)).is_some()
    }

    /// Shortens the oldest long history that is not among the last `count`, and says whether there
    /// was one.
    pub(crate) fn shorten_play_beyond(&mut self, count: usize) -> bool {
        let earlier = self.plays().count().saturating_sub(count);
        let heads = self.plays().map(|(play, span)| (play.head, span));
        let long = heads
            .take(earlier)
            .find(|(head, _)| head.shortened().body_bytes() < head.body_bytes());
        let Some((head, span)) = long else {
            return false;
        };
        let length = head.shorten(&mut self.sections[Section::Plays][span.clone()]);
        self.sections
            .remove(Section::Plays, span.start + length..span.end);
        true
    }

    pub(crate) fn rekey_plays(&mut self, new_key: impl Fn(u32) -> u32) {
        self.sections.rekey(Section::Plays, new_key, |fields| {
            SavedPlay::read(fields).map(|play| play.key)
        });
    }

    pub(crate) fn are_plays_well_formed(&self) -> bool {
        let keys = || self.plays().map(|(play, _)| play.key);
        keys().count() <= MAX_PLAYS + 1
            && keys().all(|key| keys().filter(|&other| other == key).count() == 1)
            && is_all_items(&self.sections[Section::Plays], self.plays())
    }

    fn plays(&self) -> impl Iterator<Item = (SavedPlay<'_>, Range<usize>)> + Clone {
        items(&self.sections[Section::Plays], SavedPlay::read)
    }
}
