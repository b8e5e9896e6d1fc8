//! The level being played, and its place in the save.

use alloc::boxed::Box;

use flagstone_rules::Board;
use flagstone_save::{Level, Save};

use super::{Game, Play};

#[derive(Clone, Copy)]
pub struct Visit {
    pub level: Level,
    /// The hints used since the level was begun.
    pub hints: u8,
    /// The pushes among the steps that stand.
    pub pushes: u32,
    /// False for a room that cannot be come back to, such as one that an Endless run has passed.
    pub keeps_place: bool,
}

impl Visit {
    /// Makes the save's room in progress for this level agree with `play`.
    pub(super) fn keep_place(self, play: &Play, save: &mut Save) {
        let is_begun = play.past() + play.future() > 0;
        if self.keeps_place && is_begun && !play.room().board().is_solved() {
            // An autosave can come while a screen has the spare room.
            let mut scratch = Box::<Board>::default();
            save.suspend(self.level, self.hints, play, &mut scratch);
            save.set_pushes(self.level.key, self.pushes);
        } else {
            save.forget_play(self.level.key);
        }
    }
}

impl Game {
    /// Starts a visit to the level that `play` has begun, from where the player left it.
    pub fn begin_visit(&mut self, level: Level) {
        let (hints, pushes) = self.console.work(|| {
            let saved = self.save.saved_play(level);
            let resumed = saved.filter(|saved| saved.restore(level, &mut self.play));
            let counts = resumed.map(|saved| (saved.hints, saved.pushes));
            if counts.is_none() {
                self.save.forget_play(level.key);
            }
            counts.unwrap_or_default()
        });
        self.visit = Some(Visit {
            level,
            hints,
            pushes,
            keeps_place: true,
        });
        self.autosave.settle(&self.play, hints);
    }

    /// Takes the level back to its start, as it is in a game just erased. One that such a game
    /// could not have reached can be played out, but must bring no progress back.
    pub(super) fn erase_visit(&mut self) {
        let Some(visit) = self.visit else { return };
        let had_steps = self.play.steps() > 0;
        let is_open = self.console.work(|| {
            self.play.resume(0, |_| ());
            let index = self.library.find(visit.level.key);
            index.is_some_and(|index| self.library.is_open(index, &self.save))
        });
        self.visit = is_open.then_some(Visit {
            hints: 0,
            pushes: 0,
            ..visit
        });
        self.autosave.settle(&self.play, 0);
        if had_steps {
            log!(self.console, "restart");
        }
    }
}
