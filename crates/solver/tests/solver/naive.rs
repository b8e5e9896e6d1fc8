//! Every board that single steps can reach, found with no cleverness at all.

use std::collections::{HashMap, VecDeque};

use fastrand::Rng;
use flagstone_rules::{Action, Board, Body, Cell, Dir, Fixture, Ground, Pos, Room, SeamEnd, Stone};
use flagstone_samples::random_level;

pub struct Arrow {
    pub action: Action,
    pub to: usize,
    pub is_change: bool,
}

/// The start is board 0.
pub struct Naive {
    pub boards: Vec<Board>,
    pub arrows: Vec<Vec<Arrow>>,
    numbers: HashMap<Vec<u8>, usize>,
}

fn bytes(board: &Board) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(256);
    board.write_bytes(|byte| bytes.push(byte));
    bytes
}

impl Naive {
    /// `None` if there are more boards than that.
    pub fn of(start: &Board, most_boards: usize) -> Option<Self> {
        let mut naive = Self {
            boards: vec![start.clone()],
            arrows: Vec::new(),
            numbers: HashMap::from([(bytes(start), 0)]),
        };
        while let Some(board) = naive.boards.get(naive.arrows.len()) {
            let mut room = Room::new(board.clone());
            let mut arrows = Vec::new();
            for action in (0..Action::COUNT).filter_map(Action::from_byte) {
                let Ok(step) = room.act(action) else { continue };
                let to = *naive.numbers.entry(bytes(room.board())).or_insert_with(|| {
                    naive.boards.push(room.board().clone());
                    naive.boards.len() - 1
                });
                arrows.push(Arrow {
                    action,
                    to,
                    is_change: step.is_change,
                });
                room.take_back(&step);
            }
            naive.arrows.push(arrows);
            if naive.boards.len() > most_boards {
                return None;
            }
        }
        Some(naive)
    }

    pub fn number_of(&self, board: &Board) -> usize {
        self.numbers[&bytes(board)]
    }

    /// For each board, the least that a win costs. An arrow with no cost is forbidden.
    pub fn costs_to_win(&self, cost: impl Fn(usize, usize) -> Option<usize>) -> Vec<Option<usize>> {
        let mut sources = vec![Vec::new(); self.boards.len()];
        for (from, arrows) in self.arrows.iter().enumerate() {
            for (index, arrow) in arrows.iter().enumerate() {
                sources[arrow.to].extend(cost(from, index).map(|cost| (from, cost)));
            }
        }
        let mut costs: Vec<_> = self
            .boards
            .iter()
            .map(|it| it.is_solved().then_some(0))
            .collect();
        let mut queue: VecDeque<usize> =
            (0..costs.len()).filter(|&it| costs[it].is_some()).collect();
        while let Some(board) = queue.pop_front() {
            for &(from, cost) in &sources[board] {
                let total = costs[board].unwrap() + cost;
                if costs[from].is_none_or(|known| total < known) {
                    costs[from] = Some(total);
                    queue.push_back(from);
                }
            }
        }
        costs
    }

    pub fn fewest_steps(&self) -> Option<usize> {
        self.costs_to_win(|_, _| Some(1))[0]
    }

    pub fn changes_to_win(&self) -> Vec<Option<usize>> {
        self.costs_to_win(|from, index| Some(self.arrows[from][index].is_change.into()))
    }
}

/// Seeded levels that are small enough to search naively.
pub fn small_levels(seed: u64, most_boards: usize) -> impl Iterator<Item = (Board, Naive)> {
    let mut rng = Rng::with_seed(seed);
    let mut next_level = move || match rng.u8(..3) {
        0 => sparse_level(&mut rng),
        _ => cropped(&random_level(&mut rng), &mut rng),
    };
    std::iter::repeat_with(move || {
        let board = Some(next_level()).filter(Board::is_valid)?;
        let naive = Naive::of(&board, most_boards).filter(|naive| naive.boards.len() > 10)?;
        Some((board, naive))
    })
    .flatten()
}

/// Walls off all but a few cells around the player, and makes sure of something to win.
fn cropped(level: &Board, rng: &mut Rng) -> Board {
    let (mut board, player) = (level.clone(), level.player());
    let (left, top) = (
        player.x().saturating_sub(rng.usize(..4)),
        player.y().saturating_sub(rng.usize(..4)),
    );
    let is_kept =
        |pos: Pos| (left..left + 5).contains(&pos.x()) && (top..top + 4).contains(&pos.y());
    for pos in level.positions().filter(|&pos| !is_kept(pos)) {
        board.set(pos, Cell::WALL);
    }
    for (pair, ends) in level.seams().iter().enumerate() {
        board.set_seam(
            pair,
            ends.filter(|ends| ends.iter().all(|end| end.pos().is_some_and(is_kept))),
        );
    }
    let tiles: Vec<Pos> = board
        .positions()
        .filter(|&pos| board.cell(pos).is_tile())
        .collect();
    board.set_fixture(
        rng.choice(tiles).unwrap(),
        rng.choice([Fixture::Goal, Fixture::Exit]),
    );
    board
}

/// Crates, slabs and seams with room to move, which the dense levels seldom have.
fn sparse_level(rng: &mut Rng) -> Board {
    let mut board = Board::new(rng.usize(3..=5), rng.usize(3..=4));
    let (pits, loose) = rng.choice([(0, 0), (3, 2), (4, 4)]).unwrap();
    for pos in board.positions() {
        let stone = rng.choice([Stone::Sand, Stone::Jade, Stone::Iron]).unwrap();
        let cell = match rng.u8(..16) {
            0 => Cell::WALL,
            roll if roll <= pits => Cell::PIT,
            roll if roll <= pits + loose => Cell::new(Ground::Loose(stone)),
            _ => Cell::FLOOR,
        };
        board.set(pos, cell);
    }
    let tiles: Vec<Pos> = board
        .positions()
        .filter(|&pos| board.cell(pos).is_tile())
        .collect();
    let tile = |rng: &mut Rng| rng.choice(&tiles).copied().unwrap_or_default();
    for _ in 0..rng.u8(..=3) {
        board.set_body(tile(rng), Some(Body::Crate));
        board.set_fixture(tile(rng), Some(Fixture::Goal).filter(|_| rng.u8(..4) > 0));
    }
    board.set_fixture(tile(rng), Some(Fixture::Exit).filter(|_| rng.bool()));
    board.set_body(tile(rng), Some(Body::Player));
    for pair in 0..rng.usize(..=2) {
        let ends = [false, rng.u8(..4) == 0]
            .map(|arrival| SeamEnd::new(tile(rng), Dir::from_bits(rng.u8(..)), arrival));
        board.set_seam(pair, Some(ends));
    }
    board
}
