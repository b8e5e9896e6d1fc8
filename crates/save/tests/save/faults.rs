//! Power cuts and damaged bytes, at every place where they can fall.

use flagstone_save::{COPY_STARTS, MEMORY_BYTES, Memory, Save, Status, Store};

use crate::games::{fill_workshop, full_game, game, level, pacing, solve, suspend};
use crate::sample::{FULL_VERSION_1, VERSION_1};
use crate::{load, memory_after, store};

/// Memory that lists every byte written to it.
struct Watched<'a> {
    bytes: Vec<u8>,
    writes: &'a mut Vec<(usize, u8)>,
}

impl Memory for Watched<'_> {
    fn read(&mut self, offset: usize, bytes: &mut [u8]) {
        (&mut self.bytes[..]).read(offset, bytes);
    }

    fn write(&mut self, offset: usize, bytes: &[u8]) {
        (&mut self.bytes[..]).write(offset, bytes);
        self.writes.extend((offset..).zip(bytes.iter().copied()));
    }
}

/// The bytes written from switching on until `new` is saved, with consent if that is needed.
fn writes_of(memory: &[u8], new: &Save) -> Vec<(usize, u8)> {
    let mut writes = Vec::new();
    let mut store = Store::new(Watched {
        bytes: memory.to_vec(),
        writes: &mut writes,
    });
    if store.load(&mut Save::new()).needs_consent() {
        store.overwrite(new).unwrap();
    } else {
        store.store(new).unwrap();
    }
    writes
}

/// Shows `check` what is left by a power cut after each byte, and gives the memory at the end.
fn at_every_cut(memory: &[u8], new: &Save, mut check: impl FnMut(usize, &[u8])) -> Vec<u8> {
    let mut left = memory.to_vec();
    for (cut, (offset, byte)) in writes_of(memory, new).into_iter().enumerate() {
        left[offset] = byte;
        check(cut, &left);
    }
    left
}

/// Every cut must leave the old save or the new, and give the player no cause for alarm.
fn assert_old_or_new(memory: &[u8], new: &Save) {
    let (old_status, old) = load(memory);
    assert!(old != *new);
    let mut is_new = false;
    at_every_cut(memory, new, |cut, left| {
        let (status, found) = load(left);
        is_new |= found == *new;
        assert!(found == *if is_new { new } else { &old }, "cut {cut}");
        let is_as_before = !is_new && status == old_status;
        assert!(
            status == Status::Fine || is_as_before,
            "cut {cut}: {status:?}"
        );
    });
    assert!(is_new);
}

#[test]
fn a_cut_in_the_first_save_leaves_a_new_game_or_that_save() {
    for blank in [0x00, 0xFF] {
        assert_old_or_new(&vec![blank; MEMORY_BYTES], &game(3));
    }
}

#[test]
fn a_cut_in_a_later_save_leaves_the_old_or_the_new() {
    // Each side in turn, with saves that grow and shrink.
    let mut memory = memory_after(&[&game(1)]);
    for solved in [9, 30, 2, 0, 31] {
        assert_old_or_new(&memory, &game(solved));
        store(&mut memory, &game(solved));
    }
}

#[test]
fn a_cut_in_the_fullest_save_leaves_the_old_or_the_new() {
    let mut new = full_game();
    solve(&mut new, level(0), 5);
    assert_old_or_new(&memory_after(&[&full_game()]), &new);
}

#[test]
fn a_cut_in_a_first_save_that_is_full_leaves_a_new_game_or_that_save() {
    let mut left = memory_after(&[]);
    let writes = writes_of(&left, &full_game());
    for (offset, byte) in &writes[..writes.len() / 2 - 10] {
        left[*offset] = *byte;
    }
    assert_eq!(load(&left), (Status::Blank, Save::new()));
}

/// The sample, with its latest save in the other copy.
fn with_copies_swapped(sample: &[u8]) -> Vec<u8> {
    let mut memory = sample.to_vec();
    memory[..2 * COPY_STARTS[1]].rotate_left(COPY_STARTS[1]);
    memory
}

#[test]
fn a_cut_in_the_upgrade_from_version_1_loses_nothing() {
    // A second save replaces the last copy of version 1.
    let samples = [
        (VERSION_1.to_vec(), 2),
        (with_copies_swapped(VERSION_1), 2),
        (FULL_VERSION_1.to_vec(), 1),
        (with_copies_swapped(FULL_VERSION_1), 1),
    ];
    for (mut memory, saves) in samples {
        let (_, mut save) = load(&memory);
        for depth in (100..).take(saves) {
            save.settings.best_depth = depth;
            assert_old_or_new(&memory, &save);
            store(&mut memory, &save);
        }
    }
}

#[test]
fn a_damaged_byte_after_the_upgrade_loses_at_most_the_latest() {
    let mut memory = VERSION_1.to_vec();
    let ((_, older), (_, mut latest)) = (load(&memory), load(&memory));
    solve(&mut latest, level(7), 5);
    store(&mut memory, &latest);
    assert!(damage(&memory, 0..MEMORY_BYTES, &[0x01, 0x03], [&older, &latest]) > 0);
}

