//! The contents of a copy: sections, each a tag, a length and that many bytes.
//!
//! A [`Save`] holds its large parts in their stored form, so they are only copied here.

use alloc::vec::Vec;
use core::ops::Range;

use crate::memory::{Memory, read_array};
use crate::{Save, Settings};

const SETTINGS: u8 = 1;
const RECORDS: u8 = 2;
const SOLUTIONS: u8 = 3;
const SUSPENDED: u8 = 4;

const HEAD_BYTES: usize = 3;
/// What the contents take besides records, solutions and the level in progress.
pub(crate) const FIXED_BYTES: usize = 4 * HEAD_BYTES + Settings::BYTES;

/// Gives the contents to `put`, in parts.
pub(crate) fn write<T>(save: &Save, put: impl FnOnce(&[&[u8]]) -> T) -> T {
    let head = |tag, bytes: &[u8]| [tag, bytes.len() as u8, (bytes.len() >> 8) as u8];
    let settings = &save.settings.to_bytes();
    let (records, solutions, suspended) = (
        &save.records.bytes,
        &save.solutions.bytes,
        &save.suspended.bytes,
    );
    put(&[
        &head(SETTINGS, settings),
        settings,
        &head(RECORDS, records),
        records,
        &head(SOLUTIONS, solutions),
        solutions,
        &head(SUSPENDED, suspended),
        suspended,
    ])
}

/// Replaces `save`, unless the contents make no sense. What they leave out takes its default.
pub(crate) fn read(
    memory: &mut impl Memory,
    mut contents: Range<usize>,
    save: &mut Save,
) -> Option<()> {
    save.clear();
    let mut settings = save.settings.to_bytes();
    while !contents.is_empty() {
        let [tag, low, high] = read_array(memory, contents.start);
        let length = usize::from(u16::from_le_bytes([low, high]));
        let start = contents.start + HEAD_BYTES;
        contents.start = Some(start + length).filter(|&end| end <= contents.end)?;
        let room = match tag {
            SETTINGS => settings.get_mut(..length),
            RECORDS => resize(&mut save.records.bytes, length),
            SOLUTIONS => resize(&mut save.solutions.bytes, length),
            SUSPENDED => resize(&mut save.suspended.bytes, length),
            _ => None,
        };
        memory.read(start, room?);
    }
    save.settings = Settings::from_bytes(settings)?;
    save.accept_loaded_bytes()
}

fn resize(bytes: &mut Vec<u8>, length: usize) -> Option<&mut [u8]> {
    (length <= bytes.capacity()).then(|| {
        bytes.resize(length, 0);
        &mut bytes[..]
    })
}
