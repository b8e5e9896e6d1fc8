//! The three questions that a table answers.

use arrayvec::ArrayVec;
use flagstone_rules::{Action, Board, Play, Pos};

use crate::Table;
use crate::key::Grip;
use crate::walks::Walks;

/// The search back doubles its stride up to this. Asking about a board costs about as much as
/// undoing a hundred steps, so longer strides would waste more by overshooting than they save.
const LONGEST_STRIDE: usize = 512;

/// Working memory for answers. At about 16 KiB it belongs in a static or a box, not on the
/// console's stack. Nothing in it lasts from one answer to the next.
pub struct Scratch {
    walks: Walks,
    actions: ArrayVec<Action, { Pos::COUNT }>,
    /// The earliest board known to be dead, and the one before it that is being asked about.
    dead: Board,
    probe: Board,
}

impl Scratch {
    /// Ready for use.
    pub const fn new() -> Self {
        Self {
            walks: Walks::new(),
            actions: ArrayVec::new_const(),
            dead: Board::new(0, 0),
            probe: Board::new(0, 0),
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
        self.can_win(board, &mut scratch.walks)
    }

    fn can_win(&self, board: &Board, walks: &mut Walks) -> bool {
        board.is_solved()
            || self.has_enough_crates(board) && self.best_move(walks.explore(board)).is_some()
    }

    /// The actions up to and with the next change on a way to win with the fewest changes.
    /// `None` if the board is dead or solved.
    pub fn next<'s>(&self, board: &Board, scratch: &'s mut Scratch) -> Option<&'s [Action]> {
        if board.is_solved() || !self.has_enough_crates(board) {
            return None;
        }
        let best = self.best_move(scratch.walks.explore(board))?;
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
        let Scratch {
            walks, dead, probe, ..
        } = scratch;
        if self.can_win(play.room().board(), walks) {
            return Some(0);
        }
        // Since the last restart, every position before a winnable one is winnable too.
        let oldest = play.past().min(play.steps() as usize);
        dead.clone_from(play.room().board());
        let (mut dead_at, mut dead_back) = (play.rewind(), 0);
        let mut winnable_back = None;
        loop {
            let stride = match winnable_back {
                Some(back) => (back - dead_back) / 2,
                None => dead_back.clamp(1, LONGEST_STRIDE).min(oldest - dead_back),
            };
            if stride == 0 {
                return winnable_back;
            }
            let mut probe_at = dead_at.clone();
            probe.clone_from(dead);
            probe_at.go_back(stride, probe);
            if self.can_win(probe, walks) {
                winnable_back = Some(dead_back + stride);
            } else {
                dead.clone_from(probe);
                (dead_at, dead_back) = (probe_at, dead_back + stride);
            }
        }
    }
}
