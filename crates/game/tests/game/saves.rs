//! What outlasts the power: rooms in progress, and records as packs change.

use fastrand::Rng;
use flagstone_game::text;
use flagstone_pack::write::LevelDraft;
use flagstone_samples::sketch;
use flagstone_save::{COPY_STARTS, MEMORY_BYTES, Save, Status};
use flagstone_tests::host::{Cartridge, Game};
use flagstone_tests::{Device, Keys, campaign, draft, solution, sram_with};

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
    game.console.save_memory()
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

    let mut game = Cartridge::built()
        .with_sram(&game.console.save_memory())
        .title();
    game.tap_for(Keys::A, "resumed 2");
    game.play(&moves[2..]);
    game.expect(&format!("solved {} {}", first.id, moves.len()));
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
fn a_damaged_byte_loses_at_most_the_latest_save_and_then_the_game_says_so() {
    let older = after_pausing(&room(), "d");
    let latest = after_pausing(&room().with_sram(&older), "r");
    let mut rng = Rng::with_seed(1);
    let mut losses = 0;
    for offset in (0..75).step_by(5).flat_map(|at| [at, COPY_STARTS[1] + at]) {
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
fn damaged_foreign_and_newer_saves_are_kept_unless_the_player_erases_them() {
    let both_copies_with = |offset: usize, byte| {
        let mut sram = sram_with(&Save::new());
        (sram[offset], sram[COPY_STARTS[1] + offset]) = (byte, byte);
        sram
    };
    let cases = [
        ("damaged", both_copies_with(40, 99)),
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
            kept.console.save_memory() == sram && kept.lines("saved").is_empty(),
            "{kind}"
        );

        erased.tap_for(Keys::SELECT, "level");
        assert_eq!(erased.saved(), (Status::Fine, Save::new()));
    }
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
    assert!(game.console.save_memory() == sram);
}

/// A collection of corridors, each won in so many steps to the right.
fn corridors(lengths: impl IntoIterator<Item = usize>) -> impl Iterator<Item = LevelDraft> {
    (1..).zip(lengths).map(|(number, steps)| {
        let board = sketch(&[&format!("@{}$.", "-".repeat(steps - 1))]);
        draft(&format!("set:{number}"), board)
    })
}

/// From a level, by way of the map, to the one beside it.
fn go_next_door(game: &mut Game, key: Keys) {
    game.pause_and_choose(text::MAP, "screen map");
    game.tap_for(key, "cursor");
    game.tap_for(Keys::A, "level");
}

#[test]
fn each_of_eight_rooms_keeps_its_place_and_its_undo() {
    let cartridge = Cartridge::starting_in(corridors(10..19));
    let mut game = cartridge.start();
    for steps in 1..=8 {
        game.moves(&format!("{steps}r"));
        go_next_door(&mut game, Keys::RIGHT);
    }
    let mut game = game.switched_off_and_on(cartridge);
    for steps in 1..=8 {
        game.expect(&format!("resumed {steps}"));
        game.tap_for(Keys::B, &format!("undo {}", steps - 1));
        go_next_door(&mut game, Keys::RIGHT);
    }
}

#[test]
fn continue_goes_to_the_latest_room_that_is_still_there() {
    let with =
        |lengths: [usize; 3]| Cartridge::built().with_pack("test", corridors(lengths), false);
    let mut game = Cartridge::starting_in(corridors([5, 6, 7])).start();
    game.moves("r");
    go_next_door(&mut game, Keys::RIGHT);
    game.moves("2r");
    pause(&mut game);
    for (lengths, level, steps) in [([5, 6, 7], 2, 2), ([6, 7, 5], 1, 2), ([7, 8, 5], 3, 1)] {
        let mut game = game.switched_off_and_on(with(lengths));
        game.expect("screen title");
        game.tap_for(Keys::A, &format!("level set:{level}"));
        game.expect(&format!("resumed {steps}"));
    }
}

#[test]
fn the_map_says_which_rooms_are_in_progress() {
    let mut game = Cartridge::starting_in(corridors([5, 6, 7])).start();
    game.moves("r");
    go_next_door(&mut game, Keys::RIGHT);
    game.moves("r");
    game.pause_and_choose(text::MAP, "screen map");
    game.assert_shows(text::map::IN_PROGRESS);
    game.tap_for(Keys::LEFT, "cursor");
    game.assert_shows(text::map::IN_PROGRESS);
    game.tap_for(Keys::RIGHT, "cursor");
    game.tap_for(Keys::RIGHT, "cursor");
    game.assert_shows(text::map::NOT_SOLVED);
}

#[test]
fn a_level_inserted_in_a_collection_does_not_get_its_neighbours_progress() {
    let mut game = Cartridge::starting_in(corridors([2, 3])).start();
    game.moves("2r");
    game.expect("screen solved");

    let mut game = game.switched_off_and_on(Cartridge::starting_in(corridors([4, 2, 3])));
    game.expect("loaded 1");
    game.expect("level set:1");
    game.pause_and_choose(text::MAP, "screen map");
    game.assert_shows(text::map::NOT_SOLVED);
    game.tap_for(Keys::RIGHT, "cursor set:2");
    game.assert_shows(&text::best(2));
}
