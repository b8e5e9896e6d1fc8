//! Saving on the cartridge. `crates/save` tries every cut and every byte; these are samples.

use fastrand::Rng;
use flagstone_headless::CYCLES_PER_FRAME;
use flagstone_rules::{Action, Board, Dir, HISTORY_BYTES, Play};
use flagstone_samples::sketch;
use flagstone_save::{MEMORY_BYTES, Save, Status, USED_BYTES};
use flagstone_tests::{
    Cartridge, Game, Keys, campaign, draft, full_save, is_half_written, load, solution, sram_with,
};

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

#[test]
fn switching_off_after_a_pause_resumes_at_the_same_step_with_its_history() {
    let mut game = room().with_sram(&after_pausing(&room(), "w r d")).start();
    game.expect("resumed 3");
    game.tap_for(Keys::B, "undo 2");
    game.tap_for(Keys::B, "undo 1");
    // The crate is back and the slab is in hand, or these would not do.
    assert!(game.moves("r r d l l s r r r d").is_empty());
    game.expect("solved sketch 11");
}

#[test]
fn the_title_continues_a_campaign_level() {
    let campaign = campaign();
    let first = campaign.levels().next().unwrap();
    let moves = solution(first);
    let mut game = Cartridge::built().title();
    game.tap_for(Keys::A, "screen map");
    game.tap_for(Keys::A, "level");
    game.play(&moves[..2]);
    pause(&mut game);

    let mut game = Cartridge::built().with_sram(game.console.sram()).title();
    game.tap_for(Keys::A, "resumed 2");
    game.play(&moves[2..]);
    game.expect(&format!("solved {} {}", first.id, moves.len()));
}

#[test]
fn two_thousand_steps_can_be_undone_after_switching_off_and_no_frame_is_dropped() {
    let mut play = Play::new([0; HISTORY_BYTES]);
    play.begin(|board| *board = sketch(ROOM));
    for dir in [Dir::South, Dir::North].into_iter().cycle().take(2500) {
        play.act(Action::Walk(dir)).unwrap();
    }
    let levels = room().levels();
    let mut save = full_save(&levels);
    save.suspend(levels["sketch"], 0, &play, &mut Board::default());

    // The cartridge loads that, goes on, and writes it again itself.
    let mut game = room()
        .with_sram(&after_pausing(&room().with_save(&save), "d"))
        .start();
    game.expect("resumed 2501");
    game.hold(Keys::B);
    game.expect("undo 501");
    game.hold(Keys::empty());
    pause(&mut game);
    assert_eq!(game.dropped_frames(), [0; 0]);
}

#[test]
fn nothing_is_written_between_rests() {
    let mut game = room().start();
    let frames = game.measure(|game| {
        game.moves("w r 20(du)");
        game.press(Keys::B, 100);
        game.wait(300);
    });
    assert!(frames.iter().all(|frame| frame.sram_writes == 0));
}

#[test]
fn an_edited_level_starts_afresh_and_a_moved_one_resumes() {
    let sram = after_pausing(&room(), "d");
    let edited = Cartridge::sketched(&[ROOM[0], "||#"])
        .with_sram(&sram)
        .start();
    assert_eq!(edited.lines("resumed"), [""; 0]);

    let levels = [draft("new", sketch(&["@E"])), draft("sketch", sketch(ROOM))];
    let mut moved = Cartridge::starting_in(levels).with_sram(&sram).start();
    moved.moves("r");
    moved.expect("screen solved");
    moved.tap_for(Keys::A, "resumed 1");
}

#[test]
fn a_power_cut_in_a_save_leaves_the_old_or_the_new_and_the_game_boots_without_a_word() {
    let full = room().with_save(&full_save(&room().levels()));
    let cartridge = room().with_sram(&after_pausing(&full, "d"));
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

    let (mut resumed, mut torn) = (Vec::new(), 0);
    for cycles in span.clone().step_by(span.len() / 20) {
        let left = about_to_save().console.cut_power(cycles);
        torn += usize::from(is_half_written(&left));
        let game = room().with_sram(&left).start();
        assert_eq!(game.lines("screen"), ["screen play"], "cut at {cycles}");
        resumed.push(game.lines("resumed").concat());
    }
    resumed.dedup();
    assert_eq!(resumed, ["resumed 1", "resumed 2"]);
    assert!(torn >= 10, "only {torn} cuts fell in the write");
}

#[test]
fn a_damaged_byte_loses_at_most_the_latest_save_and_then_the_game_says_so() {
    let older = after_pausing(&room(), "d");
    let latest = after_pausing(&room().with_sram(&older), "r");
    let mut rng = Rng::with_seed(1);
    let mut losses = 0;
    for offset in (0..75).step_by(5).flat_map(|at| [at, USED_BYTES / 2 + at]) {
        let mut sram = latest.clone();
        sram[offset] ^= rng.u8(1..);
        let mut game = room().with_sram(&sram).switch_on();
        let is_told = game.expect("screen").matches("screen notice fell-back");
        if is_told {
            game.tap(Keys::A);
        }
        let is_lost = game.expect("resumed").matches("resumed 1");
        assert!(is_told || !is_lost, "at {offset}");
        losses += usize::from(is_lost);
    }
    assert_eq!(losses, 14, "every byte of the latest copy but its mark");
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
fn damaged_foreign_and_newer_saves_are_kept_unless_the_player_erases_them() {
    let both_copies_with = |offset: usize, byte| {
        let mut sram = sram_with(&Save::new());
        (sram[offset], sram[USED_BYTES / 2 + offset]) = (byte, byte);
        sram
    };
    let cases = [
        ("damaged", both_copies_with(30, 99)),
        (
            "foreign",
            b"another game".repeat(3000)[..MEMORY_BYTES].to_vec(),
        ),
        ("newer", both_copies_with(10, 3)),
    ];
    for (kind, sram) in cases {
        let [mut kept, mut erased] = [(); 2].map(|()| room().with_sram(&sram).switch_on());
        for game in [&mut kept, &mut erased] {
            game.expect(&format!("screen notice {kind}"));
            // The buttons that a player presses without reading do nothing.
            game.tap(Keys::A);
            game.tap(Keys::START);
        }
        kept.tap_for(Keys::B, "level");
        kept.moves("r r d d r");
        kept.expect("screen solved");
        assert!(
            kept.console.sram() == sram && kept.lines("saved").is_empty(),
            "{kind}"
        );

        erased.tap_for(Keys::SELECT, "level");
        assert_eq!(load(erased.console.sram()), (Status::Fine, Save::new()));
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

#[test]
fn a_reset_that_starts_with_select_erases_nothing() {
    let sram = b"another game".repeat(3000)[..MEMORY_BYTES].to_vec();
    let mut game = room().with_sram(&sram).switch_on();
    game.expect("screen notice foreign");
    game.hold(Keys::SELECT);
    game.wait(30);
    game.press(Keys::A | Keys::B | Keys::START | Keys::SELECT, 10);
    game.expect("loaded");
    assert!(game.console.sram() == sram);
}
