//! Every screen around the levels, by button presses.

use flagstone_levels::parse_moves;
use flagstone_pack::write::LevelDraft;
use flagstone_samples::sketch;
use flagstone_save::{Options, Save, Speed};
use flagstone_tests::{Cartridge, Game, Keys, assert_pinned, campaign, draft, solution};

/// Long enough for a fade.
const SETTLE: u32 = 30;

fn yard() -> LevelDraft {
    LevelDraft {
        title: "The Yard".into(),
        author: "A. Mason".into(),
        hint: "The floor behind you is of more use ahead.".into(),
        solution: parse_moves("w e r d 2r").unwrap(),
        is_shortest: true,
        ..draft("yard", sketch(&["s@_---|##-$.E"]))
    }
}

fn corridor() -> LevelDraft {
    LevelDraft {
        solution: parse_moves("w e 3r").unwrap(),
        is_shortest: true,
        ..draft("corridor", sketch(&["s@_-E"]))
    }
}

#[track_caller]
fn pin(game: &mut Game, name: &str) {
    game.wait(SETTLE);
    game.assert_picture(name);
}

#[track_caller]
fn pause_and_choose(game: &mut Game, down: usize, words: &str) {
    game.tap_for(Keys::START, "screen pause");
    game.choose(down, words);
}

#[test]
fn the_title_plays_a_demo_when_left_alone_and_any_button_ends_it() {
    let mut game = Cartridge::built().title();
    pin(&mut game, "title");
    game.wait(600);
    game.expect("screen demo");
    game.expect("replayed");
    game.expect("screen title");
    game.wait(600);
    game.expect("screen demo");
    game.tap_for(Keys::A, "screen title");
    game.wait(SETTLE);
    assert_eq!(game.screen(), "title");
    assert_eq!(game.saved().1, Save::new());
}

#[test]
fn the_map_opens_levels_as_they_are_solved() {
    let campaign = campaign();
    let levels = &campaign.worlds[0].levels;
    let mut game = Cartridge::built().title();
    game.choose(0, "screen map");
    game.tap_for(Keys::RIGHT, &format!("cursor {}", levels[1].id));
    game.tap_for(Keys::A, "locked");
    game.tap(Keys::LEFT);
    game.tap_for(Keys::A, &format!("level {}", levels[0].id));
    game.play(&solution(&levels[0]));
    game.expect("screen solved");
    game.tap_for(Keys::START, "screen map");
    game.tap(Keys::RIGHT);
    game.tap_for(Keys::A, &format!("level {}", levels[1].id));
}

#[test]
fn a_pack_keeps_its_own_progress_and_replays_the_best_solution() {
    let mut game = Cartridge::starting_in([corridor(), yard()]).start();
    game.moves("w e r l 3r");
    game.expect("screen solved");
    pin(&mut game, "solved");
    game.tap_for(Keys::SELECT, "replayed 7");
    game.expect("screen solved");
    game.tap_for(Keys::A, "level yard");
    pause_and_choose(&mut game, 3, "screen map");
    game.tap_for(Keys::LEFT, "cursor corridor");
    pin(&mut game, "map");
    game.tap_for(Keys::SELECT, "screen replay");
    pin(&mut game, "replay");
    game.expect("replayed 7");
    game.expect("screen map");
    game.tap_for(Keys::A, "level corridor");
    game.moves("w e 3r");
    game.expect("screen solved");
    pin(&mut game, "solved-in-the-fewest");
    game.tap_for(Keys::SELECT, "replayed 5");
}

