//! Seeing through seams. Where an end faces wall, the wall gives way to a view of what lies beyond
//! the end, turned by the bend, under a veil that thickens with the distance.
//!
//! Views are in the palettes of unlit cells whatever the light, so they show no floor pattern, and
//! nothing in them changes as the light moves.

use flagstone_art::{BLANK_QUAD, Quad, VEIL};
use flagstone_pack::Look;
use flagstone_rules::{
    Board, Cell, CellSet, Dir, Fixture, MAX_SEAMS, MAX_SIDE, Pos, Power, SeamEnd, Turns,
};

use crate::colour::as_in_view;
use crate::{DOOR_FRAMES, Light, doors, fixtures, marks, terrain};

/// How many cells deep a view can be.
pub const VIEW_DEPTH: usize = 3;

const MAX_ENDS: usize = 2 * MAX_SEAMS;
/// Views can reach off the grid on every side.
const SPAN: usize = MAX_SIDE + 2 * VIEW_DEPTH;

/// A wall cell that shows another cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ViewCell {
    /// Its column, which may be off the grid.
    pub x: i8,
    /// Its row, likewise.
    pub y: i8,
    /// The cell that it shows.
    pub source: Pos,
    /// How far what it shows is turned.
    pub turns: Turns,
    /// The side of the end that it is seen through.
    pub side: Dir,
    /// How many cells lie between it and that end.
    pub depth: u8,
}

/// The line of sight out through one end.
#[derive(Clone, Copy, Debug, Default)]
struct Sightline {
    from: Pos,
    side: Dir,
    /// How many cells it could show, and how many it does once nearer views have theirs.
    reach: u8,
    shown: u8,
    sources: [(Pos, Turns); VIEW_DEPTH],
}

impl Sightline {
    fn trace(board: &Board, near: SeamEnd, far: SeamEnd) -> Self {
        let (Some(from), Some(to), false) = (near.pos(), far.pos(), near.arrival) else {
            return Self::default();
        };
        let mut line = Self {
            from,
            side: near.side,
            ..Self::default()
        };
        let mut next = Some((to, far.side.opposite()));
        for depth in 0..view_reach(board, from, near.side) {
            let Some((pos, heading)) = next else { break };
            line.sources[depth] = (pos, Turns::new(4 + near.side as u8 - heading as u8));
            line.reach += 1;
            if depth + 1 < VIEW_DEPTH {
                next = board.next(pos, heading).map(|way| (way.to, way.heading));
            }
        }
        line
    }

    #[inline]
    fn cell(&self, depth: u8) -> ViewCell {
        let (x, y) = beyond(self.from, self.side, depth);
        let (source, turns) = self.sources[usize::from(depth)];
        ViewCell {
            x: x as i8,
            y: y as i8,
            source,
            turns,
            side: self.side,
            depth,
        }
    }
}

/// The views through all of a board's seams.
#[derive(Clone, Debug)]
pub struct SeamViews {
    /// One for each end, in the order of their pairs.
    lines: [Sightline; MAX_ENDS],
    /// All lines after this many are empty.
    count: usize,
    /// A bit for each cell that is part of a view.
    covered: [u64; SPAN],
}

impl Default for SeamViews {
    fn default() -> Self {
        Self {
            lines: [Sightline::default(); MAX_ENDS],
            count: 0,
            covered: [0; SPAN],
        }
    }
}

impl SeamViews {
    /// The views on this board.
    pub fn new(board: &Board) -> Self {
        let mut views = Self::default();
        views.trace(board, None, |_, _| {});
        views.share_out(board.player(), |_, _| {});
        views
    }

    /// Works out what each end looks on to. Given the `old` board that was last traced, it does
    /// only the views that a moved end bears on. It calls `changed(x, y)` for each cell of a view
    /// that it closes or replaces. A new view shows after [`share_out`](Self::share_out).
    #[inline(never)]
    pub fn trace(&mut self, board: &Board, old: Option<&Board>, mut changed: impl FnMut(i32, i32)) {
        let (mut moved_pairs, mut touched) = (0_u32, CellSet::EMPTY);
        for (pair, is) in board.seams().iter().enumerate() {
            let was = old.map(|old| &old.seams()[pair]);
            if was != Some(is) {
                moved_pairs |= 1 << pair;
                for end in was.into_iter().chain([is]).flatten().flatten() {
                    if let Some(pos) = end.pos() {
                        touched.insert(pos);
                    }
                }
            }
        }
        self.count = 0;
        for (index, line) in self.lines.iter_mut().enumerate() {
            let mut passed = line.sources[..line.reach.into()].iter();
            if moved_pairs >> (index / 2) & 1 != 0 || passed.any(|&(pos, _)| touched.contains(pos))
            {
                for depth in 0..line.shown {
                    let (x, y) = beyond(line.from, line.side, depth);
                    changed(x, y);
                }
                *line = match &board.seams()[index / 2] {
                    Some(ends) => Sightline::trace(board, ends[index % 2], ends[1 - index % 2]),
                    None => Sightline::default(),
                };
            }
            if line.reach > 0 {
                self.count = index + 1;
            }
        }
    }

