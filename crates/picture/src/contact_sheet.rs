//! Many levels on one labelled page, in reading order, in a table that is about square.

use std::io::Write;

use flagstone_rules::{Board, Room};

use crate::files::{check_size, write_bands};
use crate::text::{self, Ink};
use crate::{Canvas, Error, MAX_PIXELS, View};

const GAP: i32 = 8;
/// A longer label is cut short, unless its room is wider still.
const WIDEST_LABEL: i32 = 240;
const LABEL_HEIGHT: i32 = text::HEIGHT + 2;

/// The rooms as one picture, each under its label. A [`Sheet`] takes far less memory.
///
/// # Errors
/// [`Error::TooLarge`], before any room is drawn.
pub fn contact_sheet(levels: &[(String, View, Room)]) -> Result<Canvas, Error> {
    let entries: Vec<_> = levels
        .iter()
        .map(|(label, view, _)| (&**label, view))
        .collect();
    let table = Table::of(&entries);
    let (width, height) = table.size();
    check_size((width, height), 1)?;
    let (mut sheet, mut top) = (Canvas::new(width, height, Canvas::CLEAR), 0);
    for band in table.bands(|index| levels[index].1.still(&levels[index].2)) {
        sheet.paste(&band, 0, top);
        top += band.size().1;
    }
    Ok(sheet)
}

/// A contact sheet that is drawn a row at a time as it is written, so that it is never all in
/// memory. Boards wait as bytes, since a small one is mostly empty space.
#[derive(Default)]
pub struct Sheet {
    levels: Vec<(String, View, Vec<u8>)>,
    pixels: u64,
}

impl Sheet {
    /// Adds a level at its start.
    pub fn add(&mut self, label: String, view: View, board: &Board) {
        let (width, height) = entry_size(&label, &view);
        self.pixels += (width + GAP) as u64 * (height + GAP) as u64;
        let mut bytes = Vec::new();
        board.write_bytes(|byte| bytes.push(byte));
        self.levels.push((label, view, bytes));
    }

    /// Whether the levels so far are already more than one picture can hold.
    pub fn is_overfull(&self, scale: u8) -> bool {
        self.pixels * u64::from(scale).pow(2) > MAX_PIXELS
    }

    /// Writes a PNG, `scale` times as large, telling `progress` the percentage that is done.
    ///
    /// # Errors
    /// If it would be too large, or `out` fails.
    ///
    /// # Panics
    /// If a board is not a valid one.
    pub fn write_png(
        &self,
        scale: u8,
        out: impl Write,
        mut progress: impl FnMut(usize),
    ) -> Result<(), Error> {
        let entries: Vec<_> = self
            .levels
            .iter()
            .map(|(label, view, _)| (&**label, view))
            .collect();
        let table = Table::of(&entries);
        let bands = table.bands(|index| {
            progress(100 * index / self.levels.len());
            let ((_, view, bytes), mut board) = (&self.levels[index], Board::default());
            board
                .read_bytes(&mut bytes.iter().copied())
                .expect("a valid board reads back");
            view.still(&Room::new(board))
        });
        write_bands(table.size(), bands, scale, out)
    }
}

fn entry_size(label: &str, view: &View) -> (i32, i32) {
    let (width, height) = view.size();
    let label = text::width(label).min(WIDEST_LABEL);
    (width.max(label), LABEL_HEIGHT + height)
}

/// The labels, and the size of each column and row.
struct Table<'a> {
    entries: &'a [(&'a str, &'a View)],
    widths: Vec<i32>,
    heights: Vec<i32>,
}

impl<'a> Table<'a> {
    fn of(entries: &'a [(&'a str, &'a View)]) -> Self {
        let across = (entries.len() as f64).sqrt().ceil().max(1.0) as usize;
        let mut widths = vec![0; across];
        let mut heights = vec![0; entries.len().div_ceil(across)];
        for (index, (label, view)) in entries.iter().enumerate() {
            let (width, height) = entry_size(label, view);
            let (column, row) = (index % across, index / across);
            widths[column] = width.max(widths[column]);
            heights[row] = height.max(heights[row]);
        }
        Self {
            entries,
            widths,
            heights,
        }
    }

    fn size(&self) -> (i32, i32) {
        let with_gaps = |lengths: &[i32]| lengths.iter().fold(GAP, |sum, one| sum + one + GAP);
        (with_gaps(&self.widths), with_gaps(&self.heights))
    }

    /// The top margin, and then each row with the gap beneath it.
    fn bands(&self, mut room: impl FnMut(usize) -> Canvas) -> impl Iterator<Item = Canvas> {
        let width = self.size().0;
        let paper = move |height| Canvas::new(width, height, Ink::Paper.colour());
        let rows = self.heights.iter().enumerate().map(move |(row, height)| {
            let (mut band, mut left) = (paper(height + GAP), GAP);
            let indices = row * self.widths.len()..self.entries.len();
            for (index, &width) in indices.zip(&self.widths) {
                let label = text::shortened(self.entries[index].0, width, Ink::Normal);
                band.paste(&label, left, 0);
                band.paste(&room(index), left, LABEL_HEIGHT);
                left += width + GAP;
            }
            band
        });
        std::iter::once_with(move || paper(GAP)).chain(rows)
    }
}
