//! What the player can try, and why it may be refused.

use core::fmt::{self, Write as _};

use crate::{Dir, Pos, Turns};

/// One thing that the player tries. It prints in move notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Action {
    /// Walk, pushing what is in the way.
    Walk(Dir),
    /// Use the wand, laying any slab turned this far from how it is held.
    Wand(Dir, Turns),
}

impl Action {
    /// How many different actions there are.
    pub const COUNT: u8 = 20;

    /// The way it points.
    #[inline]
    pub const fn dir(self) -> Dir {
        match self {
            Self::Walk(dir) | Self::Wand(dir, _) => dir,
        }
    }

    /// The turns chosen for it.
    #[inline]
    pub const fn turns(self) -> Turns {
        match self {
            Self::Walk(_) => Turns::NONE,
            Self::Wand(_, turns) => turns,
        }
    }

    /// A number under [`Action::COUNT`], with the walks first. Packs and saves store it.
    #[inline]
    pub const fn to_byte(self) -> u8 {
        match self {
            Self::Walk(dir) => dir as u8,
            Self::Wand(dir, turns) => (turns.quarters() + 1) << 2 | dir as u8,
        }
    }

    /// The inverse of [`Action::to_byte`].
    #[inline]
    pub const fn from_byte(byte: u8) -> Option<Self> {
        let dir = Dir::from_bits(byte);
        match byte >> 2 {
            0 => Some(Self::Walk(dir)),
            kind @ 1..=4 => Some(Self::Wand(dir, Turns::new(kind - 1))),
            _ => None,
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&"ccc"[..usize::from(self.turns().quarters())])?;
        f.write_char(match *self {
            Self::Walk(dir) => ['u', 'r', 'd', 'l'][dir as usize],
            Self::Wand(dir, _) => ['n', 'e', 's', 'w'][dir as usize],
        })
    }
}

/// Why an action changed nothing, with the cell to blame where there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The level is already solved.
    Solved,
    /// A seam leads back into the player's own cell.
    OwnCell,
    /// The next cell is not standable.
    Blocked,
    /// The crate or keg on this cell has nowhere to go.
    Stuck(Pos),
    /// The wand points at a pit, with nothing in hand.
    EmptyHands,
    /// Iron cannot be turned by hand.
    IronTurned,
    /// Not every tile would land on a pit.
    NoFit,
    /// Turns were chosen, but the wand does not point at a pit.
    TurnsWithoutPit,
    /// The body on this cell holds the slab down, or is a crate under the wand.
    Pinned(Pos),
    /// A slab is already in hand.
    HandsFull,
    /// There is nothing there that the wand acts on.
    NothingThere,
    /// A beam would strike the player on this cell.
    Beam(Pos),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solved => f.write_str("the level is already solved"),
            Self::OwnCell => f.write_str("the seam leads back into the player's own cell"),
            Self::Blocked => f.write_str("the player cannot stand there"),
            Self::Stuck(pos) => write!(f, "what stands at {pos} cannot be pushed that way"),
            Self::EmptyHands => f.write_str("there is no slab in hand to lay"),
            Self::IronTurned => f.write_str("iron cannot be turned by hand"),
            Self::NoFit => f.write_str("the slab does not fit there"),
            Self::TurnsWithoutPit => f.write_str("turns are only for laying a slab in a pit"),
            Self::Pinned(pos) => write!(f, "what stands at {pos} holds the floor down"),
            Self::HandsFull => f.write_str("a slab is already in hand"),
            Self::NothingThere => f.write_str("the wand does nothing there"),
            Self::Beam(pos) => write!(f, "a beam would strike the player at {pos}"),
        }
    }
}

impl core::error::Error for Refusal {}
