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
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The level is already solved.
    #[error("the level is already solved")]
    Solved,
    /// A seam leads back into the player's own cell.
    #[error("the seam leads back into the player's own cell")]
    OwnCell,
    /// The next cell is not standable.
    #[error("the player cannot stand there")]
    Blocked,
    /// The crate or keg on this cell has nowhere to go.
    #[error("what stands at {0} cannot be pushed that way")]
    Stuck(Pos),
    /// The wand points at a pit, with nothing in hand.
    #[error("there is no slab in hand to lay")]
    EmptyHands,
    /// Iron cannot be turned by hand.
    #[error("iron cannot be turned by hand")]
    IronTurned,
    /// Not every tile would land on a pit.
    #[error("the slab does not fit there")]
    NoFit,
    /// Turns were chosen, but the wand does not point at a pit.
    #[error("turns are only for laying a slab in a pit")]
    TurnsWithoutPit,
    /// The body on this cell holds the slab down, or is a crate under the wand.
    #[error("what stands at {0} holds the floor down")]
    Pinned(Pos),
    /// A slab is already in hand.
    #[error("a slab is already in hand")]
    HandsFull,
    /// There is nothing there that the wand acts on.
    #[error("the wand does nothing there")]
    NothingThere,
    /// A beam would strike the player on this cell.
    #[error("a beam would strike the player at {0}")]
    Beam(Pos),
}
