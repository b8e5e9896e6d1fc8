//! Added packs on the cartridge: full ones, and damaged ones.

use flagstone_headless::Keys;
use flagstone_levels::parse_moves;
use flagstone_pack::write::LevelDraft;
use flagstone_pack::{MAX_LEVELS, Shelf};
use flagstone_samples::sketch;
use flagstone_tests::{Cartridge, Game, draft};

fn one_push(id: &str) -> LevelDraft {
    draft(id, sketch(&["@$."]))
}

/// Flips a bit of the last place where the ROM has this text.
fn damaged_at(mut cartridge: Cartridge, text: &str) -> Cartridge {
    let at = cartridge
        .rom
        .windows(text.len())
        .rposition(|bytes| bytes == text.as_bytes());
    cartridge.rom[at.unwrap()] ^= 1;
    cartridge
}

#[test]
fn the_last_of_nine_hundred_levels_is_played() {
    let others = (1..MAX_LEVELS).map(|number| one_push(&number.to_string()));
    let cartridge = Cartridge::built().with_pack("many", others, false);
    let mut game = cartridge.with_pack("one", [one_push("last")], true).start();
    game.moves("r");
    game.expect("solved last 1");
}

#[test]
fn a_damaged_pack_is_passed_over_with_a_message() {
    let cartridge = Cartridge::built().with_pack("spoilt-pack", [one_push("a")], false);
    let cartridge = cartridge.with_pack("sound", [one_push("b")], true);
    let mut game = damaged_at(cartridge, "spoilt-pack").switch_on();
    game.expect("screen notice pack");
    game.tap_for(Keys::A, "level b");
    game.moves("r");
    game.expect("solved b 1");
}

#[test]
fn a_damaged_level_is_not_played() {
    let cartridge = Cartridge::starting_in([one_push("spoilt-level"), one_push("b")]);
    let mut game = damaged_at(cartridge, "spoilt-level").switch_on();
    game.expect("screen notice level");
    game.tap_for(Keys::A, "screen map");
    assert!(game.lines("level").is_empty());
}

/// Boots into a level that has this solution and no hint table.
fn with_recorded(room: &str, moves: &str) -> Game {
    let level = LevelDraft {
        solution: parse_moves(moves).unwrap(),
        ..draft("recorded", sketch(&[room]))
    };
    Cartridge::starting_in([level]).start()
}

#[test]
fn a_level_whose_solution_is_larger_than_ram_is_played() {
    let mut game = with_recorded("-@$.", "150000(lr) r");
    game.moves("r");
    game.expect("solved recorded 1");
}

#[test]
fn hints_from_a_solution_that_goes_in_a_circle_still_win() {
    let mut game = with_recorded("s@-E", "w w r r");
    game.tap_for(Keys::START, "screen pause");
    game.tap(Keys::DOWN);
    game.tap_for(Keys::A, "hint unknown");
    game.tap_for(Keys::A, "hint next rr");
    game.tap_for(Keys::A, "solved recorded 2");
}

#[test]
fn the_heap_holds_every_pack_with_endless_and_one_dialog_over_another() {
    let mut cartridge = Cartridge::built();
    for pack in 0..Shelf::MAX_PACKS {
        // Ten levels take two pages of the map, and the first pack has what is left over.
        let others = 10 * (Shelf::MAX_PACKS - 1);
        let count = if pack == 0 { MAX_LEVELS - others } else { 10 };
        let levels = (0..count).map(|number| one_push(&number.to_string()));
        cartridge = cartridge.with_pack(&pack.to_string(), levels, false);
    }
    let mut game = cartridge.title();
    game.choose(1, "screen endless");
    game.choose(0, "screen shapes");
    game.choose(0, "level");
    game.wait(300);
    game.tap_for(Keys::START, "screen pause");
    game.choose(4, "screen options");
    game.choose(7, "screen notice erase");
    game.wait(5 * 60 * 60);
    game.expect("screen sleep");
    game.wait(30);
    game.tap_for(Keys::L | Keys::R | Keys::SELECT, "woke");
}
