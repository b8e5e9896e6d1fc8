//! Whether an action can be done, judged on the board as it is before the action.

use crate::slab::joined_cells;
use crate::{
    Action, Body, CellSet, Deed, Fit, Fixture, Ground, Refusal, Room, Stone, Stride, Turns,
};

impl Room {
    /// What the action would do. Only a beam, found while settling, can still refuse it.
    #[inline]
    pub fn judge(&self, action: Action) -> Result<Deed, Refusal> {
        let board = self.board();
        if board.is_solved() {
            return Err(Refusal::Solved);
        }
        match (action, board.next(board.player(), action.dir())) {
            (_, Some(stride)) if stride.to == stride.from => Err(Refusal::OwnCell),
            (Action::Walk(_), Some(walk)) => self.judge_walk(walk),
            (Action::Walk(_), None) => Err(Refusal::Blocked),
            (Action::Wand(_, turns), Some(reach)) => self.judge_wand(reach, turns),
            (Action::Wand(..), None) => Err(Refusal::NothingThere),
        }
    }

    #[inline]
    fn judge_walk(&self, walk: Stride) -> Result<Deed, Refusal> {
        let board = self.board();
        if !self.is_standable(walk.to) {
            return Err(Refusal::Blocked);
        }
        let Some(body) = board.cell(walk.to).body() else {
            return Ok(Deed::Walk(walk));
        };
        board
            .next(walk.to, walk.heading)
            .filter(|push| self.is_standable(push.to) && board.cell(push.to).body().is_none())
            .map(|push| Deed::Push(walk, body, push))
            .ok_or(Refusal::Stuck(walk.to))
    }

    fn judge_wand(&self, reach: Stride, turns: Turns) -> Result<Deed, Refusal> {
        let board = self.board();
        let cell = board.cell(reach.to);
        match (cell.ground(), cell.fixture(), cell.body()) {
            (Ground::Pit, ..) => self.judge_lay(reach, turns),
            _ if turns != Turns::NONE => Err(Refusal::TurnsWithoutPit),
            (.., Some(Body::Crate)) => Err(Refusal::Pinned(reach.to)),
            (.., Some(Body::Keg)) => Ok(Deed::Blast(reach)),
            (_, Some(Fixture::Switch(_) | Fixture::Mirror(_)), _) => Ok(Deed::Toggle(reach)),
            (Ground::Loose(_), ..) if board.hand().is_some() => Err(Refusal::HandsFull),
            (Ground::Loose(_), ..) => {
                let slab = board.slab_at(reach.to);
                let pin = slab.iter().find(|&pos| board.cell(pos).body().is_some());
                pin.map_or(Ok(Deed::Lift(reach)), |pos| Err(Refusal::Pinned(pos)))
            }
            _ => Err(Refusal::NothingThere),
        }
    }

    /// A pit holds no seam end, so a reach that lays is never bent.
    fn judge_lay(&self, reach: Stride, turns: Turns) -> Result<Deed, Refusal> {
        let board = self.board();
        let slab = board.hand().ok_or(Refusal::EmptyHands)?;
        if slab.stone() == Stone::Iron && turns != Turns::NONE {
            return Err(Refusal::IronTurned);
        }
        let is_same_stone = |pos| board.cell(pos).stone() == Some(slab.stone());
        let mut landing = CellSet::EMPTY;
        let mut fuses = false;
        for tile in slab.tiles() {
            let pos = reach.to.moved(tile.offset.turned(turns));
            let pos = pos.ok_or(Refusal::NoFit)?;
            match board.fit(pos) {
                Fit::Blocked => return Err(Refusal::NoFit),
                Fit::Fuses => fuses = true,
                Fit::Fits => {}
            }
            landing.insert(pos);
        }
        let laid_among_fused = fuses.then(|| {
            let fused = joined_cells(reach.to, |pos| landing.contains(pos) || is_same_stone(pos));
            let bits = fused.iter().map(|pos| u64::from(landing.contains(pos)));
            bits.enumerate().map(|(index, bit)| bit << index).sum()
        });
        Ok(Deed::Lay(reach, laid_among_fused))
    }
}
