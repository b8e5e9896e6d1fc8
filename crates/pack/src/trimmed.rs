//! Where a ROM's contents really end, whatever has been done to the end of its file.
//!
//! Trimmers cut *blank* bytes, 0x00 and 0xFF, from the end of a ROM, and other tools pad it with
//! them. The [`END_MARK`] keeps both away from anything that matters. The first release had no such
//! mark, so what a trimmer took from its ROMs has to be put back.

use alloc::vec::Vec;
use core::ops::Range;

use crate::Pack;
use crate::checksum::checksum;
use crate::rom::END_MARK;

/// The first release's program ends in this many zeros.
const LAST_ZEROS: usize = 8;
/// How many bytes at the start of a pack's lost end are tried as both 0x00 and 0xFF. A hint table's
/// bits are as good as random, so a longer run of blanks is all zeros.
const MIXED_BYTES: usize = 8;

/// The length of the file without the blank bytes at its end.
pub(crate) fn unpadded_length(rom: &[u8]) -> usize {
    let last = rom.iter().rposition(|byte| !matches!(byte, 0x00 | 0xff));
    last.map_or(0, |last| last + 1)
}

/// Cuts a program off after its end mark, if it has one.
pub(crate) fn marked_program(mut bytes: Vec<u8>) -> Option<Vec<u8>> {
    let mut places = (0..bytes.len()).step_by(4);
    let mark = places.find(|&at| bytes[at..].starts_with(&END_MARK))?;
    bytes.truncate(mark + END_MARK.len());
    Some(bytes)
}

/// Gives a program of the first release the length that it was built with, unless it lacks more
/// than blanks. One that does not say its length is taken as it is.
pub(crate) fn unmarked_program(mut bytes: Vec<u8>) -> Option<Vec<u8>> {
    let Some(length) = built_length(&bytes) else {
        return Some(bytes);
    };
    let solid = length - LAST_ZEROS;
    (unpadded_length(&bytes) >= solid).then(|| {
        bytes.truncate(solid);
        bytes.resize(length, 0);
        bytes
    })
}

/// The last thing in the program is the data that its first instructions copy to RAM, and their
/// constants say where that lies and how many halfwords it has.
fn built_length(program: &[u8]) -> Option<usize> {
    const CONSTANTS: usize = 0x104;
    const ROM: usize = 0x0800_0000;
    const RAM: usize = 0x0200_0000;
    let words: &[[u8; 4]; 3] = program.get(CONSTANTS..)?.as_chunks().0.first_chunk()?;
    let [from, to, halfwords] = words.map(|word| u32::from_le_bytes(word) as usize);
    let length = from
        .checked_sub(ROM)?
        .checked_add(halfwords.checked_mul(2)?)?;
    (to == RAM && length > CONSTANTS).then_some(length)
}

/// The pack at `range`, whose end is blank or missing, as it was written. Its checksums say which
/// guess is right, and none is if more than blanks were lost.
pub(crate) fn restored_pack(rom: &[u8], range: Range<usize>) -> Option<Vec<u8>> {
    if let Some(bytes) = rom.get(range.clone()).filter(|bytes| ends_whole(bytes)) {
        return Some(bytes.into());
    }
    let mut pack = Vec::from(rom.get(range.start..unpadded_length(rom))?);
    let kept = pack.len();
    pack.resize(range.len(), 0);
    let no_table = [checksum(&[]).to_le_bytes(), [0; 4]];
    for ending in [no_table.as_flattened(), &[]] {
        let Some(free) = pack.len().checked_sub(kept + ending.len()) else {
            continue;
        };
        pack[kept..].fill(0);
        pack[kept + free..].copy_from_slice(ending);
        let mixed = free.min(MIXED_BYTES);
        for guess in 0..1_u32 << mixed {
            for (place, byte) in pack[kept..][..mixed].iter_mut().enumerate() {
                *byte = if guess >> place & 1 == 0 { 0x00 } else { 0xff };
            }
            if ends_whole(&pack) {
                return Some(pack);
            }
        }
    }
    None
}

fn ends_whole(bytes: &[u8]) -> bool {
    Pack::parse(bytes).is_ok_and(|pack| pack.is_empty() || pack.level(pack.len() - 1).is_whole())
}
