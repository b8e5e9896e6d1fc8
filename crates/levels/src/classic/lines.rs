//! The lines of a text collection, and what each looks like by itself.

use std::ops::Range;

use crate::{Fault, limits};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Row,
    /// A row if it touches one: it has a slip in it, or no wall. Taking it for text would cut a
    /// board in two without a word.
    NearRow,
    /// Only `-` or `_`: an empty row inside a board, or a rule between two.
    Dashes,
    Text,
}

/// The lines, without their ends and the spaces before those.
pub(super) fn split(text: &str) -> Result<Vec<&str>, Fault> {
    // DOS ends a file with a control code, and files joined end to end keep each one's marks.
    let is_mark = |letter| matches!(letter, '\0' | '\u{1a}' | '\u{feff}');
    let text = text.trim_end_matches(is_mark);
    // A file converted twice has several returns before each line feed.
    let has_feeds = text.contains('\n');
    let lines = text
        .split_terminator(if has_feeds { '\n' } else { '\r' })
        .flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let lines: Vec<&str> = lines
        .take(limits::COLLECTION_LINES + 1)
        .map(|line| line.trim_matches(is_mark).trim_end())
        .collect();
    if lines.len() > limits::COLLECTION_LINES {
        return Err(Fault::over_limit("lines", limits::COLLECTION_LINES));
    }
    Ok(lines)
}

pub(super) fn without_comment(line: &str) -> &str {
    line.split(';').next().unwrap_or(line).trim_end()
}

/// The rows among some lines, each with its line in the file.
pub(super) fn rows<'a>(
    lines: &[&'a str],
    range: Range<usize>,
) -> impl DoubleEndedIterator<Item = (usize, &'a str)> {
    range
        .map(|index| (index + 1, without_comment(lines[index])))
        .filter(|(_, row)| !row.is_empty())
}

pub(super) fn has_player(row: &str) -> bool {
    without_comment(row).contains(['@', '+', 'p', 'P'])
}

pub(super) fn shape(line: &str) -> Shape {
    let line = without_comment(line).trim_start();
    let only = |letters: &str| line.chars().all(|letter| letters.contains(letter));
    let walls = line.bytes().filter(|&byte| byte == b'#').count();
    let has_pieces = line.starts_with('#') && line.contains(['@', '$', '*']);
    if line.is_empty() || is_numbered_title(line) {
        Shape::Text
    } else if has_word(line) {
        if has_pieces && line.ends_with('#') {
            Shape::NearRow
        } else {
            Shape::Text
        }
    } else if only("-_") {
        Shape::Dashes
    } else if walls > 0 && only("# $.@*+-_0123456789|()pPbB\u{a0}\t") {
        Shape::Row
    } else if walls > 1 || has_pieces || only("#@+$*.-_ ") {
        Shape::NearRow
    } else {
        Shape::Text
    }
}

/// Three letters together, leaving out those that boards use.
fn has_word(line: &str) -> bool {
    let mut words = line.split(|letter: char| !letter.is_alphabetic());
    words.any(|word| {
        word.chars().nth(2).is_some() && word.contains(|letter| !"pPbB".contains(letter))
    })
}

/// Such as `#12`, `# 3b` or `### 4 ###`, none of which a writer of run lengths would give.
fn is_numbered_title(line: &str) -> bool {
    let inner = line.trim_matches('#');
    let number = inner.trim_matches(' ');
    let is_digit = |letter: char| letter.is_ascii_digit();
    let is_title = if line.ends_with('#') {
        inner.starts_with(' ') && inner.ends_with(' ') && number.chars().all(is_digit)
    } else {
        !number.contains(['#', '@', '+', '$', '*', '|'])
    };
    line.starts_with('#') && number.starts_with(is_digit) && is_title
}

/// Whether a line that is part of no board looks like the row with a board's player in it.
pub(super) fn hides_player(line: &str) -> bool {
    if !line.contains(['@', '+', 'p', 'P']) {
        return false;
    }
    let line = line.trim_start_matches([';', ' ', '\t']);
    if shape(line) == Shape::Row {
        return has_player(line) && line.matches('#').count() > 1;
    }
    // Some programs draw walls with another letter.
    let mut letters = line.chars().filter(|letter| letter.is_alphabetic());
    let first = letters.next();
    let is_framed = line.len() > 2 && line.chars().next() == line.chars().next_back();
    line.contains('@')
        && !line.starts_with("::")
        && letters.all(|letter| Some(letter) == first)
        && (line.contains('$') || is_framed && !line.starts_with('@'))
}

/// The lines from each `Comment:` to its `Comment-End:`.
pub(super) fn comment_blocks(lines: &[&str]) -> Vec<Range<usize>> {
    let mut blocks = Vec::new();
    let mut start = None;
    for (index, line) in lines.iter().enumerate() {
        if starts_comment(line) {
            start = Some(index);
        } else if ends_comment(line) {
            blocks.extend(start.take().map(|start| start..index + 1));
        }
    }
    blocks
}

pub(super) fn starts_comment(line: &str) -> bool {
    line.split_once(':')
        .is_some_and(|(key, _)| key.trim().eq_ignore_ascii_case("comment"))
}

pub(super) fn ends_comment(line: &str) -> bool {
    let key = line.split(':').next().unwrap_or(line).trim();
    ["comment-end", "comment_end", "comment end", "commentend"]
        .iter()
        .any(|end| key.eq_ignore_ascii_case(end))
}
