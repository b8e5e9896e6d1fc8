//! Saving on the cartridge. `crates/save` tries every cut and every byte, and `crates/game` has
//! the logic. These are samples, and what takes the console's own time.

use std::collections::BTreeMap;

use flagstone_game::text;
use flagstone_headless::CYCLES_PER_FRAME;
use flagstone_rules::{Action, Board, Dir, HISTORY_BYTES, Play};
use flagstone_samples::sketch;
use flagstone_save::{MEMORY_BYTES, Save, Status};
use flagstone_tests::{
    Cartridge, Game, Keys, draft, full_save, in_repository, is_half_written, load,
};

/// Release 0.1.0 made this. Its player solved the campaign's first level and Alpha, and took a
/// step in Beta. `set.sok` is that collection with a level put before them.
const PLAYED: &[u8] = include_bytes!("../saves/played-in-0.1.0.sram");
const FULL_VERSION_1: &[u8] = include_bytes!("../../crates/save/tests/save/version-1-full.sram");

const ROOM: &[&str] = &["s@$-.|-----|__--E"];

fn room() -> Cartridge {
    Cartridge::sketched(ROOM)
}

fn pause(game: &mut Game) {
    game.tap_for(Keys::START, "saved");
}

/// The save memory after these moves and a pause, from the state that the cartridge is in.
fn after_pausing(cartridge: &Cartridge, moves: &str) -> Vec<u8> {
    let mut game = cartridge.start();
    assert!(game.moves(moves).is_empty());
    pause(&mut game);
    game.console.sram().to_vec()
}

/// A full save, in which the room has more steps than are kept.
fn fullest_save() -> Save {
    let mut play = Play::new([0; HISTORY_BYTES]);
    play.begin(|board| *board = sketch(ROOM));
    for dir in [Dir::South, Dir::North].into_iter().cycle().take(2500) {
        play.act(Action::Walk(dir)).unwrap();
    }
    let levels = room().levels();
    let mut save = full_save(&levels);
    save.suspend(levels["sketch"], 0, &play, &mut Board::default());
    save
}

#[test]
fn two_thousand_steps_can_be_undone_after_switching_off_and_no_frame_is_dropped() {
    // The cartridge loads that, goes on, and writes it again itself.
    let mut game = room()
        .with_sram(&after_pausing(&room().with_save(&fullest_save()), "d"))
        .start();
    game.expect("resumed 2501");
    game.hold(Keys::B);
    game.expect("undo 501");
    game.hold(Keys::empty());
    pause(&mut game);
    assert_eq!(game.dropped_frames(), [0; 0]);
}

#[test]
fn an_autosave_of_the_fullest_save_drops_no_frame_and_loses_no_press() {
    let mut game = room().with_save(&fullest_save()).start();
    game.moves("d");
    game.wait(301);
    game.tap(Keys::RIGHT);
    assert_eq!(game.lines("saved"), [""; 0], "the press came too late");
    game.expect("autosaved");
    game.expect("step 2502 r");
    assert_eq!(game.dropped_frames(), [0; 0]);
    let mut game = room().with_sram(game.console.sram()).start();
    game.expect("resumed 2501");
}

#[test]
fn the_title_comes_within_a_second_with_a_full_save_of_900_added_levels() {
    let levels = (1..=900).map(|number: u32| {
        let pattern = (0..10).map(|bit| if number >> bit & 1 == 1 { '-' } else { '#' });
        let board = sketch(&[&format!("@$.|#|{}", String::from_iter(pattern))]);
        draft(&format!("set:{number}"), board)
    });
    let cartridge = Cartridge::built().with_pack("set", levels, false);
    let levels = cartridge.levels();
    let mut save = full_save(&levels);
    for &level in levels.values().filter(|level| !level.campaign) {
        save.note_solution(level, 9, std::iter::empty());
    }
    save.settings.last_level = Some(levels["set:900"].key);
    // As the first boot with these packs leaves it.
    let packs: Vec<_> = cartridge.packs().map(|(_, pack)| pack).collect();
    save.match_packs(&packs, &mut Default::default());
    let game = cartridge.clone().with_save(&save).title();
    assert!(game.console.frame() < 60, "{}", game.console.frame());
}

#[test]
fn the_sign_of_an_autosave_and_the_maps_marks_for_rooms_in_progress() {
    let levels = ["one", "two", "three"].map(|id| draft(id, sketch(ROOM)));
    let mut game = Cartridge::starting_in(levels).start();
    game.moves("d");
    game.expect("autosaved");
    game.assert_picture("autosaved");
    game.pause_and_choose(text::MAP, "screen map");
    game.tap_for(Keys::RIGHT, "cursor two");
    game.wait(20);
    game.assert_picture("map-in-progress");
}

