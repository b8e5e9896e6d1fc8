//! The state of a puzzle.

use core::fmt;

use crate::{Body, Cell, CellSet, Fixture, MAX_SEAMS, MAX_SIDE, Pos, SeamEnd, Slab};

/// The cells, the seams and the slab in hand: all that an action changes and undo restores.
///
/// Any board can be built, so that a level's faults can all be reported together. Play only on
/// one that has no [`Board::faults`].
#[derive(PartialEq, Eq, Hash)]
pub struct Board {
    cells: [Cell; Pos::COUNT],
    width: u8,
    height: u8,
    pub(crate) seams: [Option<[SeamEnd; 2]>; MAX_SEAMS],
    pub(crate) hand: Option<Slab>,

    // The rest follows from the above. It is kept up to date so that no step scans the grid.
    player: Pos,
    empty_goals: u16,
    pub(crate) exits: u16,
    pushables: CellSet,
    loose: CellSet,
    pub(crate) sources: CellSet,
    pub(crate) runes: CellSet,
    pub(crate) seam_cells: CellSet,
    pub(crate) carries_seam_end: bool,
}

clone_in_place!(Board {
    cells,
    width,
    height,
    seams,
    hand,
    player,
    empty_goals,
    exits,
    pushables,
    loose,
    sources,
    runes,
    seam_cells,
    carries_seam_end
});

impl Board {
    /// A board of walls.
    ///
    /// # Panics
    /// If a side is over [`MAX_SIDE`].
    pub const fn new(width: usize, height: usize) -> Self {
        assert!(
            width <= MAX_SIDE && height <= MAX_SIDE,
            "a board larger than the grid"
        );
        Self {
            cells: [Cell::WALL; Pos::COUNT],
            width: width as u8,
            height: height as u8,
            seams: [None; MAX_SEAMS],
            hand: None,
            player: Pos::new(0, 0),
            empty_goals: 0,
            exits: 0,
            pushables: CellSet::EMPTY,
            loose: CellSet::EMPTY,
            sources: CellSet::EMPTY,
            runes: CellSet::EMPTY,
            seam_cells: CellSet::EMPTY,
            carries_seam_end: false,
        }
    }

    /// Becomes a board of walls. Never inlined, so that a board passing through the stack is not
    /// there for long.
    #[inline(never)]
    pub(crate) fn reset(&mut self, width: usize, height: usize) {
        *self = Self::new(width, height);
    }

    /// Its columns.
    #[inline]
    pub const fn width(&self) -> usize {
        self.width as usize
    }

    /// Its rows.
    #[inline]
    pub const fn height(&self) -> usize {
        self.height as usize
    }

    /// Its cells' positions in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<> {
        let width = self.width();
        (0..self.height()).flat_map(move |y| (0..width).map(move |x| Pos::new(x, y)))
    }

    /// What is at `pos`. Beyond the board's width and height, that is wall.
    #[inline]
    pub const fn cell(&self, pos: Pos) -> Cell {
        self.cells[pos.index()]
    }

    /// Like [`Board::cell`], for any coordinates at all.
    #[inline]
    pub const fn cell_at(&self, x: i32, y: i32) -> Cell {
        match Pos::at(x, y) {
            Some(pos) => self.cell(pos),
            None => Cell::WALL,
        }
    }

    /// Every cell of the grid, by [`Pos::index`].
    #[inline]
    pub const fn cells(&self) -> &[Cell; Pos::COUNT] {
        &self.cells
    }

    /// Replaces a cell within the board's width and height.
    pub fn set(&mut self, pos: Pos, cell: Cell) {
        debug_assert!(
            pos.x() < self.width() && pos.y() < self.height(),
            "{pos} is outside"
        );
        let old = self.cell(pos);
        self.exits =
            self.exits + u16::from(cell.has(Fixture::Exit)) - u16::from(old.has(Fixture::Exit));
        self.loose.set(pos, cell.stone().is_some());
        self.runes
            .set(pos, matches!(cell.fixture(), Some(Fixture::Rune(_))));
        self.store(pos, cell);
    }

    /// Replaces the body on a cell.
    #[inline]
    pub fn set_body(&mut self, pos: Pos, body: Option<Body>) {
        self.store(pos, self.cell(pos).with_body(body));
    }

    /// Replaces the fixture of a cell.
    pub fn set_fixture(&mut self, pos: Pos, fixture: Option<Fixture>) {
        self.set(pos, self.cell(pos).with_fixture(fixture));
    }

    /// Stores a cell, and updates whatever can depend on its body.
    #[inline]
    fn store(&mut self, pos: Pos, cell: Cell) {
        let is_empty_goal =
            |cell: Cell| u16::from(cell.has(Fixture::Goal) && cell.body() != Some(Body::Crate));
        self.empty_goals = self.empty_goals + is_empty_goal(cell) - is_empty_goal(self.cell(pos));
        let body = cell.body();
        if body == Some(Body::Player) {
            self.player = pos;
        }
        self.pushables
            .set(pos, matches!(body, Some(Body::Crate | Body::Keg)));
        let is_pressed = cell.has(Fixture::Button) && body.is_some();
        self.sources.set(
            pos,
            is_pressed || cell.has(Fixture::Battery) || cell.has(Fixture::Switch(true)),
        );
        self.cells[pos.index()] = cell;
    }

    /// Where the player was last put.
    #[inline]
    pub const fn player(&self) -> Pos {
        self.player
    }

    /// The slab that the player carries.
    #[inline]
    pub const fn hand(&self) -> Option<&Slab> {
        self.hand.as_ref()
    }

    /// Replaces the carried slab. Seam ends on it are set with [`Board::set_seam`].
    pub fn set_hand(&mut self, slab: Option<Slab>) {
        self.hand = slab;
    }

    /// The cells with a crate or a keg.
    #[inline]
    pub const fn pushables(&self) -> &CellSet {
        &self.pushables
    }

    /// The loose tiles on the board.
    #[inline]
    pub const fn loose(&self) -> &CellSet {
        &self.loose
    }

    /// How many goals on the board have no crate.
    #[inline]
    pub const fn empty_goals(&self) -> usize {
        self.empty_goals as usize
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::new(0, 0)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "{}×{} board, holding {:?}",
            self.width, self.height, self.hand
        )?;
        for pos in self.positions().filter(|&pos| self.cell(pos) != Cell::WALL) {
            writeln!(f, "  {pos} {:?}", self.cell(pos))?;
        }
        self.seams
            .iter()
            .flatten()
            .try_for_each(|ends| writeln!(f, "  {ends:?}"))
    }
}
