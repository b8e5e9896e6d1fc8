//! A pack with right checksums never panics, and a level that loads can be played and hinted at.
#![no_main]

use std::hint::black_box;
use std::sync::LazyLock;

use fastrand::Rng;
use flagstone_fuzz::{edited, level, played};
use flagstone_hints::{Scratch, Table};
use flagstone_pack::Pack;
use flagstone_pack::write::{LevelDraft, PackDraft, WorldDraft};
use flagstone_rules::{Board, Room};
use flagstone_samples::play_and_undo;

static SAMPLES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    // A table that parses, with two moves and answers that mean nothing.
    let ribbon = [1, 0, 9, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    let table = [&[1, 0, 0, 2, 0, 33, 4, 34, 20][..], &ribbon, &ribbon].concat();
    let draft = |seed| LevelDraft {
        id: format!("set:{seed}"),
        title: "Room".into(),
        board: level(seed),
        hint_table: Some(table.clone()),
        ..LevelDraft::default()
    };
    let sample = |seed| {
        let pack = PackDraft {
            id: "set".into(),
            title: "Set".into(),
            worlds: vec![WorldDraft {
                title: "World".into(),
                levels: vec![draft(seed), draft(seed + 1)],
            }],
        };
        pack.to_bytes().expect("the sample is sound")
    };
    (0..32).step_by(2).map(sample).collect()
});

/// Gives each block the checksum of `docs/pack-format.md`.
fn repair(pack: &mut [u8]) -> Option<()> {
    let mut rest = pack.get_mut(8..)?;
    loop {
        let (checksum, block) = rest.split_first_chunk_mut::<4>()?;
        let (count, block) = block.split_first_chunk_mut()?;
        let count = u32::from_le_bytes(*count);
        let (words, tail) = block.get(..count as usize)?.as_chunks();
        let words = words.iter().copied().map(u32::from_le_bytes);
        let values = words.chain(tail.iter().copied().map(u32::from));
        let mix = |sum: u32, value: u32| (sum.rotate_left(13) ^ value).wrapping_mul(0x9e37_79b1);
        *checksum = values.fold(!count, mix).to_le_bytes();
        rest = block.get_mut((count as usize).next_multiple_of(4)..)?;
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut bytes = edited(&SAMPLES, input);
    repair(&mut bytes);
    let Ok(pack) = Pack::parse(&bytes) else {
        return;
    };
    assert!(pack.worlds().all(|world| world.levels.end <= pack.len()));
    for index in 0..pack.len().min(4) {
        let (level, mut board) = (pack.level(index), Board::default());
        black_box((level.id(), level.title(), level.author(), level.hint()));
        black_box((level.look(), level.fingerprint(), pack.save_key(index)));
        if level.load_into(&mut board).is_err() {
            continue;
        }
        assert!(board.is_valid());
        play_and_undo(&mut Rng::with_seed(input.len() as u64), &board, 12);
        let mut room = Room::new(board.clone());
        level.solution().for_each(|action| _ = room.act(action));
        if let Some(Ok(table)) = level.hint_table().map(Table::parse) {
            let (play, mut scratch) = (played(&board, 8), Scratch::new());
            assert!(table.undo(&play, &mut scratch) <= Some(play.past()));
            black_box(table.next(play.room().board(), &mut scratch));
        }
    }
});
