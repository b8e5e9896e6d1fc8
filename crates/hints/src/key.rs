//! The number that stands for an area: the wrapping sum of its [`terrain`], each [`body`] and each
//! cell [`within_reach`]. Being a sum lets a table's builder work out each part only once.
//!
//! Tables depend on every constant here: changing one needs a new [`VERSION`](crate::VERSION).

use flagstone_rules::{Board, Body, Fixture, Offset, Place, Pos, Stone, Turns};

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

/// The part for all that is not a body. What no action can alter is left out.
pub fn terrain(board: &Board) -> u64 {
    let mut sum = Grip::of(board).key;
    for pos in board.positions() {
        let cell = board.cell(pos).with_body(None);
        if cell.stone().is_some() || cell.fixture().is_some_and(can_alter) {
            sum = sum.wrapping_add(part(Part::Cell, pos.index(), cell.to_bits().into()));
        }
    }
    for (number, end) in numbered_ends(board) {
        if let Place::Board(pos) = end.place {
            let what = number << 2 | end.side as usize;
            sum = sum.wrapping_add(part(Part::End, pos.index(), what));
        }
    }
    sum
}

/// Whether the wand, a beam or a blast can turn, flip or destroy it where it stands.
pub const fn can_alter(fixture: Fixture) -> bool {
    matches!(
        fixture,
        Fixture::Switch(_) | Fixture::Mirror(_) | Fixture::Glass | Fixture::Pillar
    )
}

fn numbered_ends(board: &Board) -> impl Iterator<Item = (usize, &flagstone_rules::SeamEnd)> {
    board.seams().iter().flatten().flatten().enumerate()
}

/// How the carried slab is held, compared with the one *standard* way that stands for all four.
/// Iron, like an empty hand, is always held the standard way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grip {
    /// The turns that bring the slab to the standard way.
    pub to_standard: Turns,
    /// How many different ways the player can choose to lay it: 1, 2 or 4.
    pub choices: u8,
    key: u64,
}

impl Grip {
    /// The grip on this board's carried slab.
    pub fn of(board: &Board) -> Self {
        let held = carried(board, Turns::NONE);
        let mut grip = Self {
            to_standard: Turns::NONE,
            choices: 1,
            key: held,
        };
        if board.hand().is_some_and(|slab| slab.stone() != Stone::Iron) {
            for &turns in &Turns::ALL[1..] {
                let key = carried(board, turns);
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
}

fn carried(board: &Board, turns: Turns) -> u64 {
    let Some(slab) = board.hand() else { return 0 };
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
    for (number, end) in numbered_ends(board) {
        if let Place::Hand(offset) = end.place {
            let what = number << 2 | end.side.turned(turns) as usize;
            sum = sum.wrapping_add(part(Part::CarriedEnd, place(offset), what));
        }
    }
    sum
}
