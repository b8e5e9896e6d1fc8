//! A list to choose from.

use flagstone_controls::Button;
use flagstone_lettering::{Canvas, Icon, Ink, Rect};
use flagstone_stage::Cue;

use crate::console::Console;

/// From one item to the next.
pub const PITCH: i32 = 14;
/// From the pointer to an item's name.
const INDENT: i32 = 11;

pub struct Menu<'a, Choice> {
    items: &'a [(Choice, &'a str)],
    selected: usize,
    /// The first item's part of a panel.
    first: Rect,
}

impl<'a, Choice: Copy> Menu<'a, Choice> {
    pub fn new(items: &'a [(Choice, &'a str)], x: i32, y: i32, width: i32) -> Self {
        Self {
            items,
            selected: 0,
            first: Rect::new(x, y, width, PITCH),
        }
    }

    pub fn choice(&self) -> Choice {
        self.items[self.selected].0
    }

    /// Where each item's text starts from the top, with the item.
    pub fn lines(&self) -> impl Iterator<Item = (i32, Choice)> {
        let tops = (0..).map(|index| self.first.y + 2 + index * PITCH);
        tops.zip(self.items.iter().map(|&(choice, _)| choice))
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        (0..self.items.len()).for_each(|index| self.draw_item(canvas, index));
    }

    fn draw_item(&self, canvas: &mut Canvas, index: usize) {
        let Rect { x, width, .. } = self.first;
        let y = self.first.y + index as i32 * PITCH;
        canvas.fill(Rect::new(x, y, width, PITCH), Ink::Panel);
        let ink = if index == self.selected {
            canvas.icon(x, y + 2, Icon::Pointer);
            Ink::Highlight
        } else {
            Ink::Text
        };
        canvas.text(x + INDENT, y + 2, self.items[index].1, ink);
    }

    /// Moves the pointer, if the button is up or down.
    pub fn steer(&mut self, console: &mut Console, button: Button) {
        let (count, old) = (self.items.len(), self.selected);
        self.selected = match button {
            Button::Down => (old + 1) % count,
            Button::Up => (old + count - 1) % count,
            _ => return,
        };
        console.play(Cue::MenuMove);
        log!(console, "item {}", self.items[self.selected].1);
        console.paint(|canvas| {
            self.draw_item(canvas, old);
            self.draw_item(canvas, self.selected);
        });
    }
}
