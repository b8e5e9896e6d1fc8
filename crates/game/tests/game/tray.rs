//! The carried slab is shown as it is held.

use flagstone_lettering::{Ink, Rect};
use flagstone_rules::{Dir, Pos, SeamEnd};
use flagstone_samples::sketch;
use flagstone_stage::Point;
use flagstone_tests::host::{Cartridge, Game};
use flagstone_tests::{Keys, draft};

use crate::pixels::{BATTERY, LAMP, SETTLE, find_miniature, hidden_cells, ink, points};

/// Which way the lamp lies from the battery.
fn lamp_from_battery(game: &mut Game, is_lit: bool) -> Point {
    game.wait(1);
    let battery = find_miniature(game, BATTERY, true).expect("the battery is shown");
    let gap = find_miniature(game, LAMP, is_lit).expect("the lamp is shown") - battery;
    Point::new(gap.x.signum(), gap.y.signum())
}

#[test]
fn fixtures_keep_their_places_and_their_power_as_the_slab_turns() {
    let mut game = Cartridge::sketched(&["@sss-E|------", "-B+L"]).start();
    game.moves("e");
    for way in [Dir::East, Dir::South, Dir::West, Dir::North] {
        assert_eq!(lamp_from_battery(&mut game, true), way.into());
        game.tap_for(Keys::R, "turn");
    }
    game.tap_for(Keys::SELECT, "screen timeline");
    assert_eq!(lamp_from_battery(&mut game, true), Dir::East.into());
    game.tap_for(Keys::LEFT, "undo 0");
    assert_eq!(find_miniature(&game, BATTERY, true), None);

    let mut unwired = Cartridge::sketched(&["@sss-E|------", "-B-L"]).start();
    unwired.moves("e");
    assert_eq!(lamp_from_battery(&mut unwired, false), Dir::East.into());
}

#[test]
fn the_longest_slab_is_shown_from_end_to_end_either_way_and_never_hides_the_player() {
    let (slab, fixtures) = ("s".repeat(32), format!("B{}L", "-".repeat(30)));
    let board = sketch(&[&format!("{slab}|@E"), &fixtures]);
    let mut game = Cartridge::starting_in([draft("long", board.clone())]).start();
    game.moves("n");
    for way in [Dir::East, Dir::South, Dir::West, Dir::North] {
        game.wait(SETTLE);
        assert_eq!(lamp_from_battery(&mut game, false), way.into());
        assert!(!hidden_cells(&game, &board).contains(&board.player()));
        game.tap_for(Keys::R, "turn");
    }
    game.tap_for(Keys::B, "undo 0");
    assert!(points(Rect::new(0, 0, 240, 144)).all(|at| ink(&game, at) == Some(0)));
}

#[test]
fn a_seam_end_and_the_handle_turn_with_the_slab() {
    let mut board = sketch(&["@ss-E|-----"]);
    let ends = [(2, Dir::East), (4, Dir::North)];
    let end = |(x, side)| SeamEnd::new(Pos::new(x, 0), side, false);
    board.set_seam(0, Some(ends.map(end)));
    let mut game = Cartridge::starting_in([draft("seam", board)]).start();
    game.moves("e");
    for way in [Dir::East, Dir::South] {
        game.wait(1);
        let middle_of = |wanted: Ink| {
            let tray = points(Rect::new(0, 130, 28, 30));
            let all: Vec<_> = tray
                .filter(|&at| ink(&game, at) == Some(wanted as u32))
                .collect();
            let mean =
                |axis: fn(&Point) -> i32| all.iter().map(axis).sum::<i32>() / all.len() as i32;
            Point::new(mean(|at| at.x), mean(|at| at.y))
        };
        let gap = middle_of(Ink::Magic) - middle_of(Ink::Bad);
        assert_eq!(Point::new(gap.x / 12, gap.y / 12), way.into());
        game.tap_for(Keys::R, "turn");
    }
}

#[test]
fn a_room_that_fills_the_screen_scrolls_rather_than_lose_a_corner() {
    let rows = [
        "@sss-----------",
        &"---------------|".repeat(7),
        "E-b------------",
    ];
    let board = sketch(&[&format!("{}|{}{}", rows[0], rows[1], rows[2])]);
    let mut game = Cartridge::starting_in([draft("full", board.clone())]).start();
    game.moves("e 7d");
    game.wait(SETTLE);
    assert!(!hidden_cells(&game, &board).contains(&Pos::new(0, 8)));
}
