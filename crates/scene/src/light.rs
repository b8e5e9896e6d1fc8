//! Where light falls. It is for the eye only, so it passes through walls and ignores seams.

use flagstone_pack::Look;
use flagstone_rules::{Board, CellSet, MAX_SIDE, Pos, Power};

/// How much light a cell gets. The order is that of the palettes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    /// In a pool of light.
    Lit,
    /// At the edge of one.
    Edge,
    /// Beyond.
    Unlit,
}

impl Light {
    /// Only a dark level dims anything.
    #[inline]
    pub(crate) fn as_shown(self, look: &Look) -> Self {
        if look.dark { self } else { Self::Lit }
    }
}

/// The rows of the wand's pool of light, top to bottom: the lit cells, then those and its edge.
const WAND: [(u64, u64); 5] = [
    (0b00000, 0b01110),
    (0b01110, 0b11111),
    (0b01110, 0b11111),
    (0b01110, 0b11111),
    (0b00000, 0b01110),
];
const WAND_REACH: usize = WAND.len() / 2;

/// The light on every cell: around the player, live lamps and beams.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lighting {
    lit: CellSet,
    /// The lit cells and their edge.
    reached: CellSet,
}

impl Lighting {
    /// The light on this board. Whole rows are worked at once, so it is cheap to make every step.
    pub fn new(board: &Board, power: &Power) -> Self {
        let mut lighting = Self::default();
        let has_lamps = !power.lamps().is_empty();
        if has_lamps {
            lighting.lit.clone_from(power.lamps());
            spread::<true>(&mut lighting.lit);
            spread::<false>(&mut lighting.lit);
        }
        if has_lamps || power.has_beams() {
            lighting.lit |= power.beams();
            lighting.reached.clone_from(&lighting.lit);
            spread::<false>(&mut lighting.reached);
        }
        lighting.add_wand(board.player());
        lighting
    }

    fn add_wand(&mut self, player: Pos) {
        let centred = |row: u64| (row << player.x() >> WAND_REACH) as u32;
        for (line, (lit, reached)) in WAND.into_iter().enumerate() {
            let y = (player.y() + line).wrapping_sub(WAND_REACH);
            if y < MAX_SIDE {
                self.lit.rows[y] |= centred(lit);
                self.reached.rows[y] |= centred(reached);
            }
        }
    }

    /// The light on a cell, for any `x` and `y`.
    #[inline]
    pub fn at(&self, x: i32, y: i32) -> Light {
        match Pos::at(x, y) {
            Some(pos) if self.lit.contains(pos) => Light::Lit,
            Some(pos) if self.reached.contains(pos) => Light::Edge,
            _ => Light::Unlit,
        }
    }

    /// The cells whose light differs. Unless the level is dark, only those among
    /// [`Look::patterns`] look any different.
    pub fn differences(&self, other: &Self) -> CellSet {
        let rows = core::array::from_fn(|y| {
            (self.lit.rows[y] ^ other.lit.rows[y]) | (self.reached.rows[y] ^ other.reached.rows[y])
        });
        CellSet { rows }
    }
}

/// Adds each cell's four neighbours to the set, or all eight.
fn spread<const DIAGONALLY: bool>(cells: &mut CellSet) {
    let widened = |row: u32| row | row << 1 | row >> 1;
    let mut above = 0;
    for y in 0..MAX_SIDE {
        let row = cells.rows[y];
        let beside = above | cells.rows.get(y + 1).copied().unwrap_or(0);
        cells.rows[y] = if DIAGONALLY {
            widened(row | beside)
        } else {
            widened(row) | beside
        };
        above = row;
    }
}
