//! A save with right checksums never panics. Its rooms can be played on, and it can be saved again.
#![no_main]

use std::hint::black_box;
use std::sync::LazyLock;

use crc::{CRC_32_ISO_HDLC, Crc};
use flagstone_fuzz::{edited, level, play_on, played};
use flagstone_rules::Board;
use flagstone_save::{COPY_STARTS, Level, MEMORY_BYTES, Save, Status, Store};

// The layout of a copy, from `docs/save-format.md`.
const VERSION: usize = 10;
const FRONT_LENGTH: usize = 19;
const CHECKSUM: usize = 21;
const FRONT: usize = 25;
const BODY: usize = 31;
/// Any more would have to go round the byte that a copy leaves out.
const MOST_CONTENTS: usize = 7000;

static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
static LEVELS: LazyLock<Vec<Board>> = LazyLock::new(|| (0..16).map(level).collect());

/// Each is a version, and then what that version's checksum covers.
static SAMPLES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let old = include_bytes!("../../crates/save/tests/save/version-1.sram");
    let new = (0..16).step_by(2).map(sample_memory);
    let memories = new.chain([old.to_vec()]);
    memories.map(|memory| contents_of(&memory)).collect()
});

fn identity(key: u32, fingerprint: u16) -> Level {
    Level {
        key,
        fingerprint,
        campaign: false,
    }
}

fn sample_memory(first: u32) -> Vec<u8> {
    let (mut save, mut memory) = (Save::new(), vec![0xFF; MEMORY_BYTES]);
    for key in first..first + 2 {
        // A play that resumed in the middle has a board to store.
        let mut play = played(&LEVELS[key as usize], 30);
        let middle = play.room().board().clone();
        play.resume(30, |board| *board = middle);
        play_on(&mut play, if key == 0 { 600 } else { 10 });
        save.note_hint(identity(key, 0));
        save.suspend(identity(key, 0), 1, &play, &mut Board::default());
    }
    save.add_workshop_room(b"a room").expect("there is room");
    let mut store = Store::new(&mut memory[..]);
    store.overwrite(&save).expect("the memory works");
    memory
}

fn contents_of(memory: &[u8]) -> Vec<u8> {
    let mut copies = COPY_STARTS.iter().map(|&start| &memory[start..]);
    let copy = copies.find(|it| it[0] == b'!').expect("a copy is written");
    let count = |at: usize| usize::from(u16::from_le_bytes([copy[at], copy[at + 1]]));
    let contents = match copy[VERSION] {
        1 => &copy[FRONT..][..count(FRONT_LENGTH)],
        _ => &copy[BODY..][..count(FRONT)],
    };
    [&[copy[VERSION]], contents].concat()
}

/// Save memory whose first copy holds these contents, with right lengths and checksums.
fn memory_with(version: u8, contents: &[u8]) -> Vec<u8> {
    let count = |bytes: &[u8]| (bytes.len() as u16).to_le_bytes();
    let of_body = [&count(contents)[..], &CRC.checksum(contents).to_le_bytes()].concat();
    let (front, body) = match version {
        1 => (contents, &[][..]),
        _ => (&of_body[..], contents),
    };
    let number = 1_u32.to_le_bytes();
    let header = [
        &b"!FLAGSTONE"[..],
        &[version],
        &number,
        &number,
        &count(front),
    ]
    .concat();
    let checksum = CRC.checksum(&[&header[1..CHECKSUM], front].concat());
    let mut memory = [&header[..], &checksum.to_le_bytes(), front, body].concat();
    memory.resize(MEMORY_BYTES, 0xFF);
    memory
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut bytes = edited(&SAMPLES, input);
    bytes.truncate(MOST_CONTENTS);
    let Some((&version, contents)) = bytes.split_first() else {
        return;
    };
    let mut memory = memory_with(version, contents);
    let (mut store, mut save) = (Store::new(&mut memory[..]), Save::new());
    let status = store.load(&mut save);
    if input.len() <= 4 {
        assert_eq!(status, Status::Fine, "this target writes the wrong format");
    }
    for record in save.records() {
        black_box(save.solution(record.level).map(Iterator::count));
    }
    black_box((save.workshop_rooms().count(), save.workshop_bytes_left()));
    let levels = save
        .saved_plays()
        .map(|it| identity(it.key, it.fingerprint));
    for level in levels.collect::<Vec<_>>() {
        let mut play = played(&LEVELS[level.key as usize % LEVELS.len()], 0);
        if let Some(saved) = save.saved_play(level) {
            saved.restore(level, &mut play);
        }
        play_on(&mut play, 8);
        save.suspend(level, 0, &play, &mut Board::default());
        play.seek(0);
        assert!(play.room().board().is_playable());
    }
    // Filling the save makes long histories give way.
    while input.len() % 4 == 0 && save.add_workshop_room(&[0; 200]).is_ok() {}
    store.overwrite(&save).expect("the memory works");
    let mut again = Save::new();
    assert_eq!(Store::new(&mut memory[..]).load(&mut again), Status::Fine);
    assert!(again.records().eq(save.records()));
});
