//! The memory that saves are kept in.

/// The size of the cartridge's SRAM.
pub const MEMORY_BYTES: usize = 32 * 1024;
/// The bytes that version 1 of the format uses. Version 2 uses all [`MEMORY_BYTES`].
#[deprecated = "use `MEMORY_BYTES`, or `COPY_STARTS` to find the copies"]
pub const USED_BYTES: usize = 28 * 1024;

const PIECE_BYTES: usize = 128;

/// [`MEMORY_BYTES`] bytes that outlast the power. Either call may silently do nothing, as on a
/// cartridge with no SRAM: the store reads back what it writes.
pub trait Memory {
    /// Fills `bytes` from `offset` on.
    fn read(&mut self, offset: usize, bytes: &mut [u8]);

    /// Writes `bytes` from `offset` on, first to last.
    fn write(&mut self, offset: usize, bytes: &[u8]);
}

/// A save file.
impl Memory for &mut [u8] {
    fn read(&mut self, offset: usize, bytes: &mut [u8]) {
        bytes.copy_from_slice(&self[offset..][..bytes.len()]);
    }

    fn write(&mut self, offset: usize, bytes: &[u8]) {
        self[offset..][..bytes.len()].copy_from_slice(bytes);
    }
}

pub(crate) fn read_array<const N: usize>(memory: &mut impl Memory, offset: usize) -> [u8; N] {
    let mut bytes = [0; N];
    memory.read(offset, &mut bytes);
    bytes
}

/// Shows `range` to `accept` in pieces that suit a small stack, for as long as it says yes.
pub(crate) fn all_pieces(
    memory: &mut impl Memory,
    range: core::ops::Range<usize>,
    mut accept: impl FnMut(&[u8]) -> bool,
) -> bool {
    let mut buffer = [0; PIECE_BYTES];
    range.clone().step_by(buffer.len()).all(|offset| {
        let length = buffer.len().min(range.end - offset);
        memory.read(offset, &mut buffer[..length]);
        accept(&buffer[..length])
    })
}

/// Makes the memory hold `bytes` from `offset` on, and says whether it does. It writes, first to
/// last, only the stretches that differ.
pub(crate) fn update(memory: &mut impl Memory, offset: usize, bytes: &[u8]) -> bool {
    let mut buffer = [0; PIECE_BYTES];
    let offsets = (offset..).step_by(PIECE_BYTES);
    offsets.zip(bytes.chunks(PIECE_BYTES)).all(|(at, wanted)| {
        let found = &mut buffer[..wanted.len()];
        memory.read(at, found);
        let differences = || found.iter().zip(wanted).map(|(old, new)| old != new);
        let Some(first) = differences().position(|differs| differs) else {
            return true;
        };
        let last = differences().rposition(|differs| differs).unwrap_or(first);
        memory.write(at + first, &wanted[first..=last]);
        memory.read(at, found);
        found == wanted
    })
}

/// New memory holds one or the other.
pub(crate) const fn is_blank(byte: u8) -> bool {
    byte == 0x00 || byte == 0xFF
}
