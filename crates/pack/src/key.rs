//! The numbers by which saves know levels. Saves hold them, so they can never change.

/// FNV-1a. The checksum would not do: its words cancel too easily between names that are alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Hash(u32);

const PRIME: u32 = 0x0100_0193;
const PRIME_INVERSE: u32 = 0x359c_449b;
const _: () = assert!(PRIME.wrapping_mul(PRIME_INVERSE) == 1);

/// More than the number of any level in a file that can be read.
const MOST_DIGITS: u32 = 5;

impl Hash {
    fn of_id(pack: &str, level: &str) -> Self {
        Self(0x811c_9dc5)
            .with(pack.as_bytes())
            .with(&[0])
            .with(level.as_bytes())
    }

    fn with(self, bytes: &[u8]) -> Self {
        let mix = |hash: u32, &byte| (hash ^ u32::from(byte)).wrapping_mul(PRIME);
        Self(bytes.iter().fold(self.0, mix))
    }

    #[cfg(feature = "write")]
    fn key(self) -> u32 {
        self.0.clamp(1, u32::MAX - 1)
    }

    /// The number, of this many digits, that takes this hash to `key`.
    fn digits_to(self, key: u32, digits: u32) -> Option<u32> {
        if digits == 1 {
            // The last round is run backwards, which spares nine tries in ten.
            let byte = key.wrapping_mul(PRIME_INVERSE) ^ self.0;
            return char::from_u32(byte)?.to_digit(10);
        }
        (0..10).find_map(|digit| {
            let rest = self.with(&[b'0' + digit]).digits_to(key, digits - 1)?;
            Some(u32::from(digit) * 10_u32.pow(digits - 1) + rest)
        })
    }
}

/// The levels of one pack whose ids are `stem:1`, `stem:2` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Collection(Hash);

impl Collection {
    /// The collection that a level is in, if it is in one, and its number there.
    pub fn of(pack_id: &str, level_id: &str) -> Option<(Self, u32)> {
        let (stem, number) = level_id.rsplit_once(':')?;
        let number = number.parse().ok()?;
        Some((Self(Hash::of_id(pack_id, stem).with(b":")), number))
    }

    /// The number whose [level key](crate::Pack::level_key) this is, whether or not the collection
    /// has such a level.
    pub fn number_of(self, key: u32) -> Option<u32> {
        (1..=MOST_DIGITS).find_map(|digits| self.0.digits_to(key, digits))
    }

    /// The keys for a board of this collection: the first for its first copy, and so on.
    #[cfg(feature = "write")]
    pub(crate) fn board_keys(self, board: &flagstone_rules::Board) -> impl Iterator<Item = u32> {
        let mut hash = self.0;
        board.write_bytes(|byte| hash = hash.with(&[byte]));
        (0..=u16::MAX).map(move |copy| hash.with(&copy.to_le_bytes()).key())
    }
}

#[cfg(feature = "write")]
pub(crate) fn level_key(pack: &str, level: &str) -> u32 {
    Hash::of_id(pack, level).key()
}
