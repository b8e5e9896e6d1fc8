//! Slabs: finding one on the board, taking it in hand, turning it and putting it down.

use arrayvec::ArrayVec;

use crate::{
    Board, Cell, CellSet, Dir, EndPlace, Fixture, Ground, MAX_LOOSE, Offset, Pos, Stone, Turns,
};

/// One tile of the carried slab.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SlabTile {
    /// Where it lies from the handle.
    pub offset: Offset,
    /// What rides on it.
    pub fixture: Option<Fixture>,
}

/// How one tile of the carried slab would land.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// On a pit.
    Fits,
    /// On anything else.
    Blocked,
    /// On a pit, beside its own stone.
    Fuses,
}

/// The slab in the player's hand. Its seam ends are among the board's [`Board::seams`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Slab {
    stone: Stone,
    /// In reading order, so that equal slabs compare equal however they came to be held.
    tiles: ArrayVec<SlabTile, MAX_LOOSE>,
}

impl Slab {
    /// A slab of these tiles, in any order.
    ///
    /// # Panics
    /// With more than [`MAX_LOOSE`] tiles.
    pub fn new(stone: Stone, tiles: impl IntoIterator<Item = SlabTile>) -> Self {
        let mut slab = Self {
            stone,
            tiles: tiles.into_iter().collect(),
        };
        slab.sort();
        slab
    }

    /// What it is made of.
    #[inline]
    pub fn stone(&self) -> Stone {
        self.stone
    }

    /// Its tiles in reading order.
    #[inline]
    pub fn tiles(&self) -> &[SlabTile] {
        &self.tiles
    }

    /// Which of [`Slab::tiles`] lies there.
    pub fn index_of(&self, offset: Offset) -> Option<usize> {
        self.tiles
            .binary_search_by_key(&offset, |tile| tile.offset)
            .ok()
    }

    /// Whether this fixture rides on it.
    pub fn has(&self, fixture: Fixture) -> bool {
        self.tiles.iter().any(|tile| tile.fixture == Some(fixture))
    }

    /// Turns it around its handle.
    pub fn turn(&mut self, turns: Turns) {
        for tile in &mut self.tiles {
            tile.offset = tile.offset.turned(turns);
            tile.fixture = tile.fixture.map(|fixture| fixture.turned(turns));
        }
        self.sort();
    }

    /// Whether it is one piece that would go on the grid, with a handle and no tile twice.
    pub(crate) fn could_be_lifted(&self) -> bool {
        let offsets = || self.tiles.iter().map(|tile| tile.offset);
        let left = offsets().map(|it| it.x).min().unwrap_or(0);
        let top = offsets().map(|it| it.y).min().unwrap_or(0);
        let on_grid = |Offset { x, y }| {
            Pos::at(
                i32::from(x) - i32::from(left),
                i32::from(y) - i32::from(top),
            )
        };
        let cells: CellSet = offsets().filter_map(on_grid).collect();
        let handle = on_grid(Offset::default()).filter(|&pos| cells.contains(pos));
        handle.is_some_and(|handle| {
            joined_cells(handle, |pos| cells.contains(pos)).len() == self.tiles.len()
        })
    }

    fn sort(&mut self) {
        self.tiles.sort_unstable_by_key(|tile| tile.offset);
    }
}

/// The cells joined to `start` side to side on the plain grid, among those that `belongs` allows.
pub(crate) fn joined_cells(start: Pos, belongs: impl Fn(Pos) -> bool) -> CellSet {
    let mut cells = CellSet::EMPTY;
    let mut to_visit = ArrayVec::<Pos, { Pos::COUNT }>::new();
    cells.insert(start);
    to_visit.push(start);
    while let Some(pos) = to_visit.pop() {
        for dir in Dir::ALL {
            if let Some(next) = pos.neighbour(dir)
                && belongs(next)
                && cells.insert(next)
            {
                to_visit.push(next);
            }
        }
    }
    cells
}

impl Board {
    /// The cells of the slab that has a tile at `pos`; none if that is no loose tile.
    pub fn slab_at(&self, pos: Pos) -> CellSet {
        match self.cell(pos).ground() {
            ground @ Ground::Loose(_) => {
                joined_cells(pos, |next| self.cell(next).ground() == ground)
            }
            _ => CellSet::EMPTY,
        }
    }

    /// How a tile of the carried slab would land on this cell.
    #[inline]
    pub fn fit(&self, pos: Pos) -> Fit {
        let is_same_stone = |next| {
            let stone = self.cell(next).stone();
            self.hand().is_some_and(|slab| stone == Some(slab.stone))
        };
        let fuses_towards = |&dir: &Dir| pos.neighbour(dir).is_some_and(is_same_stone);
        if self.cell(pos).ground() != Ground::Pit {
            Fit::Blocked
        } else if Dir::ALL.iter().any(fuses_towards) {
            Fit::Fuses
        } else {
            Fit::Fits
        }
    }

    /// Takes these loose tiles in hand, leaving pits.
    pub(crate) fn pick_up(&mut self, cells: &CellSet, handle: Pos) {
        let stone = self
            .cell(handle)
            .stone()
            .expect("the handle is a loose tile");
        let (mut tiles, mut has_ends) = (ArrayVec::new(), false);
        for pos in cells.iter() {
            has_ends |= self.has_seam_end(pos);
            let fixture = self.cell(pos).fixture();
            tiles.push(SlabTile {
                offset: pos.offset_from(handle),
                fixture,
            });
            self.set(pos, Cell::PIT);
        }
        self.hand = Some(Slab { stone, tiles });
        if !has_ends {
            return;
        }
        self.move_seam_ends(|end| {
            if let Some(pos) = end.pos().filter(|&pos| cells.contains(pos)) {
                end.place = EndPlace::Hand(pos.offset_from(handle));
            }
        });
    }

    /// Puts the carried slab where it is known to fit.
    pub(crate) fn put_down(&mut self, handle: Pos) {
        let Some(slab) = self.hand.take() else { return };
        let landing = |offset| handle.moved(offset).expect("the slab fits");
        let bare = Cell::new(Ground::Loose(slab.stone));
        for tile in slab.tiles() {
            self.set(landing(tile.offset), bare.with_fixture(tile.fixture));
        }
        if self.carries_seam_end {
            self.move_seam_ends(|end| {
                if let EndPlace::Hand(offset) = end.place {
                    end.place = EndPlace::Board(landing(offset));
                }
            });
        }
    }

    /// Turns the carried slab, if any, with all that rides on it.
    #[inline]
    pub(crate) fn turn_hand(&mut self, turns: Turns) {
        if turns != Turns::NONE
            && let Some(slab) = &mut self.hand
        {
            slab.turn(turns);
            if self.carries_seam_end {
                self.move_seam_ends(|end| end.turn_with_hand(turns));
            }
        }
    }
}
