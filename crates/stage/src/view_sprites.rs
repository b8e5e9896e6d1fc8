//! The sprites in views through seams: bodies, and fixtures that a beam has displaced. They lie
//! under the veil and keep to their views.

use arrayvec::ArrayVec;
use flagstone_rules::{Body, Dir, Pos, Room, Stride};
use flagstone_scene::{SeamViews, ViewCell};

use crate::motion::Act;
use crate::point::CELL;
use crate::sprite::Placed;
use crate::{Clip, Depth, Picture, Point, Sprites, Stage};

/// Each list has the nearest to their ends first, so that the faintest are the ones to give way.
#[derive(Debug, Default)]
pub struct ViewSprites {
    /// The cells that show the player, or a cell that the last step passed through.
    restless: ArrayVec<ViewCell, 48>,
    /// The other crates and kegs.
    bodies: ArrayVec<Placed, 64>,
    fixtures: ArrayVec<Placed, 16>,
}

impl ViewSprites {
    pub fn count(&self) -> usize {
        self.restless.len() + self.bodies.len() + self.fixtures.len()
    }

    /// For a room in which bodies may be on their way to or from the `moving` cells.
    #[inline(never)]
    pub fn list(&mut self, views: &SeamViews, room: &Room, moving: [Pos; 3]) {
        let (board, power) = (room.board(), room.power());
        self.restless.clear();
        self.bodies.clear();
        self.fixtures.clear();
        if views.is_empty() {
            return;
        }
        let mut sources = board.pushables().clone();
        for pos in moving {
            sources.insert(pos);
        }
        views.for_each_showing(&sources, |cell| {
            let under = board.cell(cell.source);
            match under.body() {
                Some(body) if !moving.contains(&cell.source) => {
                    let picture = Picture::body(body, under, false);
                    self.bodies.try_push(Placed::new(picture, cell.into())).ok();
                }
                _ => _ = self.restless.try_push(cell),
            }
        });
        if power.has_beams() {
            sources.clone_from(power.entered(Dir::North));
            for heading in [Dir::East, Dir::South, Dir::West] {
                sources |= power.entered(heading);
            }
            views.for_each_showing(&sources, |cell| {
                if let Some((fixture, is_active)) = cell.fixture_under_beam(board, power) {
                    let picture = Picture::Fixture(fixture, is_active);
                    self.fixtures
                        .try_push(Placed::new(picture, cell.into()))
                        .ok();
                }
            });
        }
    }
}

impl Stage {
    pub(crate) fn draw_view_sprites(&self, sprites: &mut Sprites) {
        let listed = &self.seams.in_views;
        for &cell in &listed.restless {
            if sprites.shows(Point::from(cell) * CELL) {
                self.draw_bodies_in(cell, sprites);
            }
        }
        sprites.add_to_floor(&listed.bodies);
        sprites.add_to_floor(&listed.fixtures);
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
            let walking = |dir| self.walking(dir, progress);
            self.draw_striding_in(cell, walk, progress, walking, sprites);
            if let Some((body, push)) = pushed {
                let under = board.cell(if progress < CELL { push.from } else { push.to });
                let pushed = |_| Picture::body(body, under, false);
                self.draw_striding_in(cell, push, progress, pushed, sprites);
            }
        }
    }

    /// Draws the part of a moving body that is in this cell. Where the view has both of its cells
    /// it is one whole sprite, as a clipped picture has to be made first.
    fn draw_striding_in(
        &self,
        cell: ViewCell,
        stride: Stride,
        progress: i32,
        picture: impl Fn(Dir) -> Picture,
        sprites: &mut Sprites,
    ) {
        let is_leaving = cell.source == stride.from;
        if !is_leaving && cell.source != stride.to {
            return;
        }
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
        let carries_on = |next: &ViewCell| {
            (next.source, next.turns) == (other, cell.turns) && Point::from(*next) == beside
        };
        let is_whole = !stride.through_seam && self.seams.in_views.restless.iter().any(carries_on);
        let clip = match is_whole {
            true if is_leaving => Clip::NONE,
            false if hidden < CELL => Clip(side, hidden as u8),
            _ => return,
        };
        let at = Point::from(cell) * CELL + Point::from(side) * hidden;
        sprites.add_clipped(picture(facing), clip, at, Depth::Floor);
    }
}
