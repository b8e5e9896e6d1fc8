//! What one tile means: its class, its properties and the way it is turned.

use flagstone_rules::{
    Arms, Body, Dir, Fixture, GLYPHS, Ground, MAX_SEAMS, Offset, Slant, Stone, Turns,
};

use super::properties::flag;
use crate::Fault;
use crate::fault::quoted;

/// The properties that a tile can have.
pub(super) const PROPERTIES: [&str; 5] = ["arms", "glyph", "on", "pair", "arrival"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Piece {
    Ground(Ground),
    Fixture(Fixture),
    Body(Body),
    /// `pair` counts from 0.
    Seam {
        pair: usize,
        side: Dir,
        arrival: bool,
    },
    Pattern,
    Decor,
}

/// How a tile's picture is moved: flipped in the order of these fields, then turned.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pose {
    pub flip_diagonal: bool,
    pub flip_horizontal: bool,
    pub flip_vertical: bool,
    pub turns: Turns,
}

impl Pose {
    fn offset(self, Offset { x, y }: Offset) -> Offset {
        let (x, y) = if self.flip_diagonal { (y, x) } else { (x, y) };
        let x = if self.flip_horizontal { -x } else { x };
        let y = if self.flip_vertical { -y } else { y };
        Offset { x, y }.turned(self.turns)
    }

    fn dir(self, dir: Dir) -> Dir {
        let moved = self.offset(dir.offset());
        Dir::ALL
            .into_iter()
            .find(|dir| dir.offset() == moved)
            .unwrap_or(dir)
    }
}

impl Piece {
    /// An unturned tile of this class.
    pub fn parse<'a>(
        class: &str,
        property: impl Fn(&str) -> Option<&'a str>,
    ) -> Result<Self, Fault> {
        let class = class.to_lowercase();
        let number = |name, most| numbered(&class, name, property(name), most);
        let fixture = match class.as_str() {
            "wall" => return Ok(Self::Ground(Ground::Wall)),
            "pit" => return Ok(Self::Ground(Ground::Pit)),
            "floor" => return Ok(Self::Ground(Ground::Floor)),
            "sand" => return Ok(Self::Ground(Ground::Loose(Stone::Sand))),
            "jade" => return Ok(Self::Ground(Ground::Loose(Stone::Jade))),
            "iron" => return Ok(Self::Ground(Ground::Loose(Stone::Iron))),
            "player" => return Ok(Self::Body(Body::Player)),
            "crate" => return Ok(Self::Body(Body::Crate)),
            "keg" => return Ok(Self::Body(Body::Keg)),
            "pattern" => return Ok(Self::Pattern),
            "decor" => return Ok(Self::Decor),
            "seam" => {
                let (pair, arrival) = (
                    number("pair", MAX_SEAMS)?,
                    flag("arrival", property("arrival"))?,
                );
                return Ok(Self::Seam {
                    pair,
                    side: Dir::North,
                    arrival,
                });
            }
            "goal" => Fixture::Goal,
            "exit" => Fixture::Exit,
            "button" => Fixture::Button,
            "cable" => Fixture::Cable(arms(property("arms"))?),
            "rune" => Fixture::Rune(number("glyph", GLYPHS.into())? as u8),
            "battery" => Fixture::Battery,
            "switch" => Fixture::Switch(flag("on", property("on"))?),
            "emitter" => Fixture::Emitter(Dir::North),
            "receiver" => Fixture::Receiver,
            "mirror" => Fixture::Mirror(Slant::Rising),
            "glass" => Fixture::Glass,
            "pillar" => Fixture::Pillar,
            "railing" => Fixture::Railing,
            "lamp" => Fixture::Lamp,
            "door" => Fixture::Door,
            _ => return Err(unknown_class(&class)),
        };
        Ok(Self::Fixture(fixture))
    }

    /// Whether the class is one of ours, even if a property of it is missing.
    pub fn is_class(class: &str) -> bool {
        Self::parse(class, |_| None) != Err(unknown_class(&class.to_lowercase()))
    }

    pub fn posed(self, pose: Pose) -> Self {
        match self {
            Self::Seam {
                pair,
                side,
                arrival,
            } => Self::Seam {
                pair,
                side: pose.dir(side),
                arrival,
            },
            Self::Fixture(Fixture::Emitter(dir)) => Self::Fixture(Fixture::Emitter(pose.dir(dir))),
            Self::Fixture(Fixture::Cable(arms)) => {
                let sides = Dir::ALL.into_iter().filter(|&side| arms.has(side));
                Self::Fixture(Fixture::Cable(sides.map(|side| pose.dir(side)).collect()))
            }
            Self::Fixture(mirror @ Fixture::Mirror(_)) => {
                let corner = pose.offset(Offset { x: 1, y: 1 });
                Self::Fixture(if corner.x == corner.y {
                    mirror
                } else {
                    mirror.toggled()
                })
            }
            _ => self,
        }
    }
}

fn unknown_class(class: &str) -> Fault {
    Fault::new(
        format!("the class {} is unknown", quoted(class)),
        "use a class of the Flagstone tileset, or `decor` for a tile that is only a picture",
    )
}

/// A property that counts from 1, as a number that counts from 0.
fn numbered(class: &str, name: &str, text: Option<&str>, most: usize) -> Result<usize, Fault> {
    let fix = || format!("set its `{name}` property to a number from 1 to {most}");
    let text = text.ok_or_else(|| Fault::new(format!("this {class} has no `{name}`"), fix()))?;
    let number = (1..=most).position(|number| text.parse() == Ok(number as f64));
    number.ok_or_else(|| {
        Fault::new(
            format!("a {class}'s `{name}` cannot be {}", quoted(text)),
            fix(),
        )
    })
}

fn arms(text: Option<&str>) -> Result<Arms, Fault> {
    let fix = "set its `arms` property to some of the letters nesw";
    let text = text.ok_or_else(|| Fault::new("this cable has no `arms`", fix))?;
    let letters = text
        .chars()
        .filter(|&letter| letter != ',' && !letter.is_whitespace());
    let sides = letters.map(|letter| {
        "nesw"
            .find(letter.to_ascii_lowercase())
            .map(|index| Dir::ALL[index])
    });
    let arms = sides
        .collect::<Option<Arms>>()
        .filter(|arms| arms.bits() != 0);
    arms.ok_or_else(|| Fault::new(format!("a cable's `arms` cannot be {}", quoted(text)), fix))
}
