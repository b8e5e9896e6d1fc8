//! The level with its rules relaxed: every door open, all that can break broken, and a slab in every pit
//! if there is any slab. What cannot be done here can never be done.

use flagstone_rules::{Board, Body, Cell, Dir, Fixture, Pos, SeamEnd, Stride};

use crate::space::count_fixture;
use crate::space::grid::{Spot, SpotGrid};

/// The distance to what cannot be reached.
pub(crate) const FAR: u16 = u16::MAX;

pub(crate) struct Relaxation {
    pub(crate) grid: SpotGrid,
    /// Whether a body could ever be on each spot.
    pub(crate) can_stand: Vec<bool>,
    /// For each goal, the fewest pushes to it from each spot.
    pub(crate) to_goals: Vec<Vec<u16>>,
    /// Whether a crate on each spot might yet reach a goal.
    pub(crate) reaches_goal: Vec<bool>,
    /// The fewest steps from each spot to an exit; 0 in a level with none.
    pub(crate) to_exit: Vec<u16>,
    /// Whether crates side by side stay in each other's way, as no seam or blast can part them.
    pub(crate) crates_can_jam: bool,
}

impl Relaxation {
    pub(crate) fn of(board: &Board) -> Self {
        let grid = SpotGrid::new(board);
        let has_slabs = !board.loose().is_empty() || board.hand().is_some();
        let takes_slab = |pos: Pos| {
            let cell = board.cell(pos);
            has_slabs && (cell == Cell::PIT || cell.stone().is_some())
        };
        let can_stand = |pos: Pos| {
            let cell = board.cell(pos);
            takes_slab(pos) || cell.is_tile() && cell.fixture().is_none_or(may_clear)
        };
        // Where a seam that can move might have an end, anything may be one step away.
        let seams = board.seams().iter().flatten();
        let moves = |ends: &&[SeamEnd; 2]| ends.iter().any(|end| end.pos().is_none_or(takes_slab));
        let moving_ends: Vec<&SeamEnd> = seams.filter(moves).flatten().collect();
        let is_wild = |pos: Pos| {
            !moving_ends.is_empty() && takes_slab(pos)
                || moving_ends.iter().any(|end| end.pos() == Some(pos))
        };
        let mut walks = Vec::new();
        for (&pos, dir) in grid
            .positions
            .iter()
            .flat_map(|pos| Dir::ALL.map(|dir| (pos, dir)))
        {
            walks.extend(board.next(pos, dir));
            walks.extend(Stride::plain(pos, dir).filter(|_| is_wild(pos)));
        }
        walks.retain(|walk| walk.from != walk.to && can_stand(walk.from) && can_stand(walk.to));
        let (walks_to, pushes_to) = (
            Origins::of(&grid, &walks),
            Origins::of(&grid, &pushes(&grid, &walks)),
        );

        // A fixture on a slab may come to lie on any cell that takes one.
        let fixed = |fixture| {
            let cells = grid.positions.iter().copied();
            cells.filter(move |&pos| board.cell(pos).has(fixture) && !takes_slab(pos))
        };
        let mut to_goals: Vec<Vec<u16>> = fixed(Fixture::Goal)
            .map(|goal| pushes_to.distances(&grid, |pos| pos == goal || is_wild(pos)))
            .collect();
        let to_slab = pushes_to.distances(&grid, |pos| takes_slab(pos) || is_wild(pos));
        to_goals.resize(count_fixture(board, Fixture::Goal), to_slab);
        let exits = count_fixture(board, Fixture::Exit);
        let exit_moves = fixed(Fixture::Exit).count() < exits;
        let to_exit = walks_to.distances(&grid, |pos| {
            exits == 0
                || board.cell(pos).has(Fixture::Exit)
                || exit_moves && takes_slab(pos)
                || is_wild(pos)
        });
        let has_kegs = board
            .pushables()
            .iter()
            .any(|pos| board.cell(pos).body() == Some(Body::Keg));
        Self {
            can_stand: grid
                .positions
                .iter()
                .map(|&pos| can_stand(pos))
                .chain([false])
                .collect(),
            reaches_goal: (0..grid.len())
                .map(|spot| to_goals.iter().any(|to| to[spot] != FAR))
                .collect(),
            to_goals,
            to_exit,
            crates_can_jam: !has_kegs && board.seams().iter().all(Option::is_none),
            grid,
        }
    }
}

const fn may_clear(fixture: Fixture) -> bool {
    fixture.is_flat() || matches!(fixture, Fixture::Door | Fixture::Glass | Fixture::Pillar)
}

/// The walks along which a crate can go, as the player has a way in behind it.
fn pushes(grid: &SpotGrid, walks: &[Stride]) -> Vec<Stride> {
    let mut headings_in = vec![[false; 4]; grid.len()];
    for walk in walks {
        headings_in[usize::from(grid.spot(walk.to))][walk.heading as usize] = true;
    }
    let has_way_in =
        |push: &Stride| headings_in[usize::from(grid.spot(push.from))][push.dir as usize];
    walks.iter().copied().filter(has_way_in).collect()
}

/// For each spot, the spots with a stride to it.
struct Origins(Vec<Vec<Spot>>);

impl Origins {
    fn of(grid: &SpotGrid, strides: &[Stride]) -> Self {
        let mut origins = vec![Vec::new(); grid.len()];
        for stride in strides {
            origins[usize::from(grid.spot(stride.to))].push(grid.spot(stride.from));
        }
        Self(origins)
    }

    /// The fewest strides from each spot to any that is wanted.
    fn distances(&self, grid: &SpotGrid, is_wanted: impl Fn(Pos) -> bool) -> Vec<u16> {
        let mut distances = vec![FAR; grid.len()];
        let mut queue: Vec<Spot> = (0..grid.wall())
            .filter(|&spot| is_wanted(grid.pos(spot)))
            .collect();
        queue
            .iter()
            .for_each(|&spot| distances[usize::from(spot)] = 0);
        let mut done = 0;
        while let Some(&spot) = queue.get(done) {
            done += 1;
            for &origin in &self.0[usize::from(spot)] {
                if distances[usize::from(origin)] == FAR {
                    distances[usize::from(origin)] = distances[usize::from(spot)] + 1;
                    queue.push(origin);
                }
            }
        }
        distances
    }
}
