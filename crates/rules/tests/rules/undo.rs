//! What undo promises, one promise to a test.

use flagstone_rules::{
    Board, Change, Debris, Deed, Dir, HISTORY_BYTES, MAX_LOOSE, Play, Pos, Refusal, SeamEnd, Step,
};
use flagstone_samples::sketch;

use crate::{action, begin};

const CORRIDOR: &[&str] = &["#@---E"];

/// Plays actions with spaces between them, and gives the last step.
fn take(play: &mut Play<Vec<u8>>, moves: &str) -> Step {
    let steps = moves.split(' ').map(|name| play.act(action(name)).unwrap());
    steps.reduce(|_, last| last).unwrap()
}

/// Checks that the step after `lead_in` is undone and redone exactly, and gives it.
fn round_trip(board: &Board, lead_in: &[&str], last: &str) -> Step {
    assert!(board.is_valid());
    let mut play = begin(board, HISTORY_BYTES);
    lead_in
        .iter()
        .for_each(|moves| drop(take(&mut play, moves)));
    let before = play.room().clone();
    let step = take(&mut play, last);
    let after = play.room().clone();
    assert_ne!(before, after);

    assert_eq!(play.undo(), Some(Change::Step(step.clone())));
    assert_eq!(play.room(), &before);
    assert_eq!(play.redo(), Some(Change::Step(step.clone())));
    assert_eq!(play.room(), &after);
    step
}

fn debris(step: &Step) -> Vec<Debris> {
    step.broken.iter().map(|broken| broken.debris).collect()
}

#[test]
fn a_blast_is_undone_with_all_that_it_destroyed() {
    use Debris::{Crate, Glass, Keg, Pillar};
    let step = round_trip(&sketch(&["-$P-|@kkg|E---"]), &[], "e");
    assert_eq!(debris(&step), [Keg, Crate, Keg, Pillar, Glass]);
}

#[test]
fn the_largest_blast_is_undone() {
    let kegs = vec!["k".repeat(32); 7].join("|");
    let rows = format!("@{}|{kegs}|{}|E", "k".repeat(31), "g".repeat(32));
    let step = round_trip(&sketch(&[&rows]), &[], "e");
    assert_eq!(step.broken.len(), 255 + 32);
}

#[test]
fn shattered_glass_is_undone() {
    let step = round_trip(&sketch(&["@t>gg|E----"]), &[], "e");
    assert_eq!(debris(&step), [Debris::Glass; 2]);
}

#[test]
fn a_fused_slab_comes_apart_where_it_was_joined() {
    let step = round_trip(&sketch(&["ss@__s|E#####"]), &["w"], "cce");
    assert!(matches!(step.deed, Deed::Lay(_, Some(0b011))), "{step:?}");
}

#[test]
fn the_largest_fused_slab_comes_apart() {
    let rows = format!("{0}##|{0}_@|s{1}E#s", "s".repeat(23), "#".repeat(21));
    let board = sketch(&[&rows]);
    let mut play = begin(&board, HISTORY_BYTES);
    take(&mut play, "s w");
    assert_eq!(play.room().board().slab_at(Pos::new(0, 0)).len(), MAX_LOOSE);
    round_trip(&board, &["s"], "w");
}

#[test]
fn a_walk_through_a_one_way_seam_is_undone() {
    let mut board = sketch(&["@#-E"]);
    let ends = [
        SeamEnd::new(Pos::new(0, 0), Dir::North, false),
        SeamEnd::new(Pos::new(2, 0), Dir::West, true),
    ];
    board.set_seam(0, Some(ends));
    let step = round_trip(&board, &[], "u");
    assert!(step.is_change && board.is_one_way(step.deed.stride()));
}

#[test]
fn the_winning_step_is_undone_and_play_goes_on() {
    let mut play = begin(&sketch(&["-@$."]), HISTORY_BYTES);
    take(&mut play, "r");
    assert_eq!(play.act(action("l")), Err(Refusal::Solved));
    play.undo();
    assert_eq!(play.room().board(), play.start());
    take(&mut play, "l");
}

