//! The rules' own tests. The rule cases, which are Tiled maps, run with the level reader's.

mod bytes;
mod gate;
mod old_names;
mod power;
mod snapshots;
mod undo;
mod validity;

use flagstone_rules::{Action, Board, Play};

/// A play of `board` with a ring of this many bytes.
fn begin(board: &Board, ring_bytes: usize) -> Play<Vec<u8>> {
    let mut play = Play::new(vec![0; ring_bytes]);
    play.begin(|start| start.clone_from(board));
    play
}

/// The action that prints as `name`.
fn action(name: &str) -> Action {
    let mut all = (0..Action::COUNT).filter_map(Action::from_byte);
    all.find(|action| action.to_string() == name).unwrap()
}
