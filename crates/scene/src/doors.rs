//! What opens and shuts: doors, and the stairs.

use flagstone_art::{FIXTURES, Quad};
use flagstone_rules::{Board, Cell, Fixture, Pos, Turns};

use crate::Light;
use crate::fixtures::shaded;

/// How many pictures a door has, from shut to open. The stairs have as many.
pub const DOOR_FRAMES: u8 = 4;

// The column and the row of `fixtures.png` at which each run of frames starts.
const LONE_DOOR: (usize, usize) = (4, 4);
const DOOR_IN_NORTH_SOUTH_WALL: (usize, usize) = (8, 4);
const DOOR_IN_EAST_WEST_WALL: (usize, usize) = (4, 5);
const STAIRS: (usize, usize) = (12, 4);

/// A door that stands alone, from 0, shut, to [`DOOR_FRAMES`] − 1, open.
pub fn door(openness: u8, light: Light) -> Quad {
    frame(LONE_DOOR, openness, light)
}

/// The door or the stairs on this cell, if it has either, from 0, shut, to [`DOOR_FRAMES`] − 1.
pub fn opening(board: &Board, pos: Pos, openness: u8, light: Light) -> Option<Quad> {
    turned_opening(board, pos, Turns::NONE, openness, light)
}

/// The same, as a view through a seam shows it.
pub fn turned_opening(
    board: &Board,
    pos: Pos,
    turns: Turns,
    openness: u8,
    light: Light,
) -> Option<Quad> {
    let frames = match board.cell(pos).fixture()? {
        Fixture::Door => door_frames(board, pos, turns),
        Fixture::Exit => STAIRS,
        _ => return None,
    };
    Some(frame(frames, openness, light))
}

/// Whether a goal is still to be filled, in the room or in the hand.
pub fn are_stairs_shut(board: &Board) -> bool {
    board.empty_goals() > 0 || board.hand().is_some_and(|slab| slab.has(Fixture::Goal))
}

/// A door fills its gap in a wall. On a slab it stands alone, so that the stone shows.
fn door_frames(board: &Board, pos: Pos, turns: Turns) -> (usize, usize) {
    let wall = |dx, dy| {
        let beside = board.cell_at(pos.x() as i32 + dx, pos.y() as i32 + dy);
        u8::from(beside == Cell::WALL)
    };
    let (east_west, north_south) = (wall(-1, 0) + wall(1, 0), wall(0, -1) + wall(0, 1));
    if board.cell(pos).stone().is_some() || east_west + north_south == 0 {
        LONE_DOOR
    } else if (north_south > east_west) != (turns.quarters() % 2 == 1) {
        DOOR_IN_NORTH_SOUTH_WALL
    } else {
        DOOR_IN_EAST_WEST_WALL
    }
}

fn frame((column, row): (usize, usize), openness: u8, light: Light) -> Quad {
    let frame = usize::from(openness.min(DOOR_FRAMES - 1));
    shaded(FIXTURES.quad(column + frame, row), light)
}
