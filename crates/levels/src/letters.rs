//! People's text in the letters that the cartridge has.

use flagstone_pack::is_showable;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// What stands for a letter that nothing in the font is like.
const UNKNOWN: &str = "?";

/// Text as a pack holds it: one line, in the font's letters. Text of which nothing could be read
/// comes out empty.
///
/// ```
/// use flagstone_levels::font_text;
///
/// assert_eq!(font_text("“Cre\u{300}me”\n– Łódź…"), "\"Crème\" - Łódź...");
/// assert_eq!(font_text("倉庫の鍵"), "");
/// ```
pub fn font_text(text: &str) -> String {
    let mut shown = String::new();
    let mut has_unknown = false;
    for letter in text.nfc() {
        let letters = equal_to(letter).or_else(|| near_to(letter));
        has_unknown |= letters.is_none();
        shown += letters.as_deref().unwrap_or(UNKNOWN);
    }
    if has_unknown && !shown.contains(char::is_alphanumeric) {
        return String::new();
    }
    shown.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The letters that [`font_text`] cannot show as they are, in order.
pub fn missing_letters(text: &str) -> impl Iterator<Item = char> {
    text.nfc().filter(|&letter| equal_to(letter).is_none())
}

/// The letter, or something that a reader would take for it.
fn equal_to(letter: char) -> Option<String> {
    let text = match letter {
        _ if letter.is_whitespace() || letter.is_control() => " ",
        // Hints for hyphens, joining, direction and emoji, which have no shape.
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' => {
            ""
        }
        '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => "",
        _ if is_showable(letter) => return Some(letter.into()),
        '‘'..='‛' | 'ʼ' => "'",
        '“'..='‟' => "\"",
        '‐'..='–' | '−' => "-",
        '—' | '―' => "--",
        '•' => "·",
        // At this size a comma below is a cedilla.
        'Ș' => "Ş",
        'ș' => "ş",
        'Ț' => "Ţ",
        'ț' => "ţ",
        // Such as an ellipsis, a ligature or a wide digit.
        _ => {
            return Some(letter.nfkc().collect()).filter(|it: &String| it.chars().all(is_showable));
        }
    };
    Some(text.into())
}

/// Only alphabets can be spelt out letter by letter. How Chinese or Japanese is read depends on
/// the language and the word, and Arabic and Hebrew leave their vowels unwritten.
fn near_to(letter: char) -> Option<String> {
    let is_spelt_out = matches!(letter,
        '\u{180}'..='\u{52f}' // More Latin, and Greek and Cyrillic.
        | '\u{1e00}'..='\u{20cf}' // Their accented forms, punctuation and money.
        | '←'..='↔'
    );
    if is_combining_mark(letter) {
        return Some(String::new());
    }
    let spelling = deunicode::deunicode_char(letter).filter(|_| is_spelt_out)?;
    Some(spelling.chars().filter(|&it| is_showable(it)).collect())
}