#[test]
fn the_timeline_scrubs_both_ways_and_play_goes_on_from_there() {
    let mut game = Cartridge::starting_in([yard()]).start();
    game.moves("w e 4r 2l");
    game.tap_for(Keys::SELECT, "screen timeline");
    game.tap_for(Keys::LEFT, "undo 7");
    game.tap_for(Keys::L, "undo 2");
    pin(&mut game, "timeline");
    game.tap_for(Keys::UP, "undo 0");
    game.tap_for(Keys::R, "redo 1");
    game.tap_for(Keys::B, "redo 8");
    game.expect("screen play");

    game.tap_for(Keys::SELECT, "screen timeline");
    game.press(Keys::LEFT, 120);
    game.expect("undo 0");
    game.tap_for(Keys::RIGHT, "redo 1");
    game.tap_for(Keys::A, "screen play");
    game.tap_for(Keys::UP, "refused u");
    game.moves("e");
    game.expect("step 2 e");
}

#[test]
fn a_level_with_no_table_says_so_and_offers_its_recorded_solution() {
    let level = LevelDraft {
        hint: yard().hint,
        ..corridor()
    };
    let mut game = Cartridge::starting_in([level]).start();
    game.moves("l");
    pause_and_choose(&mut game, 1, "hint nudge");
    pin(&mut game, "hint-nudge");
    game.tap_for(Keys::A, "hint unknown");
    pin(&mut game, "hint-unknown");
    game.tap_for(Keys::A, "restart");
    game.expect("hint next w");
    game.tap_for(Keys::A, "hint next e");
    pin(&mut game, "hint-lay");
    game.tap_for(Keys::A, "hint next rrr");
    game.tap_for(Keys::B, "screen play");
    pin(&mut game, "hint-walk");
    game.moves("3r");
    game.expect("saved");
    assert!(
        game.saved()
            .1
            .records()
            .all(|record| record.solved && record.hints > 0)
    );
}

#[test]
fn a_large_level_can_be_looked_around() {
    let row = "-".repeat(30);
    let mut game = Cartridge::sketched(&[&format!("@{row}|{row}E")]).start();
    game.wait(SETTLE);
    let at_the_player = game.picture();
    pause_and_choose(&mut game, 3, "screen look");
    game.press(Keys::RIGHT, 120);
    pin(&mut game, "look-around");
    game.tap_for(Keys::B, "screen play");
    game.wait(100);
    assert_eq!(game.picture().differences(&at_the_player).next(), None);
}

#[test]
fn every_option_is_changed_and_saved() {
    let mut game = Cartridge::built().title();
    game.choose(2, "screen options");
    pin(&mut game, "options");
    for _ in 0..7 {
        game.tap(Keys::LEFT);
        game.tap(Keys::DOWN);
    }
    pin(&mut game, "options-changed");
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
    game.choose(0, "screen map");
    game.tap(Keys::DOWN);
    game.tap_for(Keys::A, "level");
}

#[test]
fn erasing_is_asked_twice() {
    let mut game = Cartridge::starting_in([corridor(), yard()]).start();
    game.moves("w e 3r");
    game.expect("screen solved");
    game.tap_for(Keys::A, "level yard");
    pause_and_choose(&mut game, 4, "screen options");
    game.choose(7, "screen notice erase");
    game.tap_for(Keys::A, "screen notice erase-again");
    pin(&mut game, "erase");
    game.tap(Keys::A);
    game.tap(Keys::B);
    game.wait(SETTLE);
    assert_eq!(game.saved().1.records().len(), 1);
    game.tap_for(Keys::A, "screen notice erase");
    game.tap_for(Keys::A, "screen notice erase-again");
    game.tap_for(Keys::SELECT, "erased");
    assert_eq!(game.saved().1.records().len(), 0);
}

#[test]
fn sleep_saves_first_and_only_the_three_buttons_end_it() {
    let mut game = Cartridge::starting_in([yard()]).start();
    game.moves("w");
    game.tap_for(Keys::START, "screen pause");
    pin(&mut game, "pause");
    game.choose(5, "screen sleep");
    pin(&mut game, "sleep");
    game.wait(400);
    game.tap(Keys::A | Keys::L | Keys::R);
    assert_eq!(game.screen(), "sleep");
    game.tap_for(Keys::L | Keys::R | Keys::SELECT, "woke");
    game.expect("screen play");
    game.moves("e");

    game.wait(5 * 60 * 60 - 10);
    game.expect("saved");
    game.expect("screen sleep");
    assert_eq!(game.saved().1.position().map(|saved| saved.cursor), Some(2));
    game.tap_for(Keys::L | Keys::R | Keys::SELECT, "woke");
    game.tap_for(Keys::RIGHT, "step 3 r");
}

