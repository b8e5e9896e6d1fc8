//! Watching a solution: the player's best, and the title's demo.

use flagstone_game::text;
use flagstone_levels::Campaign;
use flagstone_tests::host::{Cartridge, Game};
use flagstone_tests::rooms::corridor;
use flagstone_tests::{Keys, Player, campaign, in_repository, solution};

/// At the start of a replay of 25 steps.
fn watching() -> Game {
    let mut game = Cartridge::starting_in([corridor()]).start();
    game.moves("w e 10(rl) 3r");
    game.expect("screen solved");
    game.tap_for(Keys::SELECT, "screen replay");
    game
}

#[test]
fn a_replay_is_paused_stepped_both_ways_and_set_going_again() {
    let mut game = watching();
    game.tap(Keys::A);
    game.wait(1000);
    game.assert_shows("0/25");
    (0..4).for_each(|_| game.tap(Keys::RIGHT));
    game.tap(Keys::LEFT);
    game.wait(1000);
    game.assert_shows("3/25");
    game.tap_for(Keys::A, "replayed 25");
    game.expect("screen solved");
}

#[test]
fn stepping_stops_at_both_ends() {
    let mut game = watching();
    game.tap(Keys::LEFT);
    game.assert_shows("0/25");
    game.press(Keys::RIGHT, 600);
    game.assert_shows("25/25");
    game.tap_for(Keys::B, "screen solved");
}

#[test]
fn each_speed_is_much_faster_than_the_last() {
    let frames = [0, 1, 2].map(|presses| {
        let mut game = watching();
        let start = game.console.frame();
        (0..presses).for_each(|_| game.tap(Keys::R));
        game.assert_shows(&text::replay::speed(1 << presses));
        game.expect("replayed").frame - start
    });
    assert!(frames.is_sorted_by(|a, b| 2 * a > 3 * b), "{frames:?}");
}

#[test]
fn the_demo_plays_each_of_its_own_rooms_in_turn_and_none_is_the_towers() {
    let (demo, tower) = (in_repository("levels/demo.toml"), campaign());
    let mut game = Cartridge::built().title();
    for level in Campaign::read(&demo).unwrap().levels() {
        assert!(tower.levels().all(|other| other.board != level.board));
        game.wait(600);
        game.expect(&format!("replayed {}", solution(level).len()));
        game.expect("screen title");
    }
}
