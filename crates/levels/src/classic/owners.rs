//! Gives each note to the collection, or to the board above or below it.
//!
//! A level's heading is its notes above its board, from its title line or `Title:` on. A paragraph
//! that touches only one board is that board's, and the file's [`Habits`] settle the rest.

use super::caption::Likeness;
use super::doubt::Doubt;
use super::habits::{Habits, Key, Side};
use super::notes::{Gap, Note, Says, Touches, last_paragraph};

/// One level's notes.
#[derive(Default)]
pub(super) struct Notes<'a, 'b> {
    pub before: Vec<&'b Note<'a>>,
    pub after: Vec<&'b Note<'a>>,
    pub doubts: Vec<(usize, Doubt)>,
}

impl Notes<'_, '_> {
    fn has_heading(&self) -> bool {
        let mut notes = self.before.iter();
        notes.any(|note| note.is_caption() || note.is_title())
    }
}

pub(super) struct Owners<'a, 'b> {
    pub collection: Vec<&'b Note<'a>>,
    pub levels: Vec<Notes<'a, 'b>>,
    /// The side of titles that have no key.
    pub captions: Side,
}

/// Where in a gap the heading of the board below starts, and any line that is not sure to be
/// where that puts it.
#[derive(Clone, Copy, Default)]
struct Heading {
    start: Option<usize>,
    doubtful: Option<usize>,
}

impl Heading {
    fn at(start: usize) -> Self {
        Self {
            start: Some(start),
            doubtful: None,
        }
    }

    fn doubting(self, at: usize, is_doubtful: bool) -> Self {
        Self {
            doubtful: is_doubtful.then_some(at),
            ..self
        }
    }
}

/// From the gaps of a file with at least one board.
pub(super) fn share_out<'a, 'b>(gaps: &'b [Gap<'a>]) -> Owners<'a, 'b> {
    let habits = Habits::of(gaps);
    let mut levels = vec![Notes::default()];
    for gap in &gaps[1..gaps.len() - 1] {
        let number = levels.len();
        let above = &mut levels[number - 1];
        let above_is_named = above.has_heading() || number == 1 && habits.first_is_captioned;
        let caption = caption_heading(gap, &habits, number + 1, above_is_named);
        let below = share_gap(gap, &habits, caption, above);
        levels.push(below);
    }
    let last = levels.len() - 1;
    levels[last].after.extend(&gaps[last + 1]);
    let collection = share_header(&gaps[0], &habits, &mut levels);
    let doubt = habits.doubtful_caption.map(|it| (it, Doubt::TitlesAfter));
    levels[0].doubts.extend(doubt);
    Owners {
        collection,
        levels,
        captions: habits.captions,
    }
}

/// Adds to the notes of the level above a gap, and starts those of the level below.
fn share_gap<'a, 'b>(
    gap: &'b Gap<'a>,
    habits: &Habits,
    caption: Heading,
    above: &mut Notes<'a, 'b>,
) -> Notes<'a, 'b> {
    let title = title_heading(gap, habits, caption.start);
    let start = caption.start.into_iter().chain(title.start).min();
    let (mut below, last) = (Notes::default(), last_paragraph(gap));
    for (at, note) in gap.iter().enumerate() {
        let (side, is_doubtful) = match Key::of(note) {
            _ if start.is_some_and(|start| at >= start) => (Side::Before, false),
            Some(key) if key != Key::Title && at >= last => {
                side_outside_heading(note, key, habits, start.map(|start| &gap[start]))
            }
            _ => (Side::After, false),
        };
        let owner = match side {
            Side::Before => &mut below,
            Side::After => &mut *above,
        };
        if is_doubtful || [caption.doubtful, title.doubtful].contains(&Some(at)) {
            owner.doubts.push((note.line, Doubt::Owner));
        }
        match side {
            Side::Before => owner.before.push(note),
            Side::After => owner.after.push(note),
        }
    }
    below
}

