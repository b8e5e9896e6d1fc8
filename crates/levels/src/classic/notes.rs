//! Titles, authors and solutions, from the text between boards.
//!
//! Files agree on nothing here. Text that touches just one board is that board's. The rest goes
//! by the file's habit, which shows after its last board: either notes follow their board, or they
//! lead it.

use std::ops::Range;

use super::Puzzle;
use super::lines::comment_blocks;

/// Longer lines are prose, not titles.
const LONGEST_TITLE: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
enum Note<'a> {
    Blank,
    Title(&'a str),
    Author(&'a str),
    Copyright(&'a str),
    /// A line that says only some short thing, which serves if there is no `Title:`.
    Caption(&'a str),
    /// A line marked as a solution, with any moves on it.
    Solution(&'a str),
    Moves(&'a str),
    Other,
}

/// What the notes of one level, or of the collection, have said.
#[derive(Clone, Default)]
struct Found<'a> {
    title: Option<&'a str>,
    caption: Option<&'a str>,
    author: Option<&'a str>,
    copyright: Option<&'a str>,
}

impl<'a> Found<'a> {
    /// Takes notes in order of distance from the board; the nearest of each kind counts.
    fn take(&mut self, notes: impl Iterator<Item = &'a Note<'a>>) {
        for note in notes {
            let (slot, text) = match *note {
                Note::Title(text) => (&mut self.title, text),
                Note::Caption(text) => (&mut self.caption, text),
                Note::Author(text) => (&mut self.author, text),
                Note::Copyright(text) => (&mut self.copyright, text),
                _ => continue,
            };
            slot.get_or_insert(text);
        }
    }
}

/// A puzzle for each board, with everything but its rows.
pub(super) fn read(lines: &[&str], boards: &[Range<usize>]) -> Vec<Puzzle> {
    let (Some(first), Some(last)) = (boards.first(), boards.last()) else {
        return Vec::new();
    };
    let notes = classify_all(lines, boards);
    let (header, footer) = (&notes[..first.start], &notes[last.end..]);
    let notes_follow = footer.iter().any(|note| matches!(note, Note::Title(_)))
        || (footer.iter().any(is_caption)
            && (is_caption(&footer[0]) || !header.iter().any(is_caption)));
    let (about_collection, mut lead) = header.split_at(start_of_lead(header, notes_follow, true));
    let mut collection = Found::default();
    collection.take(about_collection.iter());
    // A name that only the heading gives is the collection's, even if it touches the first board.
    if !notes[first.end..]
        .iter()
        .any(|note| matches!(note, Note::Author(_) | Note::Copyright(_)))
    {
        collection.take(lead.iter());
    }
    let mut puzzles = Vec::new();
    for (index, board) in boards.iter().enumerate() {
        let next = boards.get(index + 1);
        let gap = &notes[board.end..next.map_or(notes.len(), |next| next.start)];
        let (own, next_lead) =
            gap.split_at(next.map_or(gap.len(), |_| start_of_lead(gap, notes_follow, false)));
        let mut found = Found::default();
        if notes_follow {
            // Before the first board, a `Title:` may be the collection's.
            found.take(own.iter().filter(|note| !is_caption(note)));
        }
        found.take(lead.iter().rev());
        found.take(own.iter());
        let author = found
            .author
            .or(found.copyright)
            .or(collection.author)
            .or(collection.copyright);
        puzzles.push(Puzzle {
            title: found.title.or(found.caption).unwrap_or("").to_owned(),
            author: shortened(author.unwrap_or("")),
            solution: solution(gap),
            snapshot: gap
                .iter()
                .position(|note| matches!(note, Note::Moves(_)))
                .map(|at| moves(&gap[at..])),
            ..Puzzle::default()
        });
        lead = next_lead;
    }
    puzzles
}

/// A collection's author is copied into each of its levels, so it is kept to a name's length.
pub(super) fn shortened(author: &str) -> String {
    author.chars().take(200).collect()
}

fn is_caption(note: &Note) -> bool {
    matches!(note, Note::Caption(_))
}

/// Where, in the text before a board, that board's own notes begin.
fn start_of_lead(gap: &[Note], notes_follow: bool, is_header: bool) -> usize {
    let end = gap
        .iter()
        .rposition(|note| *note != Note::Blank)
        .map_or(0, |last| last + 1);
    let paragraph = gap[..end]
        .iter()
        .rposition(|note| *note == Note::Blank)
        .map_or(0, |blank| blank + 1);
    let touches_next = end == gap.len();
    let touches_previous = paragraph == 0 && !is_header;
    match (touches_previous, touches_next) {
        (true, false) => gap.len(),
        (false, true) => paragraph,
        _ if notes_follow => gap.len(),
        _ => paragraph,
    }
}

fn solution(gap: &[Note]) -> Option<String> {
    gap.iter().enumerate().find_map(|(index, note)| {
        let Note::Solution(start) = note else {
            return None;
        };
        let rest = &gap[index + 1..];
        let skipped = usize::from(start.is_empty() && rest.first() == Some(&Note::Blank));
        let all = (*start).to_owned() + &moves(&rest[skipped..]);
        (!all.is_empty()).then_some(all)
    })
}

/// The moves on the first lines of `notes`.
fn moves(notes: &[Note]) -> String {
    notes
        .iter()
        .map_while(|note| {
            if let Note::Moves(moves) = note {
                Some(*moves)
            } else {
                None
            }
        })
        .collect()
}

fn classify_all<'a>(lines: &[&'a str], boards: &[Range<usize>]) -> Vec<Note<'a>> {
    let mut notes = vec![Note::Blank; lines.len()];
    let mut boards = boards.iter().peekable();
    for (index, line) in lines.iter().enumerate() {
        boards.next_if(|board| board.end <= index);
        if !boards.peek().is_some_and(|board| board.contains(&index)) {
            let after_moves = matches!(
                notes[..index].last(),
                Some(Note::Solution(_) | Note::Moves(_))
            );
            notes[index] = classify(line, after_moves);
        }
    }
    for block in comment_blocks(lines) {
        notes[block].fill(Note::Other);
    }
    notes
}

fn classify(line: &str, after_moves: bool) -> Note<'_> {
    if line.is_empty() {
        return Note::Blank;
    }
    if line.starts_with("::") {
        return Note::Other;
    }
    let text = line.trim_matches([';', '#', '/', '%', '=', '-', '*', ' ', '\t']);
    // `Dull` is a title; longer or lower-case, it is moves.
    let reads_as_word = text.len() < 6 && text.starts_with(char::is_uppercase) && !after_moves;
    if is_moves(text) && !reads_as_word {
        return Note::Moves(text);
    }
    let (key, value) = text
        .rsplit_once(':')
        .map_or((text, ""), |(key, value)| (key, value.trim()));
    let key = key.to_lowercase();
    if key.starts_with("solution") || key.starts_with("best solution") {
        return Note::Solution(if is_moves(value) { value } else { "" });
    }
    match text
        .split_once(':')
        .map(|(key, value)| (key.trim().to_lowercase(), value.trim()))
    {
        Some((_, "")) if !key.starts_with("level") => Note::Other,
        Some((key, value)) if key == "title" || key == "name" => Note::Title(value),
        Some((key, value)) if key == "author" || key == "authors" => Note::Author(value),
        Some((key, value)) if key == "copyright" => Note::Copyright(value),
        Some((key, _))
            if !key.starts_with("level") && !key.contains(|c: char| c.is_ascii_digit()) =>
        {
            Note::Other
        }
        _ if text.chars().count() > LONGEST_TITLE || !text.contains(char::is_alphanumeric) => {
            Note::Other
        }
        _ => Note::Caption(unquoted(text.trim_end_matches(':'))),
    }
}

fn is_moves(text: &str) -> bool {
    text.contains(char::is_alphabetic)
        && text
            .chars()
            .all(|letter| "lurdLURD0123456789() ".contains(letter))
}

fn unquoted(text: &str) -> &str {
    ['\'', '"']
        .iter()
        .find_map(|&quote| text.strip_prefix(quote)?.strip_suffix(quote))
        .unwrap_or(text)
}
