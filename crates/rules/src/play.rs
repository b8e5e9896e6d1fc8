//! A level being played: steps, undo, redo and restart.

use crate::history::checkpoints::Checkpoints;
use crate::history::ring::{Boundary, Ring};
use crate::history::{OWN_BYTES, Rewind, delta};
use crate::step::BrokenList;
use crate::{Action, Board, Entry, Record, Refusal, Room, Step};

/// What an undo or a redo passed over.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(
    clippy::large_enum_variant,
    reason = "there is no heap to box a step on"
)]
pub enum Change {
    /// A step, as it was when first taken.
    Step(Step),
    /// A restart.
    Restart,
}

/// A level in progress, with its history in `Bytes`: an array, a slice or a box, of a size that
/// never changes. When that is full the oldest steps are forgotten.
#[derive(Clone)]
pub struct Play<Bytes> {
    start: Board,
    room: Room,
    steps: u32,
    ring: Ring<Bytes>,
    checkpoints: Checkpoints,
}

impl<Bytes: AsRef<[u8]> + AsMut<[u8]>> Play<Bytes> {
    /// A play with no level yet: [`Play::begin`] gives it one.
    pub fn new(history: Bytes) -> Self {
        Self {
            start: const { Board::new(0, 0) },
            room: Room::EMPTY,
            steps: 0,
            ring: Ring::new(history),
            checkpoints: Checkpoints::new(),
        }
    }

    /// Starts the level that `load` makes. It is made in place, as boards are large for a stack.
    pub fn begin<T>(&mut self, load: impl FnOnce(&mut Board) -> T) -> T {
        let result = load(&mut self.start);
        self.resume(0, |_| ());
        result
    }

    /// Goes on, with no history, from a later position: the start as `change` leaves it.
    pub fn resume<T>(&mut self, steps: u32, change: impl FnOnce(&mut Board) -> T) -> T {
        self.ring.clear();
        self.checkpoints.clear();
        self.steps = steps;
        self.room.edit(|board| {
            board.clone_from(&self.start);
            change(board)
        })
    }

    /// The level's first position.
    pub const fn start(&self) -> &Board {
        &self.start
    }

    /// The position now.
    pub const fn room(&self) -> &Room {
        &self.room
    }

    /// The steps since the start or the last restart, forgotten ones included.
    pub const fn steps(&self) -> u32 {
        self.steps
    }

    /// How many entries can be undone.
    pub const fn past(&self) -> usize {
        self.ring.past
    }

    /// How many entries can be redone.
    pub const fn future(&self) -> usize {
        self.ring.future
    }

    /// How much of the ring is in use.
    pub const fn history_bytes(&self) -> usize {
        self.ring.end
    }

    /// Every entry kept, oldest first: the [`Play::past`] and then the [`Play::future`].
    pub fn records(&self) -> impl Iterator<Item = Record> {
        self.ring.heads_from(0).map(delta::record)
    }

    /// The [`Play::past`] just after the last change before the present, if one is kept.
    pub fn change_before(&self) -> Option<usize> {
        let mut earlier = self.ring.heads_before(self.ring.cursor);
        earlier.next()?;
        let back = earlier.position(|head| delta::record(head).is_change)?;
        Some(self.past() - 1 - back)
    }

    /// The [`Play::past`] just after the next change that can be redone, if there is one.
    pub fn change_after(&self) -> Option<usize> {
        let mut later = self.ring.heads_from(self.ring.cursor);
        let ahead = later.position(|head| delta::record(head).is_change)?;
        Some(self.past() + 1 + ahead)
    }

    /// Takes a step, after which nothing can be redone. A refused action leaves no trace.
    pub fn act(&mut self, action: Action) -> Result<Step, Refusal> {
        // A step is over a kilobyte, so it is looked at where it lies.
        let result = self.room.act(action);
        if let Ok(step) = &result {
            // A saved count can be any number.
            self.steps = self.steps.wrapping_add(1);
            let kept = self.past();
            let forgotten = self.ring.push(|put| delta::write_step(step, put));
            self.update_checkpoints(kept, forgotten);
        }
        result
    }

    /// Returns to the start, in a way that can be undone. Says whether there was anything to do.
    pub fn restart(&mut self) -> bool {
        if self.steps == 0 {
            return false;
        }
        let kept = self.past();
        let forgotten = self
            .ring
            .push(|put| delta::write_restart(self.steps, self.room.board(), &self.start, put));
        self.go_to_start();
        self.update_checkpoints(kept, forgotten);
        true
    }

    /// Takes back the last entry, if one is kept.
    pub fn undo(&mut self) -> Option<Change> {
        let span = self.ring.step_back()?;
        let mut broken = BrokenList::new();
        let undone = self.room.edit(|board| {
            let bytes = self.ring.read(span);
            delta::undo(bytes, board, &mut self.steps, &mut |it| broken.push(it))
        });
        let Record { entry, is_change } = delta::record(self.ring.head(span));
        Some(match (entry, undone.expect(OWN_BYTES)) {
            (Entry::Act(action), Some(deed)) => Change::Step(Step {
                action,
                deed,
                is_change,
                broken,
            }),
            _ => Change::Restart,
        })
    }

    /// Does the last undone entry again, if there is one.
    pub fn redo(&mut self) -> Option<Change> {
        let span = self.ring.step_on()?;
        let Entry::Act(action) = delta::record(self.ring.head(span)).entry else {
            self.go_to_start();
            return Some(Change::Restart);
        };
        self.steps = self.steps.wrapping_add(1);
        Some(Change::Step(self.room.act(action).expect(OWN_BYTES)))
    }

    /// Undoes or redoes until [`Play::past`] is `past`, or as near as the history reaches. It sets
    /// off from the nearest position that it knows, and works out the power only at the end.
    pub fn seek(&mut self, past: usize) {
        let goal = past.min(self.past() + self.future());
        let mut rewind = Rewind {
            ring: &self.ring,
            start: &self.start,
            at: self.ring.present(),
            steps: self.steps,
        };
        self.steps = self.room.edit(|board| {
            let distance = goal.abs_diff(rewind.at.records);
            if let Some(nearest) = self
                .checkpoints
                .load_nearest(goal, distance, board, &self.start)
            {
                (rewind.at, rewind.steps) = (nearest.at, nearest.steps);
            }
            rewind.go_to(goal, board)
        });
        self.ring.move_to(rewind.at);
    }

    /// Sets `board` to the position that many entries ago, or the oldest kept, and gives the step
    /// count that it had. The play itself stays where it is.
    pub fn look_back(&self, entries: usize, board: &mut Board) -> u32 {
        board.clone_from(self.room.board());
        self.rewind().go_back(entries, board)
    }

    /// A place in the history that starts at the present, for looking back in stages.
    pub const fn rewind(&self) -> Rewind<'_, Bytes> {
        Rewind {
            ring: &self.ring,
            start: &self.start,
            at: self.ring.present(),
            steps: self.steps,
        }
    }

    /// After a new entry, which came after the first `kept`.
    fn update_checkpoints(&mut self, kept: usize, forgotten: Boundary) {
        self.checkpoints.follow(kept, forgotten);
        let at = self.ring.present();
        if self.checkpoints.is_due(at) {
            self.checkpoints
                .add(at, self.steps, self.room.board(), &self.start);
        }
    }

    fn go_to_start(&mut self) {
        self.steps = 0;
        self.room.edit(|board| board.clone_from(&self.start));
    }
}
