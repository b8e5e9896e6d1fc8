//! Doors and stairs on their way open or shut.

use arrayvec::ArrayVec;
use flagstone_rules::{CellSet, Pos};
use flagstone_scene::DOOR_FRAMES;

use crate::window::{Layer, Window};

const FRAMES_A_PICTURE: u8 = 3;
const OPEN: u8 = (DOOR_FRAMES - 1) * FRAMES_A_PICTURE;

#[derive(Debug)]
struct Sliding {
    pos: Pos,
    /// From 0 to [`OPEN`].
    gap: u8,
    is_opening: bool,
}

/// More doors than it holds simply snap.
#[derive(Debug, Default)]
pub struct Doors(ArrayVec<Sliding, 8>);

impl Doors {
    pub fn slide(&mut self, pos: Pos, is_opening: bool) {
        if let Some(door) = self.0.iter_mut().find(|door| door.pos == pos) {
            door.is_opening = is_opening;
        } else {
            let gap = if is_opening { 1 } else { OPEN - 1 };
            let door = Sliding {
                pos,
                gap,
                is_opening,
            };
            self.0.try_push(door).ok();
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn cells(&self) -> CellSet {
        self.0.iter().map(|door| door.pos).collect()
    }

    /// The picture of the door or the stairs on this cell, if it is moving.
    pub fn openness(&self, pos: Pos) -> Option<u8> {
        let door = self.0.iter().find(|door| door.pos == pos)?;
        Some((door.gap + 1) / FRAMES_A_PICTURE)
    }

    pub fn advance(&mut self, window: &mut Window) {
        self.0.retain(|door| {
            window.mark_cell(Layer::Fixtures, door.pos.into());
            door.gap = door
                .gap
                .wrapping_add_signed(if door.is_opening { 1 } else { -1 });
            (1..OPEN).contains(&door.gap)
        });
    }
}
