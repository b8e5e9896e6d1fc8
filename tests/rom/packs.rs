//! Added packs on the cartridge: as many and as large as they can be.

use flagstone_levels::parse_moves;
use flagstone_pack::MAX_LEVELS;
use flagstone_pack::write::LevelDraft;
use flagstone_samples::sketch;
use flagstone_tests::{Cartridge, Game, draft, memory_tour};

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
fn a_fifth_of_slow_ram_is_spare_with_every_pack_through_every_screen() {
    for (stage, used) in memory_tour() {
        assert!(used.slow_ram_spare >= (256 << 10) / 5, "{stage}: {used:?}");
    }
}
