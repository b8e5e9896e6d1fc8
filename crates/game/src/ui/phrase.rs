//! A line of words with buttons among them.

use arrayvec::ArrayVec;
use flagstone_lettering::{Canvas, Icon, Ink, font};

/// Words in which `@` stands for some buttons, and `+` for the D-pad.
#[derive(Clone, PartialEq, Eq)]
pub struct Phrase {
    pub words: &'static str,
    pub buttons: ArrayVec<Icon, 2>,
}

impl Phrase {
    /// Each stretch of words, with the icons that follow it.
    fn parts(&self) -> impl Iterator<Item = (&str, &[Icon])> {
        self.words.split_inclusive(['@', '+']).map(|part| {
            match (part.strip_suffix('@'), part.strip_suffix('+')) {
                (Some(words), _) => (words, &self.buttons[..]),
                (_, Some(words)) => (words, &[Icon::Pad][..]),
                _ => (part, &[][..]),
            }
        })
    }

    pub fn width(&self) -> i32 {
        let width = |(words, icons): (&str, &[Icon])| {
            font::width(words) + icons.iter().map(|icon| icon.width() - 1).sum::<i32>()
        };
        self.parts().map(width).sum()
    }

    pub fn draw(&self, canvas: &mut Canvas, mut x: i32, y: i32, ink: Ink) {
        for (words, icons) in self.parts() {
            x = canvas.text(x, y, words, ink);
            for &icon in icons {
                x = canvas.icon(x, y, icon) - 1;
            }
        }
    }
}
