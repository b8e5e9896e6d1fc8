//! Moves and restarts at five bits each, low bits first.

use flagstone_rules::{Action, Entry};

const BITS: usize = 5;
const MASK: u8 = (1 << BITS) - 1;
const RESTART: u8 = MASK;

/// The bytes that `count` entries take.
pub(crate) const fn packed_bytes(count: usize) -> usize {
    (count * BITS).div_ceil(8)
}

/// Gives `put` the bytes of the entries, and says how many there were.
pub(crate) fn pack(entries: impl Iterator<Item = Entry>, mut put: impl FnMut(u8)) -> usize {
    let (mut count, mut pending, mut bits) = (0, 0_u32, 0);
    for entry in entries {
        let code = match entry {
            Entry::Act(action) => action.to_byte(),
            Entry::Restart => RESTART,
        };
        pending |= u32::from(code) << bits;
        bits += BITS;
        if bits >= 8 {
            put(pending as u8);
            pending >>= 8;
            bits -= 8;
        }
        count += 1;
    }
    if bits > 0 {
        put(pending as u8);
    }
    count
}

/// The first `count` entries, or those before a code that means nothing.
pub(crate) fn unpack(bytes: &[u8], count: usize) -> impl Iterator<Item = Entry> + Clone {
    (0..count).map_while(|index| {
        let (at, shift) = (index * BITS / 8, index * BITS % 8);
        let pair = u16::from_le_bytes([*bytes.get(at)?, bytes.get(at + 1).copied().unwrap_or(0)]);
        match (pair >> shift) as u8 & MASK {
            RESTART => Some(Entry::Restart),
            code => Action::from_byte(code).map(Entry::Act),
        }
    })
}
