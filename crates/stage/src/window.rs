//! The cells that are in video memory, and which of them need drawing again.
//!
//! A background is 16 cells square and wraps, so a cell's place in it never changes. The screen
//! can show parts of all 16 columns, so one that comes into view must be drawn in that very frame.
//! Rows have a spare above and below, and are drawn as time allows, like every other change.

use flagstone_art::Quad;
use flagstone_rules::{CellSet, MAX_SIDE};

use crate::Point;
use crate::point::CELL;

const COLUMNS: i32 = 16;
const ROWS: usize = 12;
const LAST_COLUMN: u16 = 1 << (COLUMNS - 1);

/// One of the room's three backgrounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// Beams, outlines and the ghost slab.
    Marks,
    /// Fixtures and ornaments.
    Fixtures,
    /// Walls, pits and floors.
    Ground,
}

impl Layer {
    /// From the front.
    pub const ALL: [Self; 3] = [Self::Marks, Self::Fixtures, Self::Ground];
}

/// Where cells are drawn.
pub trait Surface {
    /// Shows a picture in a cell, whose coordinates wrap at 16.
    fn put(&mut self, layer: Layer, cell: Point, picture: Quad);

    /// Whether this frame has time for another cell.
    fn has_time(&self) -> bool;
}

#[derive(Debug, Default)]
pub struct Window {
    /// Its top left cell.
    origin: Point,
    /// For each row and layer, a bit for each column.
    stale: [[u16; 3]; ROWS],
    /// The columns that have just come into view.
    urgent: u16,
}

impl Window {
    /// Around this camera, with nothing drawn yet.
    pub fn new(camera: Point) -> Self {
        Self {
            origin: origin_for(camera),
            stale: [[u16::MAX; 3]; ROWS],
            urgent: 0,
        }
    }

    /// Follows a camera that has moved by no more than a cell.
    pub fn follow(&mut self, camera: Point) {
        let moved = origin_for(camera) - self.origin;
        self.origin = self.origin + moved;
        if moved.x != 0 {
            self.urgent = if moved.x > 0 { LAST_COLUMN } else { 1 };
            for bits in self.stale.as_flattened_mut() {
                *bits = if moved.x > 0 { *bits >> 1 } else { *bits << 1 } | self.urgent;
            }
        }
        if moved.y > 0 {
            self.stale.copy_within(1.., 0);
            self.stale[ROWS - 1] = [u16::MAX; 3];
        } else if moved.y < 0 {
            self.stale.copy_within(..ROWS - 1, 1);
            self.stale[0] = [u16::MAX; 3];
        }
    }

    /// Whether the spare row to the south (positive) or the north is drawn.
    pub fn is_spare_row_ready(&self, way: i32) -> bool {
        self.stale[if way > 0 { ROWS - 1 } else { 0 }] == [0; 3]
    }

    pub fn is_drawn(&self) -> bool {
        self.stale.as_flattened().iter().all(|&bits| bits == 0)
    }

    /// The cells whose change could show: its own, and those that they join up with.
    pub fn surroundings(&self) -> [core::ops::Range<usize>; 2] {
        let span = |start: i32, length: i32| {
            let on_grid = |at: i32| at.clamp(0, MAX_SIDE as i32) as usize;
            on_grid(start - 1)..on_grid(start + length + 1)
        };
        [
            span(self.origin.x, COLUMNS),
            span(self.origin.y, ROWS as i32),
        ]
    }

    /// The part of the grid that it holds: a bit for each column, and the rows.
    #[inline]
    pub fn held(&self) -> (u32, core::ops::Range<usize>) {
        let on_grid = |at: i32| at.clamp(0, MAX_SIDE as i32) as usize;
        let rows = on_grid(self.origin.y)..on_grid(self.origin.y + ROWS as i32);
        (self.as_columns(u16::MAX), rows)
    }

    /// The columns that are yet to be drawn in one of the [`held`](Self::held) rows.
    #[inline]
    pub fn stale(&self, layer: Layer, y: usize) -> u32 {
        self.as_columns(self.stale[(y as i32 - self.origin.y) as usize][layer as usize])
    }

    #[inline]
    fn as_columns(&self, bits: u16) -> u32 {
        let shifted = match self.origin.x {
            left @ 0.. => u32::from(bits).checked_shl(left as u32),
            left => u32::from(bits).checked_shr(left.unsigned_abs()),
        };
        shifted.unwrap_or(0)
    }

    /// Has one cell drawn again.
    pub fn mark_cell(&mut self, layer: Layer, cell: Point) {
        let Point { x, y } = cell - self.origin;
        if (0..COLUMNS).contains(&x) && (0..ROWS as i32).contains(&y) {
            self.stale[y as usize][layer as usize] |= 1 << x;
        }
    }

    /// Has a set of cells drawn again, moved by `offset`.
    pub fn mark(&mut self, layer: Layer, cells: &CellSet, offset: Point) {
        let from = self.origin - offset;
        for (y, stale) in (from.y..).zip(&mut self.stale) {
            if let Some(&row) = cells.rows.get(y as usize) {
                let shifted = if from.x >= 0 {
                    row.checked_shr(from.x as u32)
                } else {
                    row.checked_shl(from.x.unsigned_abs())
                };
                stale[layer as usize] |= shifted.unwrap_or(0) as u16;
            }
        }
    }

    /// Draws the columns that cannot wait.
    pub fn draw_urgent(
        &mut self,
        surface: &mut impl Surface,
        picture: &impl Fn(Layer, Point) -> Quad,
    ) {
        let columns = core::mem::take(&mut self.urgent);
        if columns != 0 {
            for y in 1..ROWS - 1 {
                self.draw_cell(columns.trailing_zeros(), y, surface, picture);
            }
        }
    }

    /// Draws stale cells for as long as there is time. The layers of a cell change together.
    pub fn draw(&mut self, surface: &mut impl Surface, picture: &impl Fn(Layer, Point) -> Quad) {
        for y in 0..ROWS {
            loop {
                let [marks, fixtures, ground] = self.stale[y];
                let columns = marks | fixtures | ground;
                if columns == 0 {
                    break;
                }
                if !surface.has_time() {
                    return;
                }
                self.draw_cell(columns.trailing_zeros(), y, surface, picture);
            }
        }
    }

    #[inline(never)]
    fn draw_cell(
        &mut self,
        x: u32,
        y: usize,
        surface: &mut impl Surface,
        picture: &impl Fn(Layer, Point) -> Quad,
    ) {
        let cell = self.origin + Point::new(x as i32, y as i32);
        for (layer, bits) in Layer::ALL.into_iter().zip(&mut self.stale[y]) {
            if *bits >> x & 1 != 0 {
                *bits &= !(1 << x);
                surface.put(layer, cell, picture(layer, cell));
            }
        }
    }
}

fn origin_for(camera: Point) -> Point {
    Point::new(camera.x.div_euclid(CELL), camera.y.div_euclid(CELL) - 1)
}

/// The cells in one set but not the other.
pub fn differences(a: &CellSet, b: &CellSet) -> CellSet {
    CellSet {
        rows: core::array::from_fn(|y| a.rows[y] ^ b.rows[y]),
    }
}
