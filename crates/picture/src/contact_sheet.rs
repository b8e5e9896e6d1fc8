//! Many levels on one labelled page.

use flagstone_rules::Room;

use crate::files::check_size;
use crate::text::{self, Ink};
use crate::{Canvas, Error, View};

const GAP: i32 = 8;
/// A longer label is cut off, unless its room is wider still.
const WIDEST_LABEL: i32 = 240;
const LABEL_HEIGHT: i32 = text::HEIGHT + 2;

/// The rooms in reading order, in a table that is about square, each under its label.
///
/// # Errors
/// [`Error::TooLarge`], before any room is drawn.
pub fn contact_sheet(levels: &[(String, View, Room)]) -> Result<Canvas, Error> {
    let across = (levels.len() as f64).sqrt().ceil().max(1.0) as usize;
    let mut widths = vec![0; across];
    let mut heights = vec![0; levels.len().div_ceil(across)];
    for (index, (label, view, _)) in levels.iter().enumerate() {
        let (width, height) = view.size();
        let width = width.max(text::width(label).min(WIDEST_LABEL));
        let (column, row) = (index % across, index / across);
        widths[column] = width.max(widths[column]);
        heights[row] = (LABEL_HEIGHT + height).max(heights[row]);
    }
    let (lefts, tops) = (starts(&widths), starts(&heights));
    let (width, height) = (lefts[widths.len()], tops[heights.len()]);
    check_size((width, height), 1)?;

    let mut sheet = Canvas::new(width, height, Ink::Paper.colour());
    for (index, (label, view, room)) in levels.iter().enumerate() {
        let (column, row) = (index % across, index / across);
        let mut entry = Canvas::new(widths[column], heights[row], Canvas::CLEAR);
        entry.paste(&text::line(label, Ink::Normal), 0, 0);
        entry.paste(&view.still(room), 0, LABEL_HEIGHT);
        sheet.paste(&entry, lefts[column], tops[row]);
    }
    Ok(sheet)
}

/// Where each of these lengths starts, with gaps around them, and then where the page ends.
fn starts(lengths: &[i32]) -> Vec<i32> {
    let mut starts = vec![GAP];
    for (index, length) in lengths.iter().enumerate() {
        starts.push(starts[index] + length + GAP);
    }
    starts
}
