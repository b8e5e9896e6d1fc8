//! A map from keys to small values that stores only the values (Dillinger and Walzer's *ribbon*).
//!
//! Each key picks some of 64 neighbouring slots, and its value is the exclusive or of those slots.
//! The builder solves for the slots. Any other key gets a value that is as good as random.
//!
//! | Bytes | Holds |
//! | --- | --- |
//! | 1 | The bits in a value, up to 32 |
//! | 1 | The seed |
//! | 4 | The bytes in a plane, at least [`SMALLEST_PLANE`], low byte first |
//! | The rest | A plane for each bit, lowest first: that bit of every slot |

use crate::key::mix;

/// The bytes that 64 slots can touch.
pub const SMALLEST_PLANE: usize = 9;

/// What a key asks of the slots.
#[derive(Clone, Copy, Debug)]
pub struct Equation {
    /// The first slot picked.
    pub first: usize,
    /// A bit for each slot picked, counted from the first.
    pub picks: u64,
    /// Mixed into the value, so that an unknown key gets a random one whatever the slots hold.
    pub mask: u32,
}

impl Equation {
    /// The equation of `key` in a ribbon with this seed and size.
    #[inline]
    pub fn of(key: u64, seed: u8, plane_bytes: usize) -> Self {
        let spread = mix(key.wrapping_add(seed.into()));
        let firsts = (plane_bytes - SMALLEST_PLANE + 1) as u64 * 8;
        Self {
            // Scales by multiplying, because the console has no divide instruction.
            first: (((spread >> 32) * firsts) >> 32) as usize,
            picks: mix(!spread) | 1,
            mask: spread as u32,
        }
    }
}

/// A ribbon's bytes, ready to be asked.
#[derive(Clone, Copy, Debug)]
pub struct Ribbon<'a> {
    seed: u8,
    plane_bytes: usize,
    planes: &'a [u8],
}

impl<'a> Ribbon<'a> {
    /// The ribbon at the start of `bytes`, and what follows it.
    pub fn split(bytes: &'a [u8]) -> Option<(Self, &'a [u8])> {
        let (&[bits, seed, size @ ..], rest) = bytes.split_first_chunk::<6>()?;
        let plane_bytes = u32::from_le_bytes(size) as usize;
        let (planes, rest) = rest.split_at_checked(plane_bytes.checked_mul(bits.into())?)?;
        let ribbon = Self {
            seed,
            plane_bytes,
            planes,
        };
        ((1..=32).contains(&bits) && plane_bytes >= SMALLEST_PLANE).then_some((ribbon, rest))
    }

    /// The value of `key`.
    pub fn get(&self, key: u64) -> u32 {
        let Equation { first, picks, mask } = Equation::of(key, self.seed, self.plane_bytes);
        let picks = u128::from(picks) << (first % 8);
        let (low_picks, high_picks) = (picks as u64, (picks >> 64) as u8);
        let mut value = 0;
        for (bit, plane) in self.planes.chunks(self.plane_bytes).enumerate() {
            let &[low @ .., high] = plane[first / 8..]
                .first_chunk::<SMALLEST_PLANE>()
                .expect("the first slot leaves room for the rest");
            let picked = u64::from_le_bytes(low) & low_picks ^ u64::from(high & high_picks);
            value |= ((picked.count_ones() ^ mask >> bit) & 1) << bit;
        }
        value
    }
}
