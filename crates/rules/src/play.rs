//! A level being played: steps, undo, redo and restart.

use crate::history::{delta, ring::Ring};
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
}

const OWN_DELTA: &str = "the ring holds only the deltas of this play";

impl<Bytes: AsRef<[u8]> + AsMut<[u8]>> Play<Bytes> {
    /// A play with no level yet: [`Play::begin`] gives it one.
    pub fn new(history: Bytes) -> Self {
        Self {
            start: Board::default(),
            room: Room::default(),
            steps: 0,
            ring: Ring::new(history),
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
        let mut offset = 0;
        (0..self.past() + self.future()).filter_map(move |_| {
            let span = self.ring.span_from(offset);
            offset = span.after();
            self.ring.read(span).next().map(delta::record)
        })
    }

    /// Takes a step, after which nothing can be redone. A refused action leaves no trace.
    pub fn act(&mut self, action: Action) -> Result<Step, Refusal> {
        let step = self.room.act(action)?;
        self.steps += 1;
        self.ring.push(|put| delta::write_step(&step, put));
        Ok(step)
    }

    /// Returns to the start, in a way that can be undone. Says whether there was anything to do.
    pub fn restart(&mut self) -> bool {
        if self.steps == 0 {
            return false;
        }
        self.ring
            .push(|put| delta::write_restart(self.steps, self.room.board(), &self.start, put));
        self.go_to_start();
        true
    }

    /// Takes back the last entry, if one is kept.
    pub fn undo(&mut self) -> Option<Change> {
        let span = self.ring.step_back()?;
        let undone = self
            .room
            .edit(|board| delta::undo(self.ring.read(span), board, &mut self.steps));
        Some(
            undone
                .expect(OWN_DELTA)
                .map_or(Change::Restart, Change::Step),
        )
    }

    /// Does the last undone entry again, if there is one.
    pub fn redo(&mut self) -> Option<Change> {
        let span = self.ring.step_on()?;
        let head = self.ring.read(span).next().expect(OWN_DELTA);
        let Entry::Act(action) = delta::record(head).entry else {
            self.go_to_start();
            return Some(Change::Restart);
        };
        self.steps += 1;
        Some(Change::Step(self.room.act(action).expect(OWN_DELTA)))
    }

    /// Undoes or redoes until [`Play::past`] is `past`, or as near as the history reaches.
    pub fn seek(&mut self, past: usize) {
        if past < self.past() {
            // Going back needs no power until the end, which makes a long way back quick.
            self.room.edit(|board| {
                while self.ring.past > past
                    && let Some(span) = self.ring.step_back()
                {
                    delta::undo(self.ring.read(span), board, &mut self.steps).expect(OWN_DELTA);
                }
            });
        }
        while self.past() < past && self.redo().is_some() {}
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
            offset: self.ring.cursor,
            steps: self.steps,
        }
    }

    fn go_to_start(&mut self) {
        self.steps = 0;
        self.room.edit(|board| board.clone_from(&self.start));
    }
}

/// A place in a [`Play`]'s history, which can move back while the play stays where it is.
pub struct Rewind<'a, Bytes> {
    ring: &'a Ring<Bytes>,
    offset: usize,
    steps: u32,
}

impl<Bytes> Clone for Rewind<'_, Bytes> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

impl<Bytes: AsRef<[u8]> + AsMut<[u8]>> Rewind<'_, Bytes> {
    /// Takes `board`, which is the position at this place, back by that many entries or to the
    /// oldest kept. Gives the step count there.
    pub fn go_back(&mut self, entries: usize, board: &mut Board) -> u32 {
        // Most entries are plain walks. A run of them is followed without touching the board.
        let mut player = board.player();
        for _ in 0..entries {
            if self.offset == 0 {
                break;
            }
            let span = self.ring.span_up_to(self.offset);
            if let Some(from) = delta::plain_walk_from(self.ring.read(span), player) {
                (player, self.steps) = (from, self.steps - 1);
            } else {
                board.put_player(player);
                delta::undo(self.ring.read(span), board, &mut self.steps).expect(OWN_DELTA);
                player = board.player();
            }
            self.offset = span.before();
        }
        board.put_player(player);
        self.steps
    }
}
