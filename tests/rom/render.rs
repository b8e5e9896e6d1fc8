//! `flagstone render` shows a designer what the cartridge will show.

use flagstone_pack::write::LevelDraft;
use flagstone_pack::{Look, Theme};
use flagstone_picture::{Canvas, View};
use flagstone_rules::{Action, Board, Dir, Fixture, Pos, Room, SeamEnd};
use flagstone_samples::sketch;
use flagstone_stage::{Stage, VIEW_HEIGHT, VIEW_WIDTH, extent};
use flagstone_tests::design::fits_one_screen;
use flagstone_tests::{Cartridge, Game, Keys, Picture, campaign, draft};

/// The cycling colours come round in this many frames, and `render` draws one moment of that.
const CYCLE_FRAMES: usize = 64;
const FADE_FRAMES: u32 = 30;

/// How many pixels differ where the two overlap, the canvas's top left being at `corner`.
fn differences(drawn: &Canvas, seen: &Picture, corner: (i32, i32)) -> usize {
    let (width, height) = drawn.size();
    let differs = |&(x, y): &(i32, i32)| {
        let [red, green, blue] = seen
            .pixel(x as usize, y as usize)
            .map(|v| u16::from(v >> 3));
        drawn.pixel(x - corner.0, y - corner.1) != red | green << 5 | blue << 10
    };
    let columns = corner.0.max(0)..(corner.0 + width).min(VIEW_WIDTH);
    let rows = corner.1.max(0)..(corner.1 + height).min(VIEW_HEIGHT);
    let places = rows.flat_map(|y| columns.clone().map(move |x| (x, y)));
    // Only the cartridge has arrows, in the middle of each edge that a large room goes on past.
    let is_large = width > VIEW_WIDTH + 32 || height > VIEW_HEIGHT + 32;
    let arrows = [(112, 0), (224, 64), (112, 128), (0, 64)];
    let is_under_arrow = |&(x, y): &(i32, i32)| {
        let covers = |&(left, top)| (0..16).contains(&(x - left)) && (0..16).contains(&(y - top));
        is_large && arrows.iter().any(covers)
    };
    let compared = places.filter(|place| !is_under_arrow(place));
    compared.filter(differs).count()
}

#[track_caller]
fn assert_drawn_alike(level: LevelDraft) {
    let view = View::new(&level.board, &level.look);
    let drawn = view.still(&Room::new(level.board.clone()));
    // The cartridge centres the room. `render` adds the walls and views beyond the board's edge.
    let ((columns, rows), (left, top)) = (extent(&level.board), view.first_cell());
    let start =
        |cells: std::ops::Range<i32>, view: i32| (view - 16 * (cells.start + cells.end)) / 2;
    let corner = (
        start(columns, VIEW_WIDTH) + 16 * left,
        start(rows, VIEW_HEIGHT) + 16 * top,
    );
    let id = level.id.clone();
    let mut game = Cartridge::starting_in([level]).start();
    game.wait(FADE_FRAMES);
    let count = fewest_differences(&drawn, &mut game, corner);
    assert_eq!(count, 0, "{id}: pixels that differ");
}

/// At the best moment of the cycling colours.
fn fewest_differences(drawn: &Canvas, game: &mut Game, corner: (i32, i32)) -> usize {
    let counts = (0..CYCLE_FRAMES / 4).map(|_| {
        game.wait(3);
        differences(drawn, &game.picture(), corner)
    });
    counts.min().expect("there were frames")
}

