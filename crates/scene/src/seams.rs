//! The ends of seams. They are sprites, because one cell can have four and a fixture besides.

use flagstone_art::{Quad, SEAMS};
use flagstone_rules::{Dir, MAX_SEAMS, SeamEnd};

/// Pairs take these many colours in turn; their glyphs tell them all apart.
const HUES: usize = 4;
const KINDS: usize = 3;
/// Glyphs fill a row of the sheet for each side, and the strips follow likewise.
const STRIP_ROW: usize = 4;
/// How many pixels of the picture lie beyond the cell, where no body on it hides the glyph.
/// It is half a cell, so that ends on both sides of a thin wall leave each other whole.
const OVERHANG: i32 = 8;

/// Which ways an end can be passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeamKind {
    /// In and out.
    TwoWay,
    /// The start of a one-way seam.
    Departure,
    /// The finish of a one-way seam.
    Arrival,
}

impl SeamKind {
    /// The kind of `end`, whose other end is `other`.
    pub const fn of(end: SeamEnd, other: SeamEnd) -> Self {
        match (end.arrival, other.arrival) {
            (true, _) => Self::Arrival,
            (false, true) => Self::Departure,
            (false, false) => Self::TwoWay,
        }
    }
}

/// One sprite, drawn under the bodies: `glyph` over `strip`, both in one palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeamPicture {
    /// The threshold, with an empty plaque behind it.
    pub strip: Quad,
    /// The pair's sign, for the plaque.
    pub glyph: Quad,
    /// The sprite's place, in pixels from the cell's top left.
    pub offset: (i32, i32),
}

/// The end of seam `pair`, from 0 to 15, on that side of a cell.
pub fn seam_end(pair: u8, side: Dir, kind: SeamKind, asleep: bool) -> SeamPicture {
    let pair = usize::from(pair) % MAX_SEAMS;
    let hue = if asleep { HUES } else { pair % HUES };
    let outward = side.offset();
    SeamPicture {
        strip: SEAMS.quad(hue * KINDS + kind as usize, STRIP_ROW + side as usize),
        glyph: SEAMS.quad(pair, side as usize),
        offset: (
            i32::from(outward.x) * OVERHANG,
            i32::from(outward.y) * OVERHANG,
        ),
    }
}