#[test]
fn four_buttons_reset_and_nothing_is_lost() {
    let mut game = Cartridge::starting_in([yard()]).start();
    game.moves("w e r");
    game.console.skip_log();
    game.press(Keys::A | Keys::B | Keys::START | Keys::SELECT, 200);
    game.expect("loaded");
    game.expect("resumed 3");
    assert_eq!(game.lines("loaded").len(), 2);
    game.tap_for(Keys::B, "undo 2");
}

#[test]
fn the_endless_screens_lead_to_a_room() {
    let mut game = Cartridge::built().title();
    game.choose(1, "screen endless");
    pin(&mut game, "endless");
    game.choose(0, "screen shapes");
    game.tap(Keys::DOWN);
    pin(&mut game, "endless-shapes");
    game.tap_for(Keys::B, "screen endless");
    game.choose(1, "screen code");
    game.tap(Keys::UP);
    game.tap_for(Keys::A, "screen notice code");
    game.tap(Keys::A);
    game.wait(SETTLE);
    game.tap(Keys::DOWN);
    game.tap(Keys::LEFT);
    game.tap(Keys::UP);
    pin(&mut game, "endless-code");
    game.tap_for(Keys::A, "level endless:1000-000001:1");
}

#[test]
fn the_last_level_leads_to_the_ending_and_the_credits() {
    let (cartridge, campaign) = (Cartridge::built(), campaign());
    let mut save = Save::new();
    let (known, last) = (cartridge.levels(), campaign.levels().last().unwrap());
    for level in campaign.levels().take_while(|level| level.id != last.id) {
        save.note_solution(known[&level.id], 999, [].into_iter());
        save.settings.last_level = Some(known[&level.id].key);
    }
    let mut game = cartridge.with_save(&save).title();
    game.choose(0, "screen map");
    game.choose(0, &format!("level {}", last.id));
    game.play(&solution(last));
    game.expect("screen solved");
    game.tap_for(Keys::A, "screen ending");
    pin(&mut game, "ending");
    game.tap(Keys::A);
    pin(&mut game, "credits");
    game.wait(600);
    game.expect("screen credits");
    game.tap_for(Keys::A, "screen map");
    assert!(game.saved().1.settings.ending_seen);
}

#[test]
fn a_panic_shows_a_readable_screen_and_leaves_the_save_alone() {
    // The one fault that the game cannot pass over is damage to the campaign's own index.
    let mut cartridge = Cartridge::built().with_save(&Save::new());
    let (campaign, _) = cartridge.packs().next().unwrap();
    cartridge.rom[campaign + 32] ^= 1;
    let mut console = cartridge.switch_on().console;
    let before = console.sram().to_vec();
    let error = console.wait(60).unwrap_err().to_string();
    assert!(
        error.contains("the campaign in this ROM is damaged"),
        "{error}"
    );
    console.set_drawing(true);
    (0..30).for_each(|_| drop(console.run_frame()));
    // Below the apology is the cause, with a line number.
    assert_pinned("panic", &console.picture().crop(0, 0, 240, 52));
    assert!(console.sram() == before);
}

#[test]
fn a_replay_longer_than_the_idle_time_is_not_cut_short_by_sleep() {
    let cartridge = Cartridge::starting_in([corridor()]);
    let moves = parse_moves("w e 950(rl) 3r").unwrap();
    let mut save = Save::new();
    let level = cartridge.levels()["corridor"];
    save.note_solution(level, moves.len() as u32, moves.into_iter());
    let mut game = cartridge.with_save(&save).start();
    pause_and_choose(&mut game, 3, "screen replay");
    game.wait(5 * 60 * 60 + SETTLE);
    assert_eq!(game.screen(), "replay");
}
