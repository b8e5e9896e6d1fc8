//! Memory that holds no save of ours, or does not work.

use crc::{CRC_32_ISO_HDLC, Crc};
use flagstone_save::{COPY_STARTS, MEMORY_BYTES, Memory, Save, Status, Store, StoreError};

use crate::games::{full_game, game, level, pacing, solve, suspend};
use crate::{load, memory_after};

const SECOND: usize = COPY_STARTS[1];
const VERSION: usize = 10;

const BODY: usize = 31;

fn crc(bytes: &[u8]) -> [u8; 4] {
    let sum = Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(bytes);
    sum.to_le_bytes()
}

fn length_at(copy: &[u8], at: usize) -> usize {
    u16::from_le_bytes([copy[at], copy[at + 1]]).into()
}

/// The header's checksum, as `docs/save-format.md` describes it.
fn header_crc(copy: &[u8]) -> [u8; 4] {
    crc(&[&copy[1..21], &copy[25..][..length_at(copy, 19)]].concat())
}

/// Gives a small copy the right checksums.
fn seal(copy: &mut [u8]) {
    let body = crc(&copy[BODY..][..length_at(copy, 25)]);
    copy[27..BODY].copy_from_slice(&body);
    let header = header_crc(copy);
    copy[21..25].copy_from_slice(&header);
}

/// Release 0.1.0 calls a save newer if either copy passes this test.
#[test]
fn even_the_fullest_copy_is_whole_and_newer_by_the_rules_of_version_1() {
    let memory = memory_after(&[&full_game()]);
    for copy in COPY_STARTS.map(|start| &memory[start..]) {
        assert_eq!((&copy[1..10], copy[VERSION]), (&b"FLAGSTONE"[..], 2));
        assert!(length_at(copy, 19) <= 14_311);
        assert_eq!(copy[21..25], header_crc(copy));
    }
}

/// Nothing may be written until the player agrees, and after that saving must work.
fn assert_protected(before: &[u8], expected: Status) {
    let (mut memory, mut save) = (before.to_vec(), game(1));
    let mut store = Store::new(&mut memory[..]);
    assert_eq!(store.load(&mut save), expected);
    assert_eq!(save, Save::new());
    assert_eq!(store.store(&game(2)), Err(StoreError::Protected));
    assert!(memory == before);

    let mut store = Store::new(&mut memory[..]);
    store.overwrite(&game(2)).unwrap();
    store.store(&game(3)).unwrap();
    assert_eq!(load(&memory), (Status::Fine, game(3)));
}

#[test]
fn blank_memory_starts_a_new_game_and_is_left_blank() {
    for blank in [0x00, 0xFF] {
        let (mut memory, mut save) = (vec![blank; MEMORY_BYTES], game(1));
        assert_eq!(Store::new(&mut memory[..]).load(&mut save), Status::Blank);
        assert_eq!(save, Save::new());
        assert!(memory.iter().all(|&byte| byte == blank));
    }
}

#[test]
fn another_games_save_is_kept_until_the_player_agrees() {
    for offset in [0, 100, SECOND, MEMORY_BYTES - 7] {
        let mut memory = vec![0xFF; MEMORY_BYTES];
        memory[offset..][..7].copy_from_slice(b"ANOTHER");
        assert_protected(&memory, Status::Foreign);
    }
}

#[test]
fn another_games_save_that_starts_with_our_mark_is_kept_too() {
    let mut memory = vec![0; MEMORY_BYTES];
    memory[0] = b'?';
    memory[100..][..7].copy_from_slice(b"ANOTHER");
    assert_protected(&memory, Status::Foreign);
}

#[test]
fn two_damaged_copies_are_kept_until_the_player_agrees() {
    for offset in [3, 12, 20, 22, 40] {
        let mut memory = memory_after(&[&game(1), &game(2)]);
        memory[offset] ^= 0x40;
        memory[SECOND + offset] ^= 0x40;
        assert_protected(&memory, Status::Damaged);
    }
}