/// The side of a keyed note in a gap's last paragraph, ahead of any `heading` there, and whether
/// that is doubtful.
fn side_outside_heading(
    note: &Note,
    key: Key,
    habits: &Habits,
    heading: Option<&Note>,
) -> (Side, bool) {
    let habit = habits.side(key, note.touches);
    let is_above_title_line = heading.is_some_and(Note::is_caption);
    match (note.touches, habit) {
        (Touches::ONLY_ABOVE, _) => (Side::After, false),
        (Touches::ONLY_BELOW, _) if key != Key::Game => (Side::Before, false),
        (Touches::ONLY_BELOW, None) if heading.is_none() => (Side::Before, true),
        (_, Some(side)) => (side, false),
        // Paragraphs stay whole: a key above a leading `Title:` goes with it.
        (Touches { above: false, .. }, None) if heading.is_some_and(Note::is_title) => {
            (Side::Before, false)
        }
        (_, None) => {
            let seen = habits.seen(key);
            let has_led = seen.above_later || seen.above_first && note.touches.below;
            let matters = matches!(key, Key::Author | Key::Hint);
            (Side::After, matters && (has_led || !is_above_title_line))
        }
    }
}

/// The heading that a `Title:` in a gap starts.
fn title_heading(gap: &Gap, habits: &Habits, caption: Option<usize>) -> Heading {
    let Some(at) = gap.iter().rposition(Note::is_title) else {
        return Heading::default();
    };
    let (touches, seen) = (gap[at].touches, habits.seen(Key::Title));
    let is_second = gap[..at].iter().any(Note::is_title);
    match (touches, habits.side(Key::Title, touches)) {
        (Touches::ONLY_BELOW, _) | (_, Some(Side::Before)) => Heading::at(at),
        (Touches::ONLY_ABOVE, _) => {
            // With as many titles as boards, the first may not be the collection's after all.
            let could_all_lead = seen.above_first && seen.in_every_gap && !seen.after_last;
            Heading::default().doubting(at, could_all_lead && !is_second)
        }
        _ if is_second && at >= last_paragraph(gap) => Heading::at(at),
        (_, Some(Side::After)) => Heading::default(),
        (_, None) => Heading::default().doubting(at, caption.is_none()),
    }
}

/// The heading that a title line starts, in the gap above level `number`.
fn caption_heading(gap: &Gap, habits: &Habits, number: usize, above_is_named: bool) -> Heading {
    let none = Heading::default();
    if habits.captions == Side::After {
        return none;
    }
    let last = last_paragraph(gap);
    if let Some(at) = gap.iter().rposition(|note| note.number().is_some()) {
        let counts = gap[at].number() == Some(number);
        let is_under_board = gap[at].touches == Touches::ONLY_ABOVE;
        let is_heading = if at >= last {
            counts || !is_under_board || habits.first_is_numbered && above_is_named
        } else {
            (counts || habits.first_is_numbered && !is_under_board)
                && !gap[at..].iter().any(Note::is_game)
        };
        if is_heading {
            let whole_paragraph = gap[last..at.max(last)].iter().all(Note::is_caption);
            let is_whole = gap[at].touches == Touches::ONLY_BELOW && whole_paragraph;
            return Heading::at(if is_whole { last } else { at });
        }
    }
    let paragraph = &gap[last..];
    let Some(end) = paragraph.iter().rposition(Note::is_caption) else {
        return none;
    };
    let run = paragraph[..end]
        .iter()
        .rev()
        .take_while(|it| it.is_caption());
    let (start, end) = (last + end - run.count(), last + end);
    let is_name = |note: &Note| {
        note.caption()
            .is_some_and(|it| it.likeness() > Likeness::Prose)
    };
    let (is_alone, ends_gap) = (paragraph.len() == 1, end + 1 == gap.len());
    match gap[end].touches {
        Touches::ONLY_BELOW => {
            let first = paragraph.iter().position(Note::is_caption);
            Heading::at(last + first.unwrap_or(0))
        }
        Touches::ONLY_ABOVE if habits.first_is_captioned && habits.captions_follow_closely => {
            Heading::at(end).doubting(end, !is_alone)
        }
        Touches::ONLY_ABOVE if !ends_gap || !is_name(&gap[end]) || !above_is_named => none,
        Touches::ONLY_ABOVE if is_alone => Heading::at(end).doubting(end, true),
        Touches::ONLY_ABOVE => none.doubting(end, habits.first_is_captioned),
        _ if is_alone => Heading::at(end),
        _ if habits.first_has_long_heading && is_name(&gap[start]) => Heading::at(start),
        // By the convention this is no title line, but the first board has one like it.
        _ if ends_gap && habits.first_is_captioned && is_name(&gap[end]) => {
            Heading::at(end).doubting(end, start < end)
        }
        _ => none.doubting(end, ends_gap && is_name(&gap[end])),
    }
}

