//! The three questions that a table answers.

use arrayvec::ArrayVec;
use flagstone_rules::{Action, Board, Play, Pos};

use crate::Table;
use crate::key::Grip;
use crate::walks::Walks;

/// The search back doubles its stride up to this. Asking about a board costs about as much as
/// undoing a hundred steps, so longer strides would waste more by overshooting than they save.
const LONGEST_STRIDE: usize = 512;

/// Working memory for answers. At about 10 KiB it belongs in a static or a box, not on the
/// console's stack. Nothing in it lasts from one answer to the next.
pub struct Scratch {
    walks: Walks,
    actions: ArrayVec<Action, { Pos::COUNT }>,
}

impl Scratch {
    /// Ready for use.
    pub const fn new() -> Self {
        Self {
            walks: Walks::new(),
            actions: ArrayVec::new_const(),
        }
    }
}

impl Default for Scratch {
    fn default() -> Self {
        Self::new()
    }
}

impl Table<'_> {
    /// Whether the level can be won from this board, or already is.
    pub fn is_winnable(&self, board: &Board, scratch: &mut Scratch) -> bool {
        scratch.walks.set_board(|copy| copy.clone_from(board));
        self.can_win(&mut scratch.walks)
    }

    fn can_win(&self, walks: &mut Walks) -> bool {
        let board = walks.board();
        board.is_solved()
            || self.has_enough_crates(board) && self.best_move(walks.explore()).is_some()
    }

    /// The actions up to and with the next change on a way to win with the fewest changes.
    /// `None` if the board is dead or solved.
    pub fn next<'s>(&self, board: &Board, scratch: &'s mut Scratch) -> Option<&'s [Action]> {
        if board.is_solved() || !self.has_enough_crates(board) {
            return None;
        }
        scratch.walks.set_board(|copy| copy.clone_from(board));
        let best = self.best_move(scratch.walks.explore())?;
        scratch.actions.clear();
        let bend = scratch.walks.route(best.from, &mut scratch.actions)?;
        let lays = |dir| {
            let reach = board.next(best.from, dir);
            reach.is_some_and(|reach| !board.cell(reach.to).is_tile())
        };
        scratch.actions.push(match best.action {
            Action::Wand(dir, turns) if lays(dir) => {
                Action::Wand(dir, Grip::of(board).as_held(turns, bend))
            }
            action => action,
        });
        Some(&scratch.actions)
    }

    /// How many steps back the last winnable position lies: 0 if this is one. `None` if the
    /// history does not reach back to one, and the player must restart.
    pub fn undo<Bytes>(&self, play: &Play<Bytes>, scratch: &mut Scratch) -> Option<usize>
    where
        Bytes: AsRef<[u8]> + AsMut<[u8]>,
    {
        if self.is_winnable(play.room().board(), scratch) {
            return Some(0);
        }
        // Since the last restart, every position before a winnable one is winnable too.
        let oldest = play.past().min(play.steps() as usize);
        let (walks, mut probe) = (&mut scratch.walks, play.rewind());
        let (mut dead_back, mut winnable_back) = (0, None);
        loop {
            let stride = match winnable_back {
                Some(back) => (back - dead_back) / 2,
                None => dead_back.clamp(1, LONGEST_STRIDE).min(oldest - dead_back),
            };
            if stride == 0 {
                return winnable_back;
            }
            let back = dead_back + stride;
            walks.change_board(|board| _ = probe.go_to(play.past() - back, board));
            if self.can_win(walks) {
                winnable_back = Some(back);
            } else {
                dead_back = back;
            }
        }
    }
}
