//! How much of the frame is left, by the line that the screen is drawing.
//!
//! Times are in lines of 1,232 cycles, counted from the vertical blank, when a frame's work starts.
#![expect(unsafe_code, reason = "agb does not give out the line counter")]

const LINES: u16 = 228;
const VISIBLE_LINES: u16 = 160;
pub const CYCLES_A_LINE: u32 = 1232;

/// A frame's work ends by here, which keeps an eighth of it in hand.
const LAST: u16 = 198;
/// Handing a frame to agb takes this long, and a line more for every few sprites.
const PRESENTING: u16 = 6;
const SPRITES_A_LINE: usize = 3;
/// The slowest piece of drawing: a cell whose twelve tiles are all new to video memory.
const SLOWEST_CELL: u16 = 24;

/// A time in the current frame.
#[derive(Clone, Copy, Debug)]
pub struct Deadline(u16);

impl Deadline {
    /// After this, showing a step and drawing it would not fit.
    pub const EARLY: Self = Self(84);

    /// When a frame that is ready must be handed over.
    pub fn for_presenting(sprites: usize) -> Self {
        Self(LAST - PRESENTING - (sprites / SPRITES_A_LINE) as u16)
    }

    /// The last moment to start drawing a tile, a cell or a sprite.
    pub fn for_drawing(sprites: usize) -> Self {
        Self(Self::for_presenting(sprites).0 - SLOWEST_CELL)
    }

    /// The last moment to start on a picture, as listing and placing its sprites cannot be put off.
    pub fn for_preparing(sprites: usize) -> Self {
        Self(Self::for_drawing(sprites).0 - (sprites * 2 / SPRITES_A_LINE) as u16)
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
