//! The player, crates and kegs, standing or on their way.

use flagstone_rules::{Board, Body, Deed, Dir, Pos, Step, Stride, Turns};
use flagstone_stage::pose::{CARRY, CARRY_WALK, CAST, HELD_OFFSET, PUSH, STAND, WALK, held};
use flagstone_stage::{Depth, Effect, Picture};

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

/// A body, or the part of one that is in one cell.
#[derive(Clone, Copy)]
pub struct Figure {
    pub pos: Pos,
    picture: Picture,
    depth: Depth,
    /// Which way it lies from its cell, and how many pixels.
    shift: (Dir, i32),
}

impl Figure {
    fn on(pos: Pos, picture: Picture) -> Self {
        Self {
            pos,
            picture,
            depth: Depth::Room,
            shift: (Dir::North, 0),
        }
    }

    /// As a view through a seam shows it.
    pub fn in_view(self, turns: Turns) -> Self {
        Self {
            picture: self.picture.turned(turns),
            depth: Depth::Floor,
            shift: (self.shift.0.turned(turns), self.shift.1),
            ..self
        }
    }
}

/// Every body on the board.
pub fn figures(board: &Board, motion: Motion) -> Vec<Figure> {
    let bodies = board
        .positions()
        .filter_map(|pos| Some((pos, board.cell(pos).body()?)));
    bodies
        .flat_map(|(pos, body)| figures_of(board, pos, body, motion))
        .collect()
}

fn figures_of(board: &Board, pos: Pos, body: Body, motion: Motion) -> Vec<Figure> {
    let still = |picture| vec![Figure::on(pos, picture)];
    let (deed, beat) = match motion {
        Motion::Rest(facing) => return still(standing(board, pos, body, facing)),
        Motion::During(step, beat) => (step.deed, beat),
    };
    let striding = |first: u8| move |dir| Picture::Player(first + beat as u8, dir as u8);
    match (body, deed) {
        (Body::Player, Deed::Walk(walk)) if board.hand().is_some() => {
            sliding(walk, beat, striding(CARRY_WALK))
        }
        (Body::Player, Deed::Walk(walk)) => sliding(walk, beat, striding(WALK)),
        (Body::Player, Deed::Push(walk, ..)) => sliding(walk, beat, striding(PUSH)),
        (Body::Player, _) => still(Picture::Player(CAST, deed.stride().dir as u8)),
        (_, Deed::Push(.., push)) if push.to == pos => {
            // A crate lights up on a goal only as it arrives.
            let on = if beat + 1 < BEATS { push.from } else { pos };
            sliding(push, beat, |dir| standing(board, on, body, dir))
        }
        _ => still(standing(board, pos, body, Dir::South)),
    }
}

/// A body twice, leaving one cell and entering the other. Between neighbours the halves meet, so a
/// seam needs no case of its own.
fn sliding(stride: Stride, beat: usize, picture: impl Fn(Dir) -> Picture) -> Vec<Figure> {
    let gone = (beat as i32 + 1) * CELL / BEATS as i32;
    let half = |pos, dir, distance| Figure {
        shift: (dir, distance),
        ..Figure::on(pos, picture(dir))
    };
    vec![
        half(stride.from, stride.dir, gone),
        half(stride.to, stride.heading, gone - CELL),
    ]
}

impl Painter {
    /// Draws it on this cell, cut to the cell.
    pub fn figure(&mut self, figure: Figure, x: i32, y: i32) {
        self.figure_at(figure, self.corner(x, y));
    }

    /// The stone that floats over the player's hat, if a slab is carried.
    pub fn held_stone(&mut self, board: &Board, motion: Motion) {
        let Some(stone) = held(board) else { return };
        let figures = match motion {
            Motion::During(
                Step {
                    deed: Deed::Walk(walk) | Deed::Push(walk, ..),
                    ..
                },
                beat,
            ) => sliding(*walk, beat, |_| stone),
            _ => vec![Figure::on(board.player(), stone)],
        };
        for figure in figures {
            let (left, top) = self.corner(figure.pos.x() as i32, figure.pos.y() as i32);
            self.figure_at(figure, (left, top + HELD_OFFSET.y));
        }
    }

    fn figure_at(&mut self, figure: Figure, (left, top): (i32, i32)) {
        let (dir, distance) = figure.shift;
        let along = |step: i8| i32::from(step) * distance;
        let mut part = Canvas::new(CELL, CELL, Canvas::CLEAR);
        part.sprite(
            figure.picture,
            figure.depth,
            &self.palettes,
            along(dir.offset().x),
            along(dir.offset().y),
        );
        self.canvas.paste(&part, left, top);
    }

    /// What is breaking at this moment.
    pub fn debris(&mut self, motion: Motion) {
        if let Motion::During(step, beat) = motion {
            for broken in &step.broken {
                let picture = Effect::of(broken.debris).picture(beat as u8);
                self.sprite(picture, broken.pos.x() as i32, broken.pos.y() as i32);
            }
        }
    }
}
