//! Looping GIFs in which each frame holds only what changed.

use std::collections::HashMap;
use std::io::Write;
use std::iter::repeat_n;

use crate::Error;

type Rgb = [u8; 3];
/// A part of a picture, row by row, with nothing where the picture before it shows through.
type Patch = Vec<Option<Rgb>>;

/// A GIF that is written a picture at a time, and plays for ever.
pub struct GifWriter<W: Write> {
    encoder: gif::Encoder<W>,
    width: usize,
    scale: u16,
    shown: Vec<Rgb>,
}

impl<W: Write> GifWriter<W> {
    /// Starts a file for pictures of this width and height, to be shown `scale` times as large.
    ///
    /// # Errors
    /// If that is more than a GIF can hold, or `out` fails.
    pub fn new(out: W, (width, height): (u16, u16), scale: u8) -> Result<Self, Error> {
        let [wide, high] = [width, height].map(|side| u64::from(side) * u64::from(scale));
        let (Ok(wide), Ok(high)) = (wide.try_into(), high.try_into()) else {
            return Err(Error::TooLarge(wide, high));
        };
        let mut encoder = gif::Encoder::new(out, wide, high, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self {
            encoder,
            width: width.into(),
            scale: scale.into(),
            shown: Vec::new(),
        })
    }

    /// Adds a whole picture, in reading order, to be shown for `time` hundredths of a second.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn add(&mut self, picture: Vec<Rgb>, time: u16) -> Result<(), Error> {
        let ([left, top, width, height], patch) = self.changes(&picture);
        let frame = exact(&patch, width, height).unwrap_or_else(|| nearest(&patch, width, height));
        self.encoder.write_frame(&gif::Frame {
            left: left * self.scale,
            top: top * self.scale,
            width: width * self.scale,
            height: height * self.scale,
            delay: time,
            buffer: enlarged(&frame.buffer, width.into(), self.scale.into()).into(),
            ..frame
        })?;
        self.shown = picture;
        Ok(())
    }

    /// Ends the file.
    ///
    /// # Errors
    /// If it cannot be written.
    pub fn finish(self) -> Result<W, Error> {
        let out = self.encoder.into_inner();
        Ok(out.map_err(gif::EncodingError::from)?)
    }

    /// The smallest patch that makes the picture shown this one: its left, top, width and height.
    fn changes(&self, picture: &[Rgb]) -> ([u16; 4], Patch) {
        let new_at = |x: usize, y: usize| {
            let at = y * self.width + x;
            Some(picture[at]).filter(|pixel| self.shown.get(at) != Some(pixel))
        };
        let changed_rows = picture
            .chunks(self.width)
            .enumerate()
            .filter(|&(y, row)| self.shown.get(y * self.width..(y + 1) * self.width) != Some(row));
        let spans = changed_rows.filter_map(|(y, _)| {
            let mut changed = (0..self.width).filter(|&x| new_at(x, y).is_some());
            let first = changed.next()?;
            Some((first, y, changed.next_back().unwrap_or(first), y))
        });
        let (left, top, right, bottom) = spans
            .reduce(|a, b| (a.0.min(b.0), a.1, a.2.max(b.2), b.3))
            .unwrap_or_default();
        let row = |y| (left..=right).map(move |x| new_at(x, y));
        let bounds = [left, top, right + 1 - left, bottom + 1 - top];
        (
            bounds.map(|number| number as u16),
            (top..=bottom).flat_map(row).collect(),
        )
    }
}

/// The patch in its own colours, if a GIF has room for them all.
fn exact(patch: &Patch, width: u16, height: u16) -> Option<gif::Frame<'static>> {
    let mut indices = HashMap::from([(None, 0)]);
    let mut palette = vec![0; 3];
    let mut pixels = Vec::with_capacity(patch.len());
    for run in patch.chunk_by(|a, b| a == b) {
        let next = indices.len();
        let index = *indices.entry(run[0]).or_insert_with(|| {
            palette.extend(run[0].unwrap_or_default());
            next
        });
        pixels.extend(repeat_n(u8::try_from(index).ok()?, run.len()));
    }
    Some(gif::Frame::from_palette_pixels(
        width,
        height,
        pixels,
        palette,
        Some(0),
    ))
}

/// A screen that blends its layers can show more than 255 colours.
fn nearest(patch: &Patch, width: u16, height: u16) -> gif::Frame<'static> {
    const USUAL_SPEED: i32 = 10;
    let rgba = |pixel: &Option<Rgb>| pixel.map_or([0; 4], |[r, g, b]| [r, g, b, 255]);
    let mut bytes: Vec<u8> = patch.iter().flat_map(rgba).collect();
    gif::Frame::from_rgba_speed(width, height, &mut bytes, USUAL_SPEED)
}

fn enlarged(pixels: &[u8], width: usize, scale: usize) -> Vec<u8> {
    let mut large = Vec::with_capacity(pixels.len() * scale * scale);
    for row in pixels.chunks(width) {
        let start = large.len();
        large.extend(row.iter().flat_map(|&index| repeat_n(index, scale)));
        (1..scale).for_each(|_| large.extend_from_within(start..start + width * scale));
    }
    large
}
