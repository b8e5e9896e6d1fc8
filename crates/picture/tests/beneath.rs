//! Nothing that stands on a cell hides what the player must know about it.

use flagstone_pack::Look;
use flagstone_picture::View;
use flagstone_rules::{Arms, Board, Body, Cell, Dir, Fixture, Ground, Pos, Room, SeamEnd, Stone};

const STONES: [Stone; 3] = [Stone::Sand, Stone::Jade, Stone::Iron];
const PUSHED: [Body; 2] = [Body::Crate, Body::Keg];

fn fixtures() -> Vec<Option<Fixture>> {
    let mut all = vec![None];
    for fixture in (0..=255).map(Fixture::from_byte) {
        if !all.contains(&fixture) && fixture != Some(Fixture::Cable(Arms::from_bits(0))) {
            all.push(fixture);
        }
    }
    all
}

fn bears_bodies(fixture: &Option<Fixture>) -> bool {
    fixture.is_none_or(|fixture| fixture.is_flat() || fixture == Fixture::Door)
}

/// The pixels of a cell that stands alone among floors.
fn pixels(ground: Ground, fixture: Option<Fixture>, body: Option<Body>) -> Vec<u16> {
    let mut board = Board::new(5, 1);
    board.set(Pos::new(0, 0), Cell::FLOOR.with_body(Some(Body::Player)));
    board.set(Pos::new(2, 0), Cell::FLOOR);
    board.set(
        Pos::new(3, 0),
        Cell::new(ground).with_fixture(fixture).with_body(body),
    );
    let canvas = View::new(&board, &Look::default()).still(&Room::new(board));
    (0..256)
        .map(|at| canvas.pixel(64 + at % 16, 16 + at / 16))
        .collect()
}

fn apart(a: &[u16], b: &[u16]) -> usize {
    a.iter().zip(b).filter(|(a, b)| a != b).count()
}

#[test]
fn the_stone_shows_around_every_fixture_and_every_crate_or_keg_on_one() {
    for fixture in fixtures() {
        let pushed = PUSHED.into_iter().filter(|_| bears_bodies(&fixture));
        for body in pushed.map(Some).chain([None]) {
            let [sand, jade, iron] =
                STONES.map(|stone| pixels(Ground::Loose(stone), fixture, body));
            let shown = apart(&sand, &jade)
                .min(apart(&sand, &iron))
                .min(apart(&jade, &iron));
            assert!(shown >= 32, "{body:?} on {fixture:?}: {shown} pixels");
        }
    }
}

#[test]
fn every_fixture_can_be_told_from_the_others_under_a_crate_or_a_keg() {
    let flat: Vec<_> = fixtures().into_iter().filter(bears_bodies).collect();
    for body in PUSHED {
        let draw = |&fixture| (fixture, pixels(Ground::Floor, fixture, Some(body)));
        let seen: Vec<_> = flat.iter().map(draw).collect();
        for (index, (fixture, a)) in seen.iter().enumerate() {
            for (other, b) in &seen[..index] {
                let count = apart(a, b);
                assert!(count >= 8, "{body:?} on {fixture:?} and {other:?}: {count}");
            }
        }
    }
}

#[test]
fn a_crate_or_a_keg_fills_half_its_cell() {
    let bare = pixels(Ground::Floor, None, None);
    for body in PUSHED {
        let covered = apart(&bare, &pixels(Ground::Floor, None, Some(body)));
        assert!(covered >= 128, "{body:?}: {covered} pixels");
    }
}

#[test]
fn a_seam_end_shows_beside_every_fixture_and_body_and_hides_none_of_them() {
    let draw = |ground, fixture, body, side: Option<Dir>| {
        let mut board = Board::new(5, 3);
        for pos in board.positions() {
            board.set(pos, Cell::FLOOR);
        }
        board.set_body(Pos::new(0, 0), Some(Body::Player));
        let middle = Pos::new(1, 1);
        board.set(
            middle,
            Cell::new(ground).with_fixture(fixture).with_body(body),
        );
        let ends = |side| [middle, Pos::new(3, 1)].map(|pos| SeamEnd::new(pos, side, false));
        board.set_seam(0, side.map(ends));
        let canvas = View::new(&board, &Look::default()).still(&Room::new(board));
        (0..256)
            .map(|at| canvas.pixel(32 + at % 16, 32 + at / 16))
            .collect::<Vec<_>>()
    };
    let things = fixtures().into_iter().map(|fixture| (fixture, None));
    for (fixture, body) in things.chain(PUSHED.map(|body| (None, Some(body)))) {
        let plain = draw(Ground::Floor, fixture, body, None);
        let on_sand = draw(Ground::Loose(Stone::Sand), fixture, body, None);
        for side in Dir::ALL {
            let seamed = draw(Ground::Floor, fixture, body, Some(side));
            let shown = apart(&plain, &seamed);
            assert!(shown >= 12, "{fixture:?} {body:?} {side:?}: {shown} pixels");
            // What looks the same on any ground is the thing itself.
            let is_kept = |at: usize| plain[at] != on_sand[at] || plain[at] == seamed[at];
            assert!((0..256).all(is_kept), "{fixture:?} {body:?} {side:?}");
        }
    }
}
