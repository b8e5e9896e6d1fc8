//! Winning and changing, judged from bare facts. The solver and the hints keep positions in forms
//! of their own, and come here for the same answers as a [`Room`](crate::Room) gives.

use crate::{Board, Fixture, Pos, Slab, Stone, Stride, Turns};

/// Whether a position is won. Goals and exits in the hand count.
#[inline]
pub const fn is_won(has_empty_goal: bool, has_exit: bool, is_on_exit: bool) -> bool {
    !has_empty_goal && (is_on_exit || !has_exit)
}

/// What decides whether a walk that pushes and breaks nothing is a
/// [change](crate::Step::is_change). Every other step is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WalkFacts {
    /// Whether it goes through a one-way seam.
    pub is_one_way: bool,
    /// How far it turns the player.
    pub bend: Turns,
    /// The stone of the slab in hand.
    pub carried: Option<Stone>,
    /// Whether it wins.
    pub wins: bool,
}

impl WalkFacts {
    /// Whether the walk is a change.
    #[inline]
    pub fn is_change(self) -> bool {
        self.is_one_way
            || self.wins
            || self.bend != Turns::NONE && self.carried == Some(Stone::Iron)
    }
}

impl Board {
    /// Whether every goal has a crate, and the player is on an exit if the level has any.
    #[inline]
    pub fn is_solved(&self) -> bool {
        self.is_won_from(self.player())
    }

    /// Whether this walk is a change, given that it pushes and breaks nothing. The player may be
    /// at either end of it, or off the board.
    #[inline]
    pub fn is_changing_walk(&self, walk: Stride) -> bool {
        let facts = WalkFacts {
            is_one_way: self.is_one_way(walk),
            bend: walk.bend(),
            carried: self.hand().map(Slab::stone),
            wins: self.is_won_from(walk.to),
        };
        facts.is_change()
    }

    #[inline]
    fn is_won_from(&self, player: Pos) -> bool {
        let is_on_exit = self.cell(player).has(Fixture::Exit);
        // Looking through the hand is slow, and what is there can only take a win away.
        is_won(self.empty_goals() > 0, self.exits > 0, is_on_exit)
            && self.hand().is_none_or(|slab| {
                is_won(slab.has(Fixture::Goal), slab.has(Fixture::Exit), is_on_exit)
            })
    }
}
