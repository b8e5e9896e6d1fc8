//! The slips of a classic level, a row of cells at a time.
//!
//! The general way measures the distance to each goal from every cell, which takes a millisecond
//! on a large board, and a collection may hold tens of thousands.

use flagstone_rules::{Board, Body, Cell, Fixture, MAX_SIDE, Pos};

use super::slips::Slip;

/// A bit for each cell, with an empty row above and below the board.
type Rows = [u32; MAX_SIDE + 2];

/// The slips, in reading order, if the board has only walls, floor, crates, goals and the player.
pub(super) fn classic_slips(board: &Board) -> Option<Vec<(Pos, Slip)>> {
    if board.hand().is_some() || board.seams().iter().any(Option::is_some) {
        return None;
    }
    let [mut floor, mut crates, mut goals]: [Rows; 3] = [[0; _]; 3];
    for pos in board.positions() {
        let cell = board.cell(pos);
        if cell == Cell::WALL {
            continue;
        }
        let is_goal = cell.has(Fixture::Goal);
        let bare = cell.with_body(None).with_fixture(None);
        if bare != Cell::FLOOR || cell.fixture().is_some() && !is_goal {
            return None;
        }
        let (y, bit) = (pos.y() + 1, 1 << pos.x());
        floor[y] |= bit;
        goals[y] |= bit * u32::from(is_goal);
        crates[y] |= bit * u32::from(cell.body() == Some(Body::Crate));
    }
    let beside = |row: u32| row << 1 | row >> 1;
    // A push needs floor on both sides of the crate.
    let across = |y: usize| floor[y] & floor[y] << 1 & floor[y] >> 1;
    let along = |y: usize| match y {
        1..=MAX_SIDE => floor[y - 1] & floor[y] & floor[y + 1],
        _ => 0,
    };
    let pushed_to = spread(crates, board.height(), |cells, y| {
        beside(cells[y] & across(y)) | cells[y - 1] & along(y - 1) | cells[y + 1] & along(y + 1)
    });
    let reach_goal = spread(goals, board.height(), |cells, y| {
        beside(cells[y]) & across(y) | (cells[y - 1] | cells[y + 1]) & along(y)
    });
    let count = |row: &dyn Fn(usize) -> u32| (1..=MAX_SIDE).map(|y| row(y).count_ones()).sum();
    let useful_crates: u32 = count(&|y| crates[y] & reach_goal[y]);
    let has_too_few = useful_crates < count(&|y| goals[y]);
    let slips = board.positions().filter_map(|pos| {
        let has = |cells: &Rows| cells[pos.y() + 1] >> pos.x() & 1 == 1;
        if has(&goals) && !has(&pushed_to) {
            Some((pos, Slip::GoalOutOfReach))
        } else {
            (has_too_few && has(&crates) && !has(&reach_goal)).then_some((pos, Slip::CrateStranded))
        }
    });
    Some(slips.collect())
}

/// Adds to each row what `next` gives for it, until that adds nothing.
fn spread(mut cells: Rows, height: usize, next: impl Fn(&Rows, usize) -> u32) -> Rows {
    loop {
        let before = cells;
        for y in 1..=height {
            cells[y] |= next(&cells, y);
        }
        if cells == before {
            return cells;
        }
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::super::slips::slips_of_any_level;
    use super::*;

    #[test]
    fn they_are_what_the_general_way_finds() {
        let mut with_slips = 0;
        for seed in 0..500 {
            let mut rng = Rng::with_seed(seed);
            let mut board = Board::new(rng.usize(2..=MAX_SIDE), rng.usize(1..=MAX_SIDE));
            let (walls, pieces) = (rng.u8(..40), rng.u8(1..15));
            for pos in board.positions() {
                let goal = (rng.u8(..100) < pieces / 2).then_some(Fixture::Goal);
                let body = (rng.u8(..100) < pieces).then_some(Body::Crate);
                let cell = Cell::FLOOR.with_fixture(goal).with_body(body);
                board.set(
                    pos,
                    if rng.u8(..100) < walls {
                        Cell::WALL
                    } else {
                        cell
                    },
                );
            }
            board.set(Pos::new(0, 0), Cell::FLOOR.with_body(Some(Body::Player)));
            let expected = slips_of_any_level(&board);
            with_slips += usize::from(!expected.is_empty());
            assert_eq!(classic_slips(&board), Some(expected), "seed {seed}");
        }
        assert!((100..450).contains(&with_slips), "{with_slips}");
    }
}
