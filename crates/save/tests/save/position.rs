//! The level in progress.

use fastrand::Rng;
use flagstone_rules::{Board, Play};
use flagstone_samples::{crowded_level, lively_action, random_level, sketch};
use flagstone_save::{KEPT_PAST, Level, MAX_BOARD_BYTES, MAX_ENTRIES, Save};

use crate::games::{begin, level, pacing};
use crate::reloaded;

fn suspended(play: &Play<Vec<u8>>) -> Save {
    let mut save = Save::new();
    save.suspend(level(0), 2, play, &mut Board::default());
    reloaded(&save)
}

/// Checks that the play comes back at the same step, and gives how far it can undo and redo.
fn resume(play: Play<Vec<u8>>) -> (usize, usize) {
    let mut resumed = begin(play.start());
    let save = suspended(&play);
    assert_eq!(save.position().unwrap().hints, 2);
    assert!(save.position().unwrap().restore(level(0), &mut resumed));
    let kept = (resumed.past(), resumed.future());
    assert_same_history(resumed, play);
    kept
}

/// Both stand alike, and redo and undo alike for as far as `resumed` reaches.
#[track_caller]
pub fn assert_same_history(mut resumed: Play<Vec<u8>>, mut play: Play<Vec<u8>>) {
    assert_eq!(
        (resumed.room(), resumed.steps()),
        (play.room(), play.steps())
    );
    while let Some(change) = resumed.redo() {
        assert_eq!(Some(change), play.redo());
    }
    while let Some(change) = resumed.undo() {
        assert_eq!(Some(change), play.undo());
    }
    assert_eq!(
        (resumed.room(), resumed.steps()),
        (play.room(), play.steps())
    );
}

pub fn random_play(rng: &mut Rng, board: &Board, turns: usize) -> Play<Vec<u8>> {
    let mut play = begin(board);
    for _ in 0..turns {
        match rng.u8(..100) {
            0 => drop(play.restart()),
            1..10 => drop(play.undo()),
            _ => drop(play.act(lively_action(rng, play.room()))),
        }
    }
    play.seek(play.past().saturating_sub(rng.usize(..10)));
    play
}

#[test]
pub fn random_plays_resume_at_the_same_step_with_undo_and_redo() {
    let mut cut_short = 0;
    for seed in 0..300 {
        let mut rng = Rng::with_seed(seed);
        let board = if seed < 5 {
            crowded_level(&mut rng)
        } else {
            random_level(&mut rng)
        };
        let play = random_play(&mut rng, &board, if seed < 40 { 4000 } else { 100 });
        cut_short += usize::from(play.past() > KEPT_PAST);
        let expected = (play.past().min(KEPT_PAST), play.future());
        assert_eq!(resume(play), expected, "seed {seed}");
    }
    assert!(cut_short > 10, "{cut_short}");
}

#[test]
fn the_last_two_thousand_steps_can_be_undone() {
    for steps in [0, 1, 1999, 2000, 2001, 20_000] {
        assert_eq!(resume(pacing(steps)), (steps.min(2000), 0));
    }
}

#[test]
fn steps_to_redo_fill_what_room_is_left() {
    for past in [0, 500, 2500] {
        let mut play = pacing(5000);
        play.seek(past);
        let kept = past.min(KEPT_PAST);
        assert_eq!(resume(play), (kept, MAX_ENTRIES - kept));
    }
}

#[test]
fn restart_reaches_the_true_start_after_resuming() {
    let play = pacing(3000);
    let mut resumed = begin(play.start());
    assert!(
        suspended(&play)
            .position()
            .unwrap()
            .restore(level(0), &mut resumed)
    );
    assert!(resumed.restart());
    assert_eq!((resumed.room().board(), resumed.steps()), (play.start(), 0));
}

#[test]
fn a_position_that_no_longer_fits_its_level_is_dropped() {
    let save = suspended(&pacing(9));
    let same = pacing(0).start().clone();
    let cases = [
        (level(1), same.clone()),
        (
            Level {
                fingerprint: 7,
                ..level(0)
            },
            same,
        ),
        // An edit that the fingerprint missed shows when a move is refused.
        (level(0), sketch(&["@$-.|-#--"])),
    ];
    for (level, board) in cases {
        let mut play = begin(&board);
        assert!(!save.position().unwrap().restore(level, &mut play));
        assert_eq!(
            (play.room().board(), play.steps(), play.past()),
            (&board, 0, 0)
        );
    }
}

#[test]
fn a_position_far_from_the_start_is_dropped_if_an_edit_leaves_it_two_players() {
    let save = suspended(&pacing(3000));
    let board = sketch(&["-$-.|---@"]);
    let mut play = begin(&board);
    assert!(!save.position().unwrap().restore(level(0), &mut play));
    assert_eq!(play.room().board(), &board);
}

#[test]
fn a_board_that_differs_in_every_cell_fits_the_room_kept_for_it() {
    let mut bytes = 0;
    let board = crowded_level(&mut Rng::with_seed(0));
    board.write_difference(&Board::new(32, 32), |_| bytes += 1);
    let largest_hand = 1 + 3 * flagstone_rules::MAX_LOOSE;
    assert!(bytes + largest_hand < MAX_BOARD_BYTES, "{bytes}");
}
