//! Valid levels in which anything can happen, and a player who tries everything.

use fastrand::Rng;
use flagstone_rules::{
    Action, Arms, Board, Body, Cell, Deed, Dir, Fixture, GLYPHS, Ground, MAX_BODIES, MAX_BREAKABLE,
    MAX_EMITTERS, MAX_LOOSE, MAX_SEAMS, MAX_SIDE, Pos, Room, SeamEnd, Slant, Stone,
};

/// How many of each thing a level gets.
#[derive(Default)]
struct Stock {
    walls_and_pits: usize,
    loose: usize,
    bodies: usize,
    breakable: usize,
    emitters: usize,
    other_fixtures: usize,
    seams: usize,
}

/// A small valid level, so dense that random play soon meets every mechanic.
pub fn random_level(rng: &mut Rng) -> Board {
    let (width, height) = (rng.usize(4..=8), rng.usize(4..=7));
    random_level_of_size(rng, width, height)
}

/// As [`random_level`], of at most 120 cells.
pub fn random_level_of_size(rng: &mut Rng, width: usize, height: usize) -> Board {
    let share = |rng: &mut Rng, part: usize| rng.usize(..=width * height / part);
    first_valid(|| {
        let stock = Stock {
            walls_and_pits: share(rng, 3),
            loose: share(rng, 2),
            bodies: share(rng, 6),
            breakable: share(rng, 10),
            emitters: share(rng, 12),
            other_fixtures: share(rng, 3),
            seams: rng.usize(..=6),
        };
        scatter(rng, width, height, &stock)
    })
}

/// A valid level that is at every limit at once.
pub fn crowded_level(rng: &mut Rng) -> Board {
    let stock = Stock {
        walls_and_pits: 200,
        loose: MAX_LOOSE,
        bodies: MAX_BODIES,
        breakable: MAX_BREAKABLE,
        emitters: MAX_EMITTERS,
        other_fixtures: 300,
        seams: MAX_SEAMS,
    };
    first_valid(|| scatter(rng, MAX_SIDE, MAX_SIDE, &stock))
}

/// A valid level that is at every limit within sight of the player, who stands between one slab
/// of all the loose tiles and a pit that it fits.
pub fn dense_level(rng: &mut Rng) -> Board {
    first_valid(|| gather(rng))
}

/// Any action, but most often one that does more than walk, and seldom one that is refused.
pub fn lively_action(rng: &mut Rng, room: &Room) -> Action {
    let mut actions: Vec<_> = (0..Action::COUNT).filter_map(Action::from_byte).collect();
    rng.shuffle(&mut actions);
    let mood = rng.u8(..10);
    let suits = |action: &&Action| match room.judge(**action) {
        Ok(Deed::Walk(_)) => mood >= 4,
        Ok(_) => mood < 6,
        Err(_) => mood == 0,
    };
    *actions.iter().find(suits).unwrap_or(&actions[0])
}

fn first_valid(make: impl FnMut() -> Option<Board>) -> Board {
    let mut tries = std::iter::repeat_with(make).flatten();
    tries.find(Board::is_valid).expect("the tries never end")
}

fn scatter(rng: &mut Rng, width: usize, height: usize, stock: &Stock) -> Option<Board> {
    let mut board = Board::new(width, height);
    let mut cells: Vec<Pos> = board.positions().collect();
    cells.iter().for_each(|&pos| board.set(pos, Cell::FLOOR));
    rng.shuffle(&mut cells);
    for pos in cells.drain(..stock.walls_and_pits) {
        board.set(
            pos,
            if rng.u8(..4) == 0 {
                Cell::WALL
            } else {
                Cell::PIT
            },
        );
    }
    for &pos in cells.get(..stock.loose)? {
        let stone = rng.choice([Stone::Sand, Stone::Sand, Stone::Jade, Stone::Iron])?;
        board.set(pos, Cell::new(Ground::Loose(stone)));
    }
    add_fixtures(rng, &mut board, &mut cells, stock)?;
    switch_emitters(rng, &mut board)?;
    add_bodies(rng, &mut board, &mut cells, stock.bodies)?;
    add_seams(rng, &mut board, &cells, stock.seams);
    Some(board)
}

