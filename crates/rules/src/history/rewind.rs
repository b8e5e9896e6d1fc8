//! Taking a board through the history, with no judging and no power.

use super::ring::{Boundary, Ring};
use super::{OWN_BYTES, delta};
use crate::Board;

/// A place in a [`Play`](crate::Play)'s history, which can move while the play stays where it is.
pub struct Rewind<'a, Bytes> {
    pub(crate) ring: &'a Ring<Bytes>,
    pub(crate) start: &'a Board,
    pub(crate) at: Boundary,
    pub(crate) steps: u32,
}

impl<Bytes> Clone for Rewind<'_, Bytes> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

// Most entries are plain walks. Either way, a run of them is followed without touching the board.
impl<Bytes: AsRef<[u8]> + AsMut<[u8]>> Rewind<'_, Bytes> {
    /// Takes `board`, which is the position at this place, back by that many entries or to the
    /// oldest kept. Gives the step count there.
    pub fn go_back(&mut self, entries: usize, board: &mut Board) -> u32 {
        let (ring, entries) = (self.ring, entries.min(self.at.records));
        let mut player = board.player();
        for _ in 0..entries {
            let span = ring.span_up_to(self.at.bytes);
            let walk = delta::plain_walk(ring.head(span));
            if let Some(from) = walk.and_then(|dir| player.neighbour(dir.opposite())) {
                (player, self.steps) = (from, self.steps.wrapping_sub(1));
            } else {
                board.put_player(player);
                delta::undo(ring.read(span), board, &mut self.steps, &mut drop).expect(OWN_BYTES);
                player = board.player();
            }
            self.at.bytes = span.before();
        }
        self.at.records -= entries;
        board.put_player(player);
        self.steps
    }

    /// As [`Rewind::go_back`], towards the newest entry.
    pub fn go_on(&mut self, entries: usize, board: &mut Board) -> u32 {
        let ring = self.ring;
        let entries = entries.min(ring.past + ring.future - self.at.records);
        let mut player = board.player();
        for _ in 0..entries {
            let span = ring.span_from(self.at.bytes);
            let walk = delta::plain_walk(ring.head(span));
            if let Some(to) = walk.and_then(|dir| player.neighbour(dir)) {
                (player, self.steps) = (to, self.steps.wrapping_add(1));
            } else {
                board.put_player(player);
                delta::redo(ring.read(span), board, &mut self.steps, self.start).expect(OWN_BYTES);
                player = board.player();
            }
            self.at.bytes = span.after();
        }
        self.at.records += entries;
        board.put_player(player);
        self.steps
    }

    /// Goes whichever way leads to the place with this many entries before it.
    pub fn go_to(&mut self, past: usize, board: &mut Board) -> u32 {
        match past.checked_sub(self.at.records) {
            Some(entries) => self.go_on(entries, board),
            None => self.go_back(self.at.records - past, board),
        }
    }
}
