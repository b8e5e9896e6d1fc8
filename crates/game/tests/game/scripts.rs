//! Scripts for release 0.1.0 reach the pause menu's items by counting presses.

use flagstone_tests::Keys;
use flagstone_tests::host::Cartridge;

#[test]
fn the_pause_menus_items_are_as_many_presses_away_as_in_the_first_release() {
    for (key, presses, line) in [
        (Keys::DOWN, 1, "screen hint"),
        (Keys::DOWN, 3, "screen map"),
        (Keys::DOWN, 4, "screen options"),
        (Keys::UP, 1, "screen sleep"),
        (Keys::UP, 2, "screen options"),
    ] {
        let mut game = Cartridge::sketched(&["@-E"]).start();
        game.tap_for(Keys::START, "screen pause");
        (0..presses).for_each(|_| game.tap(key));
        game.tap_for(Keys::A, line);
    }
}
