//! What one cell holds: a ground, perhaps a fixture, perhaps a body.

use core::fmt;

use crate::{Dir, GLYPHS, Turns};

/// What a loose tile is made of. Only tiles of one stone fuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Stone {
    /// Turns freely.
    Sand,
    /// Turns freely.
    Jade,
    /// Only a seam can turn it.
    Iron,
}

/// What a cell is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ground {
    /// Holds nothing, and stops everything.
    Wall,
    /// Holds nothing, but takes a slab.
    Pit,
    /// Fixed in place.
    Floor,
    /// Part of a slab.
    Loose(Stone),
}

/// Something that moves from cell to cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Body {
    /// The one with the wand.
    Player = 1,
    /// Fills a goal.
    Crate,
    /// Blasts.
    Keg,
}

/// The sides on which a cable connects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Arms(u8);

impl Arms {
    /// From the low four bits: north lowest, then clockwise.
    #[inline]
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits & 15)
    }

    /// The inverse of [`Arms::from_bits`].
    #[inline]
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// Whether there is an arm on that side.
    #[inline]
    pub const fn has(self, side: Dir) -> bool {
        self.0 >> side as u8 & 1 != 0
    }
}

impl FromIterator<Dir> for Arms {
    fn from_iter<I: IntoIterator<Item = Dir>>(sides: I) -> Self {
        Self(
            sides
                .into_iter()
                .fold(0, |bits, side| bits | 1 << side as u8),
        )
    }
}

/// Which way a mirror leans.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slant {
    /// `/`
    Rising,
    /// `\`
    Falling,
}

impl Slant {
    /// The heading of a beam after this mirror.
    #[inline]
    pub const fn deflect(self, heading: Dir) -> Dir {
        // `/` swaps north with east and south with west; `\` makes the other two pairs.
        Dir::from_bits(heading as u8 ^ if matches!(self, Self::Rising) { 1 } else { 3 })
    }
}

/// Something built into a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fixture {
    /// Flat. Wants a crate.
    Goal,
    /// Flat. Wants the player.
    Exit,
    /// Flat. A source while a body is on it.
    Button,
    /// Flat. Carries power between its arms.
    Cable(Arms),
    /// Flat. Shares power with every rune of its glyph, which is from 0 to 3.
    Rune(u8),
    /// Solid. Always a source.
    Battery,
    /// Solid. A source while it is on (`true`); the wand flips it.
    Switch(bool),
    /// Solid. Fires a beam this way while it is live.
    Emitter(Dir),
    /// Solid. A source while a beam strikes it.
    Receiver,
    /// Solid. Deflects beams; the wand turns it.
    Mirror(Slant),
    /// Solid. Beams and blasts break it.
    Glass,
    /// Solid. Blasts break it.
    Pillar,
    /// Solid, but beams cross it.
    Railing,
    /// Solid. Gives light while it is live.
    Lamp,
    /// Open while it is live or has a body in it.
    Door,
}

impl Fixture {
    /// Whether bodies and beams can always pass over it.
    #[inline]
    pub const fn is_flat(self) -> bool {
        matches!(
            self,
            Self::Goal | Self::Exit | Self::Button | Self::Cable(_) | Self::Rune(_)
        )
    }

    /// As it is after its slab has turned.
    pub const fn turned(self, turns: Turns) -> Self {
        let quarters = turns.quarters();
        match self {
            Self::Cable(Arms(bits)) => {
                Self::Cable(Arms::from_bits(bits << quarters | bits >> (4 - quarters)))
            }
            Self::Emitter(dir) => Self::Emitter(dir.turned(turns)),
            Self::Mirror(_) if quarters % 2 == 1 => self.toggled(),
            _ => self,
        }
    }

    /// As the wand leaves it: a switch flipped, a mirror turned.
    pub const fn toggled(self) -> Self {
        match self {
            Self::Switch(on) => Self::Switch(!on),
            Self::Mirror(Slant::Rising) => Self::Mirror(Slant::Falling),
            Self::Mirror(Slant::Falling) => Self::Mirror(Slant::Rising),
            _ => self,
        }
    }

    /// Its kind in the low four bits, from 1, and its setting in the high four. Packs and saves
    /// store these numbers.
    #[inline]
    pub const fn to_byte(self) -> u8 {
        match self {
            Self::Goal => 1,
            Self::Exit => 2,
            Self::Button => 3,
            Self::Cable(arms) => 4 | arms.0 << 4,
            Self::Rune(glyph) => 5 | (glyph % GLYPHS) << 4,
            Self::Battery => 6,
            Self::Switch(on) => 7 | (on as u8) << 4,
            Self::Emitter(dir) => 8 | (dir as u8) << 4,
            Self::Receiver => 9,
            Self::Mirror(slant) => 10 | (slant as u8) << 4,
            Self::Glass => 11,
            Self::Pillar => 12,
            Self::Railing => 13,
            Self::Lamp => 14,
            Self::Door => 15,
        }
    }

