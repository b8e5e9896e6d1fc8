//! The options, and what they do in a level.

use flagstone_game::text::{self, options as item};
use flagstone_save::{Options, Save, Speed};
use flagstone_tests::Keys;
use flagstone_tests::host::Cartridge;
use flagstone_tests::rooms::{corridor, yard};

#[test]
fn every_option_is_changed_and_saved() {
    let mut game = Cartridge::built().title();
    game.choose(text::OPTIONS, "screen options");
    for name in [
        item::MUSIC,
        item::EFFECTS,
        item::REPEAT,
        item::ANIMATION,
        item::SCREEN,
        item::FLASHING,
        item::OPEN_ALL,
    ] {
        game.point_at(name);
        game.tap(Keys::LEFT);
    }
    game.tap_for(Keys::B, "saved");
    let expected = Options {
        music_volume: 6,
        effects_volume: 6,
        repeat_speed: Speed::Slow,
        animation_speed: Speed::Slow,
        unlit_colours: true,
        calm: true,
        open_all: true,
    };
    assert_eq!(game.saved().1.settings.options, expected);
    game.expect("screen title");
    game.choose(text::PLAY, "screen map");
    game.tap(Keys::DOWN);
    game.tap_for(Keys::A, "level");
}

#[test]
fn erasing_is_asked_twice() {
    let mut game = Cartridge::starting_in([corridor(), yard()]).start();
    game.moves("w e 3r");
    game.expect("screen solved");
    game.tap_for(Keys::A, "level yard");
    game.pause_and_choose(text::OPTIONS, "screen options");
    game.choose(item::ERASE_PROGRESS, "screen notice erase");
    game.tap_for(Keys::A, "screen notice erase-again");
    game.tap(Keys::A);
    game.tap(Keys::B);
    game.wait(30);
    assert_eq!(game.saved().1.records().len(), 1);
    game.tap_for(Keys::A, "screen notice erase");
    game.tap_for(Keys::A, "screen notice erase-again");
    game.tap_for(Keys::SELECT, "erased");
    assert_eq!(game.saved().1.records().len(), 0);
}

#[test]
fn a_held_direction_walks_further_at_each_repeat_speed() {
    let steps = Speed::ALL.map(|speed| {
        let mut save = Save::new();
        save.settings.options.repeat_speed = speed;
        let hall = Cartridge::sketched(&["@-------------|-------------E"]);
        let mut game = hall.with_save(&save).start();
        game.press(Keys::RIGHT, 60);
        game.lines("step").len()
    });
    assert!(steps.is_sorted_by(|a, b| a < b), "{steps:?}");
}

#[test]
fn the_list_scrolls_with_its_values() {
    let mut game = Cartridge::built().title();
    game.choose(text::OPTIONS, "screen options");
    game.wait(1);
    assert_eq!(game.find(item::ERASE_PROGRESS), None);
    game.point_at(item::ERASE_PROGRESS);
    game.assert_shows(item::ERASE_PROGRESS);
    assert_eq!(game.find(item::MUSIC), None);
    let [name, value] = [item::SCREEN, item::LIT_UNLIT[0]].map(|words| game.find(words).unwrap());
    assert_eq!(name.y, value.y);
    game.tap(Keys::DOWN);
    game.assert_shows(item::MUSIC);
}
