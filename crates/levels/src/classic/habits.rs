//! What a whole file shows about the side of its boards on which it keeps each kind of note.
//!
//! This is asked only about a note whose own place does not say. With nothing to show otherwise,
//! the answer is the `.sok` convention: a title line comes before its board, and all else after.

use super::caption::Likeness;
use super::notes::{Gap, Note, Says, Touches, last_paragraph};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Before,
    After,
}

/// The notes with a key, in the groups that files keep together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Title,
    Author,
    Hint,
    Comment,
    Game,
}

impl Key {
    const ALL: [Self; 5] = [
        Self::Title,
        Self::Author,
        Self::Hint,
        Self::Comment,
        Self::Game,
    ];

    pub fn of(note: &Note) -> Option<Self> {
        Some(match note.says {
            Says::Title(_) => Self::Title,
            Says::Author(_) | Says::Copyright(_) => Self::Author,
            Says::Hint(_) => Self::Hint,
            Says::Comment(_) => Self::Comment,
            Says::Game(_) => Self::Game,
            Says::Caption(_) | Says::Collection(_) => return None,
        })
    }
}

/// Where the notes with one key are seen.
#[derive(Clone, Copy)]
pub(super) struct Seen {
    /// Just above the first board, where it may also be the collection's.
    pub above_first: bool,
    /// Against the top of a later board, and no other.
    pub above_later: bool,
    /// After the last board.
    pub after_last: bool,
    /// Against the bottom of an earlier board, and no other.
    pub under_earlier: bool,
    /// Between every two boards.
    pub in_every_gap: bool,
}

pub(super) struct Habits {
    seen: [Seen; Key::ALL.len()],
    header_touches_board: bool,
    /// The side of titles that have no key.
    pub captions: Side,
    /// The line of the first such title, if they were found to come after only narrowly.
    pub doubtful_caption: Option<usize>,
    /// The first board has a title line.
    pub first_is_captioned: bool,
    /// That title line is a number.
    pub first_is_numbered: bool,
    /// The paragraph above the first board starts with a caption, and goes on.
    pub first_has_long_heading: bool,
    /// Every later title lies against the board above it, so that says nothing about it.
    pub captions_follow_closely: bool,
}

impl Habits {
    /// From the gaps of a file with at least one board.
    pub fn of(gaps: &[Gap]) -> Self {
        let (header, middle, footer) = (&gaps[0], &gaps[1..gaps.len() - 1], &gaps[gaps.len() - 1]);
        let heading = &header[last_paragraph(header)..];
        let header_touches_board = heading.first().is_some_and(|note| note.touches.below);
        let first_is_numbered = heading.iter().any(|note| note.number().is_some());
        let first_is_captioned = first_is_numbered
            || heading.iter().any(Note::is_caption) && (header_touches_board || heading.len() == 1);
        let seen = Key::ALL.map(|key| {
            let has_key = |note: &Note| Key::of(note) == Some(key);
            let lies = |touches| {
                let mut notes = middle.iter().flatten();
                notes.any(|note| has_key(note) && note.touches == touches)
            };
            let near_first = match key {
                Key::Title if !first_is_captioned => header,
                // A collection has no moves of its own.
                Key::Game => header,
                _ => heading,
            };
            Seen {
                above_first: near_first.iter().any(has_key),
                above_later: key != Key::Game && lies(Touches::ONLY_BELOW),
                after_last: footer.iter().any(has_key),
                under_earlier: lies(Touches::ONLY_ABOVE),
                in_every_gap: middle.iter().all(|gap| gap.iter().any(has_key)),
            }
        });
        let ends_with_close_caption = |gap: &Gap| {
            gap.last()
                .is_some_and(|note| note.is_caption() && note.touches.above)
        };
        let mut habits = Self {
            seen,
            header_touches_board,
            captions: Side::Before,
            doubtful_caption: None,
            first_is_captioned,
            first_is_numbered,
            first_has_long_heading: heading.len() > 1 && heading[0].is_caption(),
            captions_follow_closely: middle.iter().all(ends_with_close_caption),
        };
        if let Some(doubt) = habits.captions_come_after(gaps) {
            (habits.captions, habits.doubtful_caption) = (Side::After, doubt);
        }
        habits
    }

    pub fn seen(&self, key: Key) -> Seen {
        self.seen[key as usize]
    }

    /// The side for a note that touches both of its boards or neither, if the file shows one.
    pub fn side(&self, key: Key, touches: Touches) -> Option<Side> {
        let seen = self.seen(key);
        let above_first = seen.above_first && (self.header_touches_board || !touches.below);
        let may_be_collections = matches!(key, Key::Author | Key::Comment) && !seen.in_every_gap;
        let before = seen.above_later || above_first && !may_be_collections;
        match (before, seen.after_last || seen.under_earlier) {
            (true, false) => Some(Side::Before),
            (_, true) if !seen.above_later => Some(Side::After),
            _ => None,
        }
    }

    /// If titles come after their boards: the line to warn of, unless that is certain.
    fn captions_come_after(&self, gaps: &[Gap]) -> Option<Option<usize>> {
        let (middle, footer) = (&gaps[1..gaps.len() - 1], &gaps[gaps.len() - 1]);
        let last = caption_under(footer);
        let Some(second) = middle.first() else {
            return last.filter(|_| !self.first_is_captioned).map(|_| None);
        };
        let mut captions = middle.iter().flatten().filter(|note| note.is_caption());
        if captions.any(|note| note.touches == Touches::ONLY_BELOW) {
            return None;
        }
        let last_number = |gap: &Gap| gap.iter().rev().find_map(Note::number);
        let counts_to_last = last.and_then(Note::number) == Some(gaps.len() - 1);
        match (last_number(&gaps[0]), last_number(second)) {
            (_, Some(1)) if counts_to_last || !self.first_is_captioned => return Some(None),
            (Some(first), Some(second)) if second.checked_sub(1) == Some(first) => return None,
            (_, Some(2)) => return None,
            _ => {}
        }
        let has_title_line_too = |gap: &Gap| {
            let (earlier, last) = gap.split_at(last_paragraph(gap));
            let is_name = |note: &Note| {
                note.caption()
                    .is_some_and(|it| it.likeness() > Likeness::Prose)
            };
            earlier.iter().any(Note::is_caption) && matches!(last, [only] if is_name(only))
        };
        if middle.iter().any(has_title_line_too) {
            return None;
        }
        let second_heading = &second[last_paragraph(second)..];
        if self.first_has_long_heading
            && matches!(second_heading, [first, _, ..] if first.is_caption() && !first.touches.above)
        {
            return None;
        }
        let last = last?;
        let Some(first) = middle.iter().find_map(|gap| caption_under(gap)) else {
            // The last level alone has one, which is weighed with the rest of its notes.
            return None;
        };
        let lie_close = first.touches.above && last.touches.above;
        if !self.first_is_captioned {
            Some((!lie_close).then_some(first.line))
        } else if lie_close && !self.header_touches_board {
            // The line above the first board is then the collection's name.
            Some(Some(first.line))
        } else {
            None
        }
    }
}

/// The line in a gap that would be the title of the board above, if titles came after.
fn caption_under<'a, 'b>(gap: &'b [Note<'a>]) -> Option<&'b Note<'a>> {
    let paragraph = gap.first()?.paragraph;
    let mut notes = gap.iter().take_while(|note| note.paragraph == paragraph);
    notes.find(|note| {
        note.caption().is_some_and(|caption| {
            !caption.is_closing() && (note.touches.above || caption.likeness() > Likeness::Prose)
        })
    })
}
