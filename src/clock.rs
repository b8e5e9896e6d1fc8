//! How much of the frame is left, by the line that the screen is drawing.
//!
//! Times are in lines of 1,232 cycles, counted from the vertical blank, when a frame's work starts.
#![expect(unsafe_code, reason = "agb does not give out the line counter")]

const LINES: u16 = 228;
const VISIBLE_LINES: u16 = 160;
pub const CYCLES_A_LINE: u32 = 1232;

/// Listing and placing a sprite takes about this many lines.
const LINES_A_SPRITE: u16 = 1;
/// The slowest piece of drawing: a cell whose twelve tiles are all new to video memory.
const SLOWEST_CELL: u16 = 12;

/// A time in the current frame.
#[derive(Clone, Copy, Debug)]
pub struct Deadline(u16);

impl Deadline {
    /// After this, showing a step and drawing it would not fit.
    pub const EARLY: Self = Self(84);

    /// The blank lasts 68 lines, and the most that a frame can change takes 55 to copy.
    pub const FOR_SHOWING: Self = Self(8);

    /// When a frame that is ready must be handed over, which keeps an eighth of it in hand.
    pub const FOR_PRESENTING: Self = Self(196);

    /// The last moment to start drawing a cell or a sprite's picture.
    pub const FOR_DRAWING: Self = Self(Self::FOR_PRESENTING.0 - SLOWEST_CELL);

    /// The last moment to start on a picture, as listing and placing its sprites cannot be put off.
    pub fn for_preparing(sprites: usize) -> Self {
        Self(Self::FOR_DRAWING.0 - sprites as u16 * LINES_A_SPRITE)
    }

    #[inline]
    pub fn is_ahead(self) -> bool {
        now() < self.0
    }

    pub fn lines_left(self) -> u16 {
        self.0.saturating_sub(now())
    }
}

#[inline]
pub fn is_early() -> bool {
    Deadline::EARLY.is_ahead()
}

#[inline]
fn now() -> u16 {
    const VCOUNT: *const u16 = 0x0400_0006 as _;
    // SAFETY: the register is always there, and reading it has no effect.
    let line = unsafe { VCOUNT.read_volatile() };
    line.checked_sub(VISIBLE_LINES)
        .unwrap_or(line + LINES - VISIBLE_LINES)
}
