//! Endless, from its menu to the save.

use flagstone_endless::{Code, SHAPES, Shape};
use flagstone_headless::{Load, Region};
use flagstone_save::EndlessRun;
use flagstone_tests::endless::{cartridge, room, run};
use flagstone_tests::{Cartridge, Game, Keys};

const TWO_SECONDS: u32 = 119;

fn code() -> Code {
    Code::new(Shape::named("heart"), 0xdead_beef)
}

/// Into the room of a saved run.
fn resume(code: Code, depth: u16) -> Game {
    let mut game = cartridge(run(code, depth)).title();
    game.open_endless();
    game.enter_room(code, depth);
    game
}

/// From a blank save to the screen for typing a code.
fn at_code_screen() -> Game {
    let mut game = Cartridge::built().title();
    game.open_endless();
    game.tap(Keys::DOWN);
    game.tap_for(Keys::A, "screen code");
    game
}

fn type_code(game: &mut Game, code: Code) {
    for (shown, wanted) in Code::new(None, 0).digits().into_iter().zip(code.digits()) {
        let ups = wanted.wrapping_sub(shown) % 32;
        let (key, times) = if ups <= 16 {
            (Keys::UP, ups)
        } else {
            (Keys::DOWN, 32 - ups)
        };
        (0..times).for_each(|_| game.tap(key));
        game.tap(Keys::RIGHT);
    }
}

/// Switches off and on again.
fn power_cycle(game: &Game) -> Game {
    Cartridge::built().with_sram(game.console.sram()).title()
}

#[test]
fn a_typed_code_gives_the_rooms_that_the_tool_makes() {
    let mut game = at_code_screen();
    type_code(&mut game, code());
    for depth in 1..=3 {
        game.enter_room(code(), depth);
        game.win_room(code(), depth);
    }
}

#[test]
fn the_cartridge_and_the_tool_make_the_same_board_at_every_kind_of_depth() {
    for (seed, depth) in (0..).zip([1, 3, 5, 10, 16, 30, u16::MAX]) {
        let code = Code::new(None, u32::MAX - seed);
        let cells = room(code, depth)
            .board
            .cells()
            .map(|cell| cell.to_bits().to_le_bytes());
        let (cells, game) = (cells.as_flattened(), resume(code, depth));
        let mut memory = game.console.memory(Region::SlowRam).windows(cells.len());
        assert!(
            memory.any(|bytes| bytes == cells),
            "{code} at depth {depth}"
        );
    }
}

#[test]
fn a_code_of_another_version_is_refused_and_can_be_put_right() {
    let mut game = at_code_screen();
    game.tap(Keys::UP);
    game.tap_for(Keys::A, "screen notice code");
    game.tap(Keys::A);
    game.wait(30);
    game.tap(Keys::DOWN);
    game.enter_room(Code::new(None, 0), 1);
}

#[test]
fn a_saved_run_of_another_version_is_left_in_the_save() {
    let newer = EndlessRun {
        version: 2,
        ..run(code(), 7)
    };
    let mut game = cartridge(newer).title();
    game.open_endless();
    game.tap_for(Keys::A, "screen shapes");
    game.tap_for(Keys::B, "screen endless");
    game.tap_for(Keys::B, "screen title");
    assert_eq!(game.saved().1.settings.endless, Some(newer));
}

#[test]
fn a_new_run_has_the_shape_that_was_picked() {
    for (presses, shape) in [
        (&[][..], None),
        (&[Keys::RIGHT], SHAPES.first()),
        (&[Keys::LEFT], SHAPES.last()),
    ] {
        let mut game = Cartridge::built().title();
        game.open_endless();
        game.tap_for(Keys::A, "screen shapes");
        presses.iter().for_each(|&key| game.tap(key));
        let line = game.tap_for(Keys::A, "level");
        let code: Code = line.body().split(':').nth(1).unwrap().parse().unwrap();
        assert_eq!(code.shape(), shape);
        game.win_room(code, 1);
    }
}

#[test]
fn a_room_comes_within_two_seconds_with_no_dropped_frame() {
    for depth in [1, 12, 30] {
        let mut game = cartridge(run(code(), depth)).title();
        game.open_endless();
        let frames = game.measure(|game| assert!(game.enter_room(code(), depth) <= TWO_SECONDS));
        assert_eq!(Load::of(frames).dropped, 0, "depth {depth}");
        assert_eq!(game.lines("screen generating").len(), 1);
    }
}

#[test]
fn the_next_room_is_made_while_the_player_thinks() {
    let mut game = resume(code(), 20);
    let frames = game.measure(|game| {
        game.wait(180);
        game.win_room(code(), 20);
        game.enter_room(code(), 21);
        game.win_room(code(), 21);
    });
    assert_eq!(Load::of(frames).dropped, 0);
    assert_eq!(
        game.lines("screen generating").len(),
        1,
        "only the first room is waited for"
    );
}

#[test]
fn the_run_and_the_best_depth_outlast_a_power_cut() {
    let mut game = resume(code(), 4);
    game.win_room(code(), 4);
    game.wait(60);
    assert_eq!(game.saved().1.settings.best_depth, 4);

    let mut game = power_cycle(&game);
    game.open_endless();
    game.enter_room(code(), 5);
    let solution = room(code(), 5).solution;
    game.play(&solution[..6]);
    game.tap_for(Keys::START, "saved");

    let mut game = power_cycle(&game);
    game.enter_room(code(), 5);
    assert_eq!(game.lines("resumed"), ["resumed 6"]);
    game.play(&solution[6..]);
    game.expect("screen solved");
    game.wait(60);
    let settings = game.saved().1.settings;
    assert_eq!(
        (settings.endless, settings.best_depth),
        (Some(run(code(), 6)), 5)
    );
}

#[test]
fn a_new_run_is_saved_at_its_first_pause_and_keeps_the_best_depth() {
    let mut game = resume(code(), 4);
    game.win_room(code(), 4);
    game.tap_for(Keys::START, "screen endless");
    game.tap(Keys::DOWN);
    game.tap_for(Keys::A, "screen shapes");
    game.tap_for(Keys::A, "level");
    game.tap_for(Keys::START, "saved");
    let settings = game.saved().1.settings;
    assert_eq!(
        settings.endless.map(|run| (run.shape, run.depth)),
        Some((0, 1))
    );
    assert_eq!(settings.best_depth, 4);
}

#[test]
fn hints_admit_that_they_are_not_exact_and_still_win_the_room() {
    let mut game = resume(code(), 6);
    game.tap_for(Keys::START, "screen pause");
    game.tap(Keys::DOWN);
    game.tap_for(Keys::A, "hint unknown");
    while game.lines("solved").is_empty() {
        assert!(
            game.console.frame() < 10_000,
            "the hints go round in circles"
        );
        game.wait(20);
        game.tap(Keys::A);
    }
    assert!(game.lines("hint winnable").is_empty() && game.lines("hint dead").is_empty());
    assert_eq!(game.lines("step").len(), room(code(), 6).solution.len());
}
