//! The carried slab, in the bottom left corner. The tray is as large as the slab needs, and the
//! room makes way for it.

use alloc::boxed::Box;

use arrayvec::ArrayVec;
use flagstone_lettering::{Canvas, Ink, Rect};
use flagstone_rules::{Dir, EndPlace, MAX_SEAMS, Offset, Slab, Stone, Turns};
use flagstone_scene::{self as scene, Threshold};
use flagstone_stage::{Cover, Point, Stage};

use super::{FOOTER, miniature};
use crate::console::Console;

const MARGIN: i32 = 2;
/// A slab this many pixels square stands out of the bar by no more than the wall round a room.
const SNUG: i32 = 28;
/// One this tall stands out by two cells.
const TALL: i32 = 44;
/// The longest that leaves the steps in the bar.
const LONG: i32 = 140;
/// Up to so many tiles long, a slab has a square tray, so that nothing else moves when it turns.
const LONGEST_IN_A_SQUARE: i32 = 7;

/// What the tray shows, so that it is drawn again only when that changes.
pub struct Tray {
    bottom: i32,
    load: Option<Box<Load>>,
    rect: Rect,
}

/// A slab as it is held.
#[derive(PartialEq, Eq)]
struct Load {
    slab: Slab,
    turns: Turns,
    /// A bit for each tile whose fixture is active.
    active: u64,
    ends: ArrayVec<(Offset, Threshold), { 2 * MAX_SEAMS }>,
}

impl Tray {
    /// An empty one, which will stand on this line of the screen.
    pub const fn standing_on(bottom: i32) -> Self {
        Self {
            bottom,
            load: None,
            rect: Rect::new(0, bottom, 0, 0),
        }
    }

    /// Where it is. An empty tray has no size.
    pub const fn rect(&self) -> Rect {
        self.rect
    }

    /// Catches up with the stage, and has the room make way. What it leaves of the status bar is
    /// the bar's to draw again.
    #[inline]
    pub fn update(&mut self, console: &mut Console) {
        if self.load.is_some() || console.stage.room().board().hand().is_some() {
            self.reload(console);
        }
    }

    // Inlined, a load would stay on the stack through every step.
    #[inline(never)]
    fn reload(&mut self, console: &mut Console) {
        let load = Load::on(&console.stage);
        if load.as_ref() == self.load.as_deref() {
            return;
        }
        let old = self.rect;
        (self.load, self.rect) = (load.map(Box::new), Rect::new(0, self.bottom, 0, 0));
        console.paint(|canvas| {
            canvas.fill(old.within(super::VIEW), Ink::Clear);
            if let Some(load) = &self.load {
                self.rect = load.draw(canvas, self.bottom);
            }
        });
        let foot = self.bottom.min(FOOTER.y);
        console.stage.make_way(Cover {
            strip: FOOTER.y - foot,
            corner: Point::new(self.rect.width, foot - self.rect.y),
        });
    }
}

impl Load {
    fn on(stage: &Stage) -> Option<Self> {
        let (board, power) = (stage.room().board(), stage.room().power());
        let slab = board.hand()?;
        let tiles = slab.tiles().iter().enumerate();
        let active = tiles
            .filter(|(_, tile)| tile.fixture.is_some())
            .map(|(index, _)| u64::from(scene::is_active_in_hand(board, power, index)) << index);
        let carried = |(place, end)| match place {
            EndPlace::Hand(offset) => Some((offset, end)),
            EndPlace::Board(_) => None,
        };
        Some(Self {
            slab: slab.clone(),
            turns: stage.turns(),
            active: active.sum(),
            ends: stage.edges().ends(board).filter_map(carried).collect(),
        })
    }

    /// Its top left tile, counted from the handle, and its size in tiles.
    fn bounds(&self) -> (Point, Point) {
        let (mut least, mut most) = (Point::default(), Point::default());
        for tile in self.slab.tiles() {
            let cell = Point::from(tile.offset.turned(self.turns));
            least = Point::new(least.x.min(cell.x), least.y.min(cell.y));
            most = Point::new(most.x.max(cell.x), most.y.max(cell.y));
        }
        (least, most - least + Point::new(1, 1))
    }

    /// Gives the tray's place.
    fn draw(&self, canvas: &mut Canvas, bottom: i32) -> Rect {
        let (first, size) = self.bounds();
        let (cell, inside) = measure(size);
        let (width, height) = (inside.x + 2 * MARGIN, inside.y + 2 * MARGIN);
        let height = height.max(FOOTER.height);
        let tray = Rect::new(0, bottom - height, width, height);
        let handle = Point::new(
            (width - cell * size.x) / 2,
            tray.y + (height - cell * size.y + 1) / 2,
        ) - first * cell;
        let square = |offset: Offset| {
            let at = handle + Point::from(offset.turned(self.turns)) * cell;
            Rect::new(at.x, at.y, cell, cell)
        };

        canvas.fill(tray, Ink::Panel);
        for side in [Dir::North, Dir::East] {
            canvas.fill(miniature::along(tray, side, 1), Ink::Edge);
        }
        for tile in self.slab.tiles() {
            miniature::tile(canvas, square(tile.offset), self.slab.stone(), |side| {
                let next = tile.offset.step(side.turned(-self.turns));
                self.slab.index_of(next).is_some()
            });
        }
        for &(offset, end) in &self.ends {
            miniature::seam_end(canvas, square(offset), end.turned(self.turns));
        }
        let mut is_handle_bare = true;
        for (index, tile) in self.slab.tiles().iter().enumerate() {
            if let Some(fixture) = tile.fixture {
                let (fixture, active) = (fixture.turned(self.turns), self.active >> index & 1 != 0);
                miniature::fixture(canvas, square(tile.offset), fixture, active);
                is_handle_bare &= tile.offset != Offset::default();
            }
        }
        // Each stands out from its stone in grey too.
        let is_pale = self.slab.stone() == Stone::Sand;
        let ink = if is_pale { Ink::Bad } else { Ink::Text };
        draw_handle(canvas, square(Offset::default()), is_handle_bare, ink);
        tray
    }
}

/// For a slab of this many tiles: the side of a tile, and the size of the tray within its margin.
fn measure(size: Point) -> (i32, Point) {
    let longest = size.x.max(size.y);
    if longest <= LONGEST_IN_A_SQUARE {
        let cell = (SNUG / longest).clamp(8, 12).min(TALL / longest);
        (cell, Point::new(longest, longest) * cell)
    } else {
        let cell = (TALL / size.y).max(SNUG / size.x);
        let cell = cell.min(LONG / longest).clamp(4, 8);
        (cell, size * cell)
    }
}

/// Brackets at its corners, which leave a fixture in sight, and a dot if it has none.
fn draw_handle(canvas: &mut Canvas, square: Rect, is_bare: bool, ink: Ink) {
    let outside = square.inset(-1);
    let reach = square.width / 4 + 1;
    for (across, down) in [Dir::West, Dir::East]
        .into_iter()
        .flat_map(|across| [(across, Dir::North), (across, Dir::South)])
    {
        let corner = miniature::along(miniature::along(outside, across, reach), down, reach);
        canvas.fill(miniature::along(corner, across, 1), ink);
        canvas.fill(miniature::along(corner, down, 1), ink);
    }
    if is_bare {
        canvas.fill(
            square.inset((square.width - 1) / 3 + square.width / 10),
            ink,
        );
    }
}
