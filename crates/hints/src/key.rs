//! The number that stands for an area: the wrapping sum of its [`terrain`], each [`body`] and each
//! cell [`within_reach`]. Being a sum lets a table's builder work out each part only once.
//!
//! Tables depend on every constant here: changing one needs a new [`VERSION`](crate::VERSION).

use flagstone_rules::{
    Board, Body, Cell, EndPlace, Fixture, Offset, Pos, SeamEnd, Slab, Stone, Turns,
};

/// Spreads every bit of a number over all the others (the finisher of SplitMix64).
#[inline]
pub const fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

enum Part {
    Cell = 1,
    Body,
    Reach,
    End,
    CarriedTile,
    CarriedEnd,
}

#[inline]
fn part(kind: Part, place: usize, what: usize) -> u64 {
    mix((kind as u64) << 48 | (place as u64) << 32 | what as u64)
}

/// The part for a crate or keg.
#[inline]
pub fn body(pos: Pos, body: Body) -> u64 {
    part(Part::Body, pos.index(), body as usize)
}

/// The part for a cell that the player can walk to.
#[inline]
pub fn within_reach(pos: Pos) -> u64 {
    part(Part::Reach, pos.index(), 0)
}

/// The part for a cell without its body. What no action can alter is left out.
#[inline]
pub fn cell(pos: Pos, cell: Cell) -> u64 {
    if cell.stone().is_some() || cell.fixture().is_some_and(can_alter) {
        part(Part::Cell, pos.index(), cell.to_bits().into())
    } else {
        0
    }
}

/// The part for one of the [`numbered_ends`], unless it is carried.
pub fn end(number: usize, end: SeamEnd) -> u64 {
    let what = number << 2 | end.side as usize;
    end.pos()
        .map_or(0, |pos| part(Part::End, pos.index(), what))
}

/// The parts for every [`cell`] and [`end`], and for the [`Grip`].
pub fn terrain(board: &Board) -> u64 {
    let cells = board.positions();
    cells
        .map(|pos| cell(pos, board.cell(pos).with_body(None)))
        .chain(numbered_ends(board).map(|(number, it)| end(number, it)))
        .fold(Grip::of(board).key, u64::wrapping_add)
}

/// Whether the wand, a beam or a blast can turn, flip or destroy it where it stands.
pub const fn can_alter(fixture: Fixture) -> bool {
    matches!(
        fixture,
        Fixture::Switch(_) | Fixture::Mirror(_) | Fixture::Glass | Fixture::Pillar
    )
}

/// Every seam end, carried or not. The two ends of a seam differ only in the number's lowest bit.
pub fn numbered_ends(board: &Board) -> impl Iterator<Item = (usize, SeamEnd)> + Clone {
    let ends = board.seams().iter().flatten().flatten();
    ends.copied().enumerate()
}

/// How the carried slab is held, compared with the one *standard* way that stands for all four.
/// Iron, like an empty hand, is always held the standard way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grip {
    /// The turns that bring the slab to the standard way.
    pub to_standard: Turns,
    /// How many different ways the player can choose to lay it: 1, 2 or 4.
    pub choices: u8,
    /// The slab's part of the key.
    pub key: u64,
}

impl Grip {
    /// The grip on this board's carried slab.
    pub fn of(board: &Board) -> Self {
        Self::new(board.hand(), numbered_ends(board))
    }

    /// The grip on a slab, given at least those of the [`numbered_ends`] that ride on it.
    pub fn new(slab: Option<&Slab>, ends: impl Iterator<Item = (usize, SeamEnd)> + Clone) -> Self {
        let key_after = |turns| slab.map_or(0, |slab| carried(slab, ends.clone(), turns));
        let held = key_after(Turns::NONE);
        let mut grip = Self {
            to_standard: Turns::NONE,
            choices: 1,
            key: held,
        };
        if slab.is_some_and(|slab| slab.stone() != Stone::Iron) {
            for &turns in &Turns::ALL[1..] {
                let key = key_after(turns);
                if key == held {
                    break;
                }
                grip.choices += 1;
                if key < grip.key {
                    (grip.key, grip.to_standard) = (key, turns);
                }
            }
        }
        grip
    }

    /// The fewest turns that lay the slab as `from_standard` would lay it from the standard way,
    /// once walking has turned it by `bend`.
    pub fn as_held(self, from_standard: Turns, bend: Turns) -> Turns {
        let quarters = from_standard.quarters() + self.to_standard.quarters() + (-bend).quarters();
        Turns::new(quarters & (self.choices - 1))
    }
}

fn carried(slab: &Slab, ends: impl Iterator<Item = (usize, SeamEnd)>, turns: Turns) -> u64 {
    let place = |offset: Offset| {
        let Offset { x, y } = offset.turned(turns);
        usize::from(x as u8) << 8 | usize::from(y as u8)
    };
    let mut sum = 0_u64;
    for tile in slab.tiles() {
        let fixture = tile.fixture.map_or(0, |it| it.turned(turns).to_byte());
        let what = (slab.stone() as usize) << 8 | usize::from(fixture);
        sum = sum.wrapping_add(part(Part::CarriedTile, place(tile.offset), what));
    }
    for (number, end) in ends {
        if let EndPlace::Hand(offset) = end.place {
            let what = number << 2 | end.side.turned(turns) as usize;
            sum = sum.wrapping_add(part(Part::CarriedEnd, place(offset), what));
        }
    }
    sum
}
