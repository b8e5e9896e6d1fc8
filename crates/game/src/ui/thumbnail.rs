//! A whole room in a few pixels a cell.

use flagstone_lettering::{Canvas, Ink, Rect};
use flagstone_rules::{Board, Cell, Dir, EndPlace, Fixture, Ground, MAX_SIDE, Pos, Room};
use flagstone_scene::{self as scene, Edges};
use flagstone_stage::{Point, extent};

use super::miniature;

const LARGEST_CELL: i32 = 12;
/// A smaller cell cannot show what is on it, so the walls give way before the cells go below this.
const LEGIBLE_CELL: i32 = 4;

/// Cells laid out in the middle of a rectangle.
pub struct CellLayout {
    corner: Point,
    /// So many pixels for so many cells. If not even one each will fit, cells share them.
    pixels: i32,
    cells: i32,
}

impl CellLayout {
    pub fn fitting(rect: Rect, size: Point, largest: i32) -> Self {
        let size = Point::new(size.x.max(1), size.y.max(1));
        let (pixels, cells) = match (rect.width / size.x).min(rect.height / size.y) {
            0 => (
                1,
                ((size.x - 1) / rect.width).max((size.y - 1) / rect.height) + 1,
            ),
            pixels => (pixels.min(largest), 1),
        };
        let margin = |room, count| (room - (count * pixels + cells - 1) / cells) / 2;
        let margins = Point::new(margin(rect.width, size.x), margin(rect.height, size.y));
        Self {
            corner: Point::new(rect.x, rect.y) + margins,
            pixels,
            cells,
        }
    }

    pub fn cell(&self, cell: Point) -> Rect {
        let offset = match self.cells {
            1 => cell * self.pixels,
            cells => Point::new(cell.x / cells, cell.y / cells),
        };
        let at = self.corner + offset;
        Rect::new(at.x, at.y, self.pixels, self.pixels)
    }
}

/// A room's place in a rectangle.
pub struct Thumbnail<'a> {
    room: &'a Room,
    rect: Rect,
    grid: CellLayout,
    first_cell: Point,
}

impl<'a> Thumbnail<'a> {
    /// As large as it fits.
    pub fn new(room: &'a Room, rect: Rect) -> Self {
        let (columns, rows) = extent(room.board());
        let first_cell = Point::new(columns.start, rows.start);
        let size = Point::new(columns.end, rows.end) - first_cell;
        let with_walls = (rect.width / (size.x.max(0) + 1)).min(rect.height / (size.y.max(0) + 1));
        let largest = with_walls.clamp(LEGIBLE_CELL, LARGEST_CELL);
        Self {
            room,
            rect,
            grid: CellLayout::fitting(rect.inset(1), size, largest),
            first_cell,
        }
    }

    pub fn square(&self, pos: Pos) -> Rect {
        self.grid.cell(Point::from(pos) - self.first_cell)
    }

    /// The room with everything in it.
    pub fn draw(&self, canvas: &mut Canvas) {
        let board = self.room.board();
        self.draw_walls(canvas);
        self.for_each_run(Cell::ground, |run, first| {
            let is_pit = first.ground() == Ground::Pit;
            canvas.fill(run, if is_pit { Ink::Outline } else { Ink::Floor });
        });
        for pos in board.positions() {
            if board.cell(pos) != Cell::WALL {
                self.draw_cell(canvas, pos);
            }
        }
        for (place, end) in Edges::new(board).ends(board) {
            if let EndPlace::Board(pos) = place {
                miniature::seam_end(canvas, self.square(pos), end);
            }
        }
    }

    /// Only its walls, round darkness.
    pub fn draw_unlit(&self, canvas: &mut Canvas) {
        self.draw_walls(canvas);
        self.for_each_run(|_| (), |run, _| canvas.fill(run, Ink::Outline));
    }

    /// Their tops, and the faces of those to the north.
    fn draw_walls(&self, canvas: &mut Canvas) {
        let cell = self.grid.pixels;
        let (top, face) = ((cell + 1) / 2, cell / 4);
        let raised = |run: Rect| Rect::new(run.x, run.y - face, run.width, run.height + face);
        canvas.fill(self.rect, Ink::Panel);
        self.for_each_run(
            |_| (),
            |run, _| canvas.fill(raised(run).inset(-top).within(self.rect), Ink::Edge),
        );
        self.for_each_run(
            |_| (),
            |run, _| {
                let wall_face = Rect::new(run.x, run.y - face, run.width, face);
                canvas.fill(wall_face.within(self.rect), Ink::Panel);
            },
        );
    }

    /// Visits each run of cells in a row that are not wall and are of one `kind`, with its first
    /// cell. A run is filled many times faster than its cells.
    fn for_each_run<Kind: PartialEq>(
        &self,
        kind: impl Fn(Cell) -> Kind,
        mut visit: impl FnMut(Rect, Cell),
    ) {
        let board = self.room.board();
        let is_alike =
            |&a: &Cell, &b: &Cell| (a == Cell::WALL) == (b == Cell::WALL) && kind(a) == kind(b);
        for (y, row) in board
            .cells()
            .chunks(MAX_SIDE)
            .take(board.height())
            .enumerate()
        {
            let mut x = 0;
            for run in row[..board.width()].chunk_by(is_alike) {
                if run[0] != Cell::WALL {
                    let first = self.square(Pos::new(x, y));
                    let width = self.square(Pos::new(x + run.len() - 1, y)).right() - first.x;
                    visit(Rect { width, ..first }, run[0]);
                }
                x += run.len();
            }
        }
    }

    fn draw_cell(&self, canvas: &mut Canvas, pos: Pos) {
        let (board, power) = (self.room.board(), self.room.power());
        let (cell, square) = (board.cell(pos), self.square(pos));
        match cell.ground() {
            Ground::Loose(stone) => miniature::tile(canvas, square, stone, |side| {
                let next = pos.neighbour(side);
                next.is_some_and(|next| board.cell(next).ground() == cell.ground())
            }),
            _ if square.width < LEGIBLE_CELL => {}
            Ground::Pit => canvas.fill(miniature::last_pixel(square), Ink::Panel),
            _ => canvas.fill(miniature::last_pixel(square), Ink::Edge),
        }
        if power.has_beams() && square.width > 2 {
            self.draw_beams(canvas, pos, board);
        }
        if let Some(fixture) = cell.fixture() {
            miniature::fixture(canvas, square, fixture, scene::is_active(board, power, pos));
        }
        if let Some(body) = cell.body() {
            miniature::body(canvas, square, body, cell.has(Fixture::Goal));
        }
    }

    fn draw_beams(&self, canvas: &mut Canvas, pos: Pos, board: &Board) {
        let (power, square) = (self.room.power(), self.square(pos));
        for heading in Dir::ALL {
            if power.entered(heading).contains(pos) {
                let onward = match board.cell(pos).fixture() {
                    Some(Fixture::Mirror(slant)) => slant.deflect(heading),
                    _ => heading,
                };
                canvas.fill(miniature::arm(square, heading.opposite()), Ink::Bad);
                if power.beams().contains(pos) {
                    canvas.fill(miniature::arm(square, onward), Ink::Bad);
                }
            }
        }
    }
}
