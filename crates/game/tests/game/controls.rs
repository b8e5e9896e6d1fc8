//! The buttons in a level.

use flagstone_game::text;
use flagstone_tests::Keys;
use flagstone_tests::host::{Cartridge, Game};

fn hall() -> Game {
    Cartridge::sketched(&["---------------|-s@------------|--------------E"]).start()
}

#[test]
fn holding_a_direction_walks_on_and_stops_at_a_wall() {
    let mut game = hall();
    game.press(Keys::RIGHT, 300);
    assert_eq!(game.lines("step").len(), 12);
    assert_eq!(game.lines("refused"), ["refused r"]);
}

#[test]
fn a_rolled_thumb_makes_one_step() {
    let mut game = hall();
    game.hold(Keys::RIGHT);
    game.wait(1);
    game.hold(Keys::RIGHT | Keys::UP);
    game.wait(5);
    game.hold(Keys::empty());
    game.wait(30);
    assert_eq!(game.lines("step"), ["step 1 r"]);
}

#[test]
fn a_refused_walk_still_turns_the_player() {
    let mut game = Cartridge::sketched(&["s@-_E"]).start();
    assert_eq!(game.moves("w 2r"), [2]);
    game.tap_for(Keys::UP, "refused u");
    game.tap_for(Keys::RIGHT, "refused r");
    game.tap_for(Keys::A, "step 3 e");
}

#[test]
fn b_lowers_the_wand_without_undoing() {
    let mut game = hall();
    game.moves("r l");
    game.hold(Keys::A);
    game.wait(10);
    game.press(Keys::B, 60);
    game.hold(Keys::empty());
    game.wait(10);
    assert_eq!((game.lines("step").len(), game.lines("undo").len()), (2, 0));
}

#[test]
fn rewinding_stops_at_the_start_and_a_fresh_press_undoes_the_restart() {
    let mut game = hall();
    game.moves("5r");
    game.pause_and_choose(text::RESTART, "restart");
    game.moves("3r");
    game.press(Keys::B, 200);
    assert_eq!(game.lines("undo"), ["undo 2", "undo 1", "undo 0"]);
    game.tap_for(Keys::B, "undo 5");
}

#[test]
fn a_button_held_across_a_change_of_screen_does_not_act_twice() {
    let mut game = hall();
    game.moves("2r");
    for button in [Keys::A, Keys::B] {
        game.tap_for(Keys::START, "screen pause");
        game.press(button, 90);
        game.wait(10);
        assert_eq!(game.screen(), "play");
    }
    assert_eq!(game.lines("step").len(), 2);
    assert_eq!(game.lines("refused").len() + game.lines("undo").len(), 0);
}

#[test]
fn a_won_level_can_be_undone() {
    let mut game = Cartridge::sketched(&["@-E"]).start();
    game.moves("2r");
    game.expect("screen solved");
    game.tap_for(Keys::B, "undo 1");
    game.expect("screen play");
    game.tap_for(Keys::RIGHT, "solved sketch 2");
}

/// Holds Right, and has Up down for some frames once the walk is under way.
fn steps_with_up_held_for(frames: u32) -> String {
    let mut game = hall();
    game.hold(Keys::RIGHT);
    game.wait(16);
    game.press(Keys::UP, frames);
    game.wait(12);
    let steps = game.lines("step");
    steps.iter().map(|line| &line[line.len() - 1..]).collect()
}

#[test]
fn a_brush_of_another_direction_takes_no_step_and_does_not_slow_the_walk() {
    assert_eq!(steps_with_up_held_for(1), "rrrr");
}

#[test]
fn a_quick_tap_of_another_direction_still_takes_its_step() {
    assert!(steps_with_up_held_for(2).starts_with("rru"));
}

#[test]
fn a_first_press_of_one_frame_is_taken_at_once() {
    let mut game = hall();
    game.hold(Keys::RIGHT);
    game.wait(1);
    assert_eq!(game.lines("step"), ["step 1 r"]);
}

#[test]
fn a_brush_does_not_change_the_aim() {
    let mut game = hall();
    game.hold(Keys::A | Keys::LEFT);
    game.wait(10);
    game.press(Keys::UP, 1);
    game.hold(Keys::empty());
    game.expect("step 1 w");
}

#[test]
fn holding_both_turning_buttons_restarts_once_and_that_can_be_undone() {
    let mut game = hall();
    game.moves("w 3r");
    game.press(Keys::L | Keys::R, 10);
    assert!(game.lines("restart").is_empty(), "quick turns can overlap");
    game.press(Keys::L | Keys::R, 100);
    assert_eq!((game.lines("restart").len(), game.screen()), (1, "play"));
    game.tap_for(Keys::B, "undo 4");
}