    /// The inverse of [`Fixture::to_byte`]; kind 0 is no fixture.
    #[inline]
    pub const fn from_byte(byte: u8) -> Option<Self> {
        let setting = byte >> 4;
        Some(match byte & 15 {
            0 => return None,
            1 => Self::Goal,
            2 => Self::Exit,
            3 => Self::Button,
            4 => Self::Cable(Arms(setting)),
            5 => Self::Rune(setting % GLYPHS),
            6 => Self::Battery,
            7 => Self::Switch(setting != 0),
            8 => Self::Emitter(Dir::from_bits(setting)),
            9 => Self::Receiver,
            10 if setting == 0 => Self::Mirror(Slant::Rising),
            10 => Self::Mirror(Slant::Falling),
            11 => Self::Glass,
            12 => Self::Pillar,
            13 => Self::Railing,
            14 => Self::Lamp,
            _ => Self::Door,
        })
    }
}

/// A ground, a fixture and a body in sixteen bits, which the console's slow RAM reads in one go.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell(u16);

const FIXTURE: u16 = 0x00ff;
const GROUND: u16 = 0x0700;
const BODY: u16 = 0x1800;

impl Cell {
    /// A wall.
    pub const WALL: Self = Self::new(Ground::Wall);
    /// A pit.
    pub const PIT: Self = Self::new(Ground::Pit);
    /// Bare floor.
    pub const FLOOR: Self = Self::new(Ground::Floor);

    /// Bare ground.
    #[inline]
    pub const fn new(ground: Ground) -> Self {
        Self(0).with_ground(ground)
    }

    /// What it is made of.
    #[inline]
    pub const fn ground(self) -> Ground {
        match (self.0 & GROUND) >> GROUND.trailing_zeros() {
            0 => Ground::Wall,
            1 => Ground::Pit,
            2 => Ground::Floor,
            3 => Ground::Loose(Stone::Sand),
            4 => Ground::Loose(Stone::Jade),
            _ => Ground::Loose(Stone::Iron),
        }
    }

    /// What is built into it.
    #[inline]
    pub const fn fixture(self) -> Option<Fixture> {
        Fixture::from_byte(self.0 as u8)
    }

    /// What stands on it.
    #[inline]
    pub const fn body(self) -> Option<Body> {
        match (self.0 & BODY) >> BODY.trailing_zeros() {
            0 => None,
            1 => Some(Body::Player),
            2 => Some(Body::Crate),
            _ => Some(Body::Keg),
        }
    }

    /// Whether it has exactly this fixture. Quicker than unpacking it.
    #[inline]
    pub const fn has(self, fixture: Fixture) -> bool {
        self.0 as u8 == fixture.to_byte()
    }

    /// Whether it has neither a fixture nor a body.
    #[inline]
    pub(crate) const fn is_bare(self) -> bool {
        self.0 & !GROUND == 0
    }

    /// Whether it is floor or a loose tile, and so can hold things.
    #[inline]
    pub const fn is_tile(self) -> bool {
        self.0 & GROUND >= Self::FLOOR.0
    }

    /// Its stone, if it is a loose tile.
    #[inline]
    pub const fn stone(self) -> Option<Stone> {
        match self.ground() {
            Ground::Loose(stone) => Some(stone),
            _ => None,
        }
    }

    /// The same on another ground.
    #[inline]
    pub const fn with_ground(self, ground: Ground) -> Self {
        let code = match ground {
            Ground::Wall => 0,
            Ground::Pit => 1,
            Ground::Floor => 2,
            Ground::Loose(stone) => 3 + stone as u16,
        };
        Self(self.0 & !GROUND | code << GROUND.trailing_zeros())
    }

    /// The same with another fixture, or none.
    #[inline]
    pub const fn with_fixture(self, fixture: Option<Fixture>) -> Self {
        let code = match fixture {
            Some(fixture) => fixture.to_byte() as u16,
            None => 0,
        };
        Self(self.0 & !FIXTURE | code)
    }

    /// The same with another body, or none.
    #[inline]
    pub const fn with_body(self, body: Option<Body>) -> Self {
        let code = match body {
            Some(body) => body as u16,
            None => 0,
        };
        Self(self.0 & !BODY | code << BODY.trailing_zeros())
    }

    /// The number that packs and saves store: fixture in bits 0–7, ground in 8–10, body in 11–12.
    #[inline]
    pub const fn to_bits(self) -> u16 {
        self.0
    }

    /// The inverse of [`Cell::to_bits`], if it gives this number.
    pub const fn from_bits(bits: u16) -> Option<Self> {
        let raw = Self(bits);
        let cell = Self::new(raw.ground())
            .with_fixture(raw.fixture())
            .with_body(raw.body());
        if cell.0 == bits { Some(cell) } else { None }
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{:?} {:?} {:?}",
            self.ground(),
            self.fixture(),
            self.body()
        )
    }
}
