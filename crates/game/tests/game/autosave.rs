//! Saving in the course of play.

use flagstone_game::{SAVED_SIGN, text};
use flagstone_tests::host::{Cartridge, Game};
use flagstone_tests::{Keys, Player};

const SECOND: u32 = 60;

fn room() -> Cartridge {
    Cartridge::sketched(&["@$-.|----"])
}

/// How many entries the save has for the room.
fn saved_steps(game: &Game) -> usize {
    game.saved().1.position().map_or(0, |saved| saved.cursor)
}

fn has_sign(game: &Game) -> bool {
    let sprites = &game.console.hardware().sprites;
    sprites.iter().any(|one| one.picture == SAVED_SIGN[0].0)
}

/// Takes a step every so many frames, for this long, and gives the frames of the saves.
fn pace(game: &mut Game, interval: u32, frames: u32) -> Vec<u32> {
    let end = game.console.frame() + frames;
    while game.console.frame() < end {
        for key in [Keys::DOWN, Keys::UP] {
            game.tap(key);
            game.wait(interval - 4);
        }
    }
    let saves = game.console.log().iter().filter(|one| one.matches("saved"));
    saves.map(|line| line.frame).collect()
}

#[test]
fn five_idle_seconds_after_a_change_it_saves_once_and_says_so() {
    let mut game = room().start();
    game.wait(60 * SECOND);
    game.moves("r d");
    game.wait(5 * SECOND - 10);
    assert_eq!((saved_steps(&game), has_sign(&game)), (0, false));
    game.wait(20);
    assert_eq!((saved_steps(&game), has_sign(&game)), (2, true));
    game.wait(2 * SECOND);
    assert!(!has_sign(&game));
    game.wait(200 * SECOND);
    assert_eq!(game.lines("saved").len(), 1);
}

#[test]
fn a_slow_player_is_saved_every_thirty_seconds_and_no_more_often() {
    let saves = pace(&mut room().start(), 6 * SECOND, 300 * SECOND);
    assert!(saves.len() >= 9, "{saves:?}");
    assert!(saves.is_sorted_by(|a, b| b - a >= 30 * SECOND), "{saves:?}");
}

#[test]
fn unbroken_play_is_saved_every_two_minutes() {
    for interval in [10, 4 * SECOND] {
        let mut game = room().start();
        let start = game.console.frame();
        let mut saves = pace(&mut game, interval, 400 * SECOND);
        assert_eq!(saves.len(), 3);
        saves.insert(0, start);
        // The console shows a little under 60 frames a second.
        assert!(saves.is_sorted_by(|a, b| b - a < 119 * SECOND), "{saves:?}");
    }
}

#[test]
fn a_step_followed_by_nothing_but_refusals_is_saved_within_two_minutes() {
    let mut game = room().start();
    game.moves("d");
    for _ in 0..118 {
        game.tap(Keys::LEFT);
        game.wait(SECOND - 4);
    }
    assert_eq!(saved_steps(&game), 1);
}

#[test]
fn an_undo_and_a_place_on_the_timeline_are_saved_too() {
    let mut game = room().start();
    game.moves("d r r");
    game.tap_for(Keys::START, "saved");
    game.tap_for(Keys::B, "screen play");
    game.tap_for(Keys::B, "undo 2");
    game.wait(6 * SECOND);
    assert_eq!(saved_steps(&game), 2);
    game.tap_for(Keys::SELECT, "screen timeline");
    game.tap_for(Keys::LEFT, "undo 1");
    game.wait(30 * SECOND);
    assert_eq!(saved_steps(&game), 1);
}

#[test]
fn what_a_pause_saved_or_a_boot_resumed_is_not_saved_again() {
    let mut game = room().start();
    game.moves("d");
    game.tap_for(Keys::START, "saved");
    game.tap_for(Keys::B, "screen play");
    game.wait(60 * SECOND);
    assert_eq!(game.lines("saved").len(), 1);

    let mut game = game.switched_off_and_on(room());
    game.expect("resumed 1");
    game.wait(60 * SECOND);
    assert_eq!(game.console.hardware().sram_writes, 0);
}

#[test]
fn presses_made_during_a_slow_autosave_are_all_obeyed() {
    let mut game = room().start();
    game.moves("d");
    game.console.slow_jobs(40);
    game.wait(5 * SECOND + 5);
    game.console.slow_jobs(0);
    for key in [Keys::RIGHT, Keys::RIGHT, Keys::LEFT] {
        game.tap(key);
    }
    assert_eq!(game.lines("saved").len() + game.lines("step").len(), 1);
    game.expect("autosaved");
    game.expect("step 4 l");
}

#[test]
fn with_the_option_off_nothing_is_written_in_play() {
    let mut game = room().start();
    game.pause_and_choose(text::OPTIONS, "screen options");
    game.point_at(text::options::AUTOSAVE);
    game.tap(Keys::A);
    game.tap_for(Keys::B, "saved");

    let mut game = game.switched_off_and_on(room());
    game.expect("level");
    pace(&mut game, 6 * SECOND, 200 * SECOND);
    assert_eq!(game.console.hardware().sram_writes, 0);
}

#[test]
fn no_sign_shows_when_nothing_can_be_saved() {
    let mut game = room().without_sram().switch_on();
    game.expect("screen notice no-memory");
    game.tap_for(Keys::A, "level");
    game.moves("d");
    for _ in 0..10 * SECOND {
        game.wait(1);
        assert!(!has_sign(&game));
    }
    assert_eq!(game.screen(), "play");
}
