//! Choosing the buttons.

use fastrand::Rng;
use flagstone_controls::{Button, Control, Layout};
use flagstone_game::text::{self, buttons as item};
use flagstone_save::Save;
use flagstone_tests::host::{Cartridge, Game};
use flagstone_tests::rooms::yard;
use flagstone_tests::{Device, Keys, load, sram_with};

/// From a room, makes these choices and goes back to it.
fn choose(game: &mut Game, choices: &[(&str, Keys)]) {
    game.pause_and_choose(text::OPTIONS, "screen options");
    game.choose(item::HEADING, "screen buttons");
    for &(name, key) in choices {
        game.point_at(name);
        game.tap(Keys::A);
        if !key.is_empty() {
            game.assert_shows(item::PRESS_ONE);
            game.tap(key);
        }
    }
    game.tap_for(Keys::B, "screen options");
    game.tap_for(Keys::B, "screen play");
}

#[test]
fn chosen_buttons_work_in_a_room_and_outlast_the_power() {
    let cartridge = Cartridge::starting_in([yard()]);
    let mut game = cartridge.start();
    choose(&mut game, &[(item::WAND, Keys::R), (item::UNDO, Keys::L)]);

    let mut game = cartridge.with_sram(&game.console.save_memory()).start();
    game.hold(Keys::R);
    game.tap(Keys::LEFT);
    game.hold(Keys::empty());
    game.expect("step 1 w");
    game.tap_for(Keys::A, "turn 1");
    game.tap_for(Keys::B, "turn 0");
    game.press(Keys::A | Keys::B, 30);
    game.expect("restart");
    game.tap_for(Keys::L, "undo 1");
}

#[test]
fn restart_can_have_a_button_and_the_timeline_then_takes_the_two_that_turn() {
    let mut game = Cartridge::starting_in([yard()]).start();
    choose(&mut game, &[(text::RESTART, Keys::SELECT)]);
    game.moves("w");
    game.tap_for(Keys::SELECT, "restart");
    game.press(Keys::L | Keys::R, 30);
    assert_eq!(game.screen(), "timeline");
}

#[test]
fn start_backs_out_of_a_choice_and_the_usual_buttons_can_be_put_back() {
    let mut game = Cartridge::starting_in([yard()]).start();
    choose(&mut game, &[(item::WAND, Keys::START)]);
    assert_eq!(game.saved().1.preferences.layout, Layout::USUAL);
    choose(&mut game, &[(item::WAND, Keys::B)]);
    assert_ne!(game.saved().1.preferences.layout, Layout::USUAL);
    choose(&mut game, &[(item::DEFAULTS, Keys::empty())]);
    assert_eq!(game.saved().1.preferences.layout, Layout::USUAL);
}

#[test]
fn after_any_choices_each_button_has_one_control_and_the_save_keeps_them() {
    let (mut rng, mut save) = (Rng::with_seed(1), Save::new());
    for _ in 0..200 {
        let layout = &mut save.preferences.layout;
        let control = rng.choice(Control::ALL).unwrap();
        let button = rng.choice(Layout::BUTTONS).unwrap();
        assert!(layout.assign(control, button) && !layout.assign(control, Button::Up));
        assert_eq!(layout.control(button), Some(control));
        assert!(
            Layout::BUTTONS
                .iter()
                .all(|&it| layout.control(it).is_some())
        );
        assert!(matches!(
            layout.chord(),
            Control::Timeline | Control::Restart
        ));
        assert_eq!(load(&sram_with(&save)).1.preferences, save.preferences);
    }
}
