//! Tells the rows of boards from the text around them.

use std::ops::Range;

/// What a line would be by itself.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Row,
    /// A row if it touches one: it has a slip in it, or no wall. Taking it for text would cut a
    /// board in two without a word.
    NearRow,
    /// Only `-` or `_`: an empty row inside a board, or a rule between two.
    Dashes,
    Text,
}

/// The lines of each board.
pub(super) fn find_boards(lines: &[&str]) -> Vec<Range<usize>> {
    let mut kinds: Vec<Kind> = lines
        .iter()
        .map(|line| kind(without_comment(line)))
        .collect();
    hide_comment_blocks(lines, &mut kinds);
    let mut boards = Vec::new();
    let mut start = 0;
    for block in kinds.chunk_by(|a, b| (*a == Kind::Text) == (*b == Kind::Text)) {
        let range = start..start + block.len();
        start = range.end;
        if block.contains(&Kind::Row) {
            boards.extend(split_at_rules(lines, &kinds, range));
        }
    }
    // One line of nothing but walls is a banner.
    boards
        .retain(|board| board.len() > 1 || lines[board.clone()].iter().any(|row| has_player(row)));
    boards
}

pub(super) fn without_comment(line: &str) -> &str {
    line.split(';').next().unwrap_or(line).trim_end()
}

fn has_player(row: &str) -> bool {
    without_comment(row).contains(['@', '+', 'p', 'P'])
}

fn kind(line: &str) -> Kind {
    let line = line.trim_start();
    let only = |letters: &str| line.chars().all(|letter| letters.contains(letter));
    let walls = line.matches('#').count();
    if has_word(line)
        && line.starts_with('#')
        && line.ends_with('#')
        && line.contains(['@', '$', '*'])
    {
        Kind::NearRow
    } else if line.is_empty() || has_word(line) || is_numbered_title(line) {
        Kind::Text
    } else if only("-_") {
        Kind::Dashes
    } else if walls > 0 && only("#@+$*.-_pPbB0123456789()| \u{a0}\t") {
        Kind::Row
    } else if walls > 1
        || (line.starts_with('#') && line.contains(['@', '$', '*']))
        || only("#@+$*.-_ ")
    {
        Kind::NearRow
    } else {
        Kind::Text
    }
}

/// Three letters together, leaving out those that boards use.
fn has_word(line: &str) -> bool {
    let mut words = line.split(|letter: char| !letter.is_alphabetic());
    words.any(|word| {
        word.chars().nth(2).is_some() && word.contains(|letter| !"pPbB".contains(letter))
    })
}

/// Such as `#12`. No row ends in a run length.
fn is_numbered_title(line: &str) -> bool {
    line.strip_prefix('#')
        .is_some_and(|number| number.trim().parse::<u32>().is_ok())
}

/// A comment of several lines may quote a board.
fn hide_comment_blocks(lines: &[&str], kinds: &mut [Kind]) {
    for block in comment_blocks(lines) {
        kinds[block].fill(Kind::Text);
    }
}

/// The lines from each `Comment:` to its `Comment-End:`.
pub(super) fn comment_blocks(lines: &[&str]) -> Vec<Range<usize>> {
    let mut blocks = Vec::new();
    let mut start = None;
    for (index, line) in lines.iter().enumerate() {
        let key = line.split(':').next().unwrap_or(line).trim();
        if key.eq_ignore_ascii_case("comment") {
            start = Some(index);
        } else if ["comment-end", "comment_end"]
            .iter()
            .any(|end| key.eq_ignore_ascii_case(end))
        {
            blocks.extend(start.take().map(|start| start..index + 1));
        }
    }
    blocks
}

/// Dashes part two boards if there is a player on each side of them.
fn split_at_rules(lines: &[&str], kinds: &[Kind], block: Range<usize>) -> Vec<Range<usize>> {
    let last_player = block
        .clone()
        .rfind(|&index| has_player(lines[index]))
        .unwrap_or(0);
    let mut boards: Vec<Range<usize>> = Vec::new();
    let (mut open, mut player_seen) = (false, false);
    for index in block {
        if kinds[index] == Kind::Dashes {
            if player_seen && index < last_player {
                (open, player_seen) = (false, false);
            }
            continue;
        }
        player_seen |= has_player(lines[index]);
        match boards.last_mut() {
            Some(board) if open => board.end = index + 1,
            _ => boards.push(index..index + 1),
        }
        open = true;
    }
    boards
}
