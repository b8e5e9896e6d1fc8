//! Erasing progress, from each place where the options can be reached.

use flagstone_endless::Code;
use flagstone_game::text;
use flagstone_save::{Save, Status};
use flagstone_tests::endless::{run, save_with};
use flagstone_tests::host::{Cartridge, Game};
use flagstone_tests::{Keys, campaign, full_save, solution};

/// From the options, and back out of them.
fn erase(game: &mut Game, then: &str) {
    game.choose(text::options::ERASE_PROGRESS, "screen notice erase");
    game.tap_for(Keys::A, "screen notice erase-again");
    game.tap_for(Keys::SELECT, "erased");
    game.tap_for(Keys::B, then);
}

fn erase_from_pause(game: &mut Game) {
    game.pause_and_choose(text::OPTIONS, "screen options");
    erase(game, "screen play");
}

#[track_caller]
fn assert_no_progress(game: &Game) {
    let (status, save) = game.saved();
    assert_eq!((status, save.position()), (Status::Fine, None));
    assert_eq!(
        (save.records().len(), save.settings),
        (0, Save::new().settings)
    );
}

/// In this level, with the whole campaign solved.
fn playing(id: &str) -> Game {
    let levels = Cartridge::built().levels();
    let mut save = full_save(&levels);
    save.settings.last_level = Some(levels[id].key);
    let mut game = Cartridge::built().with_save(&save).title();
    game.choose(text::PLAY, "screen map");
    game.tap_for(Keys::A, &format!("level {id}"));
    game
}

#[test]
fn from_the_title_only_choices_and_the_workshop_stay() {
    let mut save = full_save(&Cartridge::built().levels());
    save.milestones.things_met.insert(1);
    save.preferences.autosave = false;
    save.add_workshop_room(b"a room").unwrap();
    let mut game = Cartridge::built().with_save(&save).title();
    game.choose(text::OPTIONS, "screen options");
    erase(&mut game, "screen title");
    assert_no_progress(&game);
    let (_, left) = game.saved();
    assert!(!left.milestones.things_met.contains(1) && !left.preferences.autosave);
    assert!(left.workshop_rooms().eq([b"a room"]));
}

#[test]
fn from_an_endless_pause_the_run_does_not_come_back() {
    let code = Code::new(None, 7);
    let mut game = Cartridge::built()
        .with_save(&save_with(run(code, 40)))
        .title();
    game.open_endless();
    game.enter_room(code, 40);
    erase_from_pause(&mut game);
    game.win_room(code, 40);
    game.assert_shows(text::solved::NOT_COUNTED);
    game.tap_for(Keys::A, "screen endless");
    assert_no_progress(&game);
}

#[test]
fn from_the_pause_of_a_level_high_up_nothing_of_it_comes_back() {
    let campaign = campaign();
    let last = campaign.levels().last().unwrap();
    let (mut game, moves) = (playing(&last.id), solution(last));
    game.play(&moves[..2]);
    erase_from_pause(&mut game);

    game.play(&moves[..2]);
    game.pause_and_choose(text::pause::HINT, "hint");
    game.tap_for(Keys::B, "screen play");
    game.tap_for(Keys::START, "saved");
    assert_no_progress(&game);
    game.tap_for(Keys::B, "screen play");
    game.play(&moves[2..]);
    game.expect("screen solved");
    assert_no_progress(&game);
}

#[test]
fn from_the_pause_of_the_first_level_it_starts_again_as_a_new_game() {
    let campaign = campaign();
    let first = campaign.levels().next().unwrap();
    let (mut game, moves) = (playing(&first.id), solution(first));
    game.play(&moves[..2]);
    erase_from_pause(&mut game);
    game.tap_for(Keys::START, "saved");
    assert_no_progress(&game);

    game.tap_for(Keys::B, "screen play");
    game.play(&moves);
    game.expect(&format!("solved {} {}", first.id, moves.len()));
    game.expect("screen solved");
    assert_eq!(game.saved().1.records().len(), 1);
}
