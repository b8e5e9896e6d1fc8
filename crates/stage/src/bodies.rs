//! The player, crates and kegs as sprites.

use flagstone_rules::{Body, Dir, Pos, Stride};

use crate::motion::{Act, Balk};
use crate::point::CELL;
use crate::pose::*;
use crate::{Clip, Depth, Picture, Point, Sprites, Stage};

/// The player fidgets for the last part of each spell of this many frames left alone.
const PATIENCE: u32 = 1024;

/// What the player is up to between steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    /// Waiting for the next one.
    #[default]
    Ready,
    /// Holding the wand up.
    Aiming,
    /// The level is solved.
    Cheering,
    /// The console is about to sleep.
    Asleep,
}

impl Stage {
    pub(crate) fn draw_bodies(&self, sprites: &mut Sprites) {
        let board = self.room.board();
        let mut moving = None;
        if let Act::Walk(walk, pushed) = self.motion.act {
            let progress = self.motion.progress();
            draw_striding(walk, progress, |dir| self.walking(dir, progress), sprites);
            if let Some((body, push)) = pushed {
                let under = board.cell(if progress < CELL { push.from } else { push.to });
                draw_striding(
                    push,
                    progress,
                    |_| Picture::body(body, under, false),
                    sprites,
                );
                moving = Some([push.to, push.from][usize::from(self.motion.is_backwards)]);
            }
        } else {
            let (picture, offset) = self.standing();
            let at = Point::corner(board.player()) + offset + self.wobble(board.player());
            sprites.add(picture, at, Depth::Room);
        }
        for pos in board.pushables().iter().filter(|&pos| Some(pos) != moving) {
            let (cell, wobble) = (board.cell(pos), self.wobble(pos));
            let is_flashing = wobble.x > 0 && !self.calm;
            let picture = Picture::body(cell.body().unwrap_or(Body::Crate), cell, is_flashing);
            sprites.add(picture, Point::corner(pos) + wobble, Depth::Room);
        }
    }

    fn walking(&self, facing: Dir, progress: i32) -> Picture {
        let cycle = match self.motion.act {
            Act::Walk(_, Some(_)) => PUSH,
            _ if self.room.board().hand().is_some() => CARRY_WALK,
            _ => WALK,
        };
        let player = self.room.board().player();
        let foot = (player.x() + player.y()) as u8 % 2;
        let phase = 2 * foot + u8::from(progress > CELL / 2);
        Picture::Player(cycle + phase, facing as u8)
    }

    /// The player's picture when not walking, and its place from the cell's corner.
    fn standing(&self) -> (Picture, Point) {
        let pose = |column| Picture::Player(column, self.facing as u8);
        let ahead = Point::from(self.facing);
        let elapsed = i32::from(self.motion.elapsed());
        let there_and_back = |reach: i32| (reach - (elapsed - reach).abs()).max(0);
        let picture = match (self.motion.act, self.mood) {
            (Act::Cast(dir), _) => Picture::Player(CAST, dir as u8),
            (_, Mood::Aiming) => pose(AIM),
            (Act::Balk(Balk::Lean, _), _) => return (pose(PUSH), ahead * there_and_back(3)),
            (Act::Balk(Balk::Recoil, _), _) => return (pose(RECOIL), ahead * -there_and_back(4)),
            (Act::Balk(Balk::Fizzle, _), _) => pose(CAST),
            (_, Mood::Cheering) => {
                let hop = [0, 2, 4, 5, 5, 4, 2, 0][self.resting as usize / 4 % 8];
                let column = CHEER + (self.resting / 8 % 4) as u8;
                return (Picture::Player(column, ANTICS), Point::new(0, -hop));
            }
            (_, Mood::Asleep) => Picture::Player(ASLEEP + (self.resting / 32 % 2) as u8, ANTICS),
            _ if self.room.board().hand().is_some() => pose(CARRY),
            _ if self.resting % PATIENCE >= PATIENCE - 96 => {
                let antic = 2 * (self.resting / PATIENCE % 2) + self.resting / 16 % 2;
                Picture::Player(FIDGET + antic as u8, ANTICS)
            }
            _ if self.resting % 256 >= 248 => pose(BLINK),
            _ => pose(STAND),
        };
        (picture, Point::default())
    }

    /// How far the body on a cell is shaken, if it is to blame for a refusal.
    #[inline]
    fn wobble(&self, pos: Pos) -> Point {
        match self.motion.act {
            Act::Balk(_, Some(blamed)) if blamed == pos => {
                let swing = [1, 2, -1, -2, 1, 0, -1, 0];
                Point::new(swing[usize::from(self.motion.elapsed()) / 2 % 8], 0)
            }
            _ => Point::default(),
        }
    }
}

/// Draws a body `progress` pixels along a stride. Through a seam it is drawn twice, each copy cut
/// to its own cell.
fn draw_striding(
    stride: Stride,
    progress: i32,
    picture: impl Fn(Dir) -> Picture,
    sprites: &mut Sprites,
) {
    let leaving = Point::corner(stride.from) + Point::from(stride.dir) * progress;
    if !stride.through_seam {
        return sprites.add(picture(stride.dir), leaving, Depth::Room);
    }
    let to_go = CELL - progress;
    let arriving = Point::corner(stride.to) - Point::from(stride.heading) * to_go;
    let copies = [
        (stride.dir, stride.dir, progress, leaving),
        (stride.heading, stride.heading.opposite(), to_go, arriving),
    ];
    for (facing, side, hidden, at) in copies {
        if hidden < CELL {
            sprites.add_clipped(picture(facing), Clip(side, hidden as u8), at, Depth::Room);
        }
    }
}
