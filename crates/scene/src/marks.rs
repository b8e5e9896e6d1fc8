//! Background 1: beams, and the marks that show what the wand would do.

use flagstone_art::{BEAMS, BLANK_QUAD, MARKS, Quad};
use flagstone_rules::{Board, Dir, Fit, Fixture, Pos, Power};

use crate::joining::quarters;

/// The beams in this cell: straight, crossing, bent at a mirror, or ending on what they strike.
pub fn beam(board: &Board, power: &Power, pos: Pos) -> Quad {
    if !power.has_beams() {
        return BLANK_QUAD;
    }
    let is_struck = !power.beams().contains(pos);
    let mut sides = 0;
    for heading in Dir::ALL {
        if power.entered(heading).contains(pos) {
            sides |= 1 << heading.opposite() as u8;
            if !is_struck {
                let onward = match board.cell(pos).fixture() {
                    Some(Fixture::Mirror(slant)) => slant.deflect(heading),
                    _ => heading,
                };
                sides |= 1 << onward as u8;
            }
        }
    }
    BEAMS.quad(sides, is_struck.into())
}

/// The rim of the slab that the wand would lift. `joined(dx, dy)` says which of the tile's eight
/// neighbours are of the slab.
pub fn outline(joined: impl Fn(i32, i32) -> bool) -> Quad {
    quarters(&MARKS, 0, 0, joined)
}

/// One tile of the carried slab where it would land. What is below shows through.
pub fn ghost(fit: Fit, joined: impl Fn(i32, i32) -> bool) -> Quad {
    quarters(&MARKS, 0, 1 + fit as usize, joined)
}
