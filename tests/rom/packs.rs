//! Added packs on the cartridge: as many and as large as they can be.

use flagstone_game::text;
use flagstone_headless::Keys;
use flagstone_levels::parse_moves;
use flagstone_pack::write::LevelDraft;
use flagstone_pack::{MAX_LEVELS, Shelf};
use flagstone_samples::sketch;
use flagstone_tests::{Cartridge, Game, draft};

fn one_push(id: &str) -> LevelDraft {
    draft(id, sketch(&["@$."]))
}

#[test]
fn the_last_of_nine_hundred_levels_is_played() {
    let others = (1..MAX_LEVELS).map(|number| one_push(&number.to_string()));
    let cartridge = Cartridge::built().with_pack("many", others, false);
    let mut game = cartridge.with_pack("one", [one_push("last")], true).start();
    game.moves("r");
    game.expect("solved last 1");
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
    game.open_endless();
    game.choose(text::endless::NEW_RUN, "screen shapes");
    game.tap_for(Keys::A, "level");
    game.wait(300);
    game.tap_for(Keys::START, "screen pause");
    game.choose(text::OPTIONS, "screen options");
    game.choose(text::options::ERASE_PROGRESS, "screen notice erase");
    game.wait(5 * 60 * 60);
    game.expect("screen sleep");
    game.wait(30);
    game.tap_for(Keys::L | Keys::R | Keys::SELECT, "woke");
}
