//! The room's one slab, and every place where it can lie.

use arrayvec::ArrayVec;
use flagstone_rules::{Dir, Turns};

use crate::area::{Area, Spot};

/// The most ways to hold a slab that differ in where it can then be laid.
pub const GRIPS: usize = 3;
/// Places past this many are never tried.
const MAX_BERTHS: usize = 32;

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

    pub fn berth(self, origin: Spot, turns: Turns) -> Berth {
        let (steps, grips) = self.outline();
        let mut berth = Berth::NONE;
        let mut spot = origin;
        for (index, &grip) in grips.iter().enumerate() {
            berth.area.insert(spot);
            berth.tiles.push((spot, grip as u8));
            spot = steps
                .get(index)
                .map_or(spot, |dir| spot.step(dir.turned(turns)));
        }
        berth
    }

    /// Lists the places where it fits among these pits, with `home` first.
    pub fn list_berths(self, home: &Berth, pits: Area, berths: &mut Berths) {
        berths.clear();
        berths.push(home.clone());
        if home.area.is_empty() {
            return;
        }
        for &turns in self.turns() {
            for origin in self.origins(turns, pits | home.area).iter() {
                let berth = self.berth(origin, turns);
                if berth.area != home.area && !berths.is_full() {
                    berths.push(berth);
                }
            }
        }
    }
}

/// One place where the slab can lie.
#[derive(Clone, Debug)]
pub struct Berth {
    pub area: Area,
    /// Each tile, with its grip.
    pub tiles: ArrayVec<(Spot, u8), 4>,
}

impl Berth {
    /// That of a slab with no tiles.
    pub const NONE: Self = Self {
        area: Area::EMPTY,
        tiles: ArrayVec::new_const(),
    };
}

pub type Berths = ArrayVec<Berth, MAX_BERTHS>;
