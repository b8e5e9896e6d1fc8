//! The notebook has a page for each thing that the player has met.

use flagstone_game::text::{self, notebook};
use flagstone_lettering::font;
use flagstone_rules::{Dir, Pos, SeamEnd};
use flagstone_samples::sketch;
use flagstone_save::Save;
use flagstone_tests::host::{Cartridge, Game};
use flagstone_tests::rooms::{corridor, yard};
use flagstone_tests::{Keys, draft};

/// Opens it from a room, turns every page, and goes back to the room.
fn pages(game: &mut Game) -> Vec<&'static str> {
    game.pause_and_choose(notebook::NAME, "screen notebook");
    game.assert_shows(notebook::buttons::WAND);
    let turn = || {
        let line = game.tap_for(Keys::DOWN, "item");
        let mut things = notebook::THINGS.into_iter();
        let (name, sentence) = things.find(|(name, _)| line.body() == format!("item {name}"))?;
        font::wrap(sentence, notebook::WIDTH).for_each(|words| game.assert_shows(words));
        Some(name)
    };
    let names = std::iter::from_fn(turn).collect();
    game.tap_for(Keys::B, "screen play");
    names
}

#[test]
fn it_grows_from_room_to_room_and_outlasts_the_power() {
    let cartridge = Cartridge::starting_in([corridor(), yard()]);
    let mut game = cartridge.start();
    game.moves("w");
    assert_eq!(pages(&mut game), ["Stairs", "Pit", "Sand"]);
    assert!(game.moves("e 3r").is_empty());
    game.expect("screen solved");
    game.tap_for(Keys::A, "level yard");
    game.tap_for(Keys::START, "saved");

    let mut game = game.switched_off_and_on(cartridge);
    game.expect("level corridor");
    assert_eq!(pages(&mut game), ["Stairs", "Crate", "Gem", "Pit", "Sand"]);
}

#[test]
fn a_room_with_everything_fills_it() {
    let mut board = sketch(&["@$.E_s-j-i|b-D-1-+-B-|t-L-^-R-/-|g-r-k-P---"]);
    let end = |x, is_arrival| SeamEnd::new(Pos::new(x, 0), Dir::North, is_arrival);
    board.set_seam(0, Some([end(0, false), end(6, true)]));
    let mut game = Cartridge::starting_in([draft("all", board)]).start();
    assert_eq!(pages(&mut game), notebook::THINGS.map(|(name, _)| name));
}

#[test]
fn what_is_in_the_solved_rooms_of_an_old_save_has_been_met() {
    let rooms = [("here", "@E"), ("solved", "@Ek"), ("unsolved", "@EP")];
    let cartridge = Cartridge::starting_in(rooms.map(|(id, row)| draft(id, sketch(&[row]))));
    let mut save = Save::new();
    save.milestones.from_version_1 = true;
    save.note_solution(cartridge.levels()["solved"], 1, [].into_iter());
    assert_eq!(
        pages(&mut cartridge.with_save(&save).start()),
        ["Stairs", "Keg"]
    );
}

#[test]
fn every_page_of_the_notebook_fits() {
    for (name, sentence) in text::notebook::THINGS {
        assert!(
            font::wrap(sentence, text::notebook::WIDTH).count() <= 4,
            "{name}"
        );
    }
}
