//! The memory that saves are kept in.

/// The size of the cartridge's SRAM.
pub const MEMORY_BYTES: usize = 32 * 1024;
/// The format never writes past this, which leaves 4 KiB for later use.
pub const USED_BYTES: usize = 28 * 1024;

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
    let mut buffer = [0; 128];
    range.clone().step_by(buffer.len()).all(|offset| {
        let length = buffer.len().min(range.end - offset);
        memory.read(offset, &mut buffer[..length]);
        accept(&buffer[..length])
    })
}

/// New memory holds one or the other.
pub(crate) const fn is_blank(byte: u8) -> bool {
    byte == 0x00 || byte == 0xFF
}
