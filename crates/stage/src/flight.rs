//! A slab between the floor and the wand.

use arrayvec::ArrayVec;
use flagstone_rules::{CellSet, Place, Room};
use flagstone_scene::is_active;

use crate::point::CELL;
use crate::{Depth, Picture, Point, Sprites, seam_ends};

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
    pub fn launch(&mut self, room: &Room, cells: CellSet, room_for: usize) {
        self.cells = cells;
        self.pieces.clear();
        if self.cells.iter().nth(MAX_PIECES).is_some()
            || self.gather(room).is_none()
            || self.pieces.len() > room_for
        {
            self.pieces.clear();
        }
    }

    fn gather(&mut self, room: &Room) -> Option<()> {
        let (board, cells) = (room.board(), &self.cells);
        for end in seam_ends::all(board) {
            if let Place::Board(pos) = end.place
                && cells.contains(pos)
            {
                let (picture, offset) = end.picture(end.side);
                self.pieces
                    .try_push((picture, Point::corner(pos) + offset))
                    .ok()?;
            }
        }
        for pos in cells.iter() {
            let (cell, at) = (board.cell(pos), Point::corner(pos));
            if let Some(fixture) = cell.fixture() {
                let picture = Picture::Fixture(fixture, is_active(board, room.power(), pos));
                self.pieces.try_push((picture, at)).ok()?;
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
