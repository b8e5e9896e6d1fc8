//! The small pictures of `gfx/ui.png`, set in line with text.

use flagstone_art::UI;

use crate::{Canvas, Ink, font};

/// A button or a sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Icon {
    A,
    B,
    L,
    R,
    Pad,
    Start,
    Select,
    Steps,
    Tick,
    Star,
    Lock,
    Bulb,
    Pointer,
    Wand,
    Hourglass,
    Up,
    Right,
    Down,
    Left,
}

const COUNT: usize = Icon::Left as usize + 1;
/// An icon's cell starts this far above the top of the text beside it.
const RISE: i32 = 4;
const ICON_GAP: i32 = 2;
const PROMPT_GAP: i32 = 6;

/// The first column of each icon that has ink, and the one after its last.
static INK: [(i32, i32); COUNT] = {
    let mut spans = [(0, 0); COUNT];
    let mut icon = 0;
    while icon < COUNT {
        let (column, row, cells) = place(icon);
        let (mut x, mut first, mut last) = (0, usize::MAX, 0);
        while x < 16 * cells {
            let mut y = 0;
            while y < 16 {
                let line = UI.tile(2 * column + x / 8, 2 * row + y / 8).rows()[y % 8];
                if line >> (4 * (x % 8)) & 15 != 0 {
                    first = if x < first { x } else { first };
                    last = x;
                }
                y += 1;
            }
            x += 1;
        }
        spans[icon] = (first as i32, last as i32 + 1);
        icon += 1;
    }
    spans
};

/// An icon's column and row on the sheet, and its width, all in 16×16 cells.
const fn place(icon: usize) -> (usize, usize, usize) {
    const START: usize = Icon::Start as usize;
    const SELECT: usize = Icon::Select as usize;
    const STEPS: usize = Icon::Steps as usize;
    match icon {
        ..START => (icon, 0, 1),
        START => (START, 0, 2),
        SELECT => (START + 2, 0, 2),
        _ => (icon - STEPS, 1, 1),
    }
}

impl Icon {
    /// Its column and row among the sheet's 16×16 cells.
    pub const fn cell(self) -> (usize, usize) {
        let (column, row, _) = place(self as usize);
        (column, row)
    }

    /// How far it moves the pen.
    pub fn width(self) -> i32 {
        let (first, end) = INK[self as usize];
        end - first + ICON_GAP
    }
}

/// How wide [`Canvas::prompts`] draws these.
pub fn prompts_width(prompts: &[(Icon, &str)]) -> i32 {
    let width =
        |&(icon, words): &(Icon, &str)| icon.width() + font::width(words) + gap_after(words);
    prompts.iter().map(width).sum::<i32>() - PROMPT_GAP
}

const fn gap_after(words: &str) -> i32 {
    if words.is_empty() { -1 } else { PROMPT_GAP }
}

impl Canvas {
    /// Draws an icon as if it were a letter, and gives the `x` at which to go on.
    pub fn icon(&mut self, x: i32, y: i32, icon: Icon) -> i32 {
        let (column, row, cells) = place(icon as usize);
        let left = x - INK[icon as usize].0;
        for across in 0..2 * cells {
            for down in 0..2 {
                let pixels = UI.tile(2 * column + across, 2 * row + down).rows();
                self.stamp(
                    left + 8 * across as i32,
                    y - RISE + 8 * down as i32,
                    &pixels,
                );
            }
        }
        x + icon.width()
    }

    /// Says what the buttons do, in one line around `centre`. A button with no words shares
    /// those of the next.
    pub fn prompts(&mut self, centre: i32, y: i32, prompts: &[(Icon, &str)]) {
        let mut x = centre - prompts_width(prompts) / 2;
        for &(icon, words) in prompts {
            x = self.icon(x, y, icon);
            x = self.text(x, y, words, Ink::Text) + gap_after(words);
        }
    }
}
