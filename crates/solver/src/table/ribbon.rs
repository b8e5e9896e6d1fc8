//! Solving for the slots of a [`flagstone_hints::ribbon`].

use flagstone_hints::ribbon::{Equation, SMALLEST_PLANE};

/// Each failure adds a hundredth to the slots. Only two equal keys can fail this often.
const ATTEMPTS: u8 = 40;

/// The bytes of a ribbon that gives each key its value of this many bits.
pub(super) fn build(entries: &[(u64, u32)], bits: u8) -> Option<Vec<u8>> {
    // The more keys, the likelier that some stretch of slots is asked too much.
    let spare_percent = (entries.len().max(1).ilog2() as usize * 2 / 3).saturating_sub(1);
    (0..ATTEMPTS).find_map(|seed| {
        let slots = entries.len() * (100 + spare_percent + usize::from(seed)) / 100;
        let plane_bytes = (slots / 8 + 2).max(SMALLEST_PLANE);
        let rows = eliminate(entries, bits, seed, plane_bytes)?;
        let mut bytes = vec![bits, seed];
        bytes.extend((plane_bytes as u32).to_le_bytes());
        (0..bits).for_each(|bit| bytes.extend(plane(&rows, bit)));
        Some(bytes)
    })
}

/// Gaussian elimination: leaves each slot the first pick of at most one equation.
fn eliminate(
    entries: &[(u64, u32)],
    bits: u8,
    seed: u8,
    plane_bytes: usize,
) -> Option<Vec<(u64, u32)>> {
    let mut rows = vec![(0, 0); plane_bytes * 8];
    for &(key, value) in entries {
        let Equation {
            mut first,
            mut picks,
            mask,
        } = Equation::of(key, seed, plane_bytes);
        let mut value = (value ^ mask) & u32::MAX >> (32 - bits);
        while picks != 0 {
            let row = &mut rows[first];
            if row.0 == 0 {
                *row = (picks, value);
            }
            (picks, value) = (picks ^ row.0, value ^ row.1);
            first += picks.trailing_zeros() as usize;
            picks = picks.unbounded_shr(picks.trailing_zeros());
        }
        if value != 0 {
            return None;
        }
    }
    Some(rows)
}

/// One bit of every slot, found from the last slot back.
fn plane(rows: &[(u64, u32)], bit: u8) -> Vec<u8> {
    let mut bytes = vec![0; rows.len() / 8];
    let mut later_slots = 0_u64;
    for (index, &(picks, value)) in rows.iter().enumerate().rev() {
        later_slots <<= 1;
        let slot = ((later_slots & picks).count_ones() ^ value >> bit) & 1;
        later_slots |= u64::from(slot);
        bytes[index / 8] |= (slot as u8) << (index % 8);
    }
    bytes
}
