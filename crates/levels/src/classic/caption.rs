//! A line of text with no key such as `Author:`. It may be a title, or part of a comment.

/// Among several lines, a longer one is not the title.
const LONGEST_NAME: usize = 60;
const MOST_WORDS_IN_A_NAME: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Caption<'a>(pub &'a str);

/// How much a caption looks like a title, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    Prose,
    /// Such as `Act III: The Gate`, which looks like a key and its value.
    WithColon,
    /// Such as `12` or `Level 12`.
    Number,
    Name,
    Quoted,
}

impl<'a> Caption<'a> {
    pub fn likeness(self) -> Likeness {
        let text = self.0;
        let words = text
            .split_whitespace()
            .take(MOST_WORDS_IN_A_NAME + 1)
            .count();
        let is_sentence = text.ends_with(['.', ',', ';'])
            || text.starts_with(char::is_lowercase)
            || text.starts_with("By ");
        match self.numbered() {
            _ if self.unquoted().is_some() => Likeness::Quoted,
            Some((_, None)) => Likeness::Number,
            Some(_) => Likeness::Name,
            None if words > 1 && is_sentence => Likeness::Prose,
            None if text.contains(':') => Likeness::WithColon,
            None if words > MOST_WORDS_IN_A_NAME || text.chars().nth(LONGEST_NAME).is_some() => {
                Likeness::Prose
            }
            None => Likeness::Name,
        }
    }

    /// The number in `12`, `Level 12` or `12. The Gate`.
    pub fn number(self) -> Option<usize> {
        self.numbered().map(|(number, _)| number)
    }

    /// The number, and the first letter of any words after it.
    fn numbered(self) -> Option<(usize, Option<char>)> {
        let text = self.0.trim_start_matches(char::is_alphabetic);
        let word = &self.0[..self.0.len() - text.len()];
        // `Level: 3` counts levels, and `Stars: 3` does not.
        let text = match text.strip_prefix(':') {
            Some(text) if word.eq_ignore_ascii_case("level") => text,
            _ => text,
        };
        let text = text.trim_start_matches([' ', '#', '.']);
        let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let number = text[..text.len() - rest.len()].parse().ok()?;
        let next = rest.chars().find(|letter| letter.is_alphanumeric());
        // `2 boxes` and `2001-05-03` count nothing.
        let is_set_off = !rest.trim_start().starts_with(char::is_alphanumeric);
        (is_set_off && !next.is_some_and(char::is_numeric)).then_some((number, next))
    }

    fn unquoted(self) -> Option<&'a str> {
        [('\'', '\''), ('"', '"'), ('‘', '’'), ('“', '”')]
            .iter()
            .find_map(|&(open, close)| self.0.strip_prefix(open)?.strip_suffix(close))
    }

    pub fn as_title(self) -> &'a str {
        self.unquoted().unwrap_or(self.0.trim_end_matches(':'))
    }

    /// Whether it says that the file ends here.
    pub fn is_closing(self) -> bool {
        let words = self.0.split(|letter: char| !letter.is_alphanumeric());
        let mut words = words.filter(|word| !word.is_empty() && !word.eq_ignore_ascii_case("the"));
        let is_one_of =
            |word: &str, all: &[&str]| all.iter().any(|it| word.eq_ignore_ascii_case(it));
        words
            .next()
            .is_some_and(|word| is_one_of(word, &["end", "eof"]))
            && words.all(|word| is_one_of(word, &["of", "file", "set", "collection", "levels"]))
    }
}
