//! No panel hides the room that it is about.

use flagstone_game::text;
use flagstone_pack::write::LevelDraft;
use flagstone_rules::{Board, Room};
use flagstone_stage::extent;
use flagstone_tests::host::{Cartridge, Game};
use flagstone_tests::rooms::yard;
use flagstone_tests::{Keys, campaign, draft, solution};

use crate::pixels::{PLAYER, SETTLE, find_miniature, hidden_cells};

/// Whether a room has no more than so many rows, and is no wider than the screen.
fn fits(board: &Board, most_rows: usize) -> bool {
    let (columns, rows) = extent(board);
    columns.len() <= 15 && rows.len() <= most_rows
}

/// A room of so many rows is all in sight, and in a taller one the player is.
#[track_caller]
fn assert_in_sight(game: &mut Game, board: &Board, most_rows: usize) {
    game.wait(SETTLE);
    let (hidden, screen) = (hidden_cells(game, board), game.screen());
    let is_in_sight = if fits(board, most_rows) {
        hidden.is_empty()
    } else {
        !hidden.contains(&board.player())
    };
    assert!(is_in_sight, "{} on {screen}: {hidden:?}", game.label);
}

#[track_caller]
fn assert_whole(game: &mut Game, board: &Board) {
    game.wait(SETTLE);
    let is_in_miniature = || !fits(board, 7) && find_miniature(game, PLAYER, false).is_some();
    let is_whole = hidden_cells(game, board).is_empty() || is_in_miniature();
    assert!(is_whole, "{} on {}", game.label, game.screen());
}

#[test]
fn every_campaign_room_is_in_sight_under_every_panel_and_beside_every_slab() {
    for level in campaign().levels() {
        let mut game = Cartridge::starting_in([LevelDraft {
            hint: level.properties.hint.clone(),
            ..draft("room", level.board.clone())
        }])
        .start();
        game.label.clone_from(&level.id);
        let mut room = Room::new(level.board.clone());
        game.tap_for(Keys::START, "screen pause");
        assert_whole(&mut game, room.board());
        game.choose(text::pause::HINT, "hint nudge");
        assert_whole(&mut game, room.board());
        game.tap_for(Keys::B, "screen play");
        game.tap_for(Keys::SELECT, "screen timeline");
        assert_in_sight(&mut game, room.board(), 8);
        game.tap_for(Keys::B, "screen play");
        for action in solution(level) {
            game.play(&[action]);
            let step = room.act(action).expect("the solution is sound");
            if step.is_change && room.board().hand().is_some() && !room.board().is_solved() {
                assert_in_sight(&mut game, room.board(), 7);
            }
        }
        game.expect("screen solved");
        assert_in_sight(&mut game, room.board(), 7);
    }
}

#[test]
fn the_pause_menu_is_walked_by_down_alone_or_by_columns() {
    let mut game = Cartridge::starting_in([yard()]).start();
    game.tap_for(Keys::START, "screen pause");
    let mut point = |key| game.tap_for(key, "item").body()["item ".len()..].to_owned();
    // The order of the first six is that of 0.1.0, whose scripts count presses.
    let down = [
        text::pause::HINT,
        text::RESTART,
        text::MAP,
        text::OPTIONS,
        text::pause::SLEEP,
        text::notebook::NAME,
        text::pause::RESUME,
    ];
    assert_eq!([Keys::DOWN; 7].map(&mut point), down);
    assert_eq!(
        [Keys::RIGHT, Keys::RIGHT, Keys::RIGHT, Keys::LEFT].map(&mut point),
        [text::MAP, down[5], text::pause::RESUME, down[5]]
    );
}
