//! No level is another one turned, mirrored or slightly edited.

use std::collections::BTreeMap;
use std::mem::discriminant;

use flagstone_rules::{Board, Cell};
use flagstone_samples::sketch;
use flagstone_tests::campaign;

use crate::{assert_none, unless};

/// Two levels are alike if this share of their cells agree.
const ALIKE: f64 = 0.75;

type Plan = BTreeMap<(i32, i32), Cell>;

/// What is not wall, in one of the eight orientations, with its top left at the origin.
fn plan(board: &Board, orientation: u8) -> Plan {
    let inside = board
        .positions()
        .filter(|&pos| board.cell(pos) != Cell::WALL);
    let sign = |bit: u8| if orientation & bit == 0 { 1 } else { -1 };
    let cells: Vec<_> = inside
        .map(|pos| {
            let (x, y) = (sign(1) * pos.x() as i32, sign(2) * pos.y() as i32);
            (
                if orientation & 4 == 0 { (x, y) } else { (y, x) },
                board.cell(pos),
            )
        })
        .collect();
    let left = cells.iter().map(|((x, _), _)| *x).min().unwrap();
    let top = cells.iter().map(|((_, y), _)| *y).min().unwrap();
    cells
        .iter()
        .map(|&((x, y), cell)| ((x - left, y - top), cell))
        .collect()
}

/// Which way a fixture points is left out, since turning the level changes that.
fn agree(a: Cell, b: Cell) -> bool {
    let kind = |cell: Cell| cell.fixture().as_ref().map(discriminant);
    a.with_fixture(None) == b.with_fixture(None) && kind(a) == kind(b)
}

/// The greatest share of cells that agree, however the two are turned and nudged.
fn likeness(a: &Board, b: &Board) -> f64 {
    let (a, mut greatest) = (plan(a, 0), 0.0_f64);
    for b in (0..8).map(|orientation| plan(b, orientation)) {
        for (dx, dy) in (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (dx, dy))) {
            let pairs = a
                .iter()
                .filter_map(|(&(x, y), &cell)| Some((cell, *b.get(&(x + dx, y + dy))?)));
            let either = a.len() + b.len() - pairs.clone().count();
            greatest =
                greatest.max(pairs.filter(|&(a, b)| agree(a, b)).count() as f64 / either as f64);
        }
    }
    greatest
}

#[test]
fn a_turned_and_edited_copy_is_found_out() {
    let original = sketch(&["@-$-.|s-_-#|--_->"]);
    let copy = sketch(&["-s@|---|__$|---|v-."]);
    assert!(likeness(&original, &copy) >= ALIKE);
}

#[test]
fn no_level_is_a_copy_of_another() {
    let campaign = campaign();
    let levels: Vec<_> = campaign.levels().collect();
    let pairs = (0..levels.len()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
    assert_none(pairs.filter_map(|(earlier, later)| {
        let (a, b) = (levels[earlier], levels[later]);
        unless(
            likeness(&a.board, &b.board) < ALIKE,
            b,
            format_args!("it is too like {}", a.id),
        )
    }));
}
