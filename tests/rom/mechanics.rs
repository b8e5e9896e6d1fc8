//! How each mechanic looks, pinned at rest and in motion.

use flagstone_pack::{Look, Theme};
use flagstone_rules::{Board, Dir, Pos, SeamEnd};
use flagstone_samples::sketch;
use flagstone_save::{BitSet, Save};
use flagstone_tests::{Cartridge, Game, Keys, draft};

/// Long enough for a fade, or for a step and its effects.
const SETTLE: u32 = 40;

fn cartridge(board: Board, look: Look) -> Cartridge {
    let mut level = draft("room", board);
    level.look = look;
    Cartridge::starting_in([level])
}

fn enter(board: Board, theme: Theme) -> Game {
    let mut game = cartridge(
        board,
        Look {
            theme,
            ..Look::default()
        },
    )
    .start();
    game.wait(SETTLE);
    game
}

/// Plays moves, and pins the picture some frames after the last.
#[track_caller]
fn pin(game: &mut Game, moves: &str, frames: u32, name: &str) {
    game.moves(moves);
    game.wait(frames);
    game.assert_picture(name);
}

fn joined(mut board: Board, seams: &[[(usize, usize, Dir, bool); 2]]) -> Board {
    for (pair, ends) in seams.iter().enumerate() {
        let end = |(x, y, side, arrival)| SeamEnd::new(Pos::new(x, y), side, arrival);
        board.set_seam(pair, Some(ends.map(end)));
    }
    board
}

#[test]
fn a_slab_is_aimed_at_lifted_turned_and_fused() {
    let board = sketch(&["ss---__-i|s-@--__sE|jj---__--", "/.", "-|-|---$"]);
    let mut game = enter(board, Theme::Masonry);
    game.moves("l");
    game.hold(Keys::A);
    game.wait(SETTLE);
    game.assert_picture("slab-aimed-at");
    game.hold(Keys::empty());
    game.wait(6);
    game.assert_picture("slab-rising");
    game.moves("3r");
    game.tap_for(Keys::L, "turn 3");
    game.tap_for(Keys::A, "refused ccce");
    game.assert_picture("slab-does-not-fit");
    game.tap_for(Keys::R, "turn 0");
    game.tap_for(Keys::R, "turn 1");
    game.wait(SETTLE);
    game.assert_picture("slab-ghost");
}

#[test]
fn a_laid_slab_fuses_with_its_own_stone() {
    let mut game = enter(sketch(&["s@_ss|s-_jE"]), Theme::Cellar);
    game.moves("w r");
    game.wait(SETTLE);
    game.assert_picture("fuse-ghost");
    pin(&mut game, "e", 16, "fuse-sparks");
}

#[test]
fn power_can_be_followed_from_source_to_door() {
    let board = sketch(&["@$b++1#1DE|--#####---|-t+L-B+D--"]);
    let mut game = enter(board, Theme::Engine);
    game.assert_picture("power-off");
    pin(&mut game, "r", 3, "door-sliding");
    pin(&mut game, "d s", SETTLE, "power-on");
}

#[test]
fn a_slab_stays_live_in_hand() {
    let mut game = enter(sketch(&["ss@-_#|---2DE", "2B"]), Theme::Library);
    pin(&mut game, "w r", SETTLE, "live-in-hand");
}

#[test]
fn beams_bend_shatter_glass_and_refuse_the_player() {
    let board = sketch(&["t>-r_g-\\-|@--------|---$---RD|E--------"]);
    let mut game = enter(board, Theme::Observatory);
    pin(&mut game, "n", 7, "glass-bursting");
    pin(&mut game, "2r", SETTLE, "beam");
    pin(&mut game, "u", 3, "beam-refusing");
}

#[test]
fn a_keg_blasts_in_the_dark() {
    let board = sketch(&["--P$----LB|-@kkP-----|--g-------|---------E"]);
    let look = Look {
        theme: Theme::Vault,
        dark: true,
        patterns: board.positions().filter(|pos| pos.y() >= 2).collect(),
        ..Look::default()
    };
    let mut game = cartridge(board, look).start();
    pin(&mut game, "", SETTLE, "dark");
    pin(&mut game, "e", 10, "blast");
}

#[test]
fn bodies_are_drawn_twice_in_a_seam() {
    let seams = [
        [(2, 1, Dir::East, false), (6, 0, Dir::North, false)],
        [(0, 0, Dir::West, false), (7, 2, Dir::East, true)],
    ];
    let board = joined(sketch(&["---##---|-@$##---|---##-.-"]), &seams);
    let mut game = enter(board, Theme::Gallery);
    pin(&mut game, "r", 1, "seam-crate-halfway");
    pin(&mut game, "", SETTLE, "seam-far-end");
    pin(&mut game, "r", 1, "seam-player-halfway");
    game.wait(SETTLE);
    game.hold(Keys::B);
    game.wait(3);
    game.assert_picture("seam-undo-halfway");
}

#[test]
fn a_carried_seam_sleeps() {
    let seams = [[(0, 0, Dir::North, false), (5, 1, Dir::East, false)]];
    let mut game = enter(joined(sketch(&["s@-_-E|---_--"]), &seams), Theme::Summit);
    pin(&mut game, "w 2r", SETTLE, "seam-carried");
}

#[test]
fn refusals_show_their_cause() {
    let mut game = enter(sketch(&["ss@i_|--$-E", "$"]), Theme::Gatehouse);
    pin(&mut game, "w", 2, "refused-pinned");
    pin(&mut game, "d", 2, "refused-stuck");
    game.moves("e");
    game.wait(SETTLE);
    game.tap_for(Keys::R, "refused turn");
    game.assert_picture("refused-iron");
}

#[test]
fn undoing_to_the_start_leaves_the_picture_of_the_start() {
    // Scrolling, darkness, a seam, power, a beam, a blast, a slab with a fixture.
    let rows = "@$b+D----------------|-s-_-kP--------------|t>-g---------------$.";
    let seams = [[(0, 1, Dir::West, false), (20, 0, Dir::North, false)]];
    let board = joined(sketch(&[rows, "-|-1"]), &seams);
    let look = Look {
        dark: true,
        patterns: board.positions().collect(),
        ..Look::default()
    };
    // With nothing flashing, the colours stand still.
    let mut save = Save::new();
    save.settings.options.calm = true;
    save.milestones.prompts_shown = BitSet(u64::MAX);
    let mut game = cartridge(board, look).with_save(&save).start();
    // Any press ends the overview.
    game.tap(Keys::B);
    game.wait(SETTLE);
    let start = game.picture();
    assert!(game.moves("r s l d s e 2r w e 2r e 2l e w 3l").is_empty());
    game.wait(SETTLE);
    assert!(game.picture() != start);
    game.hold(Keys::B);
    game.expect("undo 0");
    game.wait(3 * SETTLE);
    assert_eq!(game.picture().differences(&start).next(), None);
}

#[test]
fn a_teaching_room_shows_each_button_where_it_is_first_of_use() {
    let mut level = draft("room", sketch(&["s@-###|s--__E"]));
    level.teaches = true;
    let mut game = Cartridge::starting_in([level]).start();
    pin(&mut game, "", SETTLE, "prompt-aim");
    pin(&mut game, "w d r", SETTLE, "prompt-turn");
    game.tap_for(Keys::L, "turn 3");
    pin(&mut game, "", SETTLE, "prompt-lay");
}
