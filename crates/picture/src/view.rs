//! One whole picture: the room, and what is put around it.

use flagstone_pack::Look;
use flagstone_rules::{Board, Dir, Room, Slab};
use flagstone_scene::Edges;

use crate::bodies::Motion;
use crate::grid::Coordinates;
use crate::room::{Extent, Painter};
use crate::text::Ink;
use crate::{Canvas, hand};

/// How a level is framed.
#[derive(Clone, Debug)]
pub struct View {
    look: Look,
    edges: Edges,
    room: Extent,
    grid: Option<Coordinates>,
    /// The cells of the panel for the carried slab, if there is one.
    hand: Option<Extent>,
}

impl View {
    /// A view of the whole of this board, and of the slab in its player's hand.
    pub fn new(board: &Board, look: &Look) -> Self {
        Self {
            look: look.clone(),
            edges: Edges::new(board),
            room: Extent::of(board).with_views(board),
            grid: None,
            hand: hand::extent(board.hand()),
        }
    }

    /// The same with its cells numbered, the board's top left one being `origin`.
    pub fn with_grid(self, origin: (i32, i32)) -> Self {
        Self {
            grid: Some(Coordinates::new(&self.room, origin)),
            ..self
        }
    }

    /// The width and height of its pictures.
    pub fn size(&self) -> (i32, i32) {
        let (width, height) = self.room.size();
        let (hand_width, hand_height) = self.hand.as_ref().map_or((0, 0), Extent::size);
        let margin = self.margin();
        (
            margin + width + hand_width,
            margin + height.max(hand_height),
        )
    }

    /// The cell at the top left of the room's picture, which may be off the board.
    pub fn first_cell(&self) -> (i32, i32) {
        (self.room.columns.start, self.room.rows.start)
    }

    /// The room at rest.
    pub fn still(&self, room: &Room) -> Canvas {
        self.draw(room, Motion::Rest(Dir::South), 0)
    }

    /// The same, with a panel large enough for any of these slabs.
    pub(crate) fn with_room_for<'a>(self, slabs: impl IntoIterator<Item = &'a Slab>) -> Self {
        Self {
            hand: hand::extent(slabs),
            ..self
        }
    }

    pub(crate) fn draw(&self, room: &Room, motion: Motion, phase: u8) -> Canvas {
        let mut painter = Painter::new(self.room.clone(), &self.look, phase);
        let mut edges = self.edges.clone();
        edges.follow(room.board());
        painter.room(room, &self.look, &edges, motion);
        if let Some(grid) = &self.grid {
            painter.canvas = grid.rule(&painter.canvas);
        }
        let (width, height) = self.size();
        let mut canvas = Canvas::new(width, height, Ink::Paper.colour());
        canvas.paste(&painter.canvas, 0, 0);
        if let Some(extent) = &self.hand {
            let mut panel = Painter::new(extent.clone(), &self.look, phase);
            panel.hand(room, &edges);
            canvas.paste(&panel.canvas, painter.canvas.size().0, self.margin());
        }
        canvas
    }

    fn margin(&self) -> i32 {
        self.grid.as_ref().map_or(0, |grid| grid.margin)
    }
}
