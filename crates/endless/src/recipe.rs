//! What goes into a room at each depth.

use crate::dice::Dice;
use crate::slab::Form;

/// What lies between the entrance and the exit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barrier {
    /// A line of pits, to be bridged with the slab.
    Chasm,
    /// A line of pits with one way through, where a pillar stands until a keg takes it down.
    Gate,
}

pub struct Recipe {
    /// In the order that the player meets them.
    pub barriers: &'static [Barrier],
    /// From 1 to 4.
    pub crates: usize,
    /// The slabs to choose from.
    pub forms: &'static [Form],
    /// The decisions to aim for.
    pub decisions: u8,
}

impl Recipe {
    pub fn choose(depth: u16, dice: &mut Dice) -> Self {
        use Barrier::{Chasm, Gate};
        use Form::{Bar, Corner, Domino, Single, Square};
        const ANY: [&[Barrier]; 4] = [&[Chasm], &[Chasm, Chasm], &[Gate], &[Gate, Chasm]];
        let (barriers, crates): (&[Barrier], _) = match depth {
            ..=2 => (&[Chasm], 1),
            3 => (&[Gate], 1),
            4..=5 => (dice.pick(&[ANY[1], ANY[3]]), 1),
            6..=12 => (dice.pick(&ANY), 2),
            13..=21 => (dice.pick(&ANY), 3),
            22.. => (dice.pick(&ANY), 4),
        };
        let forms: &[Form] = match depth {
            ..=3 => &[Single, Domino],
            _ => &[Single, Domino, Domino, Corner, Corner, Bar, Square],
        };
        Self {
            barriers,
            crates,
            forms,
            decisions: 4 + depth.min(26) as u8,
        }
    }

    /// The merit at which a draft is good enough to stop looking.
    pub fn merit(&self) -> u16 {
        u16::from(self.decisions) * crate::merit::DECISION
    }
}
