//! The status bar: the room's name and the steps, or for a while a prompt.

use alloc::format;
use alloc::string::String;
use core::ops::Range;

use flagstone_lettering::{Canvas, Icon, Ink, Rect, font};

use super::phrase::Phrase;
use super::{BAR_TEXT, FOOTER};
use crate::console::Console;
use crate::{Task, text};

const TEXT_TOP: i32 = FOOTER.y + BAR_TEXT;
const MARGIN: i32 = 4;
const STEPS: Rect = Rect::new(198, FOOTER.y + 1, 42, FOOTER.height - 1);
const PUSHES: Rect = Rect::new(136, STEPS.y, STEPS.x - 136, STEPS.height);

/// A room's label and its title.
pub type Name<'a> = (&'a str, &'a str);

/// What the bar shows, so that only what differs is drawn again.
#[derive(Default)]
pub struct Hud {
    /// Where it starts, which is after the carried slab.
    left: Option<i32>,
    prompt: Option<Phrase>,
    steps: Option<u32>,
    counts_pushes: bool,
    pushes: Option<u32>,
}

impl Hud {
    pub fn new(counts_pushes: bool) -> Self {
        Self {
            counts_pushes,
            ..Self::default()
        }
    }

    /// Shows the name from `left` on, or else a prompt in place of that and the steps.
    pub fn show_caption(
        &mut self,
        console: &mut Console,
        left: i32,
        name: Name,
        prompt: Option<&Phrase>,
    ) {
        if self.left.replace(left) == Some(left) && self.prompt.as_ref() == prompt {
            return;
        }
        let name_end = if self.counts_pushes {
            PUSHES.x
        } else {
            STEPS.x
        };
        let mut end = name_end;
        if self.prompt.is_some() || prompt.is_some() {
            (self.prompt, end) = (prompt.cloned(), FOOTER.right());
            (self.steps, self.pushes) = (None, None);
        }
        let bar = Rect::new(left, FOOTER.y, end - left, FOOTER.height);
        console.paint(|canvas| {
            super::bar(canvas, bar);
            if let Some(phrase) = prompt {
                canvas.fill(Rect { height: 1, ..bar }, Ink::Highlight);
                let x = left.max(bar.centre() - phrase.width() / 2);
                phrase.draw(canvas, x, TEXT_TOP, Ink::Highlight);
            } else {
                draw_name(canvas, left..name_end, name);
            }
        });
    }

    pub fn update(&mut self, console: &mut Console, steps: u32) {
        if self.prompt.is_some() || self.steps == Some(steps) {
            return;
        }
        let old_steps = self.steps.replace(steps);
        draw_letters(console, |canvas| draw_steps(canvas, old_steps, steps));
    }

    pub fn update_pushes(&mut self, console: &mut Console, pushes: u32) {
        if self.prompt.is_some() || self.pushes == Some(pushes) {
            return;
        }
        let is_labelled = self.pushes.replace(pushes).is_some();
        draw_letters(console, |canvas| {
            let x = PUSHES.x + font::width(text::hud::PUSHES) + font::width(" ");
            if !is_labelled {
                canvas.text(PUSHES.x, TEXT_TOP, text::hud::PUSHES, Ink::Text);
            }
            canvas.fill(Rect::new(x, TEXT_TOP, PUSHES.right() - x, 8), Ink::Panel);
            canvas.text(x, TEXT_TOP, &short_count(pushes), Ink::Text);
        });
    }
}

/// Painting as a job can hold up the step's first frame, so a little is drawn directly.
fn draw_letters(console: &mut Console, draw: impl FnOnce(&mut Canvas)) {
    if console.has_time_for(Task::Letters) {
        draw(&mut console.canvas);
    } else {
        console.paint(draw);
    }
}

/// In four letters at most.
fn short_count(count: u32) -> String {
    match count {
        ..10_000 => format!("{count}"),
        _ => format!("{}k", (count / 1000).min(999)),
    }
}

/// On an empty bar, within these columns.
pub fn draw_name(canvas: &mut Canvas, columns: Range<i32>, (label, title): Name) {
    let (start, end) = (columns.start + MARGIN, columns.end - 2);
    let x = canvas.shortened(start, TEXT_TOP, end - start, label, Ink::Highlight) + MARGIN;
    if end - x > 4 * MARGIN {
        canvas.shortened(x, TEXT_TOP, end - x, title, Ink::Text);
    }
}

fn draw_steps(canvas: &mut Canvas, old: Option<u32>, steps: u32) {
    const DIGIT: i32 = 6;
    let digits = |count: u32| {
        count
            .checked_ilog10()
            .map_or(1, |log| log as i32 + 1)
            .clamp(3, 4)
    };
    let right = STEPS.right() - 3;
    let left = right - DIGIT * digits(steps);
    if old.map(digits) == Some(digits(steps)) {
        canvas.fill(Rect::new(left, TEXT_TOP, right + 1 - left, 8), Ink::Panel);
    } else {
        canvas.fill(STEPS, Ink::Panel);
        canvas.icon(left - Icon::Steps.width(), TEXT_TOP, Icon::Steps);
    }
    canvas.right_aligned(right - 1, TEXT_TOP, &short_count(steps), Ink::Text);
}
