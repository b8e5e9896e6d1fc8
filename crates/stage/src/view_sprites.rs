//! The sprites in views through seams: bodies, and fixtures that a beam has displaced. They lie
//! under the veil and keep to their views.

use flagstone_rules::{Body, Dir, Stride};
use flagstone_scene::ViewCell;

use crate::motion::Act;
use crate::point::CELL;
use crate::{Clip, Depth, Picture, Point, Sprites, Stage};

impl Stage {
    /// Adds them, the nearest first, so that the faintest are the ones to give way.
    pub(crate) fn draw_view_sprites(&self, sprites: &mut Sprites) {
        let (board, power) = (self.room.board(), self.room.power());
        for &cell in &self.seams.occupied {
            if sprites.shows(Point::from(cell) * CELL) {
                self.draw_bodies_in(cell, sprites);
                if let Some((fixture, is_active)) = cell.fixture_under_beam(board, power) {
                    let at = Point::from(cell) * CELL;
                    sprites.add(Picture::Fixture(fixture, is_active), at, Depth::Floor);
                }
            }
        }
    }

    fn draw_bodies_in(&self, cell: ViewCell, sprites: &mut Sprites) {
        let board = self.room.board();
        let source = board.cell(cell.source);
        let resting = match (self.motion.act, source.body()) {
            (_, None) | (Act::Walk(..), Some(Body::Player)) => None,
            (Act::Walk(..), _) if self.restless() == Some(cell.source) => None,
            (_, Some(Body::Player)) => Some(self.standing().0.turned(cell.turns)),
            (_, Some(body)) => Some(Picture::body(body, source, false)),
        };
        if let Some(picture) = resting {
            sprites.add(picture, Point::from(cell) * CELL, Depth::Floor);
        }
        if let Act::Walk(walk, pushed) = self.motion.act {
            let progress = self.motion.progress();
            self.draw_striding_in(cell, walk, |dir| self.walking(dir, progress), sprites);
            if let Some((body, push)) = pushed {
                let under = board.cell(if progress < CELL { push.from } else { push.to });
                self.draw_striding_in(cell, push, |_| Picture::body(body, under, false), sprites);
            }
        }
    }

    /// Draws the part of a moving body that is in this cell. Where the view has both of its cells
    /// it is one whole sprite, as a clipped picture has to be made first.
    fn draw_striding_in(
        &self,
        cell: ViewCell,
        stride: Stride,
        picture: impl Fn(Dir) -> Picture,
        sprites: &mut Sprites,
    ) {
        let is_leaving = cell.source == stride.from;
        if !is_leaving && cell.source != stride.to {
            return;
        }
        let progress = self.motion.progress();
        let facing = if is_leaving {
            stride.dir
        } else {
            stride.heading
        }
        .turned(cell.turns);
        let (side, hidden, other) = if is_leaving {
            (facing, progress, stride.to)
        } else {
            (facing.opposite(), CELL - progress, stride.from)
        };
        let beside = Point::from(cell) + side.into();
        let is_whole = self.seams.views.at(beside.x, beside.y).is_some_and(|next| {
            !stride.through_seam && (next.source, next.turns) == (other, cell.turns)
        });
        let clip = match is_whole {
            true if is_leaving => Clip::NONE,
            false if hidden < CELL => Clip(side, hidden as u8),
            _ => return,
        };
        let at = Point::from(cell) * CELL + Point::from(side) * hidden;
        sprites.add_clipped(picture(facing), clip, at, Depth::Floor);
    }
}
