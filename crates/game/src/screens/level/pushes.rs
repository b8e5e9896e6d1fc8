//! The count of pushes, which players of classic Sokoban go by as much as by steps.

use alloc::boxed::Box;

use flagstone_hints::classic::is_classic;
use flagstone_rules::Change;

use crate::game::Play;

/// In a classic room every change is a push, so the history has the count, as far as it reaches.
#[derive(Clone, Copy)]
pub struct Pushes {
    pub count: u32,
    /// Those made before the oldest step that the history keeps.
    forgotten: u32,
}

impl Pushes {
    /// `None` unless the room is classic. `saved` is the count that it was left with.
    pub fn begin(play: &Play, saved: u32) -> Option<Self> {
        is_classic(play.start()).then(|| {
            let mut pushes = Self {
                count: saved,
                forgotten: 0,
            };
            pushes.note_forgotten(play);
            pushes.recount(play);
            pushes
        })
    }

    /// Before the play moves through its history, while the count still says what that lacks.
    fn note_forgotten(&mut self, play: &Play) {
        if has_forgotten(play) {
            self.forgotten = self.count.saturating_sub(in_history(play));
        }
    }

    /// After it has moved.
    fn recount(&mut self, play: &Play) {
        let earlier = if has_forgotten(play) {
            self.forgotten
        } else {
            0
        };
        self.count = earlier.saturating_add(in_history(play));
    }
}

/// Moves the play through its history, and keeps the count right if there is one.
pub fn travel<T>(
    pushes: &mut Option<Pushes>,
    play: &mut Play,
    go: impl FnOnce(&mut Play) -> T,
) -> T {
    let Some(pushes) = pushes else {
        return go(play);
    };
    pushes.note_forgotten(play);
    let result = go(play);
    pushes.recount(play);
    result
}

/// The same for one undo, which must be quick however long the history is.
pub fn undo(pushes: &mut Option<Pushes>, play: &mut Play) -> Option<Box<Change>> {
    let change = play.undo().map(Box::new)?;
    match (pushes, &*change) {
        (Some(pushes), Change::Step(step)) => {
            pushes.count = pushes.count.saturating_sub(step.is_change.into());
        }
        (Some(pushes), Change::Restart) => pushes.recount(play),
        (None, _) => {}
    }
    Some(change)
}

fn has_forgotten(play: &Play) -> bool {
    play.steps() as usize > play.past()
}

fn in_history(play: &Play) -> u32 {
    let first = play.past().saturating_sub(play.steps() as usize);
    let standing = play.records().take(play.past()).skip(first);
    standing.filter(|record| record.is_change).count() as u32
}
