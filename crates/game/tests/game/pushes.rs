//! The count of pushes in a classic room.

use flagstone_game::text;
use flagstone_tests::host::{Cartridge, Game};
use flagstone_tests::{Device, Keys};

const HALL: &[&str] = &["-----------|@$--------."];

/// Once any prompt has left the status bar.
#[track_caller]
fn assert_pushes(game: &mut Game, count: u32) {
    for _ in 0..100 {
        game.wait(10);
        if game.find(text::hud::PUSHES).is_some() {
            break;
        }
    }
    let (label, wanted) = (game.find(text::hud::PUSHES), count.to_string());
    let label = label.expect("the bar counts pushes");
    let shown = game.find(&format!("{} {wanted}", text::hud::PUSHES));
    assert_eq!(shown.map(|it| it.x), Some(label.x), "{count} pushes");
}

#[test]
fn pushes_follow_steps_undo_restart_and_the_timeline() {
    let mut game = Cartridge::sketched(HALL).start();
    assert_pushes(&mut game, 0);
    game.moves("2r u d r");
    assert_pushes(&mut game, 3);
    game.tap_for(Keys::B, "undo");
    assert_pushes(&mut game, 2);
    game.pause_and_choose(text::RESTART, "restart");
    game.moves("r");
    assert_pushes(&mut game, 1);
    game.tap_for(Keys::SELECT, "screen timeline");
    game.tap_for(Keys::LEFT, "undo 0");
    game.tap_for(Keys::LEFT, "undo 4");
    game.tap_for(Keys::A, "screen play");
    assert_pushes(&mut game, 2);
    game.moves("7r");
    game.expect("screen solved");
    game.assert_shows(&text::pushes_and(9, &text::steps(11)));
}

#[test]
fn pushes_that_the_saved_history_no_longer_reaches_still_count() {
    let cartridge = Cartridge::sketched(HALL);
    let mut game = cartridge.start();
    game.moves("3r 1050(ud) r");
    game.tap_for(Keys::START, "saved");

    let mut game = cartridge.with_sram(&game.console.save_memory()).start();
    assert_pushes(&mut game, 4);
    game.tap_for(Keys::B, "undo");
    assert_pushes(&mut game, 3);
}

#[test]
fn a_room_that_is_not_classic_counts_only_steps() {
    let mut game = Cartridge::sketched(&["s@$-."]).start();
    game.wait(1000);
    assert_eq!(game.find(text::hud::PUSHES), None);
}
