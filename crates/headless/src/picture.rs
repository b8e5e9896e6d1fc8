//! Screenshots.

use std::path::Path;
use std::{fmt, fs, io};

use crate::{Error, Result};

/// A picture in 8-bit RGB.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    width: usize,
    pixels: Vec<[u8; 3]>,
}

impl Picture {
    const SCREEN_WIDTH: usize = 240;
    pub(crate) const SCREEN_PIXELS: usize = Self::SCREEN_WIDTH * 160;

    pub(crate) fn from_screen(pixels: &[u32]) -> Self {
        let rgb = |pixel: &u32| {
            let [red, green, blue, _] = pixel.to_le_bytes();
            [red, green, blue]
        };
        Self {
            width: Self::SCREEN_WIDTH,
            pixels: pixels.iter().map(rgb).collect(),
        }
    }

    /// The width in pixels.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    /// Every pixel, in reading order.
    pub fn pixels(&self) -> &[[u8; 3]] {
        &self.pixels
    }

    /// The pixel in column `x` of row `y`.
    pub fn pixel(&self, x: usize, y: usize) -> [u8; 3] {
        self.pixels[y * self.width..][..self.width][x]
    }

    /// The part whose top left corner is at `x`, `y`.
    pub fn crop(&self, x: usize, y: usize, width: usize, height: usize) -> Self {
        Self::from_fn(width, height, |column, row| self.pixel(x + column, y + row))
    }

    /// The picture with each pixel `scale` times as wide and as high.
    pub fn scaled(&self, scale: usize) -> Self {
        Self::from_fn(self.width * scale, self.height() * scale, |x, y| {
            self.pixel(x / scale, y / scale)
        })
    }

    /// The places where two pictures of one size differ.
    pub fn differences(&self, other: &Self) -> impl Iterator<Item = (usize, usize)> {
        assert_eq!((self.width, self.height()), (other.width, other.height()));
        let pairs = self.pixels.iter().zip(&other.pixels).enumerate();
        pairs
            .filter(|(_, (a, b))| a != b)
            .map(|(index, _)| (index % self.width, index / self.width))
    }

    /// Writes a PNG file.
    pub fn save(&self, path: &Path) -> Result<()> {
        self.encode()
            .and_then(|png| flagstone_output::write_atomically(path, &png))
            .map_err(Error::file(path))
    }

    /// Reads a PNG file that [`Picture::save`] wrote.
    pub fn open(path: &Path) -> Result<Self> {
        fs::read(path)
            .and_then(|png| Self::decode(&png))
            .map_err(Error::file(path))
    }

    fn from_fn(width: usize, height: usize, pixel: impl Fn(usize, usize) -> [u8; 3]) -> Self {
        assert!(width > 0 && height > 0, "a picture of {width}×{height}");
        let pixels = (0..width * height).map(|index| pixel(index % width, index / width));
        Self {
            width,
            pixels: pixels.collect(),
        }
    }

    fn encode(&self) -> io::Result<Vec<u8>> {
        let mut png = Vec::new();
        let mut encoder = png::Encoder::new(&mut png, self.width as u32, self.height() as u32);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        writer.finish()?;
        Ok(png)
    }

    fn decode(png: &[u8]) -> io::Result<Self> {
        let mut reader = png::Decoder::new(io::Cursor::new(png)).read_info()?;
        if reader.output_color_type() != (png::ColorType::Rgb, png::BitDepth::Eight) {
            return Err(io::Error::other("not an 8-bit RGB picture"));
        }
        let (width, height) = reader.info().size();
        let mut pixels = vec![[0; 3]; width as usize * height as usize];
        reader.next_frame(pixels.as_flattened_mut())?;
        Ok(Self {
            width: width as usize,
            pixels,
        })
    }
}

/// Short, so that a failed comparison does not print every pixel.
impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Picture({}×{})", self.width, self.height())
    }
}