#[test]
fn a_second_cut_after_a_first_still_leaves_the_old_or_the_new() {
    for before in [memory_after(&[]), memory_after(&[&game(0), &game(1)])] {
        at_every_cut(&before, &game(2), |_, left| {
            assert_old_or_new(left, &game(3))
        });
    }
}

#[test]
fn a_cut_in_the_save_after_a_damaged_one_keeps_the_good_copy() {
    let mut memory = memory_after(&[&game(1), &game(2)]);
    memory[40] ^= 1;
    assert_eq!(load(&memory), (Status::FellBack, game(1)));
    assert_old_or_new(&memory, &game(3));
}

#[test]
fn a_cut_that_garbles_its_byte_leaves_the_old_or_the_new() {
    let (old, new) = (game(2), game(3));
    let mut memory = memory_after(&[&game(1), &old]);
    for (offset, byte) in writes_of(&memory, &new) {
        for garbled in 0..=u8::MAX {
            memory[offset] = garbled;
            let (_, found) = load(&memory);
            assert!(found == old || found == new, "{garbled} at {offset}");
        }
        memory[offset] = byte;
    }
}

#[test]
fn a_cut_while_replacing_another_games_save_never_gives_a_wrong_one() {
    let mut foreign = vec![0; MEMORY_BYTES];
    fastrand::Rng::with_seed(1).fill(&mut foreign);
    let new = game(2);
    let end = at_every_cut(&foreign, &new, |cut, left| {
        let (status, found) = load(left);
        assert!(
            status.needs_consent() || found == new,
            "cut {cut}: {status:?}"
        );
    });
    assert_eq!(load(&end), (Status::Fine, new));
}

/// Damage may cost the latest save, and then the player must be told. Says how often it did.
fn damage(
    memory: &[u8],
    offsets: impl Iterator<Item = usize>,
    masks: &[u8],
    saves: [&Save; 2],
) -> usize {
    let [older, latest] = saves;
    let (mut memory, mut found, mut losses) = (memory.to_vec(), Save::new(), 0);
    for offset in offsets {
        for mask in masks {
            memory[offset] ^= mask;
            let status = Store::new(&mut memory[..]).load(&mut found);
            let is_told = status == Status::FellBack;
            assert!(
                found == *latest && !status.needs_consent() || found == *older && is_told,
                "{mask:#x} at {offset}: {status:?}"
            );
            losses += usize::from(found != *latest);
            memory[offset] ^= mask;
        }
    }
    losses
}

#[test]
fn any_damaged_byte_of_the_fullest_save_loses_at_most_the_latest() {
    let (older, mut latest) = (full_game(), full_game());
    solve(&mut latest, level(0), 5);
    let memory = memory_after(&[&older, &latest]);
    let losses = damage(&memory, 0..MEMORY_BYTES, &[0x10], [&older, &latest]);
    assert!(
        losses > MEMORY_BYTES / 2 - 200,
        "the copy was not full: {losses}"
    );
}

#[test]
fn any_value_in_any_byte_of_a_small_save_loses_at_most_the_latest() {
    let masks: Vec<u8> = (1..=u8::MAX).collect();
    let saves = [game(0), game(1), game(2)];
    let used = || COPY_STARTS.into_iter().flat_map(|start| start..start + 250);
    // The latest is on one side, and then on the other.
    for count in [2, 3] {
        let memory = memory_after(&saves.each_ref()[..count]);
        assert!(
            damage(
                &memory,
                used(),
                &masks,
                [&saves[count - 2], &saves[count - 1]]
            ) > 0
        );
    }
}

#[test]
fn no_damaged_byte_loses_the_very_first_save() {
    let first = game(1);
    let memory = memory_after(&[&first]);
    assert_eq!(
        damage(
            &memory,
            0..MEMORY_BYTES,
            &[0x01, 0xFF],
            [&Save::new(), &first]
        ),
        0
    );
}

#[test]
fn the_byte_that_gpsp_takes_for_a_flash_command_is_never_written() {
    for blank in [0x00, 0xFF] {
        let writes = writes_of(&vec![blank; MEMORY_BYTES], &full_game());
        let is_written = |at| writes.iter().any(|&(offset, _)| offset == at);
        assert!(!is_written(0x5555));
        assert!(is_written(0x5554) && is_written(0x5556));
    }
}

#[test]
fn saving_a_few_more_steps_writes_a_few_bytes() {
    let mut save = game(150);
    fill_workshop(&mut save);
    suspend(&mut save, level(150), 0, &pacing(500));
    let memory = memory_after(&[&save]);
    suspend(&mut save, level(150), 0, &pacing(540));
    let written = writes_of(&memory, &save).len();
    assert!(written < 200, "{written}");
}