fn gather(rng: &mut Rng) -> Option<Board> {
    let (player, mut board) = (Pos::new(15, 15), Board::new(MAX_SIDE, MAX_SIDE));
    let stone = rng.choice([Stone::Sand, Stone::Jade, Stone::Iron])?;
    let (mut slab, mut floor) = (Vec::new(), Vec::new());
    for pos in board.positions() {
        let cell = match (pos.x(), pos.y()) {
            (16..25, 11..20) => Cell::PIT,
            (15, 12..19) => Cell::FLOOR,
            (7..15, 13..19) => {
                slab.push(pos);
                Cell::new(Ground::Loose(stone)).with_fixture(Some(unlimited_fixture(rng)?))
            }
            _ => {
                floor.push(pos);
                Cell::FLOOR.with_fixture(rng.bool().then_some(Fixture::Cable(Arms::from_bits(15))))
            }
        };
        board.set(pos, cell);
    }
    floor.sort_by_key(|pos| pos.x().abs_diff(player.x()) + 2 * pos.y().abs_diff(player.y()));
    let stock = Stock {
        breakable: MAX_BREAKABLE,
        emitters: MAX_EMITTERS,
        other_fixtures: 200,
        ..Stock::default()
    };
    let in_sight = [&slab[..], &floor[..60]].concat();
    let near = &mut floor[..450];
    add_fixtures(rng, &mut board, near, &stock)?;
    switch_emitters(rng, &mut board)?;
    add_bodies(rng, &mut board, near, MAX_BODIES)?;
    board.set_body(board.player(), None);
    board.set_body(player, Some(Body::Player));
    add_seams(rng, &mut board, &in_sight, MAX_SEAMS);
    assert_eq!(board.loose().len(), MAX_LOOSE);
    Some(board)
}

fn add_fixtures(rng: &mut Rng, board: &mut Board, cells: &mut [Pos], stock: &Stock) -> Option<()> {
    let mut fixtures = vec![rng.choice([Fixture::Goal, Fixture::Exit])?];
    for _ in 0..stock.breakable {
        fixtures.push(rng.choice([Fixture::Glass, Fixture::Glass, Fixture::Pillar])?);
    }
    for _ in 0..stock.emitters {
        fixtures.push(Fixture::Emitter(rng.choice(Dir::ALL)?));
    }
    for _ in 0..stock.other_fixtures {
        fixtures.push(unlimited_fixture(rng)?);
    }
    rng.shuffle(cells);
    for (&pos, &fixture) in cells.get(..fixtures.len())?.iter().zip(&fixtures) {
        board.set_fixture(pos, Some(fixture));
    }
    Some(())
}

/// Left to chance, hardly any emitter would ever fire.
fn switch_emitters(rng: &mut Rng, board: &mut Board) -> Option<()> {
    for pos in board.positions() {
        if let Some(Fixture::Emitter(dir)) = board.cell(pos).fixture()
            && let Some(behind) = pos.neighbour(dir.opposite())
            && board.cell(behind).is_tile()
            && board.cell(behind).fixture().is_none()
        {
            let sources = [
                Fixture::Switch(false),
                Fixture::Switch(true),
                Fixture::Button,
            ];
            board.set_fixture(behind, Some(rng.choice(sources)?));
        }
    }
    Some(())
}

fn unlimited_fixture(rng: &mut Rng) -> Option<Fixture> {
    let choices = [
        Fixture::Button,
        Fixture::Button,
        Fixture::Cable(Arms::from_bits(rng.u8(1..16))),
        Fixture::Cable(Arms::from_bits(15)),
        Fixture::Rune(rng.u8(..GLYPHS)),
        Fixture::Rune(0),
        Fixture::Battery,
        Fixture::Switch(rng.bool()),
        Fixture::Receiver,
        Fixture::Mirror(rng.choice([Slant::Rising, Slant::Falling])?),
        Fixture::Railing,
        Fixture::Lamp,
        Fixture::Door,
    ];
    rng.choice(choices)
}

fn add_bodies(rng: &mut Rng, board: &mut Board, cells: &mut [Pos], count: usize) -> Option<()> {
    rng.shuffle(cells);
    let holds_body = |fixture: Fixture| fixture.is_flat() || fixture == Fixture::Door;
    let mut free = cells.to_vec();
    free.retain(|&pos| board.cell(pos).fixture().is_none_or(holds_body));
    board.set_body(free.pop()?, Some(Body::Player));
    for _ in 0..count {
        board.set_body(free.pop()?, rng.choice([Body::Crate, Body::Keg]));
    }
    Some(())
}

fn add_seams(rng: &mut Rng, board: &mut Board, cells: &[Pos], count: usize) {
    let sides = cells
        .iter()
        .flat_map(|&pos| Dir::ALL.map(|side| (pos, side)));
    let mut sides: Vec<_> = sides.collect();
    rng.shuffle(&mut sides);
    for (pair, [near, far]) in sides.as_chunks().0.iter().take(count).enumerate() {
        let ends = [
            SeamEnd::new(near.0, near.1, false),
            SeamEnd::new(far.0, far.1, rng.u8(..3) == 0),
        ];
        board.set_seam(pair, Some(ends));
    }
}
