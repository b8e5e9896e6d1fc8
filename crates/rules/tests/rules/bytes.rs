//! Boards as packs and saves store them.

use fastrand::Rng;
use flagstone_rules::{Action, BadBytes, Board, Cell, Dir, Pos, Room, SeamEnd};
use flagstone_samples::{crowded_level, lively_action, random_level, sketch};

use crate::action;

/// A level's start, and a position some way into it.
pub fn start_and_later(seed: u64) -> (Board, Board) {
    let mut rng = Rng::with_seed(seed);
    let make = if seed % 100 == 99 {
        crowded_level
    } else {
        random_level
    };
    let start = make(&mut rng);
    let mut room = Room::new(start.clone());
    for _ in 0..40 {
        let _ = room.act(lively_action(&mut rng, &room));
    }
    (start, room.board().clone())
}

pub fn write(board: &Board) -> Vec<u8> {
    let mut bytes = Vec::new();
    board.write_bytes(|byte| bytes.push(byte));
    bytes
}

pub fn read(bytes: &[u8]) -> Result<Board, BadBytes> {
    let mut board = sketch(&["@$.|sB_"]);
    board.read_bytes(&mut bytes.iter().copied()).map(|()| board)
}

#[test]
fn a_board_comes_back_whole_and_as_a_difference() {
    for seed in 0..1000 {
        let (mut board, later) = start_and_later(seed);
        assert_eq!(read(&write(&later)).as_ref(), Ok(&later), "seed {seed}");

        let mut difference = Vec::new();
        later.write_difference(&board, |byte| difference.push(byte));
        let mut bytes = difference.into_iter().chain([42]);
        assert_eq!(board.read_difference(&mut bytes), Ok(()));
        assert_eq!(board, later, "seed {seed}");
        assert!(
            bytes.eq([42]),
            "seed {seed}: it must read just what it wrote"
        );
    }
}

#[test]
fn the_stored_form_does_not_change() {
    let mut board = sketch(&["@s#|$.#", "-v"]);
    let ends = [
        SeamEnd::new(Pos::new(0, 1), Dir::West, false),
        SeamEnd::new(Pos::new(1, 0), Dir::East, true),
    ];
    board.set_seam(3, Some(ends));
    let mut room = Room::new(board);
    room.act(action("e")).unwrap();
    let expected: [&[u8]; 6] = [
        &[3, 2],
        &[2, 0, 0, 0x00, 0x0a, 0x00, 0x01],
        &[2, 32, 0, 0x00, 0x12, 0x01, 0x02],
        &[0],
        &[1, 3, 0, 1, 3, 0, 0, 13],
        &[1, 0, 0, 0, 0x28],
    ];
    assert_eq!(write(room.board()), expected.concat());
}

#[test]
fn actions_keep_their_numbers() {
    let names = (0..=u8::MAX)
        .filter_map(Action::from_byte)
        .map(|action| action.to_string());
    let expected = "u r d l n e s w cn ce cs cw ccn cce ccs ccw cccn ccce cccs cccw";
    assert_eq!(names.collect::<Vec<_>>().join(" "), expected);
    assert!((0..Action::COUNT).all(|byte| Action::from_byte(byte).unwrap().to_byte() == byte));
}

#[test]
fn each_cell_has_one_number() {
    let (grounds, bodies) = (6, 4);
    // None, ten plain kinds, and the settings of cables, runes, switches, emitters and mirrors.
    let fixtures = 1 + 10 + 16 + 4 + 2 + 4 + 2;
    let cells = (0..=u16::MAX).filter_map(Cell::from_bits);
    assert_eq!(cells.count(), grounds * bodies * fixtures);
}

#[test]
fn bytes_that_end_early_are_refused() {
    for seed in 0..50 {
        let bytes = write(&start_and_later(seed).1);
        for length in 0..bytes.len() {
            assert_eq!(
                read(&bytes[..length]),
                Err(BadBytes),
                "seed {seed}, {length} bytes"
            );
        }
    }
}
