//! Random play that checks what must hold on any board that the rules admit.

use fastrand::Rng;
use flagstone_rules::{Board, HISTORY_BYTES, Play, Room};

use crate::lively_action;

/// Tries this many lively actions, with a restart now and then, and then undoes and redoes them all.
///
/// # Panics
/// If a position on the way cannot be stored and read again, or the history leads anywhere else.
pub fn play_and_undo(rng: &mut Rng, start: &Board, actions: usize) {
    let mut play = Play::new(vec![0; HISTORY_BYTES]);
    play.begin(|board| board.clone_from(start));
    let (mut bytes, mut stored) = (Vec::new(), Board::default());
    for _ in 0..actions {
        if rng.u8(..50) == 0 {
            play.restart();
        } else if play.act(lively_action(rng, play.room())).is_ok() {
            let board = play.room().board();
            board.write_bytes(|byte| bytes.push(byte));
            let read = stored.read_bytes(&mut bytes.drain(..));
            assert_eq!((read, &stored), (Ok(()), board));
        }
    }
    let end = play.room().clone();
    play.seek(0);
    assert_eq!(play.room(), &Room::new(start.clone()));
    play.seek(usize::MAX);
    assert_eq!(play.room(), &end);
}
