//! The things that have a page in the notebook, and which of them the player has met.

use flagstone_rules::{Arms, Board, Body, Cell, Dir, Fixture, Ground, Pos, SeamEnd, Slant, Stone};
use flagstone_save::BitSet;

use crate::game::Game;
use crate::text::notebook as text;

/// In the set of things met, this says that those of rooms solved without a notebook are in it.
const OLD_ROOMS_COUNTED: usize = BitSet::CAPACITY - 1;

/// The little room on a page is one row of things between two of bare floor.
const WIDTH: usize = 7;
const ROW: usize = 1;

/// Each with its number in the save, which is also its place in the notebook.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Thing {
    Stairs = 0,
    Crate = 1,
    Gem = 2,
    Pit = 3,
    Sand = 4,
    Jade = 5,
    Iron = 6,
    Seam = 7,
    OneWaySeam = 8,
    Button = 9,
    Door = 10,
    Rune = 11,
    Cable = 12,
    Battery = 13,
    Switch = 14,
    Lamp = 15,
    Emitter = 16,
    Receiver = 17,
    Mirror = 18,
    Glass = 19,
    Railing = 20,
    Keg = 21,
    Pillar = 22,
}

impl Thing {
    pub const ALL: [Self; 23] = {
        use Thing::*;
        [
            Stairs, Crate, Gem, Pit, Sand, Jade, Iron, Seam, OneWaySeam, Button, Door, Rune, Cable,
            Battery, Switch, Lamp, Emitter, Receiver, Mirror, Glass, Railing, Keg, Pillar,
        ]
    };

    /// Its name, and what there is to know of it.
    pub const fn words(self) -> (&'static str, &'static str) {
        text::THINGS[self as usize]
    }

    /// Builds a little room that shows it at work, and gives the cell that it is on.
    // A board passes through the stack here, and must not stay there.
    #[inline(never)]
    pub fn build_room(self, board: &mut Board) -> Pos {
        *board = Board::new(WIDTH, 2 * ROW + 1);
        for pos in board.positions() {
            board.set(pos, Cell::FLOOR);
        }
        let at = |x| Pos::new(x, ROW);
        for (x, cell) in (1..).zip(self.row()) {
            board.set(at(x), cell);
        }
        board.set_body(at(0), Some(Body::Player));
        if !matches!(self, Self::Seam | Self::OneWaySeam) {
            return at(3);
        }
        let far_end = SeamEnd::new(at(WIDTH - 1), Dir::East, self == Self::OneWaySeam);
        board.set_seam(0, Some([SeamEnd::new(at(0), Dir::West, false), far_end]));
        at(WIDTH - 1)
    }

    /// What lies before the player, with the thing itself third.
    fn row(self) -> [Cell; 5] {
        use Fixture::{Battery, Button, Door, Exit, Glass, Goal, Lamp, Pillar, Railing, Receiver};
        const BARE: Cell = Cell::FLOOR;
        const PIT: Cell = Cell::PIT;
        let on = |fixture| BARE.with_fixture(Some(fixture));
        let [crate_, keg] = [Body::Crate, Body::Keg].map(|body| BARE.with_body(Some(body)));
        let [sand, jade, iron] =
            [Stone::Sand, Stone::Jade, Stone::Iron].map(|stone| Cell::new(Ground::Loose(stone)));
        let cable = on(Fixture::Cable(Arms::from_iter([Dir::West, Dir::East])));
        let (emitter, rune) = (on(Fixture::Emitter(Dir::East)), on(Fixture::Rune(0)));
        let pressed = crate_.with_fixture(Some(Button));
        match self {
            Self::Stairs => [BARE, BARE, on(Exit), BARE, BARE],
            Self::Crate => [BARE, BARE, crate_, BARE, BARE],
            Self::Gem => [crate_, BARE, on(Goal), BARE, BARE],
            Self::Pit => [BARE, PIT, PIT, PIT, BARE],
            Self::Sand => [BARE, sand, sand, BARE, PIT],
            Self::Jade => [BARE, jade, jade, sand, sand],
            Self::Iron => [BARE, iron, iron, BARE, PIT],
            Self::Seam | Self::OneWaySeam => [BARE, BARE, BARE, BARE, crate_],
            Self::Button => [pressed, BARE, on(Button), on(Door), BARE],
            Self::Door => [BARE, BARE, on(Door), BARE, on(Button)],
            Self::Rune => [BARE, on(Battery), rune, BARE, rune],
            Self::Cable => [on(Battery), cable, cable, cable, on(Door)],
            Self::Battery => [BARE, BARE, on(Battery), cable, on(Door)],
            Self::Switch => [BARE, BARE, on(Fixture::Switch(true)), cable, on(Door)],
            Self::Lamp => [on(Battery), cable, on(Lamp), BARE, on(Lamp)],
            Self::Emitter => [BARE, on(Battery), emitter, BARE, PIT],
            Self::Receiver => [on(Battery), emitter, on(Receiver), cable, on(Door)],
            Self::Mirror => [
                on(Battery),
                emitter,
                on(Fixture::Mirror(Slant::Falling)),
                BARE,
                BARE,
            ],
            Self::Glass => [BARE, BARE, on(Glass), BARE, BARE],
            Self::Railing => [on(Battery), emitter, on(Railing), BARE, BARE],
            Self::Keg => [BARE, BARE, keg, on(Pillar), BARE],
            Self::Pillar => [BARE, BARE, on(Pillar), BARE, BARE],
        }
    }

