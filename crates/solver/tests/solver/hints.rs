//! Hint tables, read by the cartridge's code.

use fastrand::Rng;
use flagstone_hints::{BadTable, Scratch, Table};
use flagstone_rules::{Action, Board, Dir, Play, Room};
use flagstone_samples::{lively_action, sketch};
use flagstone_solver::{Limits, hint_table};

use crate::naive::{Naive, small_levels};

fn table_of(board: &Board) -> Vec<u8> {
    hint_table(board, &Limits::default()).unwrap().bytes
}

/// Checks every board, and gives how many were winnable and how many dead.
fn check_every_board(naive: &Naive) -> (usize, usize) {
    let (bytes, mut scratch) = (table_of(&naive.boards[0]), Scratch::new());
    let (table, changes) = (Table::parse(&bytes).unwrap(), naive.changes_to_win());
    for (board, &left) in naive.boards.iter().zip(&changes) {
        assert_eq!(
            table.is_winnable(board, &mut scratch),
            left.is_some(),
            "{board:?}"
        );
        let next = table.next(board, &mut scratch);
        assert_eq!(next.is_some(), left > Some(0), "{board:?}");
        if let Some((&change, walks)) = next.and_then(<[Action]>::split_last) {
            let mut room = Room::new(board.clone());
            assert!(walks.iter().all(|&walk| !room.act(walk).unwrap().is_change));
            assert!(room.act(change).unwrap().is_change);
            let after = changes[naive.number_of(room.board())];
            assert_eq!(after.map(|after| after + 1), left, "{board:?}");
        }
    }
    let winnable = changes.iter().flatten().count();
    (winnable, changes.len() - winnable)
}

#[test]
fn every_board_gets_the_right_verdict_and_a_change_nearer_the_win() {
    let solvable = small_levels(3, 1500).filter(|(_, naive)| naive.fewest_steps().is_some());
    let counts = solvable
        .take(600)
        .map(|(_, naive)| check_every_board(&naive));
    let (winnable, dead) = counts.fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
    assert!(
        winnable > 20_000 && dead > 20_000,
        "{winnable} winnable, {dead} dead"
    );
}

#[test]
fn a_larger_table_is_exact_too() {
    let board = sketch(&["@--__--|-$s__--|--s_j-.|##-_###"]);
    let (winnable, dead) = check_every_board(&Naive::of(&board, 100_000).unwrap());
    assert!(
        winnable > 5000 && dead > 5000,
        "{winnable} winnable, {dead} dead"
    );
}

#[test]
fn a_level_with_the_most_crates_and_goals_is_solved_and_has_an_exact_table() {
    let block = |piece: &str| vec![piece.repeat(32); 7].join("|") + "|" + &piece.repeat(30);
    let goals = format!("{}|{}|@$-.{}", block("."), "#".repeat(32), "#".repeat(28));
    let board = sketch(&[&goals, &block("$")]);
    assert!(board.is_valid() && board.pushables().len() == 255);
    assert_eq!(crate::shortest::fewest_steps(&board), Some(2));
    assert_eq!(check_every_board(&Naive::of(&board, 100).unwrap()), (4, 0));
}

#[test]
fn undo_counts_back_to_the_last_winnable_position_that_the_history_holds() {
    let (mut rng, mut scratch) = (Rng::with_seed(4), Scratch::new());
    let (mut far_back, mut forgotten) = (0, 0);
    for (board, naive) in small_levels(4, 800)
        .filter(|it| it.1.fewest_steps() > Some(3))
        .take(100)
    {
        let (bytes, changes) = (table_of(&board), naive.changes_to_win());
        let table = Table::parse(&bytes).unwrap();
        let mut play = Play::new([0; 40]);
        play.begin(|start| start.clone_from(&board));
        let mut earlier = Board::default();
        for _ in 0..150 {
            match rng.u8(..100) {
                0 => drop(play.restart()),
                1..10 => drop(play.undo()),
                _ => drop(play.act(lively_action(&mut rng, play.room()))),
            }
            let expected = (0..=play.past()).find(|&back| {
                play.look_back(back, &mut earlier);
                changes[naive.number_of(&earlier)].is_some()
            });
            assert_eq!(table.undo(&play, &mut scratch), expected, "{board:?}");
            far_back += usize::from(expected > Some(10));
            forgotten += usize::from(expected.is_none());
        }
    }
    assert!(
        far_back > 500 && forgotten > 500,
        "{far_back} far back, {forgotten} forgotten"
    );
}

#[test]
fn undo_finds_a_mistake_thousands_of_steps_back() {
    let board = sketch(&["-----|-$@-.|-----"]);
    let bytes = table_of(&board);
    let mut play = Play::new(vec![0; 4096]);
    play.begin(|start| start.clone_from(&board));
    let to_and_fro = [Dir::East, Dir::West].repeat(700);
    for &dir in [&to_and_fro[..], &[Dir::West], &to_and_fro].concat().iter() {
        play.act(Action::Walk(dir)).unwrap();
    }
    let table = Table::parse(&bytes).unwrap();
    assert_eq!(table.undo(&play, &mut Scratch::new()), Some(1401));
}

#[test]
fn an_unsolvable_level_is_dead_from_the_start() {
    for layout in ["@$-#.", "@_E", "-@$--|###-#|##.--"] {
        let board = sketch(&[layout]);
        let bytes = table_of(&board);
        assert!(
            !Table::parse(&bytes)
                .unwrap()
                .is_winnable(&board, &mut Scratch::new())
        );
    }
}

#[test]
fn a_table_that_is_cut_short_or_newer_is_refused_and_no_damage_panics() {
    let board = sketch(&["s@$-_."]);
    let (bytes, mut scratch) = (table_of(&board), Scratch::new());
    for length in 0..bytes.len() {
        assert_eq!(
            Table::parse(&bytes[..length]).err(),
            Some(BadTable::Damaged)
        );
    }
    for (index, value) in
        (0..bytes.len()).flat_map(|index| [0, 2, 0x7f, 0xff].map(|it| (index, it)))
    {
        let mut damaged = bytes.clone();
        damaged[index] = value;
        match Table::parse(&damaged) {
            Err(error) if index == 0 => assert_eq!(error, BadTable::Version(value)),
            Err(error) => assert_eq!(error, BadTable::Damaged),
            Ok(table) => drop(table.next(&board, &mut scratch)),
        }
    }
}

#[test]
fn a_door_that_shuts_behind_the_player_is_a_dead_end_though_no_change() {
    let naive = Naive::of(&sketch(&["E-@bD--"]), 100).unwrap();
    assert_eq!(check_every_board(&naive), (5, 2));
}
