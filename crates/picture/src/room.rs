//! The layers of a room, from the ground up.

use std::ops::Range;

use flagstone_art::{Palette, Quad};
use flagstone_pack::Look;
use flagstone_rules::{Board, Cell, EndPlace, Pos, Room};
use flagstone_scene::{self as scene, Edges, Lighting, SeamViews, ViewCell};
use flagstone_stage::{Depth, Picture};

use crate::bodies::{self, Figure, Motion};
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

    /// The same, grown to hold the views through this board's seams.
    pub fn with_views(mut self, board: &Board) -> Self {
        let hold =
            |range: &mut Range<i32>, at: i32| *range = range.start.min(at)..range.end.max(at + 1);
        for view in SeamViews::new(board).cells() {
            hold(&mut self.columns, view.x.into());
            hold(&mut self.rows, view.y.into());
        }
        self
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

    pub fn sprite(&mut self, picture: Picture, x: i32, y: i32) {
        let (left, top) = self.corner(x, y);
        self.canvas
            .sprite(picture, Depth::Room, &self.palettes, left, top);
    }

    /// Every layer, from the ground up.
    pub fn room(&mut self, room: &Room, look: &Look, edges: &Edges, motion: Motion) {
        let (board, power) = (room.board(), room.power());
        let (lighting, views) = (Lighting::new(board, power), SeamViews::new(board));
        let extent = self.extent.clone();
        let real_cells = || extent.cells().filter(|&(x, y)| views.at(x, y).is_none());
        for (x, y) in real_cells() {
            self.cell(views.ground(board, look, lighting.at(x, y), x, y), x, y);
        }
        self.seam_ends(board, edges, |place| match place {
            EndPlace::Board(pos) => Some((pos.x() as i32, pos.y() as i32)),
            EndPlace::Hand(_) => None,
        });
        for (x, y) in real_cells() {
            if let Some(pos) = Pos::at(x, y) {
                let light = lighting.at(x, y);
                self.cell(scene::fixture_at(board, power, look, light, pos), x, y);
                self.cell(scene::beam(board, power, pos), x, y);
            }
        }
        let figures = bodies::figures(board, motion);
        for view in views.cells() {
            self.view_cell(view, room, look, &figures);
        }
        for &figure in &figures {
            self.figure(figure, figure.pos.x() as i32, figure.pos.y() as i32);
        }
        self.held_stone(board, motion);
        self.debris(motion);
    }

    fn view_cell(&mut self, view: ViewCell, room: &Room, look: &Look, figures: &[Figure]) {
        let (board, power) = (room.board(), room.power());
        let (x, y) = (view.x.into(), view.y.into());
        self.cell(view.ground(board, look), x, y);
        if let Some((fixture, is_active)) = view.fixture_under_beam(board, power) {
            self.sprite(Picture::Fixture(fixture, is_active), x, y);
        }
        self.cell(view.contents(board, power, None), x, y);
        for figure in figures.iter().filter(|figure| figure.pos == view.source) {
            self.figure(figure.in_view(view.turns), x, y);
        }
        self.cell(view.veil(board), x, y);
    }

    /// Each seam end for whose place `cell_of` names a cell. As with sprites, the first is on top.
    pub fn seam_ends(
        &mut self,
        board: &Board,
        edges: &Edges,
        cell_of: impl Fn(EndPlace) -> Option<(i32, i32)>,
    ) {
        let ends: Vec<_> = edges.ends(board).collect();
        for &(place, threshold) in ends.iter().rev() {
            if let Some((x, y)) = cell_of(place) {
                self.sprite(threshold.into(), x, y);
            }
        }
    }
}
