//! The ends of seams. Each is a threshold along one side of its own cell. They are sprites,
//! because one cell can have four and a fixture besides.

use flagstone_art::{BLANK_QUAD, Quad, SEAMS};
use flagstone_rules::{Dir, MAX_SEAMS, SeamEnd, Turns};

use crate::colour;

/// Styles take these many colours in turn; their marks tell them all apart.
const HUES: u8 = 8;

/// The first of them in the seams' palette.
const FIRST_HUE: u8 = 4;

// The sheet is made of blocks, two abreast, with a column for each hue and a row for each side.
// These are the first block of each kind.
const MARKS: usize = 0;
const BANDS: usize = 2;
const LIT_BANDS: usize = 5;
const TIPS: usize = 8;
const POINTERS: usize = 10;
const BRACKETS: usize = 11;
/// This one has a column for each [`SeamKind`].
const SLEEPING_BANDS: usize = 12;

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

/// What a [`Threshold`] shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Emblem {
    /// The band, with its edge's mark.
    #[default]
    Mark,
    /// The band alone.
    Plain,
    /// The band, with a white tip at its clockwise end.
    Clockwise,
    /// The same, with the tip at the other end.
    Anticlockwise,
    /// No band, but brackets round the cell that the player would reach.
    Brackets,
    /// No band, but an arrow towards its side, for a cell that is off the screen.
    Pointer,
}

/// How one end of a seam looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threshold {
    /// Its colour and mark, from 0 to 15.
    pub style: u8,
    /// What it shows.
    pub emblem: Emblem,
    /// Its side of the cell.
    pub side: Dir,
    /// Which ways it can be passed.
    pub kind: SeamKind,
    /// Whether either end of its seam is being carried.
    pub is_asleep: bool,
    /// Whether it is lit up.
    pub is_lit: bool,
}

/// One sprite, drawn under fixtures and bodies: `glyph` over `strip`, both in one palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeamPicture {
    /// The band.
    pub strip: Quad,
    /// The mark or tip on it.
    pub glyph: Quad,
    /// The sprite's place, in pixels from the cell's top left. It is always on the cell.
    pub offset: (i32, i32),
}

impl Threshold {
    /// Its style, its emblem and whether it is lit, in a byte. From 0 to 15 that is the end of a
    /// lone seam with that pair number.
    #[inline]
    pub const fn code(self) -> u8 {
        (self.style % MAX_SEAMS as u8) | (self.emblem as u8) << 4 | (self.is_lit as u8) << 7
    }

    /// The threshold with this [`code`](Self::code).
    pub const fn from_code(code: u8, side: Dir, kind: SeamKind, is_asleep: bool) -> Self {
        Self {
            style: code % MAX_SEAMS as u8,
            emblem: match code >> 4 & 7 {
                0 => Emblem::Mark,
                1 => Emblem::Plain,
                2 => Emblem::Clockwise,
                3 => Emblem::Anticlockwise,
                4 => Emblem::Brackets,
                _ => Emblem::Pointer,
            },
            side,
            kind,
            is_asleep,
            is_lit: code >> 7 != 0,
        }
    }

    /// As it is after its slab has turned.
    pub const fn turned(self, turns: Turns) -> Self {
        Self {
            side: self.side.turned(turns),
            ..self
        }
    }

    /// The place of its colour in the seams' palette, which is palette 11.
    pub const fn colour_index(self) -> u8 {
        FIRST_HUE + self.style % HUES
    }

    /// Its colour: five bits each of red, green and blue, red lowest.
    pub fn colour(self) -> u16 {
        SEAMS.palettes[usize::from(colour::SEAMS)][usize::from(self.colour_index())]
    }

    /// Its picture.
    pub fn picture(self) -> SeamPicture {
        let (hues, kind) = (usize::from(HUES), self.kind as usize);
        let in_block = |block: usize, column, side: Dir| {
            SEAMS.quad(block % 2 * hues + column, block / 2 * 4 + side as usize)
        };
        let style = usize::from(self.style) % MAX_SEAMS;
        let own = |block| in_block(block, style % hues, self.side);
        let band = match (self.is_asleep, self.is_lit) {
            (true, _) => in_block(SLEEPING_BANDS, kind, self.side),
            (false, true) => own(LIT_BANDS + kind),
            (false, false) => own(BANDS + kind),
        };
        let (strip, glyph) = match self.emblem {
            Emblem::Mark => (band, own(MARKS + style / hues)),
            Emblem::Plain => (band, BLANK_QUAD),
            Emblem::Clockwise => (band, own(TIPS)),
            Emblem::Anticlockwise => (band, own(TIPS + 1)),
            Emblem::Brackets => (in_block(BRACKETS, style % hues, Dir::North), BLANK_QUAD),
            Emblem::Pointer => (own(POINTERS), BLANK_QUAD),
        };
        SeamPicture {
            strip,
            glyph,
            offset: (0, 0),
        }
    }
}

/// The end of a lone seam `pair`, from 0 to 15, on that side of a cell. [`Edges`](crate::Edges)
/// says how the ends of a whole board look.
pub fn seam_end(pair: u8, side: Dir, kind: SeamKind, asleep: bool) -> SeamPicture {
    Threshold::from_code(pair % MAX_SEAMS as u8, side, kind, asleep).picture()
}
