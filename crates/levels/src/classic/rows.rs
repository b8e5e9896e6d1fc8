//! A board's letters, with runs written out, and where its player can walk among them.

use crate::runs::{self, RunError};

/// Letters with floor as a space.
pub(super) struct Row {
    /// Its line in the file.
    pub line: usize,
    pub letters: Vec<char>,
}

/// The rows of some lines, with the margin around them cut off; or the line that is faulty.
pub(super) fn expand(
    lines: &[(usize, impl AsRef<str>)],
    most_letters: usize,
) -> Result<Vec<Row>, (usize, RunError)> {
    let texts = || lines.iter().map(|(line, text)| (*line, text.as_ref()));
    let tabs = texts()
        .map(|(_, text)| text.len() - text.trim_start_matches('\t').len())
        .min();
    let mut rows: Vec<Row> = Vec::new();
    let mut room = most_letters;
    for (line, text) in texts() {
        let letters = text[tabs.unwrap_or(0)..].chars();
        let letters = letters.map(|letter| match letter {
            '-' | '_' | '\u{a0}' => ' ',
            _ => letter,
        });
        let letters = runs::expand(letters, room).map_err(|error| (line, error))?;
        room -= letters.len();
        let letters = letters.strip_suffix(&['|']).unwrap_or(&letters);
        rows.extend(letters.split(|&letter| letter == '|').map(|row| {
            let last = row.iter().rposition(|&letter| letter != ' ');
            let letters = row[..last.map_or(0, |last| last + 1)].to_vec();
            Row { line, letters }
        }));
    }
    let last = rows.iter().rposition(|row| !row.letters.is_empty());
    rows.truncate(last.map_or(0, |last| last + 1));
    rows.drain(..rows.iter().take_while(|row| row.letters.is_empty()).count());
    let margin = rows
        .iter()
        .filter_map(|row| row.letters.iter().position(|&letter| letter != ' '))
        .min();
    for Row { letters, .. } in &mut rows {
        letters.drain(..margin.unwrap_or(0).min(letters.len()));
    }
    Ok(rows)
}

pub(super) fn width(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.letters.len()).max().unwrap_or(0)
}

pub(super) fn letter_at(rows: &[Row], x: usize, y: usize) -> char {
    rows[y].letters.get(x).copied().unwrap_or(' ')
}

/// The cells, as `(x, y)` and nearest first, that the players on the chosen rows could walk to if
/// no crate were in the way.
pub(super) fn reach(rows: &[Row], is_chosen: impl Fn(&Row) -> bool) -> Vec<(usize, usize)> {
    let (width, height) = (width(rows), rows.len());
    let mut is_reached = vec![false; width * height];
    let mut cells = Vec::new();
    for (y, row) in rows.iter().enumerate().filter(|(_, row)| is_chosen(row)) {
        for (x, letter) in row.letters.iter().enumerate() {
            if matches!(letter, '@' | '+' | 'p' | 'P') {
                is_reached[y * width + x] = true;
                cells.push((x, y));
            }
        }
    }
    let mut done = 0;
    while let Some(&(x, y)) = cells.get(done) {
        done += 1;
        let (left, up) = (x.wrapping_sub(1), y.wrapping_sub(1));
        for (x, y) in [(x, up), (x + 1, y), (x, y + 1), (left, y)] {
            if x < width
                && y < height
                && matches!(letter_at(rows, x, y), ' ' | '.' | '$' | '*' | 'b' | 'B')
                && !std::mem::replace(&mut is_reached[y * width + x], true)
            {
                cells.push((x, y));
            }
        }
    }
    cells
}

/// The first of the cells that lies on the rim of the rows, where a wall should be.
pub(super) fn first_on_rim(rows: &[Row], cells: &[(usize, usize)]) -> Option<(usize, usize)> {
    let (width, height) = (width(rows), rows.len());
    let is_on_rim = |&(x, y): &_| x == 0 || x + 1 == width || y == 0 || y + 1 == height;
    cells.iter().copied().find(is_on_rim)
}
