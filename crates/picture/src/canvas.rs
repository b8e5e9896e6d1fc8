//! A picture in the console's colours.

use flagstone_art::{Palette, Quad, Rows};
use flagstone_stage::{Clip, Depth, Picture, Sprite};

use crate::CELL;

/// A picture whose pixels are five bits each of red, green and blue, red lowest. Whatever is
/// drawn beyond its edges is cut off.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Canvas {
    width: i32,
    height: i32,
    pixels: Vec<u16>,
}

impl Canvas {
    /// The pixel that shows what is behind it. No colour has the top bit.
    pub const CLEAR: u16 = 0x8000;

    /// A picture of one colour.
    pub fn new(width: i32, height: i32, colour: u16) -> Self {
        Self {
            width,
            height,
            pixels: vec![colour; width as usize * height as usize],
        }
    }

    /// Its width and height in pixels.
    pub fn size(&self) -> (i32, i32) {
        (self.width, self.height)
    }

    /// The pixel there, which is [`Canvas::CLEAR`] beyond the edges.
    pub fn pixel(&self, x: i32, y: i32) -> u16 {
        self.index(x, y).map_or(Self::CLEAR, |at| self.pixels[at])
    }

    /// Draws another picture over this one, with its top left there.
    pub fn paste(&mut self, other: &Self, left: i32, top: i32) {
        for y in 0..other.height {
            for x in 0..other.width {
                self.paint(left + x, top + y, other.pixel(x, y));
            }
        }
    }

    /// The same picture with each pixel `scale` times as wide and high.
    pub fn enlarged(&self, scale: i32) -> Self {
        let (width, height) = (self.width * scale, self.height * scale);
        let row = |y| (0..width).map(move |x| self.pixel(x / scale, y / scale));
        Self {
            width,
            height,
            pixels: (0..height).flat_map(row).collect(),
        }
    }

    /// This picture, clear wherever the other has the same pixel.
    pub(crate) fn changes_from(mut self, other: &Self) -> Self {
        for (pixel, same) in self.pixels.iter_mut().zip(&other.pixels) {
            if pixel == same {
                *pixel = Self::CLEAR;
            }
        }
        self
    }

    /// One 16×16 picture, clear where it is transparent.
    pub(crate) fn of_quad(quad: Quad, palettes: &[Palette]) -> Self {
        let mut canvas = Self::new(CELL, CELL, Self::CLEAR);
        canvas.quad(quad, palettes, 0, 0);
        canvas
    }

    pub(crate) fn quad(&mut self, quad: Quad, palettes: &[Palette], left: i32, top: i32) {
        for (place, tile) in (0..).zip(quad) {
            let palette = &palettes[usize::from(tile.palette())];
            self.tile(
                tile.rows(),
                palette,
                left + place % 2 * 8,
                top + place / 2 * 8,
            );
        }
    }

    /// Draws a sprite's picture, put together as the cartridge does it.
    pub(crate) fn sprite(
        &mut self,
        picture: Picture,
        depth: Depth,
        palettes: &[Palette],
        left: i32,
        top: i32,
    ) {
        let sprite = Sprite {
            picture,
            clip: Clip::NONE,
            depth,
            x: 0,
            y: 0,
        };
        let (tiles, palette) = sprite.pixels();
        for (place, rows) in (0..).zip(tiles) {
            let palette = &palettes[usize::from(palette)];
            self.tile(rows, palette, left + place % 2 * 8, top + place / 2 * 8);
        }
    }

    fn tile(&mut self, rows: Rows, palette: &Palette, left: i32, top: i32) {
        for (y, row) in (top..).zip(rows) {
            for x in 0..8 {
                let index = (row >> (4 * x) & 15) as usize;
                if index != 0 {
                    self.paint(left + x, y, palette[index]);
                }
            }
        }
    }

    pub(crate) fn paint(&mut self, x: i32, y: i32, colour: u16) {
        if let Some(at) = self.index(x, y).filter(|_| colour != Self::CLEAR) {
            self.pixels[at] = colour;
        }
    }

    pub(crate) fn pixels(&self) -> &[u16] {
        &self.pixels
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        is_inside.then(|| y as usize * self.width as usize + x as usize)
    }
}
