//! The small edits that a designer would try on a level.

use flagstone_rules::{Board, Cell, Dir, Ground, Pos};

/// One small edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// A cell with nothing on it gets another ground.
    Ground(Pos, Ground),
    /// The player, a crate or a keg goes from the first cell to its neighbour.
    MoveBody(Pos, Pos),
    /// The same for a fixture.
    MoveFixture(Pos, Pos),
}

impl Edit {
    /// The board after it.
    pub fn applied_to(self, board: &Board) -> Board {
        let mut edited = board.clone();
        match self {
            Self::Ground(pos, ground) => edited.set(pos, Cell::new(ground)),
            Self::MoveBody(from, to) => {
                edited.set_body(from, None);
                edited.set_body(to, board.cell(from).body());
            }
            Self::MoveFixture(from, to) => {
                edited.set_fixture(from, None);
                edited.set_fixture(to, board.cell(from).fixture());
            }
        }
        edited
    }
}

/// Every edit that leaves the level valid, in reading order.
pub fn small_edits(board: &Board) -> Vec<Edit> {
    let edits = board.positions().flat_map(|pos| edits_at(board, pos));
    edits
        .filter(|edit| edit.applied_to(board).is_valid())
        .collect()
}

fn edits_at(board: &Board, pos: Pos) -> Vec<Edit> {
    let cell = board.cell(pos);
    let neighbours = Dir::ALL.into_iter().filter_map(|dir| pos.neighbour(dir));
    let neighbours: Vec<_> = neighbours.map(|next| (next, board.cell(next))).collect();
    let mut edits = Vec::new();
    let is_bare = cell == Cell::new(cell.ground()) && !board.has_seam_end(pos);
    if is_bare && neighbours.iter().any(|&(_, next)| next != Cell::WALL) {
        let mut grounds = vec![Ground::Wall, Ground::Pit, Ground::Floor];
        // A slab can grow by a tile.
        for (_, next) in &neighbours {
            if next.stone().is_some() && !grounds.contains(&next.ground()) {
                grounds.push(next.ground());
            }
        }
        grounds.retain(|&ground| ground != cell.ground());
        edits.extend(grounds.into_iter().map(|ground| Edit::Ground(pos, ground)));
    }
    for &(to, next) in neighbours.iter().filter(|(_, next)| next.is_tile()) {
        if cell.body().is_some() && next.body().is_none() {
            edits.push(Edit::MoveBody(pos, to));
        }
        if cell.fixture().is_some() && next.fixture().is_none() {
            edits.push(Edit::MoveFixture(pos, to));
        }
    }
    edits
}