#[test]
fn a_save_of_the_first_release_opens_with_its_progress_on_the_right_boards() {
    let levels = flagstone_levels::read(&in_repository("tests/saves/set.sok"));
    let levels = levels.map(|level| level.unwrap().draft().unwrap());
    let cartridge = Cartridge::built().with_pack("set", levels, false);
    let mut game = cartridge.clone().with_sram(PLAYED).switch_on();
    game.expect("loaded 2");
    game.expect("screen title");
    game.tap_for(Keys::A, "level set:3");
    game.expect("resumed 1");
    pause(&mut game);
    let ((_, save), levels) = (game.saved(), cartridge.levels());
    let solution = |id| save.solution(levels[id]).map(Iterator::count);
    assert_eq!(
        ["first-push", "set:1", "set:2", "set:3"].map(solution),
        [Some(5), None, Some(1), None]
    );
    assert!(save.milestones.from_version_1);
}

/// Cuts the power all through the save of one more step. Gives the memory that each cut left, and
/// the line with which the game then resumed.
fn cuts_in_a_save(cartridge: &Cartridge) -> Vec<(Vec<u8>, String)> {
    let about_to_save = || {
        let mut game = cartridge.start();
        game.moves("r");
        game.hold(Keys::START);
        game
    };
    let mut whole = about_to_save();
    let frames = whole.measure(|game| drop(game.expect("saved")));
    let first = frames
        .iter()
        .position(|frame| frame.sram_writes > 0)
        .unwrap() as u32;
    let span = first * CYCLES_PER_FRAME..(frames.len() as u32 + 1) * CYCLES_PER_FRAME;

    let cut = |cycles| {
        let left = about_to_save().console.cut_power(cycles);
        let game = room().with_sram(&left).start();
        assert_eq!(game.lines("screen"), ["screen play"], "cut at {cycles}");
        (left, game.lines("resumed").concat())
    };
    let cuts: Vec<_> = span.clone().step_by(span.len() / 20).map(cut).collect();
    let torn = cuts.iter().filter(|(left, _)| is_half_written(left));
    assert!(torn.count() >= 10, "too few cuts fell in the write");
    cuts
}

/// The different ways in which the game resumed after them, in order.
fn resumptions(cuts: &[(Vec<u8>, String)]) -> Vec<&str> {
    let mut lines: Vec<_> = cuts.iter().map(|(_, line)| line.as_str()).collect();
    lines.dedup();
    lines
}

#[test]
fn a_power_cut_in_a_save_leaves_the_old_or_the_new_and_the_game_boots_without_a_word() {
    let full = room().with_save(&full_save(&room().levels()));
    let cuts = cuts_in_a_save(&room().with_sram(&after_pausing(&full, "d")));
    assert_eq!(resumptions(&cuts), ["resumed 1", "resumed 2"]);
}

#[test]
fn a_power_cut_in_the_upgrade_of_a_full_save_loses_nothing() {
    let cuts = cuts_in_a_save(&room().with_sram(FULL_VERSION_1));
    assert_eq!(resumptions(&cuts), ["", "resumed 1"]);
    let progress = |sram| {
        let (_, save) = load(sram);
        let records = save.records().map(|record| {
            let moves = save.solution(record.level).map(Vec::from_iter);
            (record.level.key, (record, moves))
        });
        let in_progress = save
            .saved_plays()
            .last()
            .map(|play| (play.key, play.cursor));
        (BTreeMap::from_iter(records), in_progress)
    };
    let before = progress(FULL_VERSION_1);
    assert!(cuts.iter().all(|(left, _)| progress(left) == before));
}

#[test]
fn blank_memory_of_either_kind_starts_a_new_game_that_saves() {
    for blank in [0x00, 0xFF] {
        let mut game = room().with_sram(&[blank; MEMORY_BYTES]).start();
        assert_eq!(
            (game.lines("loaded"), game.lines("screen")),
            (vec!["loaded 0"], vec!["screen play"])
        );
        pause(&mut game);
        assert_eq!(game.saved().0, Status::Fine);
    }
}

#[test]
fn with_no_sram_the_game_says_so_once_and_plays_on() {
    let mut game = room().without_sram().switch_on();
    game.expect("screen notice no-memory");
    game.tap_for(Keys::A, "level");
    game.moves("r r d d r");
    game.expect("screen solved");
    assert_eq!(
        (game.lines("screen notice").len(), game.lines("saved").len()),
        (1, 0)
    );
}

#[test]
fn junk_in_ram_at_boot_changes_nothing() {
    let run = |cartridge: Cartridge| {
        let mut game = cartridge.start();
        game.moves("w r d");
        pause(&mut game);
        (
            game.console.log().to_vec(),
            game.console.sram().to_vec(),
            game.picture(),
        )
    };
    let clean = run(room());
    assert!((1..4).all(|seed| run(room().with_junk(seed)) == clean));
}
