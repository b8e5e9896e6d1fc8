//! Each button is put into words when it is first of use.

use flagstone_controls::{Button, Control};
use flagstone_game::text::{self, prompt};
use flagstone_pack::write::LevelDraft;
use flagstone_samples::sketch;
use flagstone_save::Save;
use flagstone_stage::Picture;
use flagstone_tests::hints::hint_table;
use flagstone_tests::host::{Cartridge, Game};
use flagstone_tests::{Keys, draft};

/// Long enough for a prompt to come, and to count as read.
const PAUSE: u32 = 90;

fn lesson(id: &str, rows: &str) -> LevelDraft {
    let board = sketch(&[rows]);
    LevelDraft {
        teaches: true,
        hint_table: hint_table(&board),
        ..draft(id, board)
    }
}

/// Whether the prompt is in the status bar, after a pause.
fn prompts(game: &mut Game, phrase: &str) -> bool {
    game.wait(PAUSE);
    let parts = phrase.split(['@', '+']).map(str::trim);
    let mut words = parts.filter(|words| !words.is_empty());
    words.all(|words| game.find(words).is_some_and(|place| place.y >= 144))
}

fn again(game: &mut Game, cartridge: Cartridge) -> Game {
    game.pause_and_choose(text::RESTART, "screen play");
    game.tap_for(Keys::START, "saved");
    let mut game = game.switched_off_and_on(cartridge);
    game.expect("level");
    game
}

#[test]
fn a_lost_room_points_to_undo_until_it_can_be_won_and_only_the_first_time() {
    let cartridge = Cartridge::starting_in([lesson("room", "----|@$--|--.-|----")]);
    let mut game = cartridge.start();
    game.moves("r");
    assert!(!prompts(&mut game, prompt::LOST));
    game.moves("r d");
    assert!(prompts(&mut game, prompt::LOST));
    game.tap_for(Keys::B, "undo 2");
    assert!(prompts(&mut game, prompt::LOST));
    game.tap_for(Keys::B, "undo 1");
    assert!(!prompts(&mut game, prompt::LOST));
    game.assert_shows("room");

    let mut game = again(&mut game, cartridge);
    game.moves("r r");
    assert!(!prompts(&mut game, prompt::LOST));
}

#[test]
fn the_wand_is_taught_press_by_press_and_not_again_after_the_power_was_off() {
    let cartridge = Cartridge::starting_in([lesson("room", "s@-###|s--__E")]);
    let mut game = cartridge.start();
    assert!(prompts(&mut game, prompt::AIM));
    game.hold(Keys::A);
    game.tap(Keys::LEFT);
    assert!(prompts(&mut game, prompt::LIFT[1]));
    game.hold(Keys::empty());
    game.expect("step 1 w");
    game.moves("d r");
    assert!(prompts(&mut game, prompt::TURN));
    game.tap_for(Keys::L, "turn 3");
    assert!(prompts(&mut game, prompt::LAY[0]));

    let mut game = again(&mut game, cartridge);
    assert!(!prompts(&mut game, prompt::AIM));
}

#[test]
fn a_long_undo_tells_of_the_timeline_once() {
    let mut game = Cartridge::sketched(&["@-------E"]).start();
    for is_first in [true, false] {
        game.moves("5r");
        game.tap_for(Keys::B, "undo 4");
        assert!(!prompts(&mut game, prompt::TIMELINE[0]));
        game.press(Keys::B, 60);
        assert_eq!(prompts(&mut game, prompt::TIMELINE[0]), is_first);
    }
}

#[test]
fn a_large_room_tells_how_to_look_around_and_then_shows_its_name() {
    let mut game = Cartridge::sketched(&[&format!("@{}E", "-".repeat(30))]).start();
    game.wait(PAUSE);
    assert!(prompts(&mut game, prompt::LOOK));
    game.moves("8r");
    assert!(!prompts(&mut game, prompt::LOOK));
    game.assert_shows("sketch");
}

#[test]
fn the_first_room_that_adds_to_the_notebook_tells_of_it() {
    let rooms = [lesson("first", "@E"), lesson("second", "@$.")];
    let mut game = Cartridge::starting_in(rooms).start();
    assert!(prompts(&mut game, prompt::WALK));
    game.moves("r");
    game.expect("screen solved");
    game.tap_for(Keys::A, "level second");
    assert!(prompts(&mut game, prompt::NOTEBOOK));
}

#[test]
fn the_glyph_in_the_room_is_of_the_button_that_the_player_chose() {
    let mut save = Save::new();
    assert!(save.preferences.layout.assign(Control::Wand, Button::R));
    let cartridge = Cartridge::starting_in([lesson("room", "s@_E")]);
    let mut game = cartridge.with_save(&save).start();
    game.wait(PAUSE);
    let sprites = &game.console.hardware().sprites;
    let pictures = sprites.iter().map(|sprite| sprite.picture);
    let glyphs = pictures.filter(|picture| matches!(picture, Picture::Ui(..)));
    assert!(glyphs.eq([Picture::Ui(3, 0), Picture::Ui(4, 0)]));
}
