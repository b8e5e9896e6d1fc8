//! What the targets share. Random bytes are refused within a few, so an input is instead a choice
//! of sound sample and a list of edits to it. That also leaves no corpus to keep.

use fastrand::Rng;
use flagstone_rules::{Board, HISTORY_BYTES, Play};
use flagstone_samples::{crowded_level, lively_action, random_level};

/// The sample that the first byte picks, after an edit for each four bytes that follow.
pub fn edited(samples: &[Vec<u8>], input: &[u8]) -> Vec<u8> {
    let (&choice, edits) = input.split_first().unwrap_or((&0, &[]));
    let mut bytes = samples[usize::from(choice) % samples.len()].clone();
    for &[kind, low, high, value] in edits.as_chunks().0 {
        if bytes.is_empty() {
            break;
        }
        let at = usize::from(u16::from_le_bytes([low, high])) % bytes.len();
        match kind % 8 {
            0 => bytes.insert(at, value),
            1 => _ = bytes.remove(at),
            2 => {
                let run = bytes[at..bytes.len().min(at + usize::from(value))].to_vec();
                bytes.splice(at..at, run);
            }
            3..6 => bytes[at] ^= 1 << (value % 8),
            _ => bytes[at] = value,
        }
    }
    bytes
}

/// A level. One in sixteen is at every limit, so that a single edit takes it over.
pub fn level(seed: u64) -> Board {
    let make = match seed % 16 {
        15 => crowded_level,
        _ => random_level,
    };
    make(&mut Rng::with_seed(seed))
}

/// A play of this level, after so many lively actions.
pub fn played(level: &Board, actions: usize) -> Play<Vec<u8>> {
    let mut play = Play::new(vec![0; HISTORY_BYTES]);
    play.begin(|start| start.clone_from(level));
    play_on(&mut play, actions);
    play
}

/// Tries so many more lively actions.
pub fn play_on(play: &mut Play<Vec<u8>>, actions: usize) {
    let mut rng = Rng::with_seed(0);
    for _ in 0..actions {
        _ = play.act(lively_action(&mut rng, play.room()));
    }
}