    const fn of_fixture(fixture: Fixture) -> Self {
        match fixture {
            Fixture::Goal => Self::Gem,
            Fixture::Exit => Self::Stairs,
            Fixture::Button => Self::Button,
            Fixture::Cable(_) => Self::Cable,
            Fixture::Rune(_) => Self::Rune,
            Fixture::Battery => Self::Battery,
            Fixture::Switch(_) => Self::Switch,
            Fixture::Emitter(_) => Self::Emitter,
            Fixture::Receiver => Self::Receiver,
            Fixture::Mirror(_) => Self::Mirror,
            Fixture::Glass => Self::Glass,
            Fixture::Pillar => Self::Pillar,
            Fixture::Railing => Self::Railing,
            Fixture::Lamp => Self::Lamp,
            Fixture::Door => Self::Door,
        }
    }

    const fn of_ground(ground: Ground) -> Option<Self> {
        match ground {
            Ground::Pit => Some(Self::Pit),
            Ground::Loose(Stone::Sand) => Some(Self::Sand),
            Ground::Loose(Stone::Jade) => Some(Self::Jade),
            Ground::Loose(Stone::Iron) => Some(Self::Iron),
            Ground::Wall | Ground::Floor => None,
        }
    }

    const fn of_body(body: Body) -> Option<Self> {
        match body {
            Body::Crate => Some(Self::Crate),
            Body::Keg => Some(Self::Keg),
            Body::Player => None,
        }
    }
}

/// Adds the things on a board to those `met`.
fn add_from(board: &Board, met: &mut BitSet) {
    let mut add = |thing: Option<Thing>| thing.map(|thing| met.insert(thing as usize));
    for cell in board.positions().map(|pos| board.cell(pos)) {
        if cell != Cell::WALL && cell != Cell::FLOOR {
            add(Thing::of_ground(cell.ground()));
            add(cell.fixture().map(Thing::of_fixture));
            add(cell.body().and_then(Thing::of_body));
        }
    }
    for ends in board.seams().iter().flatten() {
        add(Some(Thing::Seam));
        add(ends
            .iter()
            .any(|end| end.arrival)
            .then_some(Thing::OneWaySeam));
    }
}

/// Meets the things of the level in play, and says whether that added to pages already there.
pub fn meet(game: &mut Game) -> bool {
    let met = &mut game.save.milestones.things_met;
    let before = *met;
    game.console.work(|| add_from(game.play.start(), met));
    before != BitSet::default() && before != *met
}

/// Meets the things of the rooms that were solved in a save of version 1. It may take a second,
/// and is done once.
pub fn meet_old_ones(game: &mut Game) {
    let Game {
        console,
        library,
        save,
        spare,
        ..
    } = game;
    let mut met = save.milestones.things_met;
    if save.milestones.from_version_1 && met.insert(OLD_ROOMS_COUNTED) {
        let solved = library
            .levels()
            .filter(|&index| save.is_solved(library.key(index)));
        console.work(|| {
            spare.edit(|board| {
                for index in solved {
                    if library.level(index).load_into(board).is_ok() {
                        add_from(board, &mut met);
                    }
                }
            });
        });
        save.milestones.things_met = met;
    }
}
