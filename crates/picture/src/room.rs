//! The layers of a room, from the ground up to the beams.

use std::ops::Range;

use flagstone_art::{Palette, Quad};
use flagstone_pack::Look;
use flagstone_rules::{Board, Cell, Pos, Room, SeamEnd};
use flagstone_scene::{self as scene, Lighting, SeamKind};

use crate::{CELL, Canvas};

/// The cells in a picture.
#[derive(Clone, Debug)]
pub struct Extent {
    pub columns: Range<i32>,
    pub rows: Range<i32>,
}

impl Extent {
    /// The whole board, and the wall beyond it wherever the room reaches its edge.
    pub fn of(board: &Board) -> Self {
        let (mut columns, mut rows) = (0..board.width() as i32, 0..board.height() as i32);
        let surround = |range: &mut Range<i32>, at: usize| {
            *range = range.start.min(at as i32 - 1)..range.end.max(at as i32 + 2);
        };
        for pos in board.positions() {
            if board.cell(pos) != Cell::WALL {
                surround(&mut columns, pos.x());
                surround(&mut rows, pos.y());
            }
        }
        Self { columns, rows }
    }

    pub fn size(&self) -> (i32, i32) {
        let pixels = |cells: &Range<i32>| cells.len() as i32 * CELL;
        (pixels(&self.columns), pixels(&self.rows))
    }

    fn cells(&self) -> impl Iterator<Item = (i32, i32)> {
        let row = |y| self.columns.clone().map(move |x| (x, y));
        self.rows.clone().flat_map(row)
    }
}

/// A canvas that is drawn on by cells, in a level's palettes.
pub struct Painter {
    pub canvas: Canvas,
    pub palettes: [Palette; 16],
    extent: Extent,
}

impl Painter {
    /// Nothing but the backdrop yet, with the cycling colours at `phase`.
    pub fn new(extent: Extent, look: &Look, phase: u8) -> Self {
        let mut palettes = scene::palettes(look);
        scene::cycle(look, phase, |palette, index, colour| {
            palettes[palette][index] = colour;
        });
        let (width, height) = extent.size();
        Self {
            canvas: Canvas::new(width, height, palettes[0][0]),
            palettes,
            extent,
        }
    }

    /// The pixel at a cell's top left.
    pub fn corner(&self, x: i32, y: i32) -> (i32, i32) {
        let Extent { columns, rows } = &self.extent;
        ((x - columns.start) * CELL, (y - rows.start) * CELL)
    }

    pub fn cell(&mut self, quad: Quad, x: i32, y: i32) {
        let (left, top) = self.corner(x, y);
        self.canvas.quad(quad, &self.palettes, left, top);
    }

    /// Everything but the bodies.
    pub fn room(&mut self, room: &Room, look: &Look) {
        let (board, power) = (room.board(), room.power());
        let lighting = Lighting::new(board, power);
        for (x, y) in self.extent.clone().cells() {
            let light = lighting.at(x, y);
            self.cell(scene::ground(board, look, light, x, y), x, y);
            if let Some(pos) = Pos::at(x, y) {
                self.cell(scene::fixture_at(board, power, look, light, pos), x, y);
            }
        }
        self.seam_ends(board, |end| {
            end.pos().map(|pos| (pos.x() as i32, pos.y() as i32))
        });
        for (x, y) in self.extent.clone().cells() {
            if let Some(pos) = Pos::at(x, y) {
                self.cell(scene::beam(board, power, pos), x, y);
            }
        }
    }

    /// Each seam end for which `cell_of` names a cell.
    pub fn seam_ends(&mut self, board: &Board, cell_of: impl Fn(SeamEnd) -> Option<(i32, i32)>) {
        for (pair, ends) in (0..).zip(board.seams()) {
            let Some([a, b]) = *ends else { continue };
            let is_asleep = a.pos().is_none() || b.pos().is_none();
            for (end, other) in [(a, b), (b, a)] {
                let Some((x, y)) = cell_of(end) else { continue };
                let picture = scene::seam_end(pair, end.side, SeamKind::of(end, other), is_asleep);
                let (left, top) = self.corner(x, y);
                let (left, top) = (left + picture.offset.0, top + picture.offset.1);
                self.canvas.quad(picture.strip, &self.palettes, left, top);
                self.canvas.quad(picture.glyph, &self.palettes, left, top);
            }
        }
    }
}
