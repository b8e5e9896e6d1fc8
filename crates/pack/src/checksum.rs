//! The one checksum that packs use.

/// Rotate, xor and multiply, a word at a time. Each round can be run backwards, so damage within
/// one word always shows. A CRC takes a round for every byte, which would cost the console most
/// of a second on a large hint table.
pub(crate) fn checksum(bytes: &[u8]) -> u32 {
    let mix = |sum: u32, word: u32| (sum.rotate_left(13) ^ word).wrapping_mul(0x9e37_79b1);
    let (words, tail) = bytes.as_chunks::<4>();
    let seed = !(bytes.len() as u32);
    // The console can load a word in one go only if it is aligned, as in a ROM it is.
    let sum = match bytemuck::try_cast_slice::<u8, u32>(words.as_flattened()) {
        Ok(words) => words.iter().copied().map(u32::from_le).fold(seed, mix),
        Err(_) => words
            .iter()
            .copied()
            .map(u32::from_le_bytes)
            .fold(seed, mix),
    };
    tail.iter().copied().map(u32::from).fold(sum, mix)
}
