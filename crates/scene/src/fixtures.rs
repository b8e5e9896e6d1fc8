//! What is built into a cell, or hung on it.

use flagstone_art::{BLANK_QUAD, FIXTURES, Quad};
use flagstone_pack::Look;
use flagstone_rules::{Board, Cell, Fixture, GLYPHS, Ground, Pos, Power};

use crate::colour::{DIM_MACHINES, MACHINES, TERRAIN, recoloured};
use crate::{Light, theme};

/// How many pictures a door has, from shut to open.
pub const DOOR_FRAMES: u8 = 4;

// Each of these rows of the sheet is at rest, and has its active state below it.
const PIECE_ROW: usize = 0;
const CABLE_ROW: usize = 2;
const RUNE_ROW: usize = 4;
/// The door's frames follow the runes.
const DOOR_COLUMN: usize = GLYPHS as usize;

/// Background 2. `active` is live, or pressed, or struck, or for a door open.
pub fn fixture(fixture: Fixture, active: bool, light: Light) -> Quad {
    let (column, row) = match fixture {
        Fixture::Goal => (0, PIECE_ROW),
        Fixture::Exit => (1, PIECE_ROW),
        Fixture::Button => (2, PIECE_ROW),
        Fixture::Battery => (3, PIECE_ROW),
        // A switch shows its own setting, even where nobody has worked out the power.
        Fixture::Switch(on) => return shaded(FIXTURES.quad(4, PIECE_ROW + usize::from(on)), light),
        Fixture::Emitter(dir) => (5 + dir as usize, PIECE_ROW),
        Fixture::Receiver => (9, PIECE_ROW),
        Fixture::Mirror(slant) => (10 + slant as usize, PIECE_ROW),
        Fixture::Glass => (12, PIECE_ROW),
        Fixture::Pillar => (13, PIECE_ROW),
        Fixture::Railing => (14, PIECE_ROW),
        Fixture::Lamp => (15, PIECE_ROW),
        Fixture::Cable(arms) => (arms.bits().into(), CABLE_ROW),
        Fixture::Rune(glyph) => ((glyph % GLYPHS).into(), RUNE_ROW),
        Fixture::Door => return door(if active { DOOR_FRAMES - 1 } else { 0 }, light),
    };
    shaded(FIXTURES.quad(column, row + usize::from(active)), light)
}

/// A door from 0, shut, to [`DOOR_FRAMES`] − 1, open.
pub fn door(openness: u8, light: Light) -> Quad {
    let frame = usize::from(openness.min(DOOR_FRAMES - 1));
    shaded(FIXTURES.quad(DOOR_COLUMN + frame, RUNE_ROW), light)
}

/// Background 2 for any cell, walls and pits included: its fixture as it stands, or else its
/// ornament. `light` counts only in a dark level.
pub fn fixture_at(board: &Board, power: &Power, look: &Look, light: Light, pos: Pos) -> Quad {
    let cell = board.cell(pos);
    let light = light.as_shown(look);
    match cell.fixture() {
        Some(built_in) => {
            let is_held_open = built_in == Fixture::Door && cell.body().is_some();
            fixture(built_in, is_held_open || power.live().contains(pos), light)
        }
        None if look.decor.contains(pos) => ornament(board, look, light, pos),
        None => BLANK_QUAD,
    }
}

fn ornament(board: &Board, look: &Look, light: Light, pos: Pos) -> Quad {
    let on_terrain = |index| recoloured(theme::picture(look.theme, index), TERRAIN + light as u8);
    let has_face = || board.cell_at(pos.x() as i32, pos.y() as i32 + 1) != Cell::WALL;
    match board.cell(pos).ground() {
        // By column, so that a pair hung about a middle cell match.
        Ground::Wall if has_face() => theme::picture(look.theme, theme::WALL_DECOR + pos.x() % 2),
        Ground::Floor => on_terrain(theme::FLOOR_DECOR),
        Ground::Pit => on_terrain(theme::PIT_DECOR),
        Ground::Wall | Ground::Loose(_) => BLANK_QUAD,
    }
}

/// What is live is drawn in a palette of its own, and shines in the dark.
#[inline]
fn shaded(mut picture: Quad, light: Light) -> Quad {
    if light == Light::Unlit {
        for tile in &mut picture {
            if tile.palette() == MACHINES {
                *tile = tile.with_palette(DIM_MACHINES);
            }
        }
    }
    picture
}
