//! Sparks, dust and explosions: four pictures each, and then gone.

use arrayvec::ArrayVec;
use flagstone_rules::{Debris, Dir, Stone};

use crate::{Depth, Picture, Point, Sprites};

/// The most that play at once.
pub const MAX_EFFECTS: usize = 24;
const FRAMES_A_PICTURE: i8 = 4;
const LIFE: i8 = 4 * FRAMES_A_PICTURE;

/// A row of `effects.png`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Effect {
    Dust,
    Sparkle,
    GlassBurst,
    Fireball,
    Splinters,
    Rubble,
    FuseSpark,
    Flare,
    Cross,
    Clank,
    Ripple,
    Twinkle,
    Cursor,
    Swirl,
    Ring,
    /// Not an animation: a column for each direction.
    Arrows,
    /// Not an animation: the badges for aiming start here.
    Badges,
}

impl Effect {
    /// What is seen when this breaks.
    pub const fn of(debris: Debris) -> Self {
        match debris {
            Debris::Glass => Self::GlassBurst,
            Debris::Keg => Self::Fireball,
            Debris::Crate => Self::Splinters,
            Debris::Pillar => Self::Rubble,
        }
    }

    /// One of its four pictures.
    pub const fn picture(self, column: u8) -> Picture {
        Picture::Effect(column, self as u8)
    }

    /// Its picture at this time, going round for ever.
    pub const fn looped(self, clock: u32) -> Picture {
        self.picture((clock / 8 % 4) as u8)
    }
}

// The rows after the badges.
const HELD_ROW: u8 = Effect::Badges as u8 + 2;
const GOAL_RING_ROW: u8 = HELD_ROW + 1;
const GOAL_POINTER_ROW: u8 = HELD_ROW + 2;

/// The cross of a ghost's tile that does not fit. It follows the three held stones.
pub const GHOST_CROSS: Picture = Picture::Effect(3, HELD_ROW);

/// A small slab of this stone, at the top of its picture.
pub const fn held_stone(stone: Stone) -> Picture {
    Picture::Effect(stone as u8, HELD_ROW)
}

/// The ring around a goal that is still to be filled, at this time.
pub const fn goal_ring(clock: u32) -> Picture {
    Picture::Effect((clock / 8 % 4) as u8, GOAL_RING_ROW)
}

/// A goal's gem with an arrow this way.
pub const fn goal_pointer(dir: Dir) -> Picture {
    Picture::Effect(dir as u8, GOAL_POINTER_ROW)
}

#[derive(Debug)]
struct Playing {
    effect: Effect,
    at: Point,
    /// Negative while it waits.
    age: i8,
    /// What shows while it waits.
    doomed: Option<Picture>,
}

#[derive(Debug, Default)]
pub struct Effects(ArrayVec<Playing, MAX_EFFECTS>);

impl Effects {
    pub fn play(&mut self, effect: Effect, at: Point) {
        self.play_later(effect, at, 0, None);
    }

    /// Plays it after some frames, showing `doomed` until then. With too many playing, it is lost.
    pub fn play_later(&mut self, effect: Effect, at: Point, delay: u8, doomed: Option<Picture>) {
        let age = -1 - delay.cast_signed();
        let playing = Playing {
            effect,
            at,
            age,
            doomed,
        };
        self.0.try_push(playing).ok();
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn advance(&mut self) {
        self.0.retain(|playing| {
            playing.age += 1;
            playing.age < LIFE
        });
    }

    pub fn draw(&self, sprites: &mut Sprites) {
        for playing in self.0.iter().rev() {
            let picture = match playing.age {
                ..0 => playing.doomed,
                age => Some(playing.effect.picture((age / FRAMES_A_PICTURE) as u8)),
            };
            if let Some(picture) = picture {
                sprites.add(picture, playing.at, Depth::Room);
            }
        }
    }
}
