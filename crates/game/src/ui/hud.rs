//! The status bar: the level, the carried slab and the steps.

use alloc::format;

use flagstone_lettering::{Canvas, Icon, Ink, Rect};
use flagstone_rules::{Offset, Slab, Turns};
use flagstone_stage::Point;

use super::{BAR_TEXT, FOOTER, thumbnail};
use crate::Task;
use crate::console::Console;

const TEXT_TOP: i32 = FOOTER.y + BAR_TEXT;
const NAME_END: i32 = 136;
const HAND: Rect = Rect::new(138, FOOTER.y + 1, 28, FOOTER.height - 1);
/// Beside the slab, what rides on it is shown at full size.
const RIDERS: [i32; 2] = [166, 182];
const STEPS: Rect = Rect::new(198, FOOTER.y + 1, 42, FOOTER.height - 1);
const LARGEST_TILE: i32 = 7;
const FEW_TILES: usize = 8;

/// What the bar shows, so that only what differs is drawn again.
pub struct Hud {
    steps: Option<u32>,
    hand: Option<(Slab, Turns)>,
}

impl Hud {
    pub fn new(console: &mut Console, label: &str, title: &str) -> Self {
        console.paint(|canvas| {
            super::bar(canvas, FOOTER);
            let x = canvas.text(4, TEXT_TOP, label, Ink::Highlight) + 4;
            canvas.shortened(x, TEXT_TOP, NAME_END - x, title, Ink::Text);
        });
        Self {
            steps: None,
            hand: None,
        }
    }

    /// Catches up with the stage.
    pub fn update(&mut self, console: &mut Console, steps: u32) {
        let stage = &console.stage;
        let hand = stage
            .room()
            .board()
            .hand()
            .map(|slab| (slab, stage.turns()));
        console.display.signs.clear();
        if hand.is_some() {
            let places = RIDERS.map(|x| Point::new(x, FOOTER.y));
            console.display.signs.extend(stage.riders().zip(places));
        }
        let is_new_hand = hand != self.hand.as_ref().map(|(slab, turns)| (slab, *turns));
        if is_new_hand {
            self.hand = hand.map(|(slab, turns)| (slab.clone(), turns));
        }
        let old_steps = self.steps.replace(steps);
        let draw = |canvas: &mut Canvas| {
            if is_new_hand {
                draw_hand(canvas, self.hand.as_ref());
            }
            if old_steps != Some(steps) {
                draw_steps(canvas, old_steps, steps);
            }
        };
        // Painting as a job can hold up the step's first frame, so a little is drawn directly.
        let tiles = self.hand.as_ref().map_or(0, |(slab, _)| slab.tiles().len());
        if is_new_hand && tiles > FEW_TILES || !console.has_time_for(Task::Letters) {
            console.paint(draw);
        } else {
            draw(&mut console.canvas);
        }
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

/// The slab as large as it fits, with a dot on its handle.
fn draw_hand(canvas: &mut Canvas, hand: Option<&(Slab, Turns)>) {
    canvas.fill(HAND, Ink::Panel);
    let Some((slab, turns)) = hand else { return };
    let cells = slab
        .tiles()
        .iter()
        .map(|tile| Point::from(tile.offset.turned(*turns)));
    let (mut least, mut most) = (Point::default(), Point::default());
    for cell in cells.clone() {
        least = Point::new(least.x.min(cell.x), least.y.min(cell.y));
        most = Point::new(most.x.max(cell.x), most.y.max(cell.y));
    }
    let size = most - least + Point::new(1, 1);
    let grid = thumbnail::CellLayout::fitting(HAND, size, LARGEST_TILE);
    for cell in cells {
        let mut tile = grid.cell(cell - least);
        if tile.width > 3 {
            (tile.width, tile.height) = (tile.width - 1, tile.height - 1);
        }
        canvas.fill(tile, thumbnail::ink_of(slab.stone()));
        if cell == Offset::default().into() {
            canvas.fill(tile.inset(tile.width / 3), Ink::Outline);
        }
    }
}
