//! Rooms that are larger than the screen.

use flagstone_stage::Picture;
use flagstone_tests::Keys;
use flagstone_tests::host::{Cartridge, Game};
use flagstone_tests::rooms::yard;

use crate::pixels::{BATTERY, PLAYER, SETTLE, find_miniature};

const EAST_TO_STAIRS: Picture = Picture::Ui(3, 3);
const EAST_TO_GEM: Picture = Picture::Ui(7, 2);
const WEST: Picture = Picture::Ui(5, 2);

/// With a slab to the south of the player.
fn hall() -> Cartridge {
    let row = "-".repeat(30);
    Cartridge::sketched(&[&format!("@{row}B|s{row}E")])
}

fn shows_both_ends(game: &Game) -> bool {
    [PLAYER, BATTERY]
        .iter()
        .all(|&thing| find_miniature(game, thing, false).is_some())
}

fn cues(game: &mut Game) -> Vec<Picture> {
    game.wait(SETTLE);
    let sprites = &game.console.hardware().sprites;
    let pictures = sprites.iter().map(|sprite| sprite.picture);
    pictures
        .filter(|picture| matches!(picture, Picture::Ui(_, 2..)))
        .collect()
}

#[test]
fn it_is_shown_whole_on_entry_until_a_press_which_is_obeyed_at_once() {
    let mut game = hall().start();
    game.wait(30);
    assert!(shows_both_ends(&game));
    game.hold(Keys::RIGHT);
    game.wait(2);
    assert_eq!(game.lines("step"), ["step 1 r"]);
    assert!(!shows_both_ends(&game));

    let mut left_alone = hall().start();
    left_alone.wait(150);
    assert!(!shows_both_ends(&left_alone));
    assert!(hall().start().moves("d 31r").is_empty());
}

#[test]
fn the_edges_point_to_what_lies_beyond_them() {
    let mut game = hall().start();
    assert_eq!(cues(&mut game), [EAST_TO_STAIRS]);
    game.moves("15r");
    assert_eq!(cues(&mut game), [EAST_TO_STAIRS, WEST]);
    game.moves("15r");
    assert_eq!(cues(&mut game), [WEST]);

    let mut game = Cartridge::sketched(&[&format!("@-|{}.$-E", "-".repeat(26))]).start();
    assert_eq!(cues(&mut game), [EAST_TO_GEM]);
    assert_eq!(cues(&mut Cartridge::starting_in([yard()]).start()), []);
}

#[test]
fn a_held_turning_button_shows_it_whole_and_then_scrolls_it_without_a_step() {
    let mut game = hall().start();
    game.hold(Keys::L);
    game.expect("screen look");
    game.wait(1);
    assert!(shows_both_ends(&game));
    let start = game.console.hardware().scroll;
    game.press(Keys::RIGHT, 60);
    assert!(!shows_both_ends(&game));
    assert!(game.console.hardware().scroll.x > start.x + 100);
    game.hold(Keys::DOWN);
    game.expect("screen play");
    game.wait(2);
    assert_eq!(game.lines("step"), ["step 1 d"]);
}

#[test]
fn looking_with_a_slab_leaves_it_unturned_but_a_slow_press_still_turns_it() {
    let mut game = hall().start();
    game.moves("s");
    game.press(Keys::R, 30);
    assert_eq!(game.screen(), "play");
    game.press(Keys::R, 60);
    assert_eq!(game.lines("screen look").len(), 1);
    assert_eq!(game.lines("turn"), ["turn 1", "turn 2", "turn 1"]);
}

#[test]
fn a_room_that_fits_has_nothing_to_look_for() {
    let mut game = Cartridge::starting_in([yard()]).start();
    game.moves("w");
    game.press(Keys::R, 100);
    assert_eq!(game.lines("screen"), ["screen play"]);
    assert_eq!(game.lines("turn"), ["turn 1"]);
}
