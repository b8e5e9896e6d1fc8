//! How hard the CPU worked.

use std::fmt;

use crate::CYCLES_PER_FRAME;

/// What the CPU did between two vertical blanks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    /// The cycles in which it was not halted.
    pub busy_cycles: u32,
    /// It never halted, so the game missed the vertical blank.
    pub dropped: bool,
    /// The bytes that it wrote to save memory.
    pub sram_writes: u32,
}

impl Frame {
    /// The busy share of a frame, in percent.
    pub fn load(&self) -> f64 {
        (100.0 * f64::from(self.busy_cycles) / f64::from(CYCLES_PER_FRAME)).min(100.0)
    }
}

/// A summary of some frames.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Load {
    /// How many there were.
    pub frames: usize,
    /// The median load, in percent.
    pub median: f64,
    /// The highest load, in percent.
    pub worst: f64,
    /// How many were dropped.
    pub dropped: usize,
}

impl Load {
    /// Sums up `frames`.
    pub fn of(frames: &[Frame]) -> Self {
        let mut loads: Vec<f64> = frames.iter().map(Frame::load).collect();
        loads.sort_by(f64::total_cmp);
        Self {
            frames: frames.len(),
            median: loads.get(loads.len() / 2).copied().unwrap_or(0.0),
            worst: loads.last().copied().unwrap_or(0.0),
            dropped: frames.iter().filter(|frame| frame.dropped).count(),
        }
    }
}

impl fmt::Display for Load {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self {
            frames,
            median,
            worst,
            dropped,
        } = self;
        write!(
            f,
            "{frames} frames, median load {median:.1}%, worst {worst:.1}%, {dropped} dropped"
        )
    }
}
