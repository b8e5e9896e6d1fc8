//! The fewest steps.

use flagstone_rules::Board;
use flagstone_solver::{Limits, Slip, Verdict, slips, solve};

use crate::naive::small_levels;

pub fn fewest_steps(board: &Board) -> Option<usize> {
    match solve(board, &Limits::default()).outcome {
        Verdict::Solved(actions) => Some(actions.len()),
        Verdict::Unsolvable => None,
        Verdict::Unknown(why) => panic!("{why}"),
    }
}

#[test]
fn the_fewest_steps_are_those_of_a_naive_search() {
    let (mut long, mut unsolvable) = (0, 0);
    for (board, naive) in small_levels(1, 1500).take(1500) {
        let expected = naive.fewest_steps();
        assert_eq!(fewest_steps(&board), expected, "{board:?}");
        long += usize::from(expected > Some(7));
        unsolvable += usize::from(expected.is_none());
    }
    assert!(
        long > 50 && unsolvable > 200,
        "{long} long, {unsolvable} unsolvable"
    );
}

#[test]
fn what_a_slip_says_can_never_happen_never_does() {
    let mut checked = 0;
    for (board, naive) in small_levels(2, 500).take(600) {
        for (pos, slip) in slips(&board) {
            let ever = |happens: &dyn Fn(&Board) -> bool| naive.boards.iter().any(happens);
            let is_true = match slip {
                Slip::SlabOutOfReach => !ever(&|later| !later.loose().contains(pos)),
                Slip::GoalOutOfReach | Slip::CrateStranded | Slip::ExitOutOfReach => {
                    !ever(&Board::is_solved)
                }
                Slip::NeverFed if !board.loose().contains(pos) => {
                    !ever(&|later| flagstone_rules::Power::of(later).live().contains(pos))
                }
                _ => continue,
            };
            assert!(is_true, "{slip:?} at {pos} in {board:?}");
            checked += 1;
        }
    }
    assert!(checked > 200, "{checked}");
}
