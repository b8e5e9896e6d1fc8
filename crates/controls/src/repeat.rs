//! A held button, acting again and again.

use crate::Button;

/// How a held button repeats, in frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    /// From the press to the first repeat.
    pub delay: u8,
    /// From one repeat to the next.
    pub interval: u8,
}

/// The button that is repeating.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Repeat {
    pub button: Button,
    due: u32,
    count: u32,
}

impl Repeat {
    pub fn new(button: Button, now: u32, pace: Pace) -> Self {
        Self {
            button,
            due: now.wrapping_add(pace.delay.into()),
            count: 0,
        }
    }

    /// Whether it is time to act again. If so, the next time is `interval` frames on.
    pub fn fire(&mut self, now: u32, interval: u8) -> bool {
        let is_due = now.wrapping_sub(self.due).cast_signed() >= 0;
        if is_due {
            self.due = now.wrapping_add(interval.into());
            self.count += 1;
        }
        is_due
    }

    /// An interval that shrinks as the button stays down, to one frame.
    pub fn quickening(&self, pace: Pace) -> u8 {
        let slowest = u32::from(pace.interval);
        slowest.saturating_sub(self.count / 2).max(1) as u8
    }

    /// How many times over it acts at once. That grows only after a long while at full speed.
    pub fn stride(&self) -> u32 {
        1 << (self.count / 64).min(3)
    }
}
