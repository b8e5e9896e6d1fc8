//! The labelled tiles that a designer paints with in Tiled.

use flagstone_art::Quad;
use flagstone_pack::Look;
use flagstone_rules::{Board, Body, Cell, Dir, Fixture, Ground, Pos, Power};
use flagstone_scene::{self as scene, Light, SeamKind};

use crate::text::{self, Ink};
use crate::{CELL, Canvas, bodies};

/// The side of a swatch in pixels: a cell, enlarged until the longest label fits.
pub const SWATCH_SIDE: i32 = CELL * SCALE;
const SCALE: i32 = 3;

/// One thing that a tile of a map can stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swatch {
    /// A wall, pit, floor or loose tile.
    Ground(Ground),
    /// A fixture, at rest.
    Fixture(Fixture),
    /// A body.
    Body(Body),
    /// A seam end on the north side.
    Seam {
        /// From 0 to 15.
        pair: u8,
        /// Whether it only receives.
        arrival: bool,
    },
    /// A floor's inlay.
    Pattern,
    /// An ornament.
    Decor,
}

impl Swatch {
    /// Its picture, with the label along the foot. Only grounds hide the layers below.
    pub fn draw(self, label: &str) -> Canvas {
        let mut canvas = self.cell().enlarged(SCALE);
        let label = text::line(label, Ink::Normal);
        let width = label.size().0;
        let mut plate = Canvas::new(width + 2, text::HEIGHT, Ink::Paper.colour());
        plate.paste(&label, 1, 0);
        let top = SWATCH_SIDE - text::HEIGHT;
        canvas.paste(&plate, (SWATCH_SIDE - width - 2) / 2, top);
        canvas
    }

    fn cell(self) -> Canvas {
        let (mut look, mut board) = (Look::default(), Board::new(3, 3));
        let palettes = scene::palettes(&look);
        let picture = |quad: Quad| Canvas::of_quad(quad, &palettes);
        for pos in board.positions() {
            board.set(pos, Cell::FLOOR);
        }
        let middle = Pos::new(1, 1);
        match self {
            Self::Ground(ground) => {
                board.set(middle, Cell::new(ground));
                let mut cell = Canvas::new(CELL, CELL, palettes[0][0]);
                let quad = scene::ground(&board, &look, Light::Lit, 1, 1);
                cell.paste(&picture(quad), 0, 0);
                cell
            }
            Self::Fixture(fixture) => picture(scene::fixture(fixture, false, Light::Lit)),
            Self::Body(body) => {
                picture(bodies::standing(&board, middle, body, Dir::South).quads().0)
            }
            Self::Seam { pair, arrival } => {
                let kind = [SeamKind::TwoWay, SeamKind::Arrival][usize::from(arrival)];
                let end = scene::seam_end(pair, Dir::North, kind, false);
                let mut cell = picture(end.strip);
                cell.paste(&picture(end.glyph), 0, 0);
                cell
            }
            Self::Pattern => {
                let floor = |look: &Look| picture(scene::ground(&board, look, Light::Lit, 1, 1));
                let bare = floor(&look);
                look.patterns.insert(middle);
                floor(&look).changes_from(&bare)
            }
            Self::Decor => {
                let hung = Pos::new(0, 0);
                board.set(hung, Cell::WALL);
                look.decor.insert(hung);
                let power = Power::default();
                picture(scene::fixture_at(&board, &power, &look, Light::Lit, hung))
            }
        }
    }
}
