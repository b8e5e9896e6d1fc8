//! What the stage keeps of a room's seams: their ends, their views, and where the faced one leads.
//! All of it is worked out when the room changes, so that a frame only lists sprites.

use arrayvec::ArrayVec;
use flagstone_rules::{Board, CellSet, Dir, EndPlace, MAX_SEAMS, Pos, Room};
use flagstone_scene::{Edges, Emblem, MAX_VIEW_CELLS, SeamViews, Threshold, ViewCell};

use crate::point::CELL;
use crate::window::{Layer, Window};
use crate::{Depth, Picture, Point, Sprites, VIEW_HEIGHT, VIEW_WIDTH};

#[derive(Debug, Default)]
pub struct Seams {
    pub edges: Edges,
    pub views: SeamViews,
    /// The cells of views that may need a sprite, the nearest first.
    pub occupied: ArrayVec<ViewCell, MAX_VIEW_CELLS>,
    /// The ends on the board.
    ends: ArrayVec<(Threshold, Pos), { 2 * MAX_SEAMS }>,
    /// The partner of the end that the player faces.
    reached: Option<(Threshold, Pos)>,
}

impl Seams {
    /// Starts on a level, for a window with nothing drawn yet.
    pub fn begin(&mut self, room: &Room) {
        let board = room.board();
        self.edges = Edges::new(board);
        self.views.trace(board);
        self.views.share_out(board.player(), |_, _| {});
        self.list_ends(board);
        self.list_occupied(board, room);
    }

    /// Keeps up with a change of position, and has the views that open or close drawn again.
    pub fn follow(&mut self, old: &Board, room: &Room, window: &mut Window) {
        let board = room.board();
        let have_moved = old.seams() != board.seams();
        let is_at_end = old.has_seam_end(old.player()) || board.has_seam_end(board.player());
        let mut redraw = |x, y| {
            let cell = Point::new(x, y);
            for layer in Layer::ALL {
                window.mark_cell(layer, cell);
            }
            // A corner of wall beside it may come or go.
            for side in Dir::ALL {
                window.mark_cell(Layer::Ground, cell + side.into());
            }
        };
        if have_moved {
            for cell in self.views.cells() {
                redraw(cell.x.into(), cell.y.into());
            }
            self.edges.follow(board);
            self.views.trace(board);
        }
        if have_moved || is_at_end && self.views.overlap() {
            self.views.share_out(board.player(), redraw);
        }
        if have_moved || is_at_end {
            self.list_ends(board);
        }
        self.list_occupied(old, room);
    }

    /// Has one layer drawn again wherever a view shows one of these cells.
    pub fn mark_views(&self, layer: Layer, sources: &CellSet, window: &mut Window) {
        if !self.views.is_empty() && !sources.is_empty() {
            for cell in self.views.cells() {
                if sources.contains(cell.source) {
                    window.mark_cell(layer, cell.into());
                }
            }
        }
    }

    fn list_ends(&mut self, board: &Board) {
        self.ends.clear();
        for (place, threshold) in self.edges.ends(board) {
            if let EndPlace::Board(pos) = place {
                self.ends.push((threshold, pos));
            }
        }
    }

    /// A body on its way is in the cell that it had on the `old` board too.
    fn list_occupied(&mut self, old: &Board, room: &Room) {
        let (board, power) = (room.board(), room.power());
        self.occupied.clear();
        for cell in self.views.cells() {
            let has_body = |board: &Board| board.cell(cell.source).body().is_some();
            if has_body(old) || has_body(board) || cell.fixture_under_beam(board, power).is_some() {
                self.occupied.push(cell);
            }
        }
    }

    /// Notes where the player's next step that way would lead, if it is through a seam.
    pub fn face(&mut self, board: &Board, facing: Dir) {
        let stride = board.next(board.player(), facing);
        self.reached = stride.filter(|way| way.through_seam).and_then(|way| {
            let partner = (way.heading.opposite(), way.to);
            let mut ends = self.ends.iter().copied();
            ends.find(|&(threshold, pos)| (threshold.side, pos) == partner)
        });
    }

    /// Adds the ends on the board, but for those on the `flying` cells.
    pub fn draw_ends(&self, flying: Option<&CellSet>, sprites: &mut Sprites) {
        for &(threshold, pos) in &self.ends {
            if !flying.is_some_and(|cells| cells.contains(pos)) {
                sprites.add(threshold.into(), Point::corner(pos), Depth::Floor);
            }
        }
    }

    /// Marks the cell that the faced end leads to, or points to it from the edge of the screen.
    pub fn draw_reached(&self, sprites: &mut Sprites) {
        let Some((partner, pos)) = self.reached else {
            return;
        };
        let at = Point::corner(pos) - sprites.origin;
        let shown = Point::new(
            at.x.clamp(0, VIEW_WIDTH - CELL),
            at.y.clamp(0, VIEW_HEIGHT - CELL),
        );
        let (emblem, side) = match at - shown {
            Point { x: 0, y: 0 } => (Emblem::Brackets, Dir::North),
            Point { x, y } if x > y.abs() => (Emblem::Pointer, Dir::East),
            Point { x, y } if -x > y.abs() => (Emblem::Pointer, Dir::West),
            Point { y: 1.., .. } => (Emblem::Pointer, Dir::South),
            _ => (Emblem::Pointer, Dir::North),
        };
        let sign = Threshold {
            emblem,
            side,
            ..partner
        };
        sprites.add(Picture::from(sign), shown + sprites.origin, Depth::Room);
    }
}
