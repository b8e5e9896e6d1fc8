//! What the player has seen and reached, apart from single levels.

use crate::fields::{Fields, flag_bits, flags, join};

/// A set of numbers below [`BitSet::CAPACITY`]. Saves hold the numbers, so what each stands for
/// must never change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BitSet(pub u64);

impl BitSet {
    /// How many numbers there are.
    pub const CAPACITY: usize = u64::BITS as usize;

    /// Whether it has this number.
    pub const fn contains(self, number: usize) -> bool {
        number < Self::CAPACITY && self.0 >> number & 1 == 1
    }

    /// Adds a number, and says whether it is new.
    ///
    /// # Panics
    /// If it is not below [`Self::CAPACITY`].
    pub fn insert(&mut self, number: usize) -> bool {
        assert!(number < Self::CAPACITY, "a set cannot hold {number}");
        let is_new = !self.contains(number);
        self.0 |= 1 << number;
        is_new
    }

    /// Its numbers, from the lowest.
    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        (0..Self::CAPACITY).filter(move |&number| self.contains(number))
    }
}

/// What the player has seen and reached. Erasing progress forgets it all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Milestones {
    /// The kinds of thing that have been in a room with the player.
    pub things_met: BitSet,
    /// The prompts that are shown once, and have been.
    pub prompts_shown: BitSet,
    /// The floors that have been arrived at.
    pub floors_seen: BitSet,
    /// The floors that stay open, whatever is solved below them.
    pub floors_open: BitSet,
    /// The rewards that have been given.
    pub rewards_seen: BitSet,
    /// The opening has been shown.
    pub opening_seen: bool,
    /// The ending has been shown after the finale. [`Settings::ending_seen`](crate::Settings) can
    /// be true without this, in a save of version 1.
    pub finale_seen: bool,
    /// This game was begun in a save of version 1, whose tower had other floors.
    pub from_version_1: bool,
}

impl Milestones {
    pub(crate) const BYTES: usize = 41;

    pub(crate) fn to_bytes(self) -> [u8; Self::BYTES] {
        let sets = [
            self.things_met,
            self.prompts_shown,
            self.floors_seen,
            self.floors_open,
            self.rewards_seen,
        ];
        let flags = flag_bits(&[self.opening_seen, self.finale_seen, self.from_version_1]);
        join(&[&[flags], sets.map(|set| set.0.to_le_bytes()).as_flattened()])
    }

    pub(crate) fn read(fields: &mut Fields) -> Option<Self> {
        let [opening_seen, finale_seen, from_version_1] = flags(fields.u8()?);
        let mut set = || fields.array().map(u64::from_le_bytes).map(BitSet);
        Some(Self {
            things_met: set()?,
            prompts_shown: set()?,
            floors_seen: set()?,
            floors_open: set()?,
            rewards_seen: set()?,
            opening_seen,
            finale_seen,
            from_version_1,
        })
    }
}
