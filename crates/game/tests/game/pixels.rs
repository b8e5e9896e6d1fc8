//! What the canvas shows, and what it hides.

use flagstone_art::MINIATURES;
use flagstone_lettering::Rect;
use flagstone_rules::{Board, Cell, Pos};
use flagstone_stage::Point;
use flagstone_tests::host::Game;

/// Long enough for the camera to come to rest.
pub const SETTLE: u32 = 60;

// Columns of `miniatures.png`.
pub const BATTERY: usize = 3;
pub const LAMP: usize = 15;
pub const PLAYER: usize = 23;

/// The ink at a place on the canvas, or `None` off the screen.
pub fn ink(game: &Game, at: Point) -> Option<u32> {
    let (x, y) = (usize::try_from(at.x).ok()?, usize::try_from(at.y).ok()?);
    let canvas = &game.console.hardware().canvas;
    (x < 240 && y < 160).then(|| canvas.tile(x / 8, y / 8)[y % 8] >> (x % 8 * 4) & 15)
}

pub fn points(rect: Rect) -> impl Iterator<Item = Point> {
    (rect.y..rect.bottom()).flat_map(move |y| (rect.x..rect.right()).map(move |x| Point::new(x, y)))
}

/// The room's cells that are at all off the screen or under the canvas.
pub fn hidden_cells(game: &Game, board: &Board) -> Vec<Pos> {
    let scroll = game.console.hardware().scroll;
    let is_hidden = |&pos: &Pos| {
        let corners = [(0, 0), (15, 0), (0, 15), (15, 15)].map(|(x, y)| Point::new(x, y));
        let is_covered = |corner| ink(game, Point::corner(pos) - scroll + corner) != Some(0);
        board.cell(pos) != Cell::WALL && corners.into_iter().any(is_covered)
    };
    board.positions().filter(is_hidden).collect()
}

/// Where the canvas has this miniature, at any of its sizes.
pub fn find_miniature(game: &Game, column: usize, active: bool) -> Option<Point> {
    [7, 5, 3].into_iter().enumerate().find_map(|(size, side)| {
        let rows = MINIATURES
            .tile(column, 2 * size + usize::from(active))
            .rows();
        let inked: Vec<_> = points(Rect::new(0, 0, side, side))
            .map(|at| (at, rows[at.y as usize] >> (4 * at.x) & 15))
            .filter(|&(_, ink)| ink != 0)
            .collect();
        let is_here = |&corner: &Point| {
            let is_there = |&(at, wanted): &(Point, u32)| ink(game, corner + at) == Some(wanted);
            inked.iter().all(is_there)
        };
        points(Rect::SCREEN).find(is_here)
    })
}
