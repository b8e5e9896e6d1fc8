//! An arrow at each edge of the screen that the room goes on past. It shows a gem if an empty goal
//! lies that way, or else the stairs if they do.

use flagstone_rules::{Board, Body, CellSet, Dir, Fixture, Pos};

use crate::camera::{Area, Camera};
use crate::point::CELL;
use crate::{Depth, Picture, Point, Sprites, VIEW_HEIGHT};

// Where each arrow is on `ui.png`, pointing north. The other three ways follow it.
const PLAIN: (u8, u8) = (2, 2);
const WITH_GEM: (u8, u8) = (6, 2);
const WITH_STAIRS: (u8, u8) = (2, 3);

#[derive(Debug, Default)]
pub struct Beyond {
    /// The goals and exits that cannot be lifted.
    fixed: CellSet,
    /// The smallest areas that hold them all.
    empty_goals: Option<Area>,
    exits: Option<Area>,
}

impl Beyond {
    pub fn new(board: &Board) -> Self {
        let is_fixed = |&pos: &Pos| {
            let cell = board.cell(pos);
            (cell.has(Fixture::Goal) || cell.has(Fixture::Exit)) && cell.stone().is_none()
        };
        let mut beyond = Self {
            fixed: board.positions().filter(is_fixed).collect(),
            ..Self::default()
        };
        beyond.find_on(board);
        beyond
    }

    /// Keeps up with another position of the same level.
    pub fn follow(&mut self, old: &Board, new: &Board) {
        let has_moved = old.pushables() != new.pushables() || old.loose() != new.loose();
        if has_moved || old.hand() != new.hand() {
            self.find_on(new);
        }
    }

    fn find_on(&mut self, board: &Board) {
        (self.empty_goals, self.exits) = (None, None);
        let mut places = self.fixed.clone();
        places |= board.loose();
        for pos in places.iter() {
            let cell = board.cell(pos);
            let area = match cell.fixture() {
                Some(Fixture::Goal) if cell.body() != Some(Body::Crate) => &mut self.empty_goals,
                Some(Fixture::Exit) => &mut self.exits,
                _ => continue,
            };
            let start = Point::corner(pos);
            let end = start + Point::new(CELL, CELL);
            let area = area.get_or_insert(Area { start, end });
            area.start = Point::new(area.start.x.min(start.x), area.start.y.min(start.y));
            area.end = Point::new(area.end.x.max(end.x), area.end.y.max(end.y));
        }
    }

    pub fn draw(&self, camera: &Camera, sprites: &mut Sprites) {
        let (view, middle) = (camera.view, camera.view.middle_cell());
        // The room shows beside a panel in the corner, right down to the strip.
        let end = Point::new(view.end.x, VIEW_HEIGHT - camera.cover.strip);
        for side in Dir::ALL {
            let is_beyond = |area: &Area| {
                let hidden = match side {
                    Dir::North => view.start.y + camera.at.y - area.start.y,
                    Dir::East => area.end.x - camera.at.x - end.x,
                    Dir::South => area.end.y - camera.at.y - end.y,
                    Dir::West => view.start.x + camera.at.x - area.start.x,
                };
                hidden >= CELL / 2
            };
            if !is_beyond(&camera.room) {
                continue;
            }
            let (column, row) = match (&self.empty_goals, &self.exits) {
                (Some(goals), _) if is_beyond(goals) => WITH_GEM,
                (_, Some(exits)) if is_beyond(exits) => WITH_STAIRS,
                _ => PLAIN,
            };
            let at = match side {
                Dir::North => Point::new(middle.x, view.start.y),
                Dir::East => Point::new(end.x - CELL, middle.y),
                Dir::South => Point::new(middle.x, end.y - CELL),
                Dir::West => Point::new(view.start.x, middle.y),
            };
            let picture = Picture::Ui(column + side as u8, row);
            sprites.add(picture, sprites.origin + at, Depth::Room);
        }
    }
}