#[test]
fn a_restart_is_undone_and_redone_with_its_step_count() {
    let mut play = begin(&sketch(&["s@$-.|E----"]), HISTORY_BYTES);
    take(&mut play, "w r");
    let before = play.room().clone();
    assert!(play.restart());
    assert_eq!((play.steps(), play.room().board()), (0, play.start()));

    assert_eq!(play.undo(), Some(Change::Restart));
    assert_eq!((play.steps(), play.room()), (2, &before));
    assert_eq!(play.redo(), Some(Change::Restart));
    assert_eq!((play.steps(), play.room().board()), (0, play.start()));
}

#[test]
fn a_restart_at_the_start_records_nothing() {
    let mut play = begin(&sketch(CORRIDOR), HISTORY_BYTES);
    assert!(!play.restart());
    assert_eq!(play.past(), 0);
}

#[test]
fn a_new_step_ends_redo() {
    let mut play = begin(&sketch(CORRIDOR), HISTORY_BYTES);
    take(&mut play, "r r");
    play.undo();
    take(&mut play, "l");
    assert_eq!((play.redo(), play.steps()), (None, 2));
}

#[test]
fn a_refused_action_leaves_no_trace_and_keeps_redo() {
    // To the west is a wall, and to the north a button whose beam breaks glass and then strikes.
    let mut play = begin(&sketch(&["1b-g<|#@--1|E----"]), HISTORY_BYTES);
    take(&mut play, "d r");
    play.seek(0);
    let (room, bytes) = (play.room().clone(), play.history_bytes());
    assert_eq!(play.act(action("l")), Err(Refusal::Blocked));
    assert_eq!(play.act(action("u")), Err(Refusal::Beam(Pos::new(1, 0))));
    assert_eq!(play.room(), &room);
    assert_eq!(
        (play.steps(), play.future(), play.history_bytes()),
        (0, 2, bytes)
    );
}

#[test]
fn undo_and_redo_with_no_history_do_nothing() {
    let mut play = begin(&sketch(CORRIDOR), HISTORY_BYTES);
    assert_eq!((play.undo(), play.redo(), play.steps()), (None, None, 0));
    assert_eq!(play.room().board(), play.start());
}

#[test]
fn a_full_ring_forgets_its_oldest_steps_but_not_the_count_or_the_start() {
    let mut play = begin(&sketch(CORRIDOR), 8);
    take(&mut play, "r");
    for _ in 0..50 {
        take(&mut play, "r l");
    }
    assert_eq!((play.steps(), play.past()), (101, 8));
    while play.undo().is_some() {}
    assert_eq!(
        (play.steps(), play.room().board().player()),
        (93, Pos::new(2, 0))
    );
    assert!(play.restart());
    assert_eq!((play.steps(), play.room().board()), (0, play.start()));
}

#[test]
fn a_long_step_is_forgotten_whole() {
    let mut play = begin(&sketch(&["k@--E"]), 8);
    take(&mut play, "w r");
    assert_eq!((play.past(), play.history_bytes()), (2, 8));
    take(&mut play, "l");
    assert_eq!((play.past(), play.history_bytes()), (2, 2));
}

#[test]
fn walks_pushes_lifts_lays_and_toggles_take_a_byte_each() {
    let mut play = begin(&sketch(&["st###|-@$-."]), HISTORY_BYTES);
    take(&mut play, "n l n cn r r");
    assert_eq!((play.past(), play.history_bytes()), (6, 6));
}

#[test]
fn the_cartridges_ring_holds_ten_thousand_steps_with_a_fuse_and_a_restart_in_every_hundred() {
    let mut play = begin(&sketch(&["s@_s|E--#"]), HISTORY_BYTES);
    while play.past() < 10_000 {
        let past = play.past();
        (0..48).for_each(|_| drop(take(&mut play, "d u")));
        take(&mut play, "w e d");
        play.restart();
        assert_eq!(play.past(), past + 100);
    }
}

#[test]
fn a_step_count_from_a_save_cannot_overflow() {
    let mut play = begin(&sketch(CORRIDOR), HISTORY_BYTES);
    play.resume(u32::MAX, |_| ());
    take(&mut play, "r r");
    play.undo();
    play.seek(0);
    assert_eq!(play.steps(), u32::MAX);
}
