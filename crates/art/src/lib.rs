//! The pictures in `gfx/` as GBA tiles and palettes, for the cartridge and the tools alike.
//!
//! Each `gfx/some-name.png` is a [`Sheet`] called `SOME_NAME`. The files are indexed PNGs whose
//! colours come in groups of sixteen, as the console's do: the first of a group is transparent,
//! and one 8×8 tile keeps to one group.
#![no_std]

include!(concat!(env!("OUT_DIR"), "/sheets.rs"));

/// Eight rows of eight 4-bit pixels, the leftmost lowest.
pub type Rows = [u32; 8];
/// Sixteen colours, each five bits of red, green and blue, red lowest.
pub type Palette = [u16; 16];
/// A 16×16 picture: top left, top right, bottom left, bottom right.
pub type Quad = [Tile; 4];

/// The 16×16 picture of nothing.
pub const BLANK_QUAD: Quad = [Tile::BLANK; 4];

const FLIP_H: u16 = 1 << 10;
const FLIP_V: u16 = 1 << 11;

/// An 8×8 picture from the [`POOL`], perhaps flipped, in one of the sixteen palettes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tile(u32);

impl Tile {
    /// The wholly transparent tile.
    pub const BLANK: Self = Self(0);

    const fn new(id: u16, attributes: u16) -> Self {
        Self(id as u32 | (attributes as u32) << 16)
    }

    /// Its flips and its palette, in the bits that a background's map has for them.
    pub const fn attributes(self) -> u16 {
        (self.0 >> 16) as u16
    }

    /// Its place in the [`POOL`]. Tiles with one id share video memory.
    pub const fn id(self) -> u16 {
        self.0 as u16
    }

    /// Whether it shows nothing.
    pub const fn is_blank(self) -> bool {
        self.id() == 0
    }

    /// The palette that colours it: at first, the group of colours that it was drawn in.
    pub const fn palette(self) -> u8 {
        (self.attributes() >> 12) as u8
    }

    /// Whether the pooled pixels are shown right to left.
    pub const fn is_flipped_h(self) -> bool {
        self.attributes() & FLIP_H != 0
    }

    /// Whether the pooled pixels are shown bottom to top.
    pub const fn is_flipped_v(self) -> bool {
        self.attributes() & FLIP_V != 0
    }

    /// The same pixels in another palette.
    pub const fn with_palette(self, palette: u8) -> Self {
        Self::new(
            self.id(),
            self.attributes() & 0x0fff | (palette as u16) << 12,
        )
    }

    /// The pixels as they are shown, flips applied.
    pub const fn rows(self) -> Rows {
        let mut rows = POOL[self.id() as usize];
        let mut y = 0;
        while self.is_flipped_h() && y < rows.len() {
            let bytes = rows[y].swap_bytes();
            rows[y] = (bytes & 0x0f0f_0f0f) << 4 | (bytes >> 4) & 0x0f0f_0f0f;
            y += 1;
        }
        if self.is_flipped_v() {
            rows.reverse();
        }
        rows
    }
}

/// For a row of eight pixels: 1 in each that is not transparent, and 0 in the rest.
#[inline]
pub const fn inked(row: u32) -> u32 {
    let pairs = row | row >> 2;
    (pairs | pairs >> 1) & 0x1111_1111
}

/// One PNG, cut into tiles.
#[derive(Debug)]
pub struct Sheet {
    /// Its width in 8×8 tiles.
    pub columns: usize,
    /// Its height in 8×8 tiles.
    pub rows: usize,
    /// Its tiles in reading order.
    pub tiles: &'static [Tile],
    /// The file's colours, in groups of sixteen.
    pub palettes: &'static [Palette],
}

impl Sheet {
    /// The tile at a position counted in 8×8 tiles.
    #[inline]
    pub const fn tile(&self, column: usize, row: usize) -> Tile {
        self.tiles[row * self.columns + column]
    }

    /// The picture at a position counted in 16×16 pictures.
    #[inline]
    pub const fn quad(&self, column: usize, row: usize) -> Quad {
        let top = 2 * (row * self.columns + column);
        let bottom = top + self.columns;
        let tiles = self.tiles;
        [tiles[top], tiles[top + 1], tiles[bottom], tiles[bottom + 1]]
    }
}
