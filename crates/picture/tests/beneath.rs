//! Nothing that stands on a cell hides what the player must know about it.

use flagstone_pack::Look;
use flagstone_picture::View;
use flagstone_rules::{Arms, Board, Body, Cell, Fixture, Ground, Pos, Room, Stone};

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
