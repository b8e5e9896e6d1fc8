//! The room's one slab, and every place where it can lie.

use arrayvec::ArrayVec;
use flagstone_rules::{Dir, Turns};

use crate::area::{Area, Spot};

/// The most ways to hold a slab that differ in where it can then be laid.
pub const GRIPS: usize = 3;
/// Places past this many are never tried.
const MAX_PLACEMENTS: usize = 32;

/// A slab's outline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Single,
    Domino,
    Bar,
    Corner,
    Square,
}

impl Form {
    /// The steps from tile to tile, and each tile's grip. Two tiles have the same grip if turning
    /// the slab puts one in the other's place.
    fn outline(self) -> (&'static [Dir], &'static [usize]) {
        use Dir::{East, South, West};
        match self {
            Self::Single => (&[], &[0]),
            Self::Domino => (&[East], &[0, 0]),
            Self::Bar => (&[East, East], &[0, 1, 0]),
            Self::Corner => (&[East, South], &[0, 1, 2]),
            Self::Square => (&[East, South, West], &[0, 0, 0, 0]),
        }
    }

    /// The turns that make it look different.
    pub fn turns(self) -> &'static [Turns] {
        &Turns::ALL[..match self {
            Self::Single | Self::Square => 1,
            Self::Domino | Self::Bar => 2,
            Self::Corner => 4,
        }]
    }

    /// Where its first tile can be, for all of it to lie within `area`.
    pub fn origins(self, turns: Turns, area: Area) -> Area {
        let steps = self.outline().0.iter().rev();
        steps.fold(area, |rest, dir| {
            rest.step(dir.turned(turns).opposite()) & area
        })
    }

    pub fn placement(self, origin: Spot, turns: Turns) -> Placement {
        let (steps, grips) = self.outline();
        let mut placement = Placement::NONE;
        let mut spot = origin;
        for (index, &grip) in grips.iter().enumerate() {
            placement.area.insert(spot);
            placement.tiles.push((spot, grip as u8));
            spot = steps
                .get(index)
                .map_or(spot, |dir| spot.step(dir.turned(turns)));
        }
        placement
    }

    /// Lists the places where it fits among these pits, with `home` first.
    pub fn list_placements(self, home: &Placement, pits: Area, placements: &mut Placements) {
        placements.clear();
        placements.push(home.clone());
        if home.area.is_empty() {
            return;
        }
        for &turns in self.turns() {
            for origin in self.origins(turns, pits | home.area).iter() {
                let placement = self.placement(origin, turns);
                if placement.area != home.area && !placements.is_full() {
                    placements.push(placement);
                }
            }
        }
    }
}

/// One place where the slab can lie.
#[derive(Clone, Debug)]
pub struct Placement {
    pub area: Area,
    /// Each tile, with its grip.
    pub tiles: ArrayVec<(Spot, u8), 4>,
}

impl Placement {
    /// That of a slab with no tiles.
    pub const NONE: Self = Self {
        area: Area::EMPTY,
        tiles: ArrayVec::new_const(),
    };
}

pub type Placements = ArrayVec<Placement, MAX_PLACEMENTS>;
