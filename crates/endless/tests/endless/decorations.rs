//! The four rules, checked on the finished board with none of the generator's code.

use flagstone_rules::{Board, Body, Cell, Fixture, Pos};
use flagstone_samples::sketch;

use crate::survey;

const NONE: [usize; 0] = [];

fn is_decoration(cell: Cell) -> bool {
    cell.has(Fixture::Pillar) || cell.has(Fixture::Railing) || cell.body() == Some(Body::Keg)
}

/// The numbers of the rules that a board breaks.
fn broken_rules(board: &Board) -> Vec<usize> {
    let cells = |is_wanted: fn(Cell) -> bool| -> Vec<Pos> {
        board
            .positions()
            .filter(|&pos| is_wanted(board.cell(pos)))
            .collect()
    };
    let (tiles, decorations) = (cells(Cell::is_tile), cells(is_decoration));
    let ends = cells(|cell| cell.has(Fixture::Exit) || cell.body() == Some(Body::Player));
    let apart = |a: Pos, b: Pos| a.x().abs_diff(b.x()).max(a.y().abs_diff(b.y()));
    let around =
        |at: Pos, others: &[Pos]| others.iter().filter(|&&pos| apart(at, pos) == 1).count();
    let holds = [
        decorations.len() <= tiles.len().isqrt(),
        decorations
            .iter()
            .all(|at| tiles.contains(at) && around(*at, &tiles) >= 6),
        decorations.iter().all(|&at| around(at, &decorations) == 0),
        decorations
            .iter()
            .all(|at| !ends.contains(at) && around(*at, &ends) == 0),
    ];
    (1..=4).filter(|rule| !holds[rule - 1]).collect()
}

#[test]
fn no_room_of_ten_thousand_breaks_a_rule() {
    let (mut pillars, mut railings, mut kegs) = (0, 0, 0);
    for (name, room) in survey() {
        assert_eq!(broken_rules(&room.board), NONE, "{name}");
        let has = |is: fn(&Cell) -> bool| usize::from(room.board.cells().iter().any(is));
        pillars += has(|cell| cell.has(Fixture::Pillar));
        railings += has(|cell| cell.has(Fixture::Railing));
        kegs += has(|cell| cell.body() == Some(Body::Keg));
    }
    assert!(
        pillars.min(railings).min(kegs) > 1_500,
        "{pillars}, {railings} and {kegs} rooms have each kind"
    );
}

#[test]
fn the_check_notices_each_rule_broken() {
    let with_pillars = |width: usize, pillars: &[(usize, usize)]| {
        let row = "-".repeat(width);
        let mut board = sketch(&[&format!("{row}|{row}|{row}"), "@"]);
        for &(x, y) in pillars {
            board.set_fixture(Pos::new(x, y), Some(Fixture::Pillar));
        }
        broken_rules(&board)
    };
    assert_eq!(with_pillars(8, &[(2, 1), (4, 1)]), NONE);
    assert_eq!(
        with_pillars(16, &[2, 4, 6, 8, 10, 12, 14].map(|x| (x, 1))),
        [1]
    );
    assert_eq!(with_pillars(8, &[(4, 0)]), [2]);
    assert_eq!(with_pillars(8, &[(3, 1), (4, 1)]), [3]);
    assert_eq!(with_pillars(8, &[(1, 1)]), [4]);
}
