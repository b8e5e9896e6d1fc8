//! What the wand would do: the outline of a slab to lift, or the ghost of one to lay.

use arrayvec::ArrayVec;
use flagstone_art::Quad;
use flagstone_rules::{
    Board, Body, Cell, CellSet, Dir, EndPlace, Fixture, Ground, Offset, Pos, Room, Turns,
};
use flagstone_scene::{self as scene, Edges, Fit};

use crate::effects::{Effect, GHOST_CROSS};
use crate::point::CELL;
use crate::window::{Layer, Window};
use crate::{Depth, Picture, Point, Sprites};

/// A sign for one use of the wand, in the order of `effects.png`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Badge {
    /// Lifts a slab.
    Lift,
    /// Flips a switch.
    Flip,
    /// Turns a mirror.
    Turn,
    /// Sets off a keg.
    Blast,
    /// Lays the carried slab.
    Lay,
    /// Nothing.
    Refused,
}

impl Badge {
    /// For what the wand does to this cell, given that it does anything.
    pub(crate) fn for_cell(cell: Cell) -> Self {
        match (cell.ground(), cell.fixture(), cell.body()) {
            (Ground::Pit, ..) => Self::Lay,
            (.., Some(Body::Keg)) => Self::Blast,
            (_, Some(Fixture::Switch(_)), _) => Self::Flip,
            (_, Some(Fixture::Mirror(_)), _) => Self::Turn,
            _ => Self::Lift,
        }
    }

    /// Its place from a cell reached on this heading, hiding neither that cell nor the player.
    pub(crate) fn offset(heading: Dir) -> Point {
        Point::new(0, if heading == Dir::South { 12 } else { -12 })
    }

    pub(crate) const fn picture(self) -> Picture {
        Picture::Effect(self as u8 % 4, Effect::Badges as u8 + self as u8 / 4)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Subject {
    #[default]
    Nothing,
    /// The slab that has a tile here.
    Outline(Pos),
    /// The carried slab, with its handle here.
    Ghost(Pos, Turns),
}

#[derive(Debug, Default)]
pub struct Preview {
    subject: Subject,
    /// The cells, counted from `origin`, since a ghost can reach off the grid.
    shape: CellSet,
    origin: Point,
    /// Whether it is a ghost with a tile that does not fit.
    is_refused: bool,
    /// The cells whose cross a sprite would hide, and which need a sprite for it.
    hidden_crosses: ArrayVec<Point, 8>,
}

impl Preview {
    pub fn show(&mut self, subject: Subject, board: &Board, window: &mut Window) {
        if self.subject != Subject::Nothing {
            window.mark(Layer::Marks, &self.shape, self.origin);
        }
        (self.subject, self.is_refused) = (subject, false);
        self.hidden_crosses.clear();
        match subject {
            Subject::Nothing => return,
            Subject::Outline(pos) => {
                (self.shape, self.origin) = (board.slab_at(pos), Point::default());
            }
            Subject::Ghost(handle, turns) => {
                let tiles = board.hand().map_or(&[][..], |slab| slab.tiles());
                let cells = tiles.iter().map(|tile| tile.offset.turned(turns).into());
                let corner = cells.clone().fold(Point::default(), |least, cell: Point| {
                    Point::new(least.x.min(cell.x), least.y.min(cell.y))
                });
                self.shape = cells.filter_map(|cell| (cell - corner).pos()).collect();
                self.origin = Point::from(handle) + corner;
                self.note_misfits(board, handle, turns);
            }
        }
        window.mark(Layer::Marks, &self.shape, self.origin);
    }

    fn note_misfits(&mut self, board: &Board, handle: Pos, turns: Turns) {
        for tile in board.hand().map_or(&[][..], |slab| slab.tiles()) {
            let at = Point::from(handle) + tile.offset.turned(turns).into();
            let cell = board.cell_at(at.x, at.y);
            if cell.ground() == Ground::Pit {
                continue;
            }
            self.is_refused = true;
            if cell.body() == Some(Body::Player) {
                // Of all the crosses, this is the one that the eye is on.
                self.hidden_crosses
                    .truncate(self.hidden_crosses.capacity() - 1);
                self.hidden_crosses.insert(0, at);
            } else if cell.body().is_some() || tile.fixture.is_some() {
                self.hidden_crosses.try_push(at).ok();
            }
        }
    }

    /// The crosses that must lie over a body, or over what rides on the ghost.
    #[inline]
    pub fn draw_crosses(&self, sprites: &mut Sprites) {
        for &cell in &self.hidden_crosses {
            sprites.add(GHOST_CROSS, cell * CELL, Depth::Room);
        }
    }

    /// Its mark on this cell, if it has one.
    pub fn picture(&self, board: &Board, cell: Point) -> Option<Quad> {
        let joined = |dx, dy| {
            let within = cell + Point::new(dx, dy) - self.origin;
            within.pos().is_some_and(|pos| self.shape.contains(pos))
        };
        match self.subject {
            Subject::Outline(_) if joined(0, 0) => Some(scene::outline(joined)),
            Subject::Ghost(..) if joined(0, 0) => Some(match fit(board, cell) {
                Fit::Fits | Fit::Fuses if self.is_refused => scene::refused_ghost(joined),
                fit => scene::ghost(fit, joined),
            }),
            _ => None,
        }
    }

    /// The ghost's cells that cannot take a tile.
    pub fn misfits(&self, board: &Board) -> impl Iterator<Item = Point> {
        let cells = self.shape.iter().map(|pos| self.origin + pos.into());
        let is_ghost = matches!(self.subject, Subject::Ghost(..));
        cells.filter(move |&cell| is_ghost && fit(board, cell) == Fit::Blocked)
    }

    /// What rides on the ghost, turned as it would land.
    pub fn draw_riders(&self, room: &Room, edges: &Edges, sprites: &mut Sprites) {
        let (Subject::Ghost(handle, turns), Some(slab)) = (self.subject, room.board().hand())
        else {
            return;
        };
        let landing =
            |offset: Offset| Point::corner(handle) + Point::from(offset.turned(turns)) * CELL;
        for (index, tile) in slab.tiles().iter().enumerate() {
            if let Some(fixture) = tile.fixture {
                let is_active = scene::is_active_in_hand(room.board(), room.power(), index);
                let picture = Picture::Fixture(fixture.turned(turns), is_active);
                sprites.add(picture, landing(tile.offset), Depth::Ghost);
            }
        }
        for (place, end) in edges.ends(room.board()) {
            if let EndPlace::Hand(offset) = place {
                sprites.add(end.turned(turns).into(), landing(offset), Depth::Ghost);
            }
        }
    }
}

fn fit(board: &Board, cell: Point) -> Fit {
    cell.pos().map_or(Fit::Blocked, |pos| board.fit(pos))
}