/// Gives the first level its heading, which is told from the collection's notes by being like the
/// other levels' headings. Returns the collection's notes.
fn share_header<'a, 'b>(
    header: &'b Gap<'a>,
    habits: &Habits,
    levels: &mut [Notes<'a, 'b>],
) -> Vec<&'b Note<'a>> {
    let (first, others) = levels.split_first_mut().expect("there is a board");
    let others_lead = |is_like: &dyn Fn(&Note) -> bool| {
        let mut notes = others.iter().flat_map(|level| &level.before);
        notes.any(|note| is_like(note))
    };
    let last = last_paragraph(header);
    let second = others.first();
    let caption = first_caption(header, habits, second);
    let title = header.iter().rposition(Note::is_title).filter(|&at| {
        let is_above_title_line = caption.is_some_and(|caption| caption > at);
        let titles_lead = others_lead(&|note| note.is_title());
        !first.after.iter().any(|note| note.is_title())
            && match at >= last {
                true => titles_lead || !is_above_title_line,
                false => titles_lead && !is_above_title_line,
            }
    });
    let start = caption.into_iter().chain(title).min();
    let others_are_named = others.iter().any(Notes::has_heading);
    let touches_board = header.last().is_some_and(|note| note.touches.below);
    let [authors_lead, comments_lead] = [Key::Author, Key::Comment].map(|key| {
        others_lead(&|note| Key::of(note) == Some(key) && note.touches.below == touches_board)
    });
    let names_collection = |note: &Note| matches!(note.says, Says::Collection(_));
    let about_collection = header.iter().rposition(names_collection);
    let mut collection = Vec::new();
    for (at, note) in header.iter().enumerate() {
        let is_in_heading = start.is_some_and(|start| at >= start) && !names_collection(note);
        let is_near = at >= last && about_collection.is_none_or(|it| it < last);
        let is_levels = match Key::of(note) {
            Some(Key::Game | Key::Hint) => true,
            Some(Key::Author) => is_in_heading || is_near && authors_lead,
            Some(Key::Comment) => is_in_heading || is_near && comments_lead,
            Some(Key::Title) => title == Some(at),
            None => is_in_heading,
        };
        if is_levels {
            first.before.push(note);
        }
        // The only heading in a file may name the author of all its levels.
        if !is_levels || Key::of(note) == Some(Key::Author) && !others_are_named && !authors_lead {
            collection.push(note);
        }
    }
    collection
}

/// Where the first level's title line, and any captions that go with it, start.
fn first_caption(header: &Gap, habits: &Habits, second: Option<&Notes>) -> Option<usize> {
    if habits.captions == Side::After {
        return None;
    }
    let last = last_paragraph(header);
    let second_heading = second.map_or(&[][..], |level| &level.before);
    let second_has_paragraphs =
        matches!(second_heading, [first, .., last] if first.paragraph != last.paragraph);
    let numbered = header.iter().rposition(|note| note.number().is_some());
    let is_one = |at: usize| header[at].number() == Some(1);
    if let Some(at) = numbered.filter(|&at| at >= last || is_one(at) && second_has_paragraphs) {
        return Some(at);
    }
    let first = last + header[last..].iter().position(Note::is_caption)?;
    let is_like_second = second.is_none() || second_heading.len() > 1;
    let end = header.len() - 1;
    if header.len() == last + 1
        || is_like_second && header[first].caption()?.likeness() > Likeness::Prose
    {
        Some(first)
    } else if header[end].is_caption() && !second_heading.is_empty() {
        Some(end)
    } else {
        header[first].touches.below.then_some(first)
    }
}
