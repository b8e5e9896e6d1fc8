//! A screen of 4-bit pixels that knows which of its tiles have changed.

use core::ops::Range;

use flagstone_art::{Rows, inked};

use crate::font;

/// The screen's width in 8×8 tiles.
pub const COLUMNS: usize = 30;
/// The screen's height in 8×8 tiles.
pub const ROWS: usize = 20;

const WIDTH: i32 = 8 * COLUMNS as i32;
const HEIGHT: i32 = 8 * ROWS as i32;
const EVERY_PIXEL: u32 = 0x1111_1111;

/// The colours of `gfx/ui.png`, in their order there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Ink {
    Clear,
    Outline,
    Panel,
    Edge,
    Dim,
    Text,
    Highlight,
    Good,
    Bad,
    Sand,
    Jade,
    Iron,
    Floor,
    Wall,
    Crate,
    Magic,
}

impl Ink {
    /// The brown of handles, doors and frames.
    pub const WOOD: Self = Self::Wall;
}

/// A part of the screen, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    /// All of the screen.
    pub const SCREEN: Self = Self::new(0, 0, WIDTH, HEIGHT);

    /// From its top left corner and its size.
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    /// With a margin taken off every side.
    pub const fn inset(self, by: i32) -> Self {
        Self::new(
            self.x + by,
            self.y + by,
            self.width - 2 * by,
            self.height - 2 * by,
        )
    }

    /// The part of it that lies in `bounds`. Where there is none, its size is 0 or less.
    pub fn within(self, bounds: Self) -> Self {
        let (x, y) = (self.x.max(bounds.x), self.y.max(bounds.y));
        let right = self.right().min(bounds.right());
        Self::new(x, y, right - x, self.bottom().min(bounds.bottom()) - y)
    }

    /// Just past its last column.
    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    /// Just past its last row.
    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// Its middle column.
    pub const fn centre(self) -> i32 {
        self.x + self.width / 2
    }
}

/// The pixels of the top background. What falls outside the screen is not drawn.
pub struct Canvas {
    /// Strips eight pixels wide, a word to a line. That is the console's own form for a column of
    /// tiles, so any run of them is shown by one copy.
    strips: [[u32; HEIGHT as usize]; COLUMNS],
    /// For each column, a bit for each tile drawn on since it was last taken.
    changed: [u32; COLUMNS],
    /// A bit for each column that has such a tile.
    changed_columns: u32,
}

impl Canvas {
    /// Wholly clear, with nothing to show.
    pub const CLEAR: Self = Self {
        strips: [[0; HEIGHT as usize]; COLUMNS],
        changed: [0; COLUMNS],
        changed_columns: 0,
    };

    /// Makes it all transparent.
    pub fn clear(&mut self) {
        self.fill(Rect::SCREEN, Ink::Clear);
    }

    /// Paints a rectangle.
    pub fn fill(&mut self, rect: Rect, ink: Ink) {
        let (left, right) = (rect.x.max(0), rect.right().min(WIDTH));
        let rows = visible(rect.y..rect.bottom());
        if left >= right {
            return;
        }
        for column in left / 8..=(right - 1) / 8 {
            let before = (left - 8 * column).max(0);
            let after = (8 * column + 8 - right).max(0);
            let mask = u32::MAX << (4 * before) & u32::MAX >> (4 * after);
            let pixels = (EVERY_PIXEL * ink as u32) & mask;
            match &mut self.strips[column as usize][rows.clone()] {
                // Zeros are written by a routine in fast RAM, eight words at a time.
                words if mask == u32::MAX && ink == Ink::Clear => words.fill(0),
                words if mask == u32::MAX => words.fill(pixels),
                words => words
                    .iter_mut()
                    .for_each(|word| *word = *word & !mask | pixels),
            }
            self.touch(column as usize, &rows);
        }
    }

    /// Paints a line one pixel wide just inside a rectangle.
    pub fn frame(&mut self, rect: Rect, ink: Ink) {
        for y in [rect.y, rect.bottom() - 1] {
            self.fill(Rect::new(rect.x, y, rect.width, 1), ink);
        }
        for x in [rect.x, rect.right() - 1] {
            self.fill(Rect::new(x, rect.y, 1, rect.height), ink);
        }
    }

    /// Writes one line with its top left at `x`, `y`, and gives the `x` at which to go on.
    pub fn text(&mut self, mut x: i32, y: i32, text: &str, ink: Ink) -> i32 {
        for letter in text.chars() {
            let glyph = font::glyph(letter);
            if letter != ' ' {
                self.blit(x, y, &glyph.rows, |row| (row * ink as u32, row * 15));
            }
            x += i32::from(glyph.advance);
        }
        x
    }

    /// Writes one line around `centre`.
    pub fn centred(&mut self, centre: i32, y: i32, text: &str, ink: Ink) {
        self.text(centre - font::width(text) / 2, y, text, ink);
    }

