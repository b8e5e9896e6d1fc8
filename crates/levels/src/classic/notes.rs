//! Cuts the text around boards into notes: titles, authors, comments and saved games.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;

use super::caption::Caption;
use super::{SavedGame, boards, lines};

/// What comment lines and banners are set off with.
const MARKS: [char; 9] = [';', '#', '/', '%', '=', '-', '*', ' ', '\t'];
/// Keys that Sokoban programs write, and that only ever give comments. So do all that start `Date`.
const REMARK_KEYS: &str = "boxorder,created,difficulty,e-mail,email,goalorder,homepage,http,https,\
    licence,license,modified,moves,note,notes,optimizer,pushes,rating,solver,source,time,url,\
    version,web,web site,website";
/// How the title of a saved game starts.
const GAME_TITLES: [&str; 5] = [
    "snapshot",
    "savegame",
    "save game",
    "saved game",
    "reverse mode",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Says<'a> {
    Caption(Caption<'a>),
    Title(&'a str),
    Author(&'a str),
    Copyright(&'a str),
    Collection(&'a str),
    Hint(&'a str),
    Comment(Cow<'a, str>),
    /// With no moves, if a solution was announced and none can be read.
    Game(SavedGame),
}

#[derive(Clone, Debug)]
pub(super) struct Note<'a> {
    /// Counted from 1.
    pub line: usize,
    pub says: Says<'a>,
    /// Which boards its paragraph lies directly against.
    pub touches: Touches,
    /// Its paragraph's number in the gap.
    pub paragraph: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Touches {
    pub above: bool,
    pub below: bool,
}

impl Touches {
    pub const ONLY_ABOVE: Self = Self {
        above: true,
        below: false,
    };
    pub const ONLY_BELOW: Self = Self {
        above: false,
        below: true,
    };
}

impl<'a> Note<'a> {
    pub fn caption(&self) -> Option<Caption<'a>> {
        match self.says {
            Says::Caption(caption) => Some(caption),
            _ => None,
        }
    }

    pub fn number(&self) -> Option<usize> {
        self.caption()?.number()
    }

    pub fn is_caption(&self) -> bool {
        self.caption().is_some()
    }

    pub fn is_title(&self) -> bool {
        matches!(self.says, Says::Title(_))
    }

    pub fn is_game(&self) -> bool {
        matches!(self.says, Says::Game(_))
    }
}

/// The notes before the first board, between two, or after the last.
pub(super) type Gap<'a> = Vec<Note<'a>>;

/// Where the paragraph that ends a gap starts.
pub(super) fn last_paragraph(gap: &[Note]) -> usize {
    let last = gap.last().map(|note| note.paragraph);
    gap.partition_point(|note| Some(note.paragraph) < last)
}

/// One more gap than there are boards.
pub(super) fn read<'a>(lines: &[&'a str], boards: &[Range<usize>]) -> Vec<Gap<'a>> {
    let gaps = || boards::between(boards, lines.len());
    let mut reader = Reader {
        lines,
        spacing: spacing(lines, boards),
        key_counts: HashMap::new(),
    };
    for (key, _) in gaps().flatten().filter_map(|at| key_and_value(lines[at])) {
        *reader.key_counts.entry(key).or_default() += 1;
    }
    // A key where the first level's title stands, as in `Room: North`, is part of the titles.
    let (header, _) = reader.items(0..boards[0].start);
    let heading = header.iter().rfind(|item| item.starts_paragraph);
    let heading = heading.or(header.first());
    if let Some((key, _)) = heading.and_then(|item| key_and_value(reader.text(item))) {
        reader.key_counts.remove(key);
    }
    gaps().map(|gap| reader.gap(gap)).collect()
}

/// How many blank lines follow every line, in a file that is double-spaced or more.
fn spacing(lines: &[&str], boards: &[Range<usize>]) -> usize {
    if boards.iter().all(|board| board.len() == 1) {
        return 0;
    }
    let filled = || (0..lines.len()).filter(|&at| !lines[at].is_empty());
    let blanks = filled().zip(filled().skip(1)).map(|(a, b)| b - a - 1);
    blanks.min().unwrap_or(0)
}

struct Reader<'a, 'b> {
    lines: &'b [&'a str],
    spacing: usize,
    key_counts: HashMap<&'a str, u32>,
}

/// A line that says something, or a whole `Comment:` block.
struct Item {
    lines: Range<usize>,
    starts_paragraph: bool,
}

impl<'a> Reader<'a, '_> {
    fn gap(&self, range: Range<usize>) -> Gap<'a> {
        let (is_header, is_footer) = (range.start == 0, range.end == self.lines.len());
        let (items, ends_paragraph) = self.items(range);
        let mut notes: Gap = Vec::new();
        let (mut at, mut paragraph) = (0, 0);
        while let Some(item) = items.get(at) {
            paragraph += u32::from(item.starts_paragraph || is_header && at == 0);
            let is_alone = item.starts_paragraph || is_header && at == 0;
            let is_alone = is_alone && items.get(at + 1).is_none_or(|it| it.starts_paragraph);
            let is_last = at + 1 == items.len() && !is_footer;
            let place = LinePlace {
                is_alone,
                is_title_line: is_alone && is_last && (is_header || !ends_paragraph),
                is_in_header: is_header,
                is_under_board: at == 0 && paragraph == 0,
            };
            let (says, used) = self.note(&items[at..], place);
            notes.extend(says.map(|says| Note {
                line: item.lines.start + 1,
                says,
                touches: Touches::default(),
                paragraph,
            }));
            at += used;
        }
        for note in &mut notes {
            note.touches = Touches {
                above: note.paragraph == 0,
                below: note.paragraph == paragraph && !ends_paragraph && !is_footer,
            };
        }
        notes.shrink_to_fit();
        notes
    }

    /// The items of a gap, and whether a blank line or a rule comes after the last.
    fn items(&self, range: Range<usize>) -> (Vec<Item>, bool) {
        let blocks = lines::comment_blocks(&self.lines[range.clone()]);
        let mut blocks = blocks.iter().peekable();
        let mut items = Vec::new();
        let (mut at, mut blanks, mut is_ruled_off) = (range.start, 0, false);
        while at < range.end {
            let block = blocks.next_if(|block| range.start + block.start == at);
            let length = block.map_or(1, Range::len);
            if self.lines[at].is_empty() {
                blanks += 1;
            } else if is_rule(self.lines[at]) {
                is_ruled_off = true;
            } else {
                items.push(Item {
                    lines: at..at + length,
                    starts_paragraph: is_ruled_off || blanks > self.spacing,
                });
                (blanks, is_ruled_off) = (0, false);
            }
            at += length;
        }
        (items, is_ruled_off || blanks > self.spacing)
    }

    fn text(&self, item: &Item) -> &'a str {
        self.lines[item.lines.start]
    }

    /// What the first of `items` says, and how many of them it takes to say it.
    fn note(&self, items: &[Item], place: LinePlace) -> (Option<Says<'a>>, usize) {
        let line = self.text(&items[0]);
        if items[0].lines.len() > 1 {
            return (Some(self.comment_block(items[0].lines.clone())), 1);
        }
        if lines::ends_comment(line.trim_start_matches(MARKS)) {
            return (None, 1);
        }
        let field = key_and_value(line);
        let key = field.map_or(String::new(), |(key, _)| key.to_lowercase());
        let value = field.map_or("", |(_, value)| value);
        let says = match &*key {
            "title" | "name" => Says::Title(value),
            "author" | "authors" | "author(s)" => Says::Author(value),
            "copyright" => Says::Copyright(value),
            "collection" | "set" => Says::Collection(value),
            "hint" => Says::Hint(value),
            "comment" | "comments" | "description" if value.is_empty() => {
                return self.open_comment(items);
            }
            "comment" | "comments" | "description" => Says::Comment(value.into()),
            _ => match self.game(items, place) {
                Some((game, used)) => return (game.map(Says::Game), used),
                None if self.is_remark(line, &key, place) => Says::Comment(bare(line).into()),
                None => Says::Caption(Caption(bare(line))),
            },
        };
        let is_left_blank =
            value.is_empty() && !matches!(says, Says::Caption(_) | Says::Comment(_));
        ((!is_left_blank).then_some(says), 1)
    }

    /// A key that comes again and again is a field, unless its line stands as a title does.
    fn is_remark(&self, line: &str, key: &str, place: LinePlace) -> bool {
        let is_field = key_and_value(line).is_some_and(|(key, value)| {
            (value.is_empty() || self.key_counts.get(key) > Some(&1))
                && Caption(bare(line)).number().is_none()
        });
        REMARK_KEYS.split(',').any(|it| it == key)
            || key.split(' ').next() == Some("date")
            || is_field && !place.is_alone
            || ["Copyright ", "©", "(c) ", "(C) "]
                .iter()
                .any(|start| bare(line).starts_with(start))
    }

    fn comment_block(&self, block: Range<usize>) -> Says<'a> {
        let first = key_and_value(self.lines[block.start]).map(|(_, value)| value);
        let inside = self.lines[block.start + 1..block.end - 1].iter();
        let inside = inside.skip(self.spacing).step_by(self.spacing + 1);
        let inside = inside.map(|line| line.strip_prefix("; ").unwrap_or(line));
        let all: Vec<&str> = first.into_iter().chain(inside).collect();
        Says::Comment(all.join("\n").trim_matches('\n').to_owned().into())
    }

    /// With no `Comment-End:`, a comment lasts as long as its paragraph has plain lines.
    fn open_comment(&self, items: &[Item]) -> (Option<Says<'a>>, usize) {
        let inside = items[1..].iter().take_while(|item| {
            let line = self.text(item);
            !item.starts_paragraph
                && key_and_value(line).is_none()
                && Caption(bare(line)).number().is_none()
        });
        let inside: Vec<&str> = inside.map(|item| bare(self.text(item))).collect();
        let comment = Says::Comment(inside.join("\n").into());
        (Some(comment), 1 + inside.len())
    }

    /// The moves that start at the first of `items` or under it, and how many items they take.
    /// A game played backwards takes its items, and gives nothing.
    fn game(&self, items: &[Item], place: LinePlace) -> Option<(Option<SavedGame>, usize)> {
        let text = bare(self.text(&items[0]));
        let name: String = text.chars().take(20).flat_map(char::to_lowercase).collect();
        let after_solution = name.trim_start_matches("best ").strip_prefix("solution");
        let is_solution = after_solution.is_some();
        let is_named = is_solution || GAME_TITLES.iter().any(|title| name.starts_with(title));
        let value = text.rsplit_once(':').map_or("", |(_, value)| value.trim());
        let first = match is_moves(text) {
            true if reads_as_title(text, place) && self.moves(&items[1..], false).0 == 0 => {
                return None;
            }
            true => text,
            false if is_moves(value) && (is_named || name.starts_with("moves")) => value,
            false => "",
        };
        // Any line may be a saved game's title, but some are more likely the level's.
        let names_level =
            place.is_in_header || place.is_under_board || Caption(text).number().is_some();
        if first.is_empty() && !is_named && names_level {
            return None;
        }
        let (used, rest) = self.moves(&items[1..], is_named && first.is_empty());
        let moves = (first.to_owned() + &rest).replace('*', "");
        let promises_moves = after_solution.is_some_and(|rest| {
            !rest.trim_start().starts_with(char::is_alphabetic) && !place.is_title_line
        });
        if moves.is_empty() && !promises_moves {
            return None;
        }
        let game = SavedGame {
            line: items[0].lines.start + 1,
            moves,
            is_solution,
        };
        Some(((!game.moves.starts_with('[')).then_some(game), 1 + used))
    }

    /// How many of the first items are lines of moves, and those moves.
    fn moves(&self, items: &[Item], may_follow_blank: bool) -> (usize, String) {
        let lines = items.iter().enumerate().map_while(|(nth, item)| {
            let text = bare(self.text(item));
            let goes_on = !item.starts_paragraph || nth == 0 && may_follow_blank;
            (goes_on && is_moves(text)).then_some(text)
        });
        let lines: Vec<&str> = lines.collect();
        (lines.len(), lines.concat())
    }
}

