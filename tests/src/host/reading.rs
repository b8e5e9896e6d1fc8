//! Finding words on a canvas, by their pixels.

use flagstone_lettering::{Canvas, Ink, Rect, font};

/// Where all of the words' ink is of one colour, which nothing else among them has.
pub fn find(canvas: &Canvas, words: &str) -> Option<Rect> {
    let (width, height) = (font::width(words) - 1, font::HEIGHT as i32);
    let mut sample = Box::new(Canvas::CLEAR);
    sample.text(0, 0, words, Ink::Text);
    let (screen, sample) = (pixels(canvas), pixels(&sample));
    let (ink, paper): (Vec<_>, Vec<_>) = offsets(width.min(Rect::SCREEN.width), height)
        .partition(|&offset| sample[offset] == Ink::Text as u8);
    let first = *ink.first()?;
    let (across, down) = (Rect::SCREEN.width - width, Rect::SCREEN.height - height);
    let corner = offsets(across + 1, down + 1).find(|corner| {
        let is_ink = |offset: &usize| screen[corner + offset] == screen[corner + first];
        !paper.first().is_some_and(is_ink) && ink.iter().all(is_ink) && !paper.iter().any(is_ink)
    })? as i32;
    let (x, y) = (corner % Rect::SCREEN.width, corner / Rect::SCREEN.width);
    Some(Rect::new(x, y, width, height))
}

/// The pixels of a rectangle at the top left, as indexes into [`pixels`].
fn offsets(width: i32, height: i32) -> impl Iterator<Item = usize> {
    (0..height).flat_map(move |y| (0..width).map(move |x| (y * Rect::SCREEN.width + x) as usize))
}

/// Each pixel's ink, row by row.
fn pixels(canvas: &Canvas) -> Vec<u8> {
    let width = Rect::SCREEN.width as usize;
    let ink = |x: usize, y: usize| (canvas.tile(x / 8, y / 8)[y % 8] >> (x % 8 * 4) & 15) as u8;
    let all = offsets(Rect::SCREEN.width, Rect::SCREEN.height);
    all.map(|at| ink(at % width, at / width)).collect()
}