    /// Gives each cell that several views reach to the nearest end. Of ends equally near, one at
    /// the player's feet wins, and then the lowest pair. It calls `changed(x, y)` for each cell
    /// that a view gains or loses.
    pub fn share_out(&mut self, player: Pos, mut changed: impl FnMut(i32, i32)) {
        let lines = &mut self.lines[..self.count];
        let mut shown = [0; MAX_ENDS];
        self.covered.fill(0);
        for depth in 0..VIEW_DEPTH as u8 {
            for is_at_feet in [true, false] {
                for (line, shown) in lines.iter().zip(&mut shown) {
                    if (line.from == player) == is_at_feet && *shown == depth && depth < line.reach
                    {
                        let (x, y) = beyond(line.from, line.side, depth);
                        let row = &mut self.covered[(y + VIEW_DEPTH as i32) as usize];
                        let bit = 1 << (x + VIEW_DEPTH as i32);
                        *shown += u8::from(*row & bit == 0);
                        *row |= bit;
                    }
                }
            }
        }
        for (line, shown) in lines.iter_mut().zip(shown) {
            for depth in line.shown.min(shown)..line.shown.max(shown) {
                let (x, y) = beyond(line.from, line.side, depth);
                changed(x, y);
            }
            line.shown = shown;
        }
    }

    /// Whether any view is cut short by another. If not, the player's place makes no difference.
    pub fn overlap(&self) -> bool {
        self.lines[..self.count]
            .iter()
            .any(|line| line.shown < line.reach)
    }

    /// The view on a cell, for any `x` and `y`.
    #[inline]
    pub fn at(&self, x: i32, y: i32) -> Option<ViewCell> {
        self.covers(x, y).then(|| self.find(x, y))?
    }

    /// Background 3 for a cell with no view on it: [`ground`](crate::ground), but that a corner of
    /// wall left standing between two views sinks into the mass behind the room.
    #[inline]
    pub fn ground(&self, board: &Board, look: &Look, light: Light, x: i32, y: i32) -> Quad {
        let is_stranded = !self.is_empty()
            && (self.covers(x - 1, y) || self.covers(x + 1, y))
            && (self.covers(x, y - 1) || self.covers(x, y + 1))
            && is_buried(board, x, y);
        // All is mass far off the grid, and whole grids away the weathering repeats.
        let away = if is_stranded { 2 * MAX_SIDE as i32 } else { 0 };
        terrain::ground(board, look, light, x + away, y)
    }

    #[inline]
    fn covers(&self, x: i32, y: i32) -> bool {
        let place = |at: i32| at.wrapping_add(VIEW_DEPTH as i32) as usize;
        let row = self.covered.get(place(y)).copied().unwrap_or(0);
        row != 0 && place(x) < SPAN && row >> place(x) & 1 != 0
    }

    fn find(&self, x: i32, y: i32) -> Option<ViewCell> {
        self.lines[..self.count].iter().find_map(|line| {
            let (dx, dy) = (x - line.from.x() as i32, y - line.from.y() as i32);
            if dx != 0 && dy != 0 {
                return None;
            }
            let depth = (dx.abs() + dy.abs() - 1) as u8;
            let is_on = depth < line.shown && beyond(line.from, line.side, depth) == (x, y);
            is_on.then(|| line.cell(depth))
        })
    }

    /// Whether there is no view at all.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// Every cell of every view, the nearest to their ends first.
    pub fn cells(&self) -> impl Iterator<Item = ViewCell> + '_ {
        (0..VIEW_DEPTH as u8).flat_map(|depth| {
            let lines = self.lines[..self.count].iter();
            lines
                .filter(move |line| depth < line.shown)
                .map(move |line| line.cell(depth))
        })
    }

    /// Visits those of the [`cells`](Self::cells) that show one of these `sources`.
    #[inline]
    pub fn for_each_showing(&self, sources: &CellSet, mut visit: impl FnMut(ViewCell)) {
        for depth in 0..VIEW_DEPTH as u8 {
            for line in &self.lines[..self.count] {
                if depth < line.shown && sources.contains(line.sources[usize::from(depth)].0) {
                    visit(line.cell(depth));
                }
            }
        }
    }
}

