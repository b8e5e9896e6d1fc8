//! Pictures as PNG and GIF files.

use std::collections::HashMap;
use std::io::Write;

use crate::{Canvas, Film};

/// The most pixels in one picture: 8,192 square, which common viewers still open.
pub const MAX_PIXELS: u64 = 1 << 26;

/// Why a picture was not written.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// It has more than [`MAX_PIXELS`].
    #[error(
        "the picture would be {0}×{1}, over the limit of {MAX_PIXELS} pixels; \
         draw fewer levels or use a smaller scale"
    )]
    TooLarge(u64, u64),
    /// The PNG could not be written.
    #[error(transparent)]
    Png(#[from] png::EncodingError),
    /// The GIF could not be written.
    #[error(transparent)]
    Gif(#[from] gif::EncodingError),
}

/// The size after scaling, if that is within the limit.
pub(crate) fn check_size((width, height): (i32, i32), scale: u8) -> Result<(u32, u32), Error> {
    let [width, height] = [width, height].map(|side| side as u64 * u64::from(scale));
    if width * height > MAX_PIXELS {
        return Err(Error::TooLarge(width, height));
    }
    Ok((width as u32, height as u32))
}

/// Writes the picture, `scale` times as large.
///
/// # Errors
/// If it would be too large, or `out` fails.
pub fn write_png(canvas: &Canvas, scale: u8, out: impl Write) -> Result<(), Error> {
    let (width, height) = check_size(canvas.size(), scale)?;
    let canvas = canvas.enlarged(scale.into());
    let bytes: Vec<u8> = canvas.pixels().iter().copied().flat_map(rgba).collect();
    let mut encoder = png::Encoder::new(out, width, height);
    encoder.set_color(png::ColorType::Rgba);
    // Filters suit photographs; they only break up the runs of pixel art.
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&bytes)?;
    Ok(writer.finish()?)
}

/// Writes the film, `scale` times as large, to play for ever.
///
/// # Errors
/// If it would be too large, or `out` fails.
pub fn write_gif(film: &Film, scale: u8, out: impl Write) -> Result<(), Error> {
    let (width, height) = check_size(film.size(), scale)?;
    let mut encoder = gif::Encoder::new(out, width as u16, height as u16, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut shown = Canvas::new(0, 0, Canvas::CLEAR);
    for frame in film.frames() {
        let (patch, left, top) = changes(&shown, &frame.picture);
        encoder.write_frame(&gif::Frame {
            left: left as u16 * u16::from(scale),
            top: top as u16 * u16::from(scale),
            delay: frame.time,
            ..indexed(&patch.enlarged(scale.into()))
        })?;
        shown = frame.picture;
    }
    encoder.into_inner().map_err(gif::EncodingError::from)?;
    Ok(())
}

/// The smallest patch that turns one picture into the other, and its left and top.
fn changes(before: &Canvas, after: &Canvas) -> (Canvas, i32, i32) {
    let (width, height) = after.size();
    let changed: Vec<_> = (0..height)
        .flat_map(|y| (0..width).map(move |x| (x, y)))
        .filter(|&(x, y)| before.pixel(x, y) != after.pixel(x, y))
        .collect();
    let span = |along: fn(&(i32, i32)) -> i32| {
        let at = || changed.iter().map(along);
        (at().min().unwrap_or(0), at().max().unwrap_or(0))
    };
    let ((left, right), (top, bottom)) = (span(|at| at.0), span(|at| at.1));
    let mut patch = Canvas::new(right - left + 1, bottom - top + 1, Canvas::CLEAR);
    for &(x, y) in &changed {
        patch.paint(x - left, y - top, after.pixel(x, y));
    }
    (patch, left, top)
}

/// A frame has sixteen palettes of fifteen colours and a backdrop at most, so all fit a GIF's 256.
fn indexed(patch: &Canvas) -> gif::Frame<'static> {
    let mut indices = HashMap::from([(Canvas::CLEAR, 0)]);
    let mut palette = vec![0; 3];
    let mut pixels = Vec::with_capacity(patch.pixels().len());
    for run in patch.pixels().chunk_by(|a, b| a == b) {
        let next = indices.len() as u8;
        let index = *indices.entry(run[0]).or_insert_with(|| {
            palette.extend(&rgba(run[0])[..3]);
            next
        });
        pixels.resize(pixels.len() + run.len(), index);
    }
    let (width, height) = patch.size();
    gif::Frame::from_palette_pixels(width as u16, height as u16, pixels, palette, Some(0))
}

/// Five bits become eight as in mGBA, so a picture can be compared with a screenshot.
fn rgba(colour: u16) -> [u8; 4] {
    let channel = |shift: u8| {
        let level = (colour >> shift & 31) as u8;
        level << 3 | level >> 2
    };
    let alpha = if colour == Canvas::CLEAR { 0 } else { 255 };
    [channel(0), channel(5), channel(10), alpha]
}
