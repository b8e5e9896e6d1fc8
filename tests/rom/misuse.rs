//! The console survives a job that allocates, and reports a stack that overflows. These play the
//! whole game on the real console layer, with a misuse from `examples/misuse.rs` in every job.

use std::fs;

use flagstone_game::text;
use flagstone_samples::sketch;
use flagstone_tests::{Cartridge, Game, Keys, draft, in_repository};

/// In a room with a slab to lift and a keg to blast.
fn start(misuse: Keys) -> Game {
    let rom = fs::read(in_repository("target/misuse.gba")).expect("`make test` builds it");
    let room = draft("room", sketch(&["s@_-k$-|--$-.-E"]));
    let mut game = Cartridge::of(rom)
        .with_pack("test", [room], true)
        .switch_on();
    game.hold(misuse);
    game.expect("level");
    game.hold(Keys::empty());
    game
}

fn play_and_pause(game: &mut Game) {
    assert!(game.moves("w e 2r e d").is_empty());
    game.tap_for(Keys::START, "saved");
    game.choose(text::OPTIONS, "screen options");
    game.tap_for(Keys::B, "screen play");
    game.tap_for(Keys::B, "undo");
}

#[test]
fn a_job_may_allocate_and_free_while_frames_interrupt_it() {
    let mut game = start(Keys::UP);
    let frames = game.measure(|game| drop(game.moves("d u"))).len();
    assert!(frames > 16, "no frame fell within a job");
    play_and_pause(&mut game);
    assert_eq!(game.dropped_frames(), [0; 0]);
}

#[test]
fn frames_need_none_of_the_heap() {
    play_and_pause(&mut start(Keys::RIGHT));
}

#[test]
fn an_overflow_of_the_stack_reaches_the_panic_screen_and_reset_starts_again() {
    for misuse in [Keys::DOWN, Keys::LEFT] {
        let mut console = start(misuse).console;
        let before = console.sram().to_vec();
        let error = console.press(Keys::RIGHT, 30).unwrap_err().to_string();
        assert!(error.contains("the stack overflowed"), "{error}");
        console.wait(30).unwrap();
        let picture = console.next_picture().unwrap();
        flagstone_tests::assert_pinned("panic", &picture.crop(0, 0, 240, 52));
        assert!(console.sram() == before);

        console.skip_log();
        console.set_keys(Keys::A | Keys::B | Keys::START | Keys::SELECT | misuse);
        console.expect("loaded").unwrap();
    }
}
