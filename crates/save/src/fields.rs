//! Small values laid end to end, with numbers low byte first.

/// The bytes that are still to be read.
pub(crate) struct Fields<'a>(pub &'a [u8]);

impl<'a> Fields<'a> {
    pub fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    pub fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.bytes(N)?.try_into().ok()
    }

    pub fn u8(&mut self) -> Option<u8> {
        self.array().map(u8::from_le_bytes)
    }

    pub fn u16(&mut self) -> Option<u16> {
        self.array().map(u16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Option<u32> {
        self.array().map(u32::from_le_bytes)
    }

    /// A count or a length, which takes two bytes.
    pub fn count(&mut self) -> Option<usize> {
        self.u16().map(usize::from)
    }
}

/// What [`Fields::count`] reads.
pub(crate) fn count_bytes(count: usize) -> [u8; 2] {
    let count = u16::try_from(count).expect("a save is smaller than 64 KiB");
    count.to_le_bytes()
}

/// The parts end to end, which must make exactly `N` bytes.
pub(crate) fn join<const N: usize>(parts: &[&[u8]]) -> [u8; N] {
    let bytes: arrayvec::ArrayVec<u8, N> = parts.iter().copied().flatten().copied().collect();
    bytes.into_inner().expect("the parts fill the whole")
}

/// Flags as bits, from bit 0.
pub(crate) fn flag_bits(flags: &[bool]) -> u8 {
    let flags = flags.iter().rev();
    flags.fold(0, |bits, &flag| bits << 1 | u8::from(flag))
}

/// What [`flag_bits`] was given.
pub(crate) fn flags<const N: usize>(bits: u8) -> [bool; N] {
    core::array::from_fn(|bit| bits >> bit & 1 == 1)
}
