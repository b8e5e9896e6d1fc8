//! One of the two copies: a header, and the contents that its checksum covers.
//!
//! Every version must keep this header, so that an older release can tell a newer save from a
//! damaged one.

use core::ops::Range;

use crc::{CRC_32_ISO_HDLC, Crc};

use crate::memory::{Memory, USED_BYTES, all_pieces, is_blank, read_array};

static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// The version that this release writes, and the newest that it reads.
const VERSION: u8 = 1;
/// The room for contents in a copy.
pub(crate) const CAPACITY: usize = COPY_BYTES - HEADER_BYTES;

const COPY_BYTES: usize = USED_BYTES / 2;
const HEADER_BYTES: usize = 25;

const MARK: usize = 0;
const NAME: Range<usize> = 1..10;
const VERSION_AT: usize = 10;
const NUMBER: Range<usize> = 11..15;
const NUMBER_AGAIN: Range<usize> = 15..19;
const LENGTH: Range<usize> = 19..21;
const CHECKSUM: Range<usize> = 21..25;
const CHECKED: Range<usize> = NAME.start..CHECKSUM.start;

const GAME_NAME: &[u8; 9] = b"FLAGSTONE";
/// The mark is not checksummed. It only says why a checksum fails: a power cut is no fault.
const WRITING: u8 = b'?';
const WRITTEN: u8 = b'!';

/// Where a copy lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    First,
    Second,
}

impl Side {
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    pub const fn start(self) -> usize {
        self as usize * COPY_BYTES
    }
}

/// What was found on one side.
pub(crate) struct Found {
    pub side: Side,
    /// Its checksum is right.
    pub whole: bool,
    header: [u8; HEADER_BYTES],
}

impl Found {
    pub fn read(memory: &mut impl Memory, side: Side) -> Self {
        let mut found = Self {
            side,
            whole: false,
            header: read_array(memory, side.start()),
        };
        if found.header[NAME] == *GAME_NAME && found.contents().len() <= CAPACITY {
            let mut digest = CRC.digest();
            digest.update(&found.header[CHECKED]);
            all_pieces(memory, found.contents(), |piece| {
                digest.update(piece);
                true
            });
            found.whole = found.field(CHECKSUM) == digest.finalize();
        }
        found
    }

    /// Saves are numbered from 1.
    pub fn number(&self) -> u32 {
        self.field(NUMBER)
    }

    pub fn contents(&self) -> Range<usize> {
        let start = self.side.start() + HEADER_BYTES;
        start..start + self.field(LENGTH) as usize
    }

    pub fn claims_newer_version(&self) -> bool {
        self.header[NAME] == *GAME_NAME
            && self.header[VERSION_AT] > VERSION
            && self.header[VERSION_AT] != 0xFF
    }

    /// Whether it was this save, as far as can be told with one byte damaged.
    pub fn was_number(&self, number: u32) -> bool {
        self.number() == number && self.field(NUMBER_AGAIN) == number
    }

    /// Whether the power failed while this game was writing it.
    pub fn was_cut_short(&self) -> bool {
        let mut name = self.header[NAME].iter().zip(GAME_NAME);
        self.header[MARK] == WRITING
            && name.all(|(&found, &wanted)| found == wanted || is_blank(found))
    }

    /// Where the bytes of a write that was cut short must end. Until the name is whole, nothing
    /// after it is ours.
    pub fn furthest_written(&self) -> usize {
        let is_named = self.header[NAME] == *GAME_NAME;
        self.side.start() + if is_named { COPY_BYTES } else { NAME.end }
    }

    /// Whether most of the game's name is there.
    pub fn looks_ours(&self) -> bool {
        let name = self.header[NAME].iter().zip(GAME_NAME);
        name.filter(|(found, wanted)| found == wanted).count() > GAME_NAME.len() * 2 / 3
    }

    fn field(&self, range: Range<usize>) -> u32 {
        self.header[range]
            .iter()
            .rev()
            .fold(0, |value, &byte| value << 8 | u32::from(byte))
    }
}

/// Writes a copy whose contents are `parts`, end to end. Says whether it all reads back.
pub(crate) fn write(memory: &mut impl Memory, side: Side, number: u32, parts: &[&[u8]]) -> bool {
    let header = header(number, parts);
    let mut offset = side.start();
    for part in [&header[..]].iter().chain(parts) {
        memory.write(offset, part);
        let mut expected = *part;
        let reads_back = all_pieces(memory, offset..offset + part.len(), |piece| {
            expected.split_off(..piece.len()) == Some(piece)
        });
        if !reads_back {
            return false;
        }
        offset += part.len();
    }
    memory.write(side.start() + MARK, &[WRITTEN]);
    true
}

/// Tries blank memory with the one write that every save starts with, and takes it back.
pub(crate) fn takes_writes(memory: &mut impl Memory) -> bool {
    let before: [u8; 1] = read_array(memory, MARK);
    memory.write(MARK, &[WRITING]);
    // A bus with nothing on it can echo the last byte that it carried.
    let [elsewhere] = read_array(memory, Side::Second.start());
    let works = is_blank(elsewhere) && read_array(memory, MARK) == [WRITING];
    memory.write(MARK, &before);
    works
}

fn header(number: u32, parts: &[&[u8]]) -> [u8; HEADER_BYTES] {
    let length: usize = parts.iter().map(|part| part.len()).sum();
    assert!(length <= CAPACITY, "a save of {length} bytes");
    let mut header = [0; HEADER_BYTES];
    header[MARK] = WRITING;
    header[NAME].copy_from_slice(GAME_NAME);
    header[VERSION_AT] = VERSION;
    header[NUMBER].copy_from_slice(&number.to_le_bytes());
    header[NUMBER_AGAIN].copy_from_slice(&number.to_le_bytes());
    header[LENGTH].copy_from_slice(&(length as u16).to_le_bytes());

    let mut digest = CRC.digest();
    digest.update(&header[CHECKED]);
    parts.iter().for_each(|part| digest.update(part));
    header[CHECKSUM].copy_from_slice(&digest.finalize().to_le_bytes());
    header
}
