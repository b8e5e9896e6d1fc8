//! One of the two copies: a header, a front that its checksum covers, and a body.
//!
//! Every version must keep the header, and a front within [`FRONT_CAPACITY`], so that an older
//! release can tell a newer save from a damaged one. Version 1 holds everything in its front.
//! Version 2 needs more room than that, so its front is only the body's length and checksum.

use core::ops::Range;

use crc::{CRC_32_ISO_HDLC, Crc};

use crate::fields::{count_bytes, join};
use crate::memory::{MEMORY_BYTES, Memory, all_pieces, is_blank, read_array, update};

static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// The version that this release writes, and the newest that it reads.
pub(crate) const VERSION: u8 = 2;

/// Where the header of each copy lies in the memory.
pub const COPY_STARTS: [usize; 2] = [0, MAIN_BYTES];
/// The bytes from a header to the end of its copy's main part. The rest is at the memory's end.
const MAIN_BYTES: usize = 0x3800;
const EXTENSION_BYTES: usize = MEMORY_BYTES / 2 - MAIN_BYTES;
/// The byte that each copy leaves out, counted from its header. gpSP takes 0xAA written at 0x5555
/// for a command to flash memory, and drops every later write.
const HOLE: usize = 0x5555 - MAIN_BYTES;

const HEADER_BYTES: usize = 25;
const FRONT_BYTES: usize = 6;
pub(crate) const FRONT_CAPACITY: usize = MAIN_BYTES - HEADER_BYTES;
pub(crate) const BODY_CAPACITY: usize = FRONT_CAPACITY - FRONT_BYTES - 1 + EXTENSION_BYTES;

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
        COPY_STARTS[self as usize]
    }

    const fn extension(self) -> Range<usize> {
        let start = 2 * MAIN_BYTES + self as usize * EXTENSION_BYTES;
        start..start + EXTENSION_BYTES
    }

    /// The runs of memory that hold this span of the body, in order.
    fn runs(self, span: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let start = self.start();
        let whole = [
            start + HEADER_BYTES + FRONT_BYTES..start + HOLE,
            start + HOLE + 1..start + MAIN_BYTES,
            self.extension(),
        ];
        let mut passed = 0;
        whole.into_iter().map(move |run| {
            let address = |at: usize| run.start + at.saturating_sub(passed).min(run.len());
            let part = address(span.start)..address(span.end);
            passed += run.len();
            part
        })
    }
}

/// What was found on one side.
pub(crate) struct Found {
    pub side: Side,
    /// Its checksums are right, as far as this release knows them.
    pub whole: bool,
    /// 0 unless it is of this version.
    pub body_length: usize,
    header: [u8; HEADER_BYTES],
}

impl Found {
    pub fn read(memory: &mut impl Memory, side: Side) -> Self {
        let mut found = Self {
            side,
            whole: false,
            body_length: 0,
            header: read_array(memory, side.start()),
        };
        found.whole = found.header[NAME] == *GAME_NAME
            && found.front().len() <= FRONT_CAPACITY
            && found.field(CHECKSUM) == checksum(memory, &found.header[CHECKED], [found.front()]);
        if found.whole && found.version() == VERSION {
            let [low, high, sum @ ..] = read_array::<FRONT_BYTES>(memory, found.front().start);
            found.body_length = u16::from_le_bytes([low, high]).into();
            let body = side.runs(0..found.body_length);
            found.whole = u32::from_le_bytes(sum) == checksum(memory, &[], body);
        }
        found
    }

    pub const fn version(&self) -> u8 {
        self.header[VERSION_AT]
    }

    /// Saves are numbered from 1.
    pub fn number(&self) -> u32 {
        self.field(NUMBER)
    }

    /// Where its front lies in the memory.
    pub fn front(&self) -> Range<usize> {
        let start = self.side.start() + HEADER_BYTES;
        start..start + self.field(LENGTH) as usize
    }

    /// Fills `bytes` from this far into the body.
    pub fn read_body(&self, memory: &mut impl Memory, offset: usize, mut bytes: &mut [u8]) {
        for run in self.side.runs(offset..offset + bytes.len()) {
            let (part, rest) = bytes.split_at_mut(run.len());
            memory.read(run.start, part);
            bytes = rest;
        }
    }

    pub fn claims_newer_version(&self) -> bool {
        self.header[NAME] == *GAME_NAME && self.version() > VERSION && self.version() != 0xFF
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

    /// The memory beyond the reach of this write, which was cut short. Until the name is whole,
    /// nothing after it is ours.
    pub fn out_of_reach(&self) -> [Range<usize>; 2] {
        let (start, extension) = (self.side.start(), self.side.extension());
        if self.header[NAME] == *GAME_NAME {
            [
                start + MAIN_BYTES..extension.start,
                extension.end..MEMORY_BYTES,
            ]
        } else {
            [start + NAME.end..MEMORY_BYTES, 0..0]
        }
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

/// Of `first`, and then these runs of memory.
fn checksum(
    memory: &mut impl Memory,
    first: &[u8],
    runs: impl IntoIterator<Item = Range<usize>>,
) -> u32 {
    let mut digest = CRC.digest();
    digest.update(first);
    for run in runs {
        all_pieces(memory, run, |piece| {
            digest.update(piece);
            true
        });
    }
    digest.finalize()
}

/// Writes a copy whose body is `parts`, end to end. Says whether it all reads back.
pub(crate) fn write(memory: &mut impl Memory, side: Side, number: u32, parts: &[&[u8]]) -> bool {
    if !update(memory, side.start(), &header_and_front(number, parts)) {
        return false;
    }
    let mut offset = 0;
    for &(mut part) in parts {
        for run in side.runs(offset..offset + part.len()) {
            let (bytes, rest) = part.split_at(run.len());
            if !update(memory, run.start, bytes) {
                return false;
            }
            (part, offset) = (rest, offset + run.len());
        }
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

fn header_and_front(number: u32, body: &[&[u8]]) -> [u8; HEADER_BYTES + FRONT_BYTES] {
    let sum = |parts: &[&[u8]]| {
        let mut digest = CRC.digest();
        parts.iter().for_each(|part| digest.update(part));
        digest.finalize().to_le_bytes()
    };
    let length: usize = body.iter().map(|part| part.len()).sum();
    assert!(length <= BODY_CAPACITY, "a save of {length} bytes");
    let front: [u8; FRONT_BYTES] = join(&[&count_bytes(length), &sum(body)]);

    let mut header = [0; HEADER_BYTES];
    header[MARK] = WRITING;
    header[NAME].copy_from_slice(GAME_NAME);
    header[VERSION_AT] = VERSION;
    header[NUMBER].copy_from_slice(&number.to_le_bytes());
    header[NUMBER_AGAIN].copy_from_slice(&number.to_le_bytes());
    header[LENGTH].copy_from_slice(&count_bytes(FRONT_BYTES));
    let checksum = sum(&[&header[CHECKED], &front]);
    header[CHECKSUM].copy_from_slice(&checksum);
    join(&[&header, &front])
}
