//! Whatever board is read can be played and undone, and a refusal leaves none.
#![no_main]

use std::sync::LazyLock;

use fastrand::Rng;
use flagstone_fuzz::{edited, level, played};
use flagstone_rules::Room;
use flagstone_samples::play_and_undo;

static SAMPLES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let sample = |seed| {
        let (play, mut bytes) = (played(&level(seed), 30), Vec::new());
        play.room().board().write_bytes(|byte| bytes.push(byte));
        bytes
    };
    (0..64).map(sample).collect()
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (mut bytes, mut room) = (edited(&SAMPLES, input).into_iter(), Room::EMPTY);
    match room.edit(|board| board.read_bytes(&mut bytes)) {
        Ok(()) => play_and_undo(&mut Rng::with_seed(input.len() as u64), room.board(), 24),
        Err(_) => assert_eq!(room, Room::EMPTY),
    }
});
