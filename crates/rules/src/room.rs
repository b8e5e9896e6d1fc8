//! Taking a step: judge the action, do it, and settle the board.

use crate::step::BrokenList;
use crate::{Action, Board, Broken, Debris, Deed, Dir, Fixture, Pos, Power, Refusal, Step, Turns};

/// A board and its power, kept in step with each other.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Room {
    board: Board,
    power: Power,
}

clone_in_place!(Room { board, power });

impl Room {
    /// A room with no cells, for a static to start as.
    pub const EMPTY: Self = Self {
        board: Board::new(0, 0),
        power: Power::NONE,
    };

    /// Works out the board's power.
    pub fn new(board: Board) -> Self {
        Self {
            power: Power::of(&board),
            board,
        }
    }

    /// The state of the puzzle.
    #[inline]
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// What is live, and where the beams run.
    #[inline]
    pub const fn power(&self) -> &Power {
        &self.power
    }

    /// Changes the board in place, outside the rules, and then works out its power.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Board) -> T) -> T {
        let result = change(&mut self.board);
        self.power.work_out(&self.board);
        result
    }

    /// Whether the cell has a door, and it is open.
    #[inline]
    pub fn is_open_door(&self, pos: Pos) -> bool {
        let cell = self.board.cell(pos);
        cell.has(Fixture::Door) && (cell.body().is_some() || self.power.live().contains(pos))
    }

    /// Whether a body could be on the cell, if no other were.
    #[inline]
    pub fn is_standable(&self, pos: Pos) -> bool {
        let cell = self.board.cell(pos);
        cell.is_tile() && (cell.fixture().is_none_or(Fixture::is_flat) || self.is_open_door(pos))
    }

    /// Takes the action whole, or refuses it and changes nothing.
    pub fn act(&mut self, action: Action) -> Result<Step, Refusal> {
        let deed = self.judge(action)?;
        let mut step = Step {
            action,
            deed,
            is_change: true,
            broken: BrokenList::new(),
        };
        self.board.perform(action, deed);
        if let Deed::Blast(reach) = deed {
            self.destroy(&[reach.to], &mut step.broken);
        }
        if self.may_change_power(deed)
            && let Err(refusal) = self.settle(&mut step.broken)
        {
            self.take_back(&step);
            return Err(refusal);
        }
        if let Deed::Walk(walk) = deed {
            step.is_change = !step.broken.is_empty() || self.board.is_changing_walk(walk);
        }
        Ok(step)
    }

    /// Undoes the last step taken. A search goes back this way; a player uses [`Play`](crate::Play).
    pub fn take_back(&mut self, step: &Step) {
        let is_power_stale = !step.broken.is_empty() || self.may_change_power(step.deed);
        for &broken in &step.broken {
            self.board.mend(broken);
        }
        self.board.unperform(step.action, step.deed);
        if is_power_stale {
            self.power.work_out(&self.board);
        }
    }

    /// Most steps touch no button and no beam, and leave the power as it is. That is as true of
    /// taking one back, so this can be asked of the power on either side of the deed.
    #[inline]
    fn may_change_power(&self, deed: Deed) -> bool {
        let matters =
            |pos| self.board.cell(pos).has(Fixture::Button) || self.power.is_reached_by_beam(pos);
        let (walk, last) = match deed {
            Deed::Walk(walk) => (walk, walk.to),
            Deed::Push(walk, _, push) => (walk, push.to),
            _ => return true,
        };
        let turns_hand = walk.bend() != Turns::NONE && self.board.hand().is_some();
        turns_hand || matters(walk.from) || matters(walk.to) || matters(last)
    }

    fn settle(&mut self, broken: &mut BrokenList) -> Result<(), Refusal> {
        loop {
            self.power.work_out(&self.board);
            if self.power.struck().is_empty() {
                return Ok(());
            }
            let struck = self.power.struck().clone();
            if struck.contains(&self.board.player()) {
                return Err(Refusal::Beam(self.board.player()));
            }
            self.destroy(&struck, broken);
        }
    }

    /// Destroys what is on these cells, and whatever the kegs among them reach.
    fn destroy(&mut self, cells: &[Pos], broken: &mut BrokenList) {
        let mut next_to_blast = broken.len();
        for &pos in cells {
            broken.extend(self.board.break_at(pos));
        }
        while let Some(&Broken { pos, debris }) = broken.get(next_to_blast) {
            next_to_blast += 1;
            if debris == Debris::Keg {
                for dir in Dir::ALL {
                    broken.extend(
                        self.board
                            .next(pos, dir)
                            .and_then(|blast| self.board.break_at(blast.to)),
                    );
                }
            }
        }
    }
}
