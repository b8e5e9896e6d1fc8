//! The stairs open when the last goal is filled. Until then they show what is missing.

use flagstone_rules::{Board, Body, CellSet, Dir, Fixture, Pos};
use flagstone_scene::are_stairs_shut;

use crate::effects::{self, Effect};
use crate::point::CELL;
use crate::{Depth, Layer, Point, Sprites, Stage, VIEW_HEIGHT, VIEW_WIDTH, pose};

/// More rings than this would leave no sprites for effects, and say no more.
const MAX_RINGS: usize = 12;
/// The frames until stairs that are opening have lost their lock.
const UNLOCKING: u8 = 8;

/// What keeps the stairs shut under the player's feet. Anywhere else it is empty.
#[derive(Debug, Default)]
pub struct Missing {
    goals: Option<CellSet>,
    is_in_hand: bool,
}

impl Missing {
    pub fn on(board: &Board) -> Self {
        if !board.cell(board.player()).has(Fixture::Exit) {
            return Self::default();
        }
        let is_empty_goal = |&pos: &Pos| {
            let cell = board.cell(pos);
            cell.has(Fixture::Goal) && cell.body() != Some(Body::Crate)
        };
        let goals = board.positions().filter(is_empty_goal);
        Self {
            goals: (board.empty_goals() > 0).then(|| goals.take(board.empty_goals()).collect()),
            is_in_hand: board.hand().is_some_and(|slab| slab.has(Fixture::Goal)),
        }
    }

    #[inline]
    pub fn draw(&self, player: Pos, clock: u32, sprites: &mut Sprites) {
        if self.is_in_hand {
            point_to_hand(player, clock, sprites);
        }
        if let Some(goals) = &self.goals {
            point_to_goals(goals, player, clock, sprites);
        }
    }
}

fn point_to_hand(player: Pos, clock: u32, sprites: &mut Sprites) {
    let slab = Point::corner(player) + pose::HELD_OFFSET - Point::new(0, CELL / 4);
    let has_room_to_the_west = slab.x - sprites.origin.x >= CELL;
    let dir = [Dir::West, Dir::East][usize::from(has_room_to_the_west)];
    point(dir, slab - Point::from(dir) * (CELL - 2), clock, sprites);
}

/// Rings those in view, and points from the screen's edge to the nearest of the rest.
fn point_to_goals(goals: &CellSet, player: Pos, clock: u32, sprites: &mut Sprites) {
    let origin = sprites.origin;
    let nearest_in_view = |pos: Pos| {
        let Point { x, y } = Point::corner(pos) - origin;
        let (right, bottom) = (VIEW_WIDTH - CELL, VIEW_HEIGHT - CELL);
        origin + Point::new(x.clamp(0, right), y.clamp(0, bottom))
    };
    let is_in_view = |&pos: &Pos| nearest_in_view(pos) == Point::corner(pos);
    let distance = |pos: &Pos| pos.x().abs_diff(player.x()) + pos.y().abs_diff(player.y());
    let beyond = goals.iter().filter(|pos| !is_in_view(pos));
    if let Some(pos) = beyond.min_by_key(distance) {
        let edge = nearest_in_view(pos);
        let dir = match Point::corner(pos) - edge {
            Point { x, y } if x.abs() > y.abs() => [Dir::West, Dir::East][usize::from(x > 0)],
            Point { y, .. } => [Dir::North, Dir::South][usize::from(y > 0)],
        };
        point(dir, edge, clock, sprites);
    }
    for pos in goals.iter().filter(is_in_view).take(MAX_RINGS) {
        sprites.add(effects::goal_ring(clock), Point::corner(pos), Depth::Room);
    }
}

fn point(dir: Dir, at: Point, clock: u32, sprites: &mut Sprites) {
    let bob = Point::from(dir) * (clock / 16 % 2) as i32;
    sprites.add(effects::goal_pointer(dir), at - bob, Depth::Room);
}

impl Stage {
    /// Opens or shuts the stairs, if they are otherwise on this board than on the one shown.
    pub(crate) fn compare_stairs(&mut self, board: &Board) {
        self.missing = Missing::on(board);
        let is_opening = !are_stairs_shut(board);
        if is_opening != are_stairs_shut(self.room.board()) {
            return;
        }
        for cell in self.seams.views.cells() {
            if board.cell(cell.source).has(Fixture::Exit) {
                self.window.mark_cell(Layer::Fixtures, cell.into());
            }
        }
        let [columns, rows] = self.window.surroundings();
        let cells = rows.flat_map(|y| columns.clone().map(move |x| Pos::new(x, y)));
        for pos in cells.filter(|&pos| board.cell(pos).has(Fixture::Exit)) {
            self.window.mark_cell(Layer::Fixtures, pos.into());
            self.doors.slide(pos, is_opening);
            if is_opening {
                let at = Point::corner(pos);
                self.effects
                    .play_later(Effect::Sparkle, at, UNLOCKING, None);
                self.effects
                    .play_later(Effect::Twinkle, at, 2 * UNLOCKING, None);
            }
        }
    }
}
