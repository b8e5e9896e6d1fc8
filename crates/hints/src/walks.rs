//! Where the player can walk without making a change.
//!
//! Taking each step by the rules would work the power out hundreds of times. But the player alters
//! power only by standing on a button, so once with no player and once for each button is enough.

use arrayvec::ArrayVec;
use flagstone_rules::{Action, Board, Body, CellSet, Dir, Fixture, Pos, Room, Stride, Turns};

use crate::key;

/// A cell that was walked to, and how.
#[derive(Clone, Copy)]
struct Visit {
    pos: Pos,
    /// The index of the visit before, with the way that the player left it in the low two bits.
    came_by: u16,
}

pub(crate) struct Walks {
    /// The board asked about, with the player taken off it.
    room: Room,
    player: Pos,
    visits: ArrayVec<Visit, { Pos::COUNT }>,
    seen: CellSet,
    within_reach: CellSet,
    /// Where beams reach while the player is on no button.
    beams: CellSet,
}

impl Walks {
    pub(crate) const fn new() -> Self {
        Self {
            room: Room::EMPTY,
            player: Pos::new(0, 0),
            visits: ArrayVec::new_const(),
            seen: CellSet::EMPTY,
            within_reach: CellSet::EMPTY,
            beams: CellSet::EMPTY,
        }
    }

    /// Asks about the board that `make` makes, from whatever it is given.
    pub(crate) fn set_board(&mut self, make: impl FnOnce(&mut Board)) {
        self.room.edit(|board| {
            make(board);
            self.player = board.player();
            board.set_body(self.player, None);
        });
    }

    /// Asks about the last board, as `change` leaves it.
    pub(crate) fn change_board(&mut self, change: impl FnOnce(&mut Board)) {
        let player = self.player;
        self.set_board(|board| {
            board.set_body(player, Some(Body::Player));
            change(board);
        });
    }

    /// The board asked about, with no player on it. Until it is explored, it knows the player's cell.
    pub(crate) const fn board(&self) -> &Board {
        self.room.board()
    }

    /// Finds the walks from the board, and gives the key of its area.
    pub(crate) fn explore(&mut self) -> u64 {
        self.begin();
        let mut index = 0;
        while let Some(&Visit { pos, .. }) = self.visits.get(index) {
            let is_button = self.board().cell(pos).has(Fixture::Button);
            if is_button {
                self.room.edit(|it| it.set_body(pos, Some(Body::Player)));
            }
            // Stepping on a button is refused, or is a change, if that sets off a harmful beam.
            if self.room.power().is_settled() {
                self.within_reach.insert(pos);
                self.walk_on(index, pos);
            }
            if is_button {
                self.room.edit(|it| it.set_body(pos, None));
            }
            index += 1;
        }
        let board = self.board();
        let bodies = board.pushables().iter();
        bodies
            .filter_map(|pos| Some(key::body(pos, board.cell(pos).body()?)))
            .chain(self.within_reach.iter().map(key::within_reach))
            .fold(key::terrain(board), u64::wrapping_add)
    }

    fn begin(&mut self) {
        let pos = self.player;
        self.beams = CellSet::EMPTY;
        for heading in Dir::ALL {
            self.beams |= self.room.power().entered(heading);
        }
        self.within_reach = CellSet::EMPTY;
        self.seen = CellSet::EMPTY;
        self.seen.insert(pos);
        self.visits.clear();
        self.visits.push(Visit { pos, came_by: 0 });
    }

    fn walk_on(&mut self, index: usize, from: Pos) {
        for dir in Dir::ALL {
            if let Some(stride) = self.room.board().next(from, dir)
                && !self.seen.contains(stride.to)
                && self.is_plain_walk(stride)
            {
                self.seen.insert(stride.to);
                self.visits.push(Visit {
                    pos: stride.to,
                    came_by: (index as u16) << 2 | dir as u16,
                });
            }
        }
    }

    fn is_plain_walk(&self, stride: Stride) -> bool {
        let board = self.room.board();
        self.room.is_standable(stride.to)
            && board.cell(stride.to).body().is_none()
            && !self.beams.contains(stride.to)
            && !board.is_changing_walk(stride)
    }

    /// Adds the shortest walk to `goal` to an empty list, and gives its bend in all.
    pub(crate) fn route<const N: usize>(
        &self,
        goal: Pos,
        actions: &mut ArrayVec<Action, N>,
    ) -> Option<Turns> {
        let mut index = self.visits.iter().position(|visit| visit.pos == goal)?;
        let mut bend = Turns::NONE;
        while index > 0 {
            let came_by = self.visits[index].came_by;
            let dir = Dir::from_bits(came_by as u8);
            index = usize::from(came_by >> 2);
            let stride = self.room.board().next(self.visits[index].pos, dir)?;
            bend = Turns::new(bend.quarters() + stride.bend().quarters());
            actions.push(Action::Walk(dir));
        }
        actions.reverse();
        Some(bend)
    }
}