#[test]
fn a_room_of_255_crates_and_kegs_is_drawn_alike_before_and_after_a_push() {
    let mut rows = vec!["$$$k$$$$$$k$$$$$$"; 16];
    rows[6..11].copy_from_slice(&[
        "$$$--$$$$$$$$$$$$",
        "$$$$$$$$@$$$$$$$$",
        "$$$$$$$$$$$$$$$$$",
        "$$$$$$$$-$$$-----",
        "$$$$$$$$-$$$$$$$$",
    ]);
    rows[15] = "$$$$$$$$$$-------";
    let beneath = "|||||-..1234E.b|---B>|--.-.-.-+++||--------.";
    let board = sketch(&[&rows.join("|"), beneath]);
    assert_eq!(board.pushables().len(), 255);
    for dark in [false, true] {
        let mut level = draft("crowd", board.clone());
        level.look.dark = dark;
        let (look, mut room) = (level.look.clone(), Room::new(board.clone()));
        assert!(room.power().has_beams());
        let mut game = Cartridge::starting_in([level]).start();
        // Any press ends the overview.
        game.tap(Keys::B);
        for moves in [&[][..], &[Action::Walk(Dir::South)]] {
            game.play_briskly(moves);
            moves.iter().for_each(|&push| _ = room.act(push).unwrap());
            game.wait(FADE_FRAMES);
            let mut stage = Box::<Stage>::default();
            stage.begin(&room, look.clone(), false);
            // `render` adds a wall all round.
            let corner = (-16 - stage.scroll().x, -16 - stage.scroll().y);
            let drawn = View::new(&board, &look).still(&room);
            assert_eq!(fewest_differences(&drawn, &mut game, corner), 0);
        }
        assert_eq!(game.dropped_frames(), [0; 0]);
    }
}

#[track_caller]
fn assert_drawn_alike_lit_and_dark(id: &str, board: &Board, lit_theme: Theme) {
    for (theme, dark) in [(lit_theme, false), (Theme::Vault, true)] {
        let look = Look {
            theme,
            dark,
            ..Look::default()
        };
        assert_drawn_alike(LevelDraft {
            look,
            ..draft(id, board.clone())
        });
    }
}

#[test]
fn a_room_with_every_piece_is_drawn_alike_lit_and_dark() {
    let mut board = sketch(&[
        "ss-jj-ii_-#--|s--j--i__----|-------------|-------------|-------------",
        "|-.1-b-E--g-P-|B++2-2+D-L-tr|+>--\\--34-T+D|----R-/-^v<--",
        "$--k--|-$$-$-k-----@|-$-k",
    ]);
    let ends = [(12, 0, Dir::North, false), (0, 4, Dir::West, true)];
    let end = |(x, y, side, arrival)| SeamEnd::new(Pos::new(x, y), side, arrival);
    board.set_seam(0, Some(ends.map(end)));
    assert_drawn_alike_lit_and_dark("pieces", &board, Theme::Engine);
}

#[test]
fn views_through_seams_are_drawn_alike_lit_and_dark() {
    let mut board = sketch(&[
        "-s-j-|-s---|-----|-----",
        "-.-1-|----P|B>-\\-|---+-",
        "@-$--|--k",
    ]);
    let end = |x, y, side| SeamEnd::new(Pos::new(x, y), side, false);
    for i in 0..4 {
        board.set_seam(i, Some([end(i, 0, Dir::North), end(0, i, Dir::West)]));
        board.set_seam(
            4 + i,
            Some([end(4, i, Dir::East), end(i + 1, 3, Dir::South)]),
        );
    }
    board.set_seam(7, None);
    board.set_fixture(Pos::new(4, 2), Some(Fixture::Receiver));
    assert_drawn_alike_lit_and_dark("views", &board, Theme::Gallery);
}

#[test]
fn a_room_of_each_world_is_drawn_alike() {
    let mut themes = Vec::new();
    for level in campaign().levels().filter(|level| fits_one_screen(level)) {
        // A teaching level shows button glyphs, which are no part of the room.
        if !level.properties.teaches && !themes.contains(&level.look.theme) {
            themes.push(level.look.theme);
            assert_drawn_alike(level.draft().unwrap());
        }
    }
    assert!(themes.len() >= 5, "{themes:?}");
}
