//! The status bar: the room's name and the steps, or for a while a prompt.

use alloc::format;
use core::ops::Range;

use flagstone_lettering::{Canvas, Icon, Ink, Rect};

use super::phrase::Phrase;
use super::{BAR_TEXT, FOOTER};
use crate::Task;
use crate::console::Console;

const TEXT_TOP: i32 = FOOTER.y + BAR_TEXT;
const MARGIN: i32 = 4;
const STEPS: Rect = Rect::new(198, FOOTER.y + 1, 42, FOOTER.height - 1);

/// A room's label and its title.
pub type Name<'a> = (&'a str, &'a str);

/// What the bar shows, so that only what differs is drawn again.
#[derive(Default)]
pub struct Hud {
    /// Where it starts, which is after the carried slab.
    left: Option<i32>,
    prompt: Option<Phrase>,
    steps: Option<u32>,
}

impl Hud {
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
        let mut end = STEPS.x;
        if self.prompt.is_some() || prompt.is_some() {
            (self.prompt, self.steps, end) = (prompt.cloned(), None, FOOTER.right());
        }
        let bar = Rect::new(left, FOOTER.y, end - left, FOOTER.height);
        console.paint(|canvas| {
            super::bar(canvas, bar);
            if let Some(phrase) = prompt {
                canvas.fill(Rect { height: 1, ..bar }, Ink::Highlight);
                let x = left.max(bar.centre() - phrase.width() / 2);
                phrase.draw(canvas, x, TEXT_TOP, Ink::Highlight);
            } else {
                draw_name(canvas, left..STEPS.x, name);
            }
        });
    }

    pub fn update(&mut self, console: &mut Console, steps: u32) {
        if self.prompt.is_some() || self.steps == Some(steps) {
            return;
        }
        let old_steps = self.steps.replace(steps);
        let draw = |canvas: &mut Canvas| draw_steps(canvas, old_steps, steps);
        // Painting as a job can hold up the step's first frame, so a little is drawn directly.
        if console.has_time_for(Task::Letters) {
            draw(&mut console.canvas);
        } else {
            console.paint(draw);
        }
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
    let count = match steps {
        ..10_000 => format!("{steps}"),
        _ => format!("{}k", (steps / 1000).min(999)),
    };
    canvas.right_aligned(right - 1, TEXT_TOP, &count, Ink::Text);
}
