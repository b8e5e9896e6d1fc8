//! The positions of classic Sokoban that are plainly lost, which need no table to tell.
//!
//! A crate is *stuck* if no pushes could bring it to a goal even in an empty room, or if it is off
//! its goal and can never move again. A stuck crate stays stuck.

use flagstone_rules::{Board, Body, Cell, CellSet, Dir, Fixture, Ground, Play, Pos};

/// Whether a board has only walls, floor, crates and goals.
pub fn is_classic(board: &Board) -> bool {
    let is_plain = |cell: Cell| {
        matches!(cell.ground(), Ground::Wall | Ground::Floor)
            && matches!(cell.fixture(), None | Some(Fixture::Goal))
            && cell.body() != Some(Body::Keg)
    };
    board.hand().is_none()
        && board.seams().iter().all(Option::is_none)
        && board.positions().all(|pos| is_plain(board.cell(pos)))
}

/// What is known of a classic level from its walls and goals.
pub struct StuckCrates {
    goals: usize,
    /// The cells from which a crate could be pushed to a goal, were it the only one.
    useful: CellSet,
}

impl StuckCrates {
    /// `None` unless the level [is classic](is_classic).
    pub fn new(board: &Board) -> Option<Self> {
        if !is_classic(board) {
            return None;
        }
        let is_goal = |&pos: &Pos| board.cell(pos).has(Fixture::Goal);
        let mut useful: CellSet = board.positions().filter(is_goal).collect();
        let (goals, mut latest) = (useful.len(), useful.clone());
        while !latest.is_empty() {
            let pulls = latest.iter().flat_map(|pos| {
                Dir::ALL.into_iter().filter_map(move |dir| {
                    let from = floor_beside(board, pos, dir)?;
                    floor_beside(board, from, dir).map(|_| from)
                })
            });
            latest = pulls.filter(|&from| useful.insert(from)).collect();
        }
        Some(Self { goals, useful })
    }

    /// Whether too few crates are left unstuck to fill the goals. If not, it may still be lost.
    pub fn is_lost(&self, board: &Board) -> bool {
        let frozen = frozen(board);
        let can_serve = |&pos: &Pos| {
            board.cell(pos).has(Fixture::Goal) || self.useful.contains(pos) && !frozen.contains(pos)
        };
        board.pushables().iter().filter(can_serve).count() < self.goals
    }

    /// The steps back to the last position that is not [lost](Self::is_lost): 0 if this is one,
    /// and `None` if undo reaches none since the last restart. `scratch` is overwritten.
    pub fn undo<Bytes: AsRef<[u8]> + AsMut<[u8]>>(
        &self,
        play: &Play<Bytes>,
        scratch: &mut Board,
    ) -> Option<usize> {
        let most = play.past().min(play.steps() as usize);
        let mut was_lost = |steps| {
            play.look_back(steps, scratch);
            self.is_lost(scratch)
        };
        // Most mistakes are recent and looking far back is slow, so the stride grows first.
        let (mut least, mut found) = (0, 0);
        while was_lost(found) {
            if found == most {
                return None;
            }
            (least, found) = (found + 1, most.min(2 * found + 1));
        }
        while least < found {
            let middle = least.midpoint(found);
            if was_lost(middle) {
                least = middle + 1;
            } else {
                found = middle;
            }
        }
        Some(found)
    }
}

fn floor_beside(board: &Board, pos: Pos, dir: Dir) -> Option<Pos> {
    pos.neighbour(dir)
        .filter(|&next| board.cell(next).is_tile())
}

/// The crates that walls and each other hold fast both across and up and down.
fn frozen(board: &Board) -> CellSet {
    let mut frozen = board.pushables().clone();
    loop {
        let before = frozen.clone();
        for pos in before.iter() {
            let is_free =
                |dir| floor_beside(board, pos, dir).is_some_and(|it| !frozen.contains(it));
            let can_slide = |dir: Dir| is_free(dir) && is_free(dir.opposite());
            let can_move = can_slide(Dir::North) || can_slide(Dir::East);
            frozen.set(pos, !can_move);
        }
        if frozen == before {
            return frozen;
        }
    }
}
