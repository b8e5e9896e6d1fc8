//! Text from files and their names, made safe to print.

use std::fmt::Display;

/// Whether a terminal would take this for an order: a control code, or a change of direction.
pub fn is_unprintable(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// One line in which whatever is [unprintable](is_unprintable) is spelt out.
///
/// ```
/// assert_eq!(flagstone_output::printable("é\x1b[2J\n"), r"é\u{1b}[2J\n");
/// ```
pub fn printable(text: impl Display) -> String {
    let mut line = String::new();
    for letter in text.to_string().chars() {
        if is_unprintable(letter) {
            line.extend(letter.escape_default());
        } else {
            line.push(letter);
        }
    }
    line
}
