//! A few positions from along the history, so that a long jump can set off from near its end.
//!
//! Each is stored as its difference from the level's start. They share a fixed store, so a small
//! level has many and a crowded one few. Losing one costs only time.

use arrayvec::ArrayVec;

use super::OWN_BYTES;
use super::ring::Boundary;
use crate::Board;

/// The entries from one new checkpoint to the next. Making one looks at every cell.
const SPACING: usize = 256;
const MOST_CHECKPOINTS: usize = 32;
const STORE_BYTES: usize = 2560;

#[derive(Clone, Copy)]
pub(crate) struct Checkpoint {
    pub(crate) at: Boundary,
    pub(crate) steps: u32,
    /// How many bytes of the store are its board.
    length: usize,
}

#[derive(Clone)]
pub(crate) struct Checkpoints {
    /// Oldest first.
    list: ArrayVec<Checkpoint, MOST_CHECKPOINTS>,
    /// Their boards, end to end.
    store: ArrayVec<u8, STORE_BYTES>,
    /// How many entries the ring has forgotten, give or take any number of spacings.
    forgotten: usize,
}

impl Checkpoints {
    pub(crate) const fn new() -> Self {
        Self {
            list: ArrayVec::new_const(),
            store: ArrayVec::new_const(),
            forgotten: 0,
        }
    }

    pub(crate) fn clear(&mut self) {
        self.list.clear();
        self.store.clear();
    }

    /// Follows the ring, which has put a new entry in place of all that came after the first
    /// `kept`, and then `forgotten` some of its oldest.
    pub(crate) fn follow(&mut self, kept: usize, forgotten: Boundary) {
        while self.list.last().is_some_and(|it| it.at.records > kept) {
            self.remove(self.list.len() - 1);
        }
        if forgotten.records == 0 {
            return;
        }
        let is_forgotten = |it: &Checkpoint| it.at.records < forgotten.records;
        while self.list.first().is_some_and(is_forgotten) {
            self.remove(0);
        }
        for Checkpoint { at, .. } in &mut self.list {
            at.records -= forgotten.records;
            at.bytes -= forgotten.bytes;
        }
        self.forgotten = (self.forgotten + forgotten.records) % SPACING;
    }

    /// Whether the position after the ring's newest entry should be added.
    pub(crate) const fn is_due(&self, at: Boundary) -> bool {
        (self.forgotten + at.records).is_multiple_of(SPACING)
    }

    /// Adds the newest, unless it is larger than the whole store. Never inlined, so that its
    /// buffer is not on the stack while a step is worked out.
    #[inline(never)]
    pub(crate) fn add(&mut self, at: Boundary, steps: u32, board: &Board, start: &Board) {
        let (mut bytes, mut fits) = (ArrayVec::<u8, STORE_BYTES>::new(), true);
        board.write_difference(start, |byte| fits &= bytes.try_push(byte).is_ok());
        if !fits {
            return;
        }
        let length = bytes.len();
        while self.list.is_full() || self.store.remaining_capacity() < length {
            self.remove(self.least_missed(at));
        }
        self.store.extend(bytes.iter().copied());
        self.list.push(Checkpoint { at, steps, length });
    }

    /// The one that would leave the smallest gap, which keeps them evenly spread.
    fn least_missed(&self, newest: Boundary) -> usize {
        let place = |index: usize| self.list.get(index).map_or(newest, |it| it.at).records;
        let gap = |&index: &usize| place(index + 1) - index.checked_sub(1).map_or(0, place);
        (0..self.list.len()).min_by_key(gap).unwrap_or(0)
    }

    /// If one is fewer than `within` entries from `goal`, makes `board` the nearest and gives it.
    pub(crate) fn load_nearest(
        &self,
        goal: usize,
        within: usize,
        board: &mut Board,
        start: &Board,
    ) -> Option<Checkpoint> {
        let distance = |&index: &usize| self.list[index].at.records.abs_diff(goal);
        let nearest = (0..self.list.len()).min_by_key(distance);
        let index = nearest.filter(|index| distance(index) < within)?;
        let mut bytes = self.store[self.first_byte(index)..].iter().copied();
        board.clone_from(start);
        board.apply_difference(&mut bytes).expect(OWN_BYTES);
        Some(self.list[index])
    }

    fn remove(&mut self, index: usize) {
        let first = self.first_byte(index);
        let removed = self.list.remove(index);
        self.store.drain(first..first + removed.length);
    }

    fn first_byte(&self, index: usize) -> usize {
        self.list[..index].iter().map(|it| it.length).sum()
    }
}
