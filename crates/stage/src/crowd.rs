//! Resting crates and kegs as background tiles, in a room that has many.
//!
//! A screen has more cells than the console has sprites, and a sprite costs time in every frame
//! while a tile costs it once. The marks' layer lies at the same depth as bodies and is nearly
//! empty, so a body rests there unless its cell has a mark. What moves, and what stands on a beam,
//! an outline or a ghost, stays a sprite.

use flagstone_art::{BLANK_QUAD, Quad};
use flagstone_rules::{Board, Body, CellSet, MAX_SIDE, Pos};

use crate::window::Window;
use crate::{Layer, Picture, Point, Surface};

/// Up to this many crates and kegs are simply sprites.
const FEW: usize = 16;

#[derive(Debug, Default)]
pub struct Crowd {
    /// Whether the level has been seen with more than a few.
    is_large: bool,
    /// The cells whose marks' layer was last drawn with a body.
    tiled: CellSet,
    /// The cell whose body is sliding or shaking.
    restless: Option<Pos>,
}

impl Crowd {
    /// For a window with nothing drawn yet.
    pub fn new(board: &Board) -> Self {
        Self {
            is_large: board.pushables().iter().nth(FEW).is_some(),
            ..Self::default()
        }
    }

    pub const fn is_large(&self) -> bool {
        self.is_large
    }

    /// The bodies of a row that are tiles.
    #[inline]
    pub const fn tiled(&self, y: usize) -> u32 {
        self.tiled.rows[y]
    }

    /// The most crates and kegs that may be sprites in the next frame.
    pub fn expected_sprites(&self, board: &Board, window: &Window) -> usize {
        if !self.is_large {
            return FEW;
        }
        let (columns, rows) = window.held();
        let unsettled = |y| !self.tiled(y) | window.stale(Layer::Marks, y);
        rows.map(|y| (board.pushables().rows[y] & columns & unsettled(y)).count_ones() as usize)
            .sum()
    }

    /// Has the cells drawn again whose bodies differ between two boards.
    pub fn compare(&mut self, old: &Board, new: &Board, window: &mut Window) {
        if !self.is_large {
            // A level can be resumed after a blast, which undo then takes back.
            self.is_large = new.pushables().iter().nth(FEW).is_some();
            if self.is_large {
                window.mark(Layer::Marks, new.pushables(), Point::default());
            }
            return;
        }
        let mut changed = CellSet::EMPTY;
        let (columns, rows) = window.held();
        for y in rows {
            let (was, is) = (old.pushables().rows[y], new.pushables().rows[y]);
            let [before, after] =
                [old, new].map(|board| &board.cells()[y * MAX_SIDE..][..MAX_SIDE]);
            let swapped = bits(was & is & columns).filter(|&x| before[x] != after[x]);
            changed.rows[y] = swapped.fold(was ^ is, |row, x| row | 1 << x);
        }
        window.mark(Layer::Marks, &changed, Point::default());
    }

    /// Keeps up with a motion, in the frame that shows it. A sprite has taken the place of the
    /// body on `restless`, and of the one that has just left `vacated`.
    pub fn follow(
        &mut self,
        restless: Option<Pos>,
        vacated: Pos,
        window: &mut Window,
        surface: &mut impl Surface,
    ) {
        if let Some(settled) = self.restless.filter(|_| self.restless != restless) {
            window.mark_cell(Layer::Marks, settled.into());
        }
        self.restless = restless;
        for pos in [restless.unwrap_or(vacated), vacated] {
            if self.tiled.contains(pos) {
                let (columns, rows) = window.held();
                if columns >> pos.x() & 1 != 0 && rows.contains(&pos.y()) {
                    surface.put(Layer::Marks, pos.into(), BLANK_QUAD);
                }
                self.tiled.set(pos, false);
            }
        }
    }

    /// The surface, with this board's resting bodies in the cells that are given no mark.
    pub fn on<'a, S: Surface>(
        &'a mut self,
        board: &'a Board,
        surface: &'a mut S,
    ) -> impl Surface + use<'a, S> {
        WithBodies {
            crowd: self,
            board,
            surface,
        }
    }
}

struct WithBodies<'a, S> {
    crowd: &'a mut Crowd,
    board: &'a Board,
    surface: &'a mut S,
}

impl<S: Surface> Surface for WithBodies<'_, S> {
    #[inline]
    fn put(&mut self, layer: Layer, cell: Point, mut picture: Quad) {
        if layer == Layer::Marks
            && self.crowd.is_large
            && let Some(pos) = cell.pos()
        {
            let is_tiled = self.board.pushables().contains(pos)
                && self.crowd.restless != Some(pos)
                && picture.iter().all(|tile| tile.is_blank());
            self.crowd.tiled.set(pos, is_tiled);
            if is_tiled {
                let under = self.board.cell(pos);
                let body = under.body().unwrap_or(Body::Crate);
                picture = Picture::body(body, under, false).quads().0;
            }
        }
        self.surface.put(layer, cell, picture);
    }

    #[inline]
    fn has_time(&self) -> bool {
        self.surface.has_time()
    }
}

/// The places of the set bits, the lowest first.
#[inline]
pub fn bits(mut row: u32) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let place = (row != 0).then(|| row.trailing_zeros() as usize)?;
        row &= row - 1;
        Some(place)
    })
}