#[test]
fn a_later_releases_save_is_kept_even_beside_one_of_ours() {
    for sides in [&[0][..], &[SECOND], &[0, SECOND]] {
        let mut memory = memory_after(&[&game(1), &game(2)]);
        for &side in sides {
            memory[side + VERSION] += 1;
            seal(&mut memory[side..]);
        }
        assert_protected(&memory, Status::Newer);
    }
}

#[test]
fn erasing_leaves_no_older_save_to_fall_back_to() {
    let mut memory = memory_after(&[&game(5), &game(6)]);
    Store::new(&mut memory[..]).overwrite(&Save::new()).unwrap();
    for side in [0, SECOND] {
        let mut damaged = memory.clone();
        damaged[side + 30] ^= 1;
        assert_eq!(load(&damaged).1, Save::new());
    }
}

#[test]
fn nothing_is_saved_before_the_memory_has_been_looked_at() {
    let mut memory = memory_after(&[&game(1)]);
    assert_eq!(
        Store::new(&mut memory[..]).store(&game(2)),
        Err(StoreError::Protected)
    );
}

#[test]
fn contents_that_make_no_sense_under_a_right_checksum_are_never_fatal() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut latest = game(4);
    latest.add_workshop_room(b"a room").unwrap();
    suspend(&mut latest, level(9), 0, &pacing(200));
    let good = memory_after(&[&game(1), &latest]);
    let length = length_at(&good, 25);
    let (mut refused, mut resumed) = (0, pacing(0));
    for round in 0..5000 {
        let mut memory = good.clone();
        memory[BODY + rng.usize(..length)] = rng.u8(..);
        seal(&mut memory);
        let (status, mut save) = load(&memory);
        assert!(status == Status::Fine || (status, &save) == (Status::FellBack, &game(1)));
        refused += usize::from(status == Status::FellBack);
        if let Some(play) = save.saved_play(level(9)) {
            play.restore(level(9), &mut resumed);
        }
        if round % 100 == 0 {
            // Everything in it that can give way is made to.
            for number in 0..30 {
                solve(&mut save, level(number), 2000);
            }
        }
        crate::reloaded(&save);
    }
    assert!(refused > 200, "{refused}");
}

/// A bus with no chip on it.
enum NoChip {
    Always(u8),
    /// It gives back the last byte written.
    Echo(u8),
}

impl Memory for NoChip {
    fn read(&mut self, _: usize, bytes: &mut [u8]) {
        let (Self::Always(byte) | Self::Echo(byte)) = self;
        bytes.fill(*byte);
    }

    fn write(&mut self, _: usize, bytes: &[u8]) {
        if let (Self::Echo(echo), Some(&last)) = (self, bytes.last()) {
            *echo = last;
        }
    }
}

#[test]
fn missing_memory_is_noticed_at_boot_and_at_each_save() {
    for chip in [
        NoChip::Always(0x00),
        NoChip::Always(0xFF),
        NoChip::Echo(0xFF),
    ] {
        let mut store = Store::new(chip);
        assert_eq!(store.load(&mut Save::new()), Status::NoMemory);
        assert_eq!(store.store(&game(1)), Err(StoreError::NoMemory));
    }
}

/// Memory with one byte that keeps nothing.
struct Stuck<'a>(&'a mut [u8], usize);

impl Memory for Stuck<'_> {
    fn read(&mut self, offset: usize, bytes: &mut [u8]) {
        self.0.read(offset, bytes);
    }

    fn write(&mut self, offset: usize, bytes: &[u8]) {
        self.0.write(offset, bytes);
        self.0[self.1] = 0xA5;
    }
}

#[test]
fn a_save_that_does_not_read_back_fails_and_spares_the_one_before() {
    let mut memory = memory_after(&[&game(1)]);
    let mut store = Store::new(Stuck(&mut memory, 5000));
    store.load(&mut Save::new());
    for _ in 0..2 {
        assert_eq!(store.store(&full_game()), Err(StoreError::NoMemory));
    }
    assert_eq!(load(&memory), (Status::Fine, game(1)));
}