#[derive(Clone, Copy)]
struct LinePlace {
    /// It is a paragraph by itself, with a blank line before it.
    is_alone: bool,
    /// It is alone, and can only be meant for the board below.
    is_title_line: bool,
    is_in_header: bool,
    is_under_board: bool,
}

/// A line that only parts others, or one of the `::` lines that are not for programs.
fn is_rule(line: &str) -> bool {
    let is_mark = |letter| MARKS.contains(&letter) || "_~+`".contains(letter);
    line.trim_start().starts_with("::") || line.chars().all(is_mark)
}

/// A line without the marks that set it off. One that ends a word, as in `C#`, is kept.
fn bare(line: &str) -> &str {
    let text = line.trim_start_matches(MARKS);
    let opening = &line[..line.len() - text.len()];
    let inner = text.trim_end_matches(MARKS);
    match text[inner.len()..].chars().next() {
        Some(mark) if mark.is_whitespace() || opening.contains(mark) => inner,
        _ => text,
    }
}

fn key_and_value(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.trim_start_matches(MARKS).split_once([':', '：'])?;
    Some((key.trim(), value.trim()))
}

/// `*` marks the current position, and square brackets a jump in a game played backwards.
fn is_moves(text: &str) -> bool {
    text.contains(char::is_alphabetic)
        && text
            .chars()
            .all(|letter| "lurdLURD0123456789()*[] ".contains(letter))
}

/// `Dull` and `3D` are moves too, but people mean them as titles.
fn reads_as_title(text: &str, place: LinePlace) -> bool {
    let is_word = text.len() < 6
        && text.starts_with(|letter: char| letter.is_uppercase() || letter.is_numeric())
        && (text.starts_with(char::is_uppercase) && !text[1..].contains(char::is_uppercase)
            || text == "3D");
    place.is_title_line || is_word && text.len() > 1
}
