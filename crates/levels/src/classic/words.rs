//! A level's title, author, hint, comment and saved games, from the notes that are its own.

use super::Puzzle;
use super::caption::{Caption, Likeness};
use super::doubt::Doubt;
use super::habits::Side;
use super::notes::{Note, Says};
use super::owners::{Notes, Owners};
use crate::Collection;

/// The collection, and a puzzle for each board with everything but its rows.
pub(super) fn read(owners: &Owners) -> (Collection, Vec<Puzzle>) {
    let author = shortened(author(owners.collection.iter().copied()).unwrap_or(""));
    let puzzles = owners.levels.iter();
    let puzzles = puzzles.map(|notes| puzzle(notes, owners.captions, &author));
    (collection(&owners.collection), puzzles.collect())
}

/// A collection's author is copied into each of its levels, so it is kept to a name's length.
pub(super) fn shortened(author: &str) -> String {
    author.chars().take(200).collect()
}

pub(super) fn add_line(text: &mut String, line: &str) {
    if !text.is_empty() && !line.is_empty() {
        text.push('\n');
    }
    text.push_str(line);
}

fn author<'a: 'b, 'b>(notes: impl Iterator<Item = &'b Note<'a>>) -> Option<&'a str> {
    let named = notes.filter_map(|note| match note.says {
        Says::Author(name) => Some((0, name)),
        Says::Copyright(name) => Some((1, name)),
        _ => None,
    });
    named.min_by_key(|(rank, _)| *rank).map(|(_, name)| name)
}

fn collection(notes: &[&Note]) -> Collection {
    // A first line with no key is the name, unless it is the start of some prose.
    let starts_prose = matches!(notes, [first, second, ..]
        if second.is_caption() && first.paragraph == second.paragraph);
    let names = notes.iter().enumerate().filter_map(|(at, note)| {
        let (rank, name) = match note.says {
            Says::Collection(name) => (0, name),
            Says::Title(name) => (1, name),
            Says::Caption(it) if at == 0 && !starts_prose && it.likeness() > Likeness::Prose => {
                (2, it.as_title())
            }
            _ => return None,
        };
        Some((rank, at, name))
    });
    let name = names.min();
    let mut comment = String::new();
    for (at, note) in notes.iter().enumerate() {
        match &note.says {
            _ if name.is_some_and(|(_, named_at, _)| named_at == at) => {}
            Says::Caption(Caption(text)) | Says::Title(text) => add_line(&mut comment, text),
            Says::Comment(text) => add_line(&mut comment, text),
            Says::Author(name) => add_line(&mut comment, &format!("Author: {name}")),
            Says::Copyright(name) => add_line(&mut comment, &format!("Copyright: {name}")),
            Says::Collection(_) | Says::Hint(_) | Says::Game(_) => {}
        }
    }
    Collection {
        name: name.map_or("", |(.., name)| name).to_owned(),
        comment,
    }
}

fn puzzle(notes: &Notes, captions: Side, collections_author: &str) -> Puzzle {
    let all = || notes.before.iter().chain(&notes.after).copied();
    let mut puzzle = Puzzle {
        author: author(all()).unwrap_or(collections_author).to_owned(),
        doubts: notes.doubts.clone(),
        ..Puzzle::default()
    };
    let title = all()
        .find(|note| note.is_title())
        .or_else(|| title_line(&notes.before, &mut puzzle.doubts))
        .or_else(|| title_under(&notes.after, captions, &mut puzzle.doubts));
    puzzle.title = match title.map(|note| &note.says) {
        Some(Says::Title(title)) => (*title).to_owned(),
        Some(Says::Caption(caption)) => caption.as_title().to_owned(),
        _ => String::new(),
    };
    for note in all().filter(|note| title.is_none_or(|title| title.line != note.line)) {
        match &note.says {
            Says::Title(title) if *title != puzzle.title => {
                puzzle.doubts.push((note.line, Doubt::SecondTitle));
            }
            Says::Hint(text) => add_line(&mut puzzle.hint, text),
            Says::Comment(text) => add_line(&mut puzzle.comment, text),
            Says::Copyright(name) if *name != puzzle.author => {
                add_line(&mut puzzle.comment, &format!("Copyright: {name}"));
            }
            Says::Caption(caption) if is_comment(*caption, &puzzle.title) => {
                add_line(&mut puzzle.comment, caption.0);
            }
            Says::Game(game) if game.moves.is_empty() => {
                puzzle.doubts.push((note.line, Doubt::NoMoves));
            }
            Says::Game(game) => puzzle.games.push(game.clone()),
            _ => {}
        }
    }
    puzzle
}

fn is_comment(caption: Caption, title: &str) -> bool {
    caption.likeness() != Likeness::Number && caption.as_title() != title && !caption.is_closing()
}

/// The caption above a board that looks most like a title.
fn title_line<'a, 'b>(
    notes: &[&'b Note<'a>],
    doubts: &mut Vec<(usize, Doubt)>,
) -> Option<&'b Note<'a>> {
    let numbered = notes.iter().rposition(|note| note.number().is_some());
    let captions = notes[numbered.unwrap_or(0)..].iter();
    let captions: Vec<_> = captions
        .filter_map(|note| Some((note.caption()?.likeness(), *note)))
        .collect();
    let &(best, nearest) = captions.iter().max_by_key(|(likeness, _)| *likeness)?;
    let count = |wanted| captions.iter().filter(|it| it.0 == wanted).count();
    match best {
        _ if captions.len() == 1 => Some(nearest),
        Likeness::Prose => None,
        // A bare number gives way to a name under it, but not to a comment of several lines.
        Likeness::Name
            if numbered.is_some() && (captions.len() > 2 || count(Likeness::Number) == 0) =>
        {
            Some(captions[0].1)
        }
        _ => {
            doubts.extend((count(best) > 1).then_some((nearest.line, Doubt::WhichTitle)));
            Some(nearest)
        }
    }
}

/// The caption under a board that has no title above it.
fn title_under<'a, 'b>(
    notes: &[&'b Note<'a>],
    captions: Side,
    doubts: &mut Vec<(usize, Doubt)>,
) -> Option<&'b Note<'a>> {
    let paragraph = notes.first()?.paragraph;
    let mut nearest = notes.iter().take_while(|note| note.paragraph == paragraph);
    let note = *nearest.find(|note| note.is_caption())?;
    let caption = note.caption()?;
    if captions == Side::After {
        return Some(note);
    }
    let is_name = note.touches.above && caption.likeness() > Likeness::WithColon;
    (is_name && !caption.is_closing()).then(|| {
        if !doubts.contains(&(note.line, Doubt::Owner)) {
            doubts.push((note.line, Doubt::TitleUnder));
        }
        note
    })
}
