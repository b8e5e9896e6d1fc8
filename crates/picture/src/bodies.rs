//! The player, crates and kegs, standing or on their way.

use flagstone_rules::{Board, Body, Deed, Dir, Pos, Step, Stride};
use flagstone_stage::pose::{CARRY, CARRY_WALK, CAST, HELD_OFFSET, PUSH, STAND, WALK, held};
use flagstone_stage::{Effect, Picture};

use crate::room::Painter;
use crate::{CELL, Canvas};

/// How many pictures a step takes. The sheets have as many for each animation.
pub const BEATS: usize = 4;

/// What the player is doing.
#[derive(Clone, Copy)]
pub enum Motion<'a> {
    /// Standing, facing this way.
    Rest(Dir),
    /// Taking the step that led to this board, at a beat from 0 to [`BEATS`] − 1.
    During(&'a Step, usize),
}

/// The picture of a body that stands on `pos`.
pub fn standing(board: &Board, pos: Pos, body: Body, facing: Dir) -> Picture {
    match body {
        Body::Player if board.hand().is_some() => Picture::Player(CARRY, facing as u8),
        Body::Player => Picture::Player(STAND, facing as u8),
        Body::Crate | Body::Keg => Picture::body(body, board.cell(pos), false),
    }
}

impl Painter {
    pub fn bodies(&mut self, board: &Board, motion: Motion) {
        for pos in board.positions() {
            if let Some(body) = board.cell(pos).body() {
                self.body(board, pos, body, motion);
            }
        }
        self.held_stone(board, motion);
        if let Motion::During(step, beat) = motion {
            for broken in &step.broken {
                self.on(broken.pos, Effect::of(broken.debris).picture(beat as u8));
            }
        }
    }

    fn held_stone(&mut self, board: &Board, motion: Motion) {
        let Some(stone) = held(board) else { return };
        let deed = match motion {
            Motion::During(step, beat) => Some((step.deed, beat)),
            Motion::Rest(_) => None,
        };
        if let Some((Deed::Walk(walk) | Deed::Push(walk, ..), beat)) = deed {
            self.slide_shifted(walk, beat, HELD_OFFSET.y, |_| stone);
        } else {
            let (left, top) = self.corner(board.player().x() as i32, board.player().y() as i32);
            self.canvas
                .quad(stone.quads().0, &self.palettes, left, top + HELD_OFFSET.y);
        }
    }

    fn body(&mut self, board: &Board, pos: Pos, body: Body, motion: Motion) {
        let (deed, beat) = match motion {
            Motion::Rest(facing) => return self.on(pos, standing(board, pos, body, facing)),
            Motion::During(step, beat) => (step.deed, beat),
        };
        let striding = |first: u8| move |dir| Picture::Player(first + beat as u8, dir as u8);
        match (body, deed) {
            (Body::Player, Deed::Walk(walk)) if board.hand().is_some() => {
                self.slide(walk, beat, striding(CARRY_WALK));
            }
            (Body::Player, Deed::Walk(walk)) => self.slide(walk, beat, striding(WALK)),
            (Body::Player, Deed::Push(walk, ..)) => self.slide(walk, beat, striding(PUSH)),
            (Body::Player, _) => self.on(pos, Picture::Player(CAST, deed.stride().dir as u8)),
            (_, Deed::Push(.., push)) if push.to == pos => {
                // A crate lights up on a goal only as it arrives.
                let on = if beat + 1 < BEATS { push.from } else { pos };
                self.slide(push, beat, |dir| standing(board, on, body, dir));
            }
            _ => self.on(pos, standing(board, pos, body, Dir::South)),
        }
    }

    fn slide(&mut self, stride: Stride, beat: usize, picture: impl Fn(Dir) -> Picture) {
        self.slide_shifted(stride, beat, 0, picture);
    }

    /// Draws a body twice, leaving one cell and entering the other, each copy cut to its cell.
    /// Between neighbours the halves meet, so a seam needs no case of its own.
    fn slide_shifted(
        &mut self,
        stride: Stride,
        beat: usize,
        down: i32,
        picture: impl Fn(Dir) -> Picture,
    ) {
        let gone = (beat as i32 + 1) * CELL / BEATS as i32;
        let halves = [
            (stride.from, stride.dir, gone),
            (stride.to, stride.heading, gone - CELL),
        ];
        for (pos, dir, distance) in halves {
            let along = |step: i8| i32::from(step) * distance;
            let (x, y) = (along(dir.offset().x), along(dir.offset().y));
            let mut half = Canvas::new(CELL, CELL, Canvas::CLEAR);
            half.quad(picture(dir).quads().0, &self.palettes, x, y);
            let (left, top) = self.corner(pos.x() as i32, pos.y() as i32);
            self.canvas.paste(&half, left, top + down);
        }
    }

    fn on(&mut self, pos: Pos, picture: Picture) {
        self.cell(picture.quads().0, pos.x() as i32, pos.y() as i32);
    }
}