/// How many cells of wall a view could take beyond that side of a cell. Past the first, it leaves
/// alone any wall that bounds a real cell, so that every room keeps its outline.
pub fn view_reach(board: &Board, from: Pos, side: Dir) -> usize {
    let is_free = |&depth: &u8| match beyond(from, side, depth) {
        (x, y) if depth == 0 => board.cell_at(x, y) == Cell::WALL,
        (x, y) => is_buried(board, x, y),
    };
    (0..VIEW_DEPTH as u8).take_while(is_free).count()
}

/// Whether a cell is wall, with wall on all four sides.
fn is_buried(board: &Board, x: i32, y: i32) -> bool {
    let cells = [(x, y), (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
    cells
        .into_iter()
        .all(|(x, y)| board.cell_at(x, y) == Cell::WALL)
}

#[inline]
fn beyond(from: Pos, side: Dir, depth: u8) -> (i32, i32) {
    let (x, y, distance) = (from.x() as i32, from.y() as i32, i32::from(depth) + 1);
    match side {
        Dir::North => (x, y - distance),
        Dir::East => (x + distance, y),
        Dir::South => (x, y + distance),
        Dir::West => (x - distance, y),
    }
}

impl ViewCell {
    /// Background 3.
    pub fn ground(self, board: &Board, look: &Look) -> Quad {
        as_in_view(terrain::turned_ground(board, look, self.source, self.turns))
    }

    /// Background 2: the beam if there is one, as the veil has the beams' own layer, and otherwise
    /// the fixture. `openness` is the picture of a door or stairs on the move.
    pub fn contents(self, board: &Board, power: &Power, openness: Option<u8>) -> Quad {
        if self.has_beam(power) {
            return marks::turned_beam(board, power, self.source, self.turns);
        }
        let Some((fixture, is_active)) = self.fixture(board, power) else {
            return BLANK_QUAD;
        };
        let at_rest = (fixture == Fixture::Door).then(|| u8::from(is_active) * (DOOR_FRAMES - 1));
        let opening =
            |gap| doors::turned_opening(board, self.source, self.turns, gap, Light::Unlit);
        openness
            .or(at_rest)
            .and_then(opening)
            .unwrap_or_else(|| fixtures::fixture(fixture, is_active, Light::Unlit))
    }

    /// The fixture that a beam has displaced from background 2, and whether it is active. It is
    /// drawn as a sprite.
    pub fn fixture_under_beam(self, board: &Board, power: &Power) -> Option<(Fixture, bool)> {
        self.has_beam(power).then(|| self.fixture(board, power))?
    }

    /// Background 1: the veil. It keeps a strip of wall on each side that a real cell is closed on.
    pub fn veil(self, board: &Board) -> Quad {
        let walls = Dir::ALL.map(|side| {
            let by = side.offset();
            Pos::at((self.x + by.x).into(), (self.y + by.y).into()).is_some_and(|pos| {
                let leads_away = || {
                    board
                        .next(pos, side.opposite())
                        .is_some_and(|way| way.through_seam)
                };
                side != self.side.opposite() && board.cell(pos) != Cell::WALL && !leads_away()
            })
        });
        let quarter = |across: Dir, down: Dir| {
            let is_far = self.side == across || self.side == down;
            let wall = |side: Dir, place| usize::from(walls[side as usize]) * place;
            let column = wall(across, 1 + usize::from(across == Dir::East))
                + 3 * wall(down, 1 + usize::from(down == Dir::South));
            let row = 2 * usize::from(self.depth) + usize::from(is_far);
            VEIL.tile(column, row)
        };
        [
            quarter(Dir::West, Dir::North),
            quarter(Dir::East, Dir::North),
            quarter(Dir::West, Dir::South),
            quarter(Dir::East, Dir::South),
        ]
    }

    #[inline]
    fn has_beam(self, power: &Power) -> bool {
        power.has_beams() && power.is_reached_by_beam(self.source)
    }

    fn fixture(self, board: &Board, power: &Power) -> Option<(Fixture, bool)> {
        let fixture = board.cell(self.source).fixture()?.turned(self.turns);
        Some((fixture, fixtures::is_active(board, power, self.source)))
    }
}