    /// Writes one line that ends at `right`, and gives the `x` at which it starts.
    pub fn right_aligned(&mut self, right: i32, y: i32, text: &str, ink: Ink) -> i32 {
        let x = right + 1 - font::width(text);
        self.text(x, y, text, ink);
        x
    }

    /// Writes one line, ending it with dots if it is wider than `room`.
    pub fn shortened(&mut self, x: i32, y: i32, room: i32, text: &str, ink: Ink) -> i32 {
        self.line(x, y, font::shorten(text, room), ink)
    }

    /// Writes a line and its ending, and gives the `x` at which to go on.
    pub fn line(&mut self, x: i32, y: i32, line: font::Line, ink: Ink) -> i32 {
        let x = self.text(x, y, line.text, ink);
        self.text(x, y, line.ending, ink)
    }

    /// Draws a tile's pixels, all but the transparent ones.
    pub fn stamp(&mut self, x: i32, y: i32, rows: &Rows) {
        self.blit(x, y, rows, |row| (row, inked(row) * 15));
    }

    /// Draws a strip eight pixels wide. `paint` turns each row into its pixels and their mask.
    #[inline]
    fn blit(&mut self, x: i32, y: i32, strip: &[u32], paint: impl Fn(u32) -> (u32, u32)) {
        let rows = visible(y..y + strip.len() as i32);
        let strip = &strip[(-y).clamp(0, strip.len() as i32) as usize..];
        let (column, shift) = ((x >> 3) as usize, 4 * (x & 7));
        if let Some(words) = self.strips.get_mut(column) {
            overlay(&mut words[rows.clone()], strip, |row| paint(row << shift));
            self.touch(column, &rows);
        }
        let spill = column.wrapping_add(1);
        if let Some(words) = self.strips.get_mut(spill).filter(|_| shift != 0) {
            overlay(&mut words[rows.clone()], strip, |row| {
                paint(row >> (32 - shift))
            });
            self.touch(spill, &rows);
        }
    }

    #[inline]
    fn touch(&mut self, column: usize, lines: &Range<usize>) {
        if !lines.is_empty() {
            self.changed[column] |= (2 << ((lines.end - 1) / 8)) - (1 << (lines.start / 8));
            self.changed_columns |= 1 << column;
        }
    }

    /// The pixels of one tile.
    #[inline]
    pub fn tile(&self, column: usize, row: usize) -> Rows {
        self.strips[column].as_chunks().0[row]
    }

    /// Replaces the pixels of one tile.
    pub fn set_tile(&mut self, column: usize, row: usize, pixels: &Rows) {
        self.strips[column].as_chunks_mut().0[row] = *pixels;
        self.changed[column] |= 1 << row;
        self.changed_columns |= 1 << column;
    }

    /// Whether any tile has been drawn on since it was last taken.
    #[inline]
    pub fn has_changes(&self) -> bool {
        self.changed_columns != 0
    }

    /// Hands `show` the column, row and pixels of each changed tile, from the top, for as long as
    /// it asks for more.
    pub fn take_changes(&mut self, mut show: impl FnMut(usize, usize, &Rows) -> bool) {
        for (row, column) in (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| (row, column)))
        {
            if self.changed[column] >> row & 1 != 0 {
                self.changed[column] &= !(1 << row);
                self.changed_columns &= !(u32::from(self.changed[column] == 0) << column);
                if !show(column, row, &self.tile(column, row)) {
                    return;
                }
            }
        }
    }

    /// Hands `show` all the changes at once. For each column that has any, it gets the column, the
    /// row of the first changed tile, and the tiles from there down to the last.
    #[inline]
    pub fn take_changed_columns(&mut self, mut show: impl FnMut(usize, usize, &[Rows])) {
        let mut columns = core::mem::take(&mut self.changed_columns);
        while columns != 0 {
            let column = columns.trailing_zeros() as usize;
            columns &= columns - 1;
            let rows = core::mem::take(&mut self.changed[column]);
            let (first, last) = (rows.trailing_zeros() as usize, rows.ilog2() as usize);
            show(
                column,
                first,
                &self.strips[column].as_chunks().0[first..=last],
            );
        }
    }
}

/// Lays rows over words. `paint` turns each row into its pixels and their mask.
#[inline]
fn overlay(words: &mut [u32], rows: &[u32], paint: impl Fn(u32) -> (u32, u32)) {
    for (word, &row) in words.iter_mut().zip(rows) {
        let (pixels, mask) = paint(row);
        if mask != 0 {
            *word = *word & !mask | pixels;
        }
    }
}

fn visible(rows: Range<i32>) -> Range<usize> {
    let top = rows.start.clamp(0, HEIGHT);
    top as usize..rows.end.clamp(top, HEIGHT) as usize
}
