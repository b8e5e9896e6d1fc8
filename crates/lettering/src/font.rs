//! The proportional font of `gfx/font.png`. Widths are measured from its ink while compiling.

use flagstone_art::{FONT, inked};

/// The rows of a glyph, from the row above a capital to the foot of a descender.
pub const HEIGHT: usize = 10;
/// From one line of text to the next.
pub const LINE: i32 = 12;

const GLYPHS_A_ROW: usize = 16;
const SPACE_WIDTH: u8 = 3;
const DIGIT_WIDTH: u8 = 5;

/// One letter.
#[derive(Clone, Copy, Debug)]
pub struct Glyph {
    /// Eight 4-bit pixels a row, the leftmost lowest: 1 for ink and 0 for none.
    pub rows: [u32; HEIGHT],
    /// From its left edge to that of the next letter.
    pub advance: u8,
}

static GLYPHS: [Glyph; 96] = {
    let mut glyphs = [cut(0); 96];
    let mut index = 1;
    while index < glyphs.len() {
        glyphs[index] = cut(index);
        index += 1;
    }
    glyphs
};

const fn cut(index: usize) -> Glyph {
    let (column, top) = (index % GLYPHS_A_ROW, index / GLYPHS_A_ROW * 2);
    let (mut rows, mut ink, mut y) = ([0; HEIGHT], 0, 0);
    while y < HEIGHT {
        let row = FONT.tile(column, top + y / 8).rows()[y % 8];
        rows[y] = inked(row);
        ink |= rows[y];
        y += 1;
    }
    let advance = match index as u8 + b' ' {
        b' ' => SPACE_WIDTH,
        // So that a count does not jiggle as it runs.
        b'0'..=b'9' => DIGIT_WIDTH + 1,
        _ => 8 - (ink.leading_zeros() / 4) as u8 + 1,
    };
    Glyph { rows, advance }
}

/// The glyph for a letter; `?` for one that the font lacks.
#[inline]
pub fn glyph(letter: char) -> &'static Glyph {
    let code = match letter {
        ' '..='~' => letter as u8,
        '→' => b'~' + 1,
        _ => b'?',
    };
    &GLYPHS[usize::from(code - b' ')]
}

/// How far the text moves the pen, which is one pixel past its ink.
pub fn width(text: &str) -> i32 {
    text.chars().map(advance).sum()
}

/// The longest start of the text that is no wider than `room`.
pub fn fit(text: &str, room: i32) -> &str {
    let mut used = 0;
    let too_far = text.char_indices().find(|&(_, letter)| {
        used += advance(letter);
        used > room + 1
    });
    too_far.map_or(text, |(end, _)| &text[..end])
}

/// The text in lines no wider than `room`, broken at line ends, then at spaces, then anywhere.
pub fn wrap(text: &str, room: i32) -> impl Iterator<Item = &str> + Clone {
    text.lines().flat_map(move |paragraph| {
        let mut rest = Some(paragraph);
        core::iter::from_fn(move || {
            let text = rest?;
            let first_letter = text.chars().next().map_or(0, char::len_utf8);
            let end = fit(text, room).len().max(first_letter);
            let ends_word = end == text.len() || text[end..].starts_with(' ');
            let space = text[..end].rfind(' ').filter(|_| !ends_word);
            let (line, after) = text.split_at(space.unwrap_or(end));
            rest = Some(after.trim_start()).filter(|after| !after.is_empty());
            Some(line.trim_end())
        })
    })
}

#[inline]
fn advance(letter: char) -> i32 {
    glyph(letter).advance.into()
}
