//! A slab between the floor and the wand.

use arrayvec::ArrayVec;
use flagstone_rules::{CellSet, EndPlace, Room};
use flagstone_scene::{Edges, is_active};

use crate::point::CELL;
use crate::{Depth, Picture, Point, Sprites};

/// How high it rises before it is drawn to the wand.
const RISE: i32 = 7;
/// The share of the flight, in sixteenths, that is spent rising.
const RISING: i32 = 9;
/// Every piece is a sprite whose picture may have to be made first, in one frame.
pub const MAX_PIECES: usize = 24;

#[derive(Debug, Default)]
pub struct Flight {
    /// Each where it lies on the floor, the topmost first.
    pieces: ArrayVec<(Picture, Point), MAX_PIECES>,
    /// The cells that it leaves or lands on.
    pub cells: CellSet,
}

impl Flight {
    /// Takes these tiles of the room into the air. With more than `room_for` pieces, none fly.
    pub fn launch(&mut self, room: &Room, edges: &Edges, cells: CellSet, room_for: usize) {
        self.cells = cells;
        self.pieces.clear();
        if self.cells.iter().nth(MAX_PIECES).is_some()
            || self.gather(room, edges).is_none()
            || self.pieces.len() > room_for
        {
            self.pieces.clear();
        }
    }

    fn gather(&mut self, room: &Room, edges: &Edges) -> Option<()> {
        let (board, cells) = (room.board(), &self.cells);
        for pos in cells.iter() {
            let (cell, at) = (board.cell(pos), Point::corner(pos));
            if let Some(fixture) = cell.fixture() {
                let picture = Picture::Fixture(fixture, is_active(board, room.power(), pos));
                self.pieces.try_push((picture, at)).ok()?;
            }
            if board.has_seam_end(pos) {
                for (_, end) in edges
                    .ends(board)
                    .filter(|end| end.0 == EndPlace::Board(pos))
                {
                    self.pieces.try_push((end.into(), at)).ok()?;
                }
            }
            let joined = |dx, dy| {
                let beside = Point::from(pos) + Point::new(dx, dy);
                beside.pos().is_some_and(|pos| cells.contains(pos))
            };
            self.pieces
                .try_push((Picture::tile(cell.stone()?, joined), at))
                .ok()?;
        }
        Some(())
    }

    pub fn end(&mut self) {
        self.pieces.clear();
    }

    pub fn pieces(&self) -> usize {
        self.pieces.len()
    }

    pub fn is_flying(&self) -> bool {
        !self.pieces.is_empty()
    }

    /// `height` runs from 0, on the floor, to 16, in the wand of the player at `wand`.
    pub fn draw(&self, height: i32, wand: Point, sprites: &mut Sprites) {
        if height >= CELL {
            return;
        }
        let lift = Point::new(0, -RISE * height.min(RISING) / RISING);
        let pull = (height - RISING).max(0);
        for &(picture, at) in &self.pieces {
            let gap = (wand - at) * pull;
            let drawn_in = Point::new(gap.x / 8, gap.y / 8);
            sprites.add(picture, at + lift + drawn_in, Depth::Room);
        }
    }
}
