//! Walls, pits, floors and slabs.

use flagstone_art::{Quad, SLABS};
use flagstone_pack::{Look, Theme};
use flagstone_rules::{Board, Cell, Ground, Offset, Pos, Stone, Turns};

use crate::colour::{STONES, TERRAIN, recoloured};
use crate::joining::{ENCLOSED, quarters, shape};
use crate::{Light, theme};

/// Which variant of its wall or floor a cell shows, so that no row looks stamped out. Most show 0.
static SCATTER: [[u8; 8]; 8] = [
    [0, 0, 0, 1, 0, 0, 0, 0],
    [0, 2, 0, 0, 0, 0, 3, 0],
    [0, 0, 0, 0, 1, 0, 0, 0],
    [3, 0, 0, 0, 0, 0, 0, 2],
    [0, 0, 2, 0, 0, 3, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 1],
    [0, 1, 0, 3, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 2, 0, 0],
];

/// Background 3, for any `x` and `y`, also outside the board.
///
/// Of the board, it depends only on the grounds of the cell and its eight neighbours. Unless the
/// level is dark, it depends on `light` only in the cells of [`Look::patterns`].
pub fn ground(board: &Board, look: &Look, light: Light, x: i32, y: i32) -> Quad {
    let around = |dx: i32, dy: i32| board.cell_at(x.wrapping_add(dx), y.wrapping_add(dy));
    picture(Site { around, x, y }, look, light)
}

/// The picture that an unlit cell would have if the whole room were turned. The hardware cannot
/// turn a tile, and light still has to fall from the top left.
pub fn turned_ground(board: &Board, look: &Look, pos: Pos, turns: Turns) -> Quad {
    let (x, y) = (pos.x() as i32, pos.y() as i32);
    let around = |dx: i32, dy: i32| {
        let by = Offset {
            x: dx as i8,
            y: dy as i8,
        }
        .turned(-turns);
        board.cell_at(x + i32::from(by.x), y + i32::from(by.y))
    };
    picture(Site { around, x, y }, look, Light::Unlit)
}

#[inline]
fn picture(site: Site<impl Fn(i32, i32) -> Cell + Copy>, look: &Look, light: Light) -> Quad {
    let shade = light.as_shown(look) as u8;
    match site.cell(0, 0).ground() {
        Ground::Wall => site.wall(look, light),
        Ground::Pit => recoloured(site.pit(look.theme), TERRAIN + shade),
        Ground::Floor => site.floor(look, light),
        ground @ Ground::Loose(stone) => {
            let tile = slab_tile(stone, |dx, dy| site.cell(dx, dy).ground() == ground);
            recoloured(tile, STONES + shade)
        }
    }
}

/// A loose tile alone, as in a slab in flight. `joined(dx, dy)` says which of its eight
/// neighbours are of the slab.
pub fn slab_tile(stone: Stone, joined: impl Fn(i32, i32) -> bool) -> Quad {
    quarters(&SLABS, 0, stone as usize, joined)
}

/// A cell among its neighbours.
#[derive(Clone, Copy)]
struct Site<F> {
    /// The cell that lies so far east and south of it.
    around: F,
    x: i32,
    y: i32,
}

impl<F: Fn(i32, i32) -> Cell + Copy> Site<F> {
    #[inline]
    fn cell(self, dx: i32, dy: i32) -> Cell {
        (self.around)(dx, dy)
    }

    #[inline]
    fn is_wall(self, dx: i32, dy: i32) -> bool {
        self.cell(dx, dy) == Cell::WALL
    }

    #[inline]
    fn variant(self) -> usize {
        SCATTER[self.y as usize % 8][self.x as usize % 8].into()
    }

    fn wall(self, look: &Look, light: Light) -> Quad {
        let shape = shape(|dx, dy| self.is_wall(dx, dy));
        let set = if self.variant() == 0 {
            theme::WALLS
        } else {
            theme::WALLS + theme::WALL_SHAPES
        };
        // Light stops at a room's own walls, and never reaches the mass behind them.
        let light = if shape == ENCLOSED {
            Light::Unlit
        } else {
            light
        };
        let picture = theme::picture(look.theme, set + shape);
        recoloured(picture, TERRAIN + light.as_shown(look) as u8)
    }

    /// The view is from the south, so a pit shows the side of whatever lies north of it. Walls
    /// and slabs outline themselves; beside fixed floor the pit draws the lip.
    fn pit(self, theme: Theme) -> Quad {
        let north = match self.cell(0, -1).ground() {
            Ground::Pit => 0,
            Ground::Floor => 1,
            Ground::Wall => 2,
            Ground::Loose(_) => 3,
        };
        let lip = |dx, dy| usize::from(self.cell(dx, dy).ground() == Ground::Floor);
        let lips = lip(1, 0) | lip(0, 1) << 1 | lip(-1, 0) << 2;
        theme::picture(theme, theme::PITS + 8 * north + lips)
    }

    fn floor(self, look: &Look, light: Light) -> Quad {
        let sheet = theme::sheet(look.theme);
        let row = theme::FLOOR_ROW + self.shadow();
        let is_patterned = Pos::at(self.x, self.y).is_some_and(|pos| look.patterns.contains(pos));
        if light != Light::Unlit && is_patterned {
            let pattern = sheet.quad(theme::PATTERN_COLUMN, row);
            recoloured(pattern, TERRAIN + light as u8)
        } else {
            let plain = sheet.quad(self.variant(), row);
            recoloured(plain, TERRAIN + light.as_shown(look) as u8)
        }
    }

    /// The light is at the top left. Walls shade a floor from nowhere, the north, the west, both,
    /// or only the corner between.
    fn shadow(self) -> usize {
        match usize::from(self.is_wall(0, -1)) + 2 * usize::from(self.is_wall(-1, 0)) {
            0 if self.is_wall(-1, -1) => 4,
            sides => sides,
        }
    }
}
