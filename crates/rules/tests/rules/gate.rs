//! No bytes give a board that the rules cannot play.

use fastrand::Rng;
use flagstone_rules::{
    BadBytes, Board, Body, Cell, Dir, EndPlace, Fixture, MAX_BODIES, Offset, Pos, Room, SeamEnd,
    Slab, SlabTile, Stone,
};
use flagstone_samples::{play_and_undo, sketch};

use crate::bytes::{read, start_and_later, write};

/// Every reader must refuse it, and leave a board whose power can be worked out.
#[track_caller]
fn assert_refused(board: &Board) {
    let whole = write(board);
    let mut room = Room::default();
    for reader in [Board::read_bytes, Board::read_level] {
        let read = room.edit(|into| reader(into, &mut whole.iter().copied()));
        assert_eq!((read, &room), (Err(BadBytes), &Room::EMPTY), "{board:?}");
    }
    let read = room.edit(|into| {
        *into = Board::new(board.width(), board.height());
        into.read_difference(&mut whole[2..].iter().copied())
    });
    assert_eq!((read, &room), (Err(BadBytes), &Room::EMPTY), "{board:?}");
}

/// A level with this many of a piece, in full rows.
fn with_many(piece: &str, count: usize) -> Board {
    let cells = piece.repeat(count);
    let rows = cells.as_bytes().chunks(32).map(String::from_utf8_lossy);
    sketch(&[&(rows.collect::<Vec<_>>().join("|") + "|@E")])
}

fn holding(mut board: Board, tiles: &[(i8, i8)], fixture: Option<Fixture>) -> Board {
    let tiles = tiles.iter().map(|&(x, y)| SlabTile {
        offset: Offset { x, y },
        fixture,
    });
    board.set_hand(Some(Slab::new(Stone::Sand, tiles)));
    board
}

#[test]
fn a_board_over_any_limit_is_refused() {
    assert_refused(&with_many("s", 49));
    assert_refused(&with_many("k", MAX_BODIES + 1));
    assert_refused(&with_many("k", 900));
    assert_refused(&with_many("g", 33));
    let beams = ["B", "v", "g"].map(|it| it.repeat(17)).join("|") + "|@E";
    assert_refused(&sketch(&[&beams]));
}

#[test]
fn what_is_carried_counts_towards_the_limits() {
    for (piece, most, fixture) in [
        ("s", 48, None),
        ("g", 32, Some(Fixture::Glass)),
        ("^", 16, Some(Fixture::Emitter(Dir::North))),
    ] {
        let with = |count| holding(with_many(piece, count), &[(0, 0)], fixture);
        assert!(read(&write(&with(most - 1))).is_ok());
        assert_refused(&with(most));
    }
}

#[test]
fn a_slab_that_could_never_have_been_lifted_is_refused() {
    let too_long: Vec<_> = (-16..=16).map(|x| (x, 0)).collect();
    let (no_handle, in_two, doubled) = ([(1, 0), (2, 0)], [(0, 0), (1, 1)], [(0, 0), (0, 0)]);
    for tiles in [&too_long[..], &no_handle, &in_two, &doubled] {
        assert_refused(&holding(sketch(&["@_E"]), tiles, None));
    }
    assert!(read(&write(&holding(sketch(&["@_E"]), &too_long[1..], None))).is_ok());
}

#[test]
fn carried_seam_ends_keep_to_the_rules_of_seams() {
    let end = |x, side, arrival| SeamEnd {
        place: EndPlace::Hand(Offset { x, y: 0 }),
        side,
        arrival,
    };
    for ends in [
        [end(0, Dir::North, false), end(1, Dir::East, false)],
        [end(0, Dir::North, false), end(0, Dir::North, false)],
        [end(0, Dir::North, true), end(0, Dir::East, true)],
    ] {
        let mut board = holding(sketch(&["@_E"]), &[(0, 0)], None);
        board.set_seam(0, Some(ends));
        assert_refused(&board);
    }
}

#[test]
fn a_board_that_no_step_could_leave_is_refused() {
    for rows in ["-E", "@@E", "B>@E", "B>g@E", "B>k@E"] {
        assert_refused(&sketch(&[rows]));
    }
    assert_refused(&sketch(&["@_E", "-$"]));
}

#[test]
fn a_difference_cannot_mislay_the_player() {
    let run = |cell: Cell| [[1, 1, 0].as_slice(), &cell.to_bits().to_le_bytes()].concat();
    let second_player = run(Cell::FLOOR.with_body(Some(Body::Player)));
    let bytes = [second_player, run(Cell::FLOOR), vec![0, 0, 0]].concat();
    let read = sketch(&["@-E"]).read_difference(&mut bytes.into_iter());
    assert_eq!(read, Err(BadBytes));
}

#[test]
fn a_position_may_be_solved_or_lost_but_a_level_may_not() {
    let mut solved = sketch(&["@."]);
    solved.set_body(Pos::new(1, 0), Some(Body::Crate));
    for board in [solved, sketch(&["@."])] {
        assert_eq!(read(&write(&board)).as_ref(), Ok(&board));
        let as_level = Board::default().read_level(&mut write(&board).into_iter());
        assert_eq!(as_level, Err(BadBytes));
    }
}

#[test]
fn every_valid_level_passes_and_so_does_every_position_that_play_reaches() {
    for seed in 0..500 {
        let (start, _) = start_and_later(seed);
        let mut board = Board::default();
        assert_eq!(board.read_level(&mut write(&start).into_iter()), Ok(()));
        play_and_undo(&mut Rng::with_seed(seed), &board, 60);
    }
}

#[test]
fn whatever_passes_can_be_played_and_undone() {
    let (mut refused, mut played) = (0, 0);
    for seed in 0..100 {
        let mut rng = Rng::with_seed(seed);
        let bytes = write(&start_and_later(seed).1);
        for _ in 0..300 {
            let mut damaged = bytes.clone();
            for _ in 0..rng.u8(1..=3) {
                // The seams and the hand come last, and have the most ways to be wrong.
                let first = [0, bytes.len().saturating_sub(24)][rng.usize(..2)];
                damaged[rng.usize(first..bytes.len())] ^= 1 << rng.u8(..8);
            }
            match read(&damaged) {
                Err(BadBytes) => refused += 1,
                Ok(board) => {
                    played += 1;
                    play_and_undo(&mut rng, &board, 12);
                }
            }
        }
    }
    assert!(
        refused > 5000 && played > 1000,
        "{refused} refused, {played} played"
    );
}
