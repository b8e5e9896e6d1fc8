//! The player's last action, being acted out.

use flagstone_rules::{Body, Dir, Pos, Stride};

use crate::point::CELL;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Act {
    #[default]
    Rest,
    /// A walk, and what it pushes.
    Walk(Stride, Option<(Body, Stride)>),
    /// A stroke of the wand.
    Cast(Dir),
    /// A refused action, and the cell whose body is to blame.
    Balk(Balk, Option<Pos>),
}

/// How the player takes a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Balk {
    Lean,
    Fizzle,
    Recoil,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Motion {
    pub act: Act,
    pub is_backwards: bool,
    elapsed: u8,
    frames: u8,
    rate: u8,
}

impl Motion {
    pub const fn new(act: Act, is_backwards: bool, frames: u8) -> Self {
        Self {
            act,
            is_backwards,
            elapsed: 0,
            frames,
            rate: 1,
        }
    }

    /// Goes on a frame. The last frame of an act is shown before the player is at rest, so that
    /// a walk that follows at once does not break stride.
    pub fn advance(&mut self) {
        if self.is_over() {
            self.act = Act::Rest;
        }
        self.elapsed = (self.elapsed + self.rate).min(self.frames);
    }

    /// Finishes within two frames.
    pub fn hurry(&mut self) {
        self.rate = self.frames.div_ceil(2);
    }

    pub const fn is_hurried(&self) -> bool {
        self.rate > 1
    }

    pub const fn is_over(&self) -> bool {
        self.elapsed >= self.frames
    }

    pub const fn elapsed(&self) -> u8 {
        self.elapsed
    }

    /// From 0 before the step to a cell's width after it, whichever way it is being played.
    pub fn progress(&self) -> i32 {
        let done = CELL * i32::from(self.elapsed) / i32::from(self.frames.max(1));
        if self.is_backwards { CELL - done } else { done }
    }
}
