//! How seams are grouped into edges, what is seen through them, and how their ends look.

use flagstone_rules::Dir::{East, North, South, West};
use flagstone_rules::{Action, EndPlace, Room, SeamEnd, Slant, Turns};

use super::legibility::greys;
use super::*;

type End = (usize, usize, Dir);

const KINDS: [SeamKind; 3] = [SeamKind::TwoWay, SeamKind::Departure, SeamKind::Arrival];

fn seamed(rows: &[&str], seams: impl IntoIterator<Item = [End; 2]>) -> Board {
    let mut board = board(rows);
    for (pair, ends) in seams.into_iter().enumerate() {
        let end = |(x, y, side)| SeamEnd::new(Pos::new(x, y), side, false);
        board.set_seam(pair, Some(ends.map(end)));
    }
    board
}

fn make_one_way(board: &mut Board, pair: usize) {
    let [departure, mut arrival] = board.seams()[pair].unwrap();
    arrival.arrival = true;
    board.set_seam(pair, Some([departure, arrival]));
}

fn thresholds(edges: &Edges, board: &Board) -> Vec<Threshold> {
    edges.ends(board).map(|(_, end)| end).collect()
}

/// The style of each seam, which both of its ends must have.
fn styles(board: &Board) -> Vec<u8> {
    let ends = thresholds(&Edges::new(board), board);
    assert!(ends.chunks(2).all(|two| two[0].style == two[1].style));
    ends.iter().step_by(2).map(|end| end.style).collect()
}

/// Each tip's cell, and the way that it points on the screen.
fn tips(board: &Board) -> Vec<(usize, usize, Dir)> {
    let edges = Edges::new(board);
    let heads = edges.ends(board).filter_map(|(place, end)| {
        let turns = match end.emblem {
            Emblem::Clockwise => 1,
            Emblem::Anticlockwise => 3,
            _ => return None,
        };
        let EndPlace::Board(pos) = place else {
            return None;
        };
        Some((pos.x(), pos.y(), end.side.turned(Turns::new(turns))))
    });
    heads.collect()
}

fn views(board: &Board) -> SeamViews {
    SeamViews::new(board)
}

/// The cell that is seen on `x`, `y`, and its quarter turns.
fn seen(views: &SeamViews, x: i32, y: i32) -> Option<(usize, usize, u8)> {
    let cell = views.at(x, y)?;
    Some((cell.source.x(), cell.source.y(), cell.turns.quarters()))
}

#[test]
fn a_torus_is_two_edges_each_with_one_mark_a_side() {
    let across = (0..3).map(|y| [(0, y, West), (3, y, East)]);
    // In any order of pairs and of ends.
    let down = [2, 0, 3, 1].map(|x| match x % 2 {
        0 => [(x, 0, North), (x, 2, South)],
        _ => [(x, 2, South), (x, 0, North)],
    });
    let board = seamed(&["....", ".@..", "...."], across.chain(down));
    assert_eq!(styles(&board), [0, 0, 0, 1, 1, 1, 1]);
    let ends = thresholds(&Edges::new(&board), &board);
    for side in Dir::ALL {
        let marks = ends
            .iter()
            .filter(|end| (end.side, end.emblem) == (side, Emblem::Mark));
        assert_eq!(marks.count(), 1, "{side:?}");
    }
    let heads = [(0, 0, North), (3, 0, North), (3, 2, East), (3, 0, East)];
    assert_eq!(tips(&board), heads);
}

#[test]
fn tips_show_which_way_round_edges_join() {
    let rows = ["....", ".@..", "....", "...."];
    let cone = seamed(&rows, (0..4).map(|i| [(i, 0, North), (0, i, West)]));
    assert_eq!(tips(&cone), [(3, 0, East), (0, 3, South)]);
    let twisted = seamed(&rows, (0..4).map(|y| [(0, y, West), (3, 3 - y, East)]));
    assert_eq!(tips(&twisted), [(0, 0, North), (3, 3, South)]);
    let folded = seamed(&rows, (0..2).map(|x| [(x, 0, North), (3 - x, 0, North)]));
    assert_eq!(tips(&folded), [(1, 0, East), (2, 0, West)]);
}

#[test]
fn seams_are_one_edge_only_if_both_ends_are_alike_and_stay_side_by_side() {
    let wrapped = |rows: &[&str]| seamed(rows, (0..2).map(|y| [(0, y, West), (2, y, East)]));
    assert_eq!(styles(&wrapped(&["s@.", "s.."])), [0, 0]);
    assert_eq!(styles(&wrapped(&["s@.", "..."])), [0, 1]);
    assert_eq!(styles(&wrapped(&["s@.", "j.."])), [0, 1]);
    let mut half_one_way = wrapped(&[".@.", "..."]);
    make_one_way(&mut half_one_way, 1);
    assert_eq!(styles(&half_one_way), [0, 1]);
    let parted = [[(0, 0, West), (2, 0, East)], [(0, 1, West), (2, 2, East)]];
    assert_eq!(styles(&seamed(&[".@.", "...", "..."], parted)), [0, 1]);
}

#[test]
fn an_edge_keeps_its_look_while_slabs_are_lifted_turned_laid_and_fused() {
    // Three seams side by side at the east, of which the sand slabs have two and one.
    let seams = [
        [(0, 0, West), (5, 0, East)],
        [(0, 1, West), (5, 1, East)],
        [(2, 2, West), (5, 2, East)],
    ];
    let mut room = Room::new(seamed(
        &["s.....", "s.....", "_@s...", "_.....", "_....E"],
        seams,
    ));
    let mut edges = Edges::new(room.board());
    let look = |edges: &Edges, room: &Room| -> Vec<_> {
        let ends = thresholds(edges, room.board());
        ends.iter().map(|end| (end.style, end.emblem)).collect()
    };
    let (first, start) = (look(&edges, &room), room.clone());
    let wand = |dir| Action::Wand(dir, Turns::NONE);
    let mut fused = None;
    for action in [
        wand(East),
        wand(West),
        wand(West),
        Action::Wand(West, Turns::new(2)),
    ] {
        room.act(action)
            .unwrap_or_else(|why| panic!("{action:?}: {why:?}"));
        edges.follow(room.board());
        assert_eq!(look(&edges, &room), first, "{action:?}");
        if fused.is_none() && room.board().hand().is_none() {
            fused = Some(Edges::new(room.board()));
        }
    }
    // A game that is resumed after the fusing, and then undone.
    let mut resumed = fused.unwrap();
    resumed.follow(start.board());
    assert_eq!(look(&resumed, &start), first);
}

#[test]
fn an_end_and_its_partner_are_lit_only_where_the_player_could_go_through() {
    let seams = [[(0, 0, West), (2, 0, East)], [(1, 0, North), (0, 0, South)]];
    let mut board = seamed(&["@.."], seams);
    make_one_way(&mut board, 1);
    let ends = thresholds(&Edges::new(&board), &board);
    let lit: Vec<_> = ends.iter().map(|end| end.is_lit).collect();
    assert_eq!(lit, [true, true, false, false]);
}

#[test]
fn a_view_goes_three_cells_deep_turned_by_the_bend_and_on_through_other_seams() {
    let seams = [[(0, 1, West), (2, 0, North)], [(2, 1, South), (3, 0, East)]];
    let views = views(&seamed(&["....", "@..."], seams));
    let westwards = [-1, -2, -3, -4].map(|x| seen(&views, x, 1));
    assert_eq!(
        westwards,
        [Some((2, 0, 1)), Some((2, 1, 1)), Some((3, 0, 0)), None]
    );
    assert_eq!(seen(&views, 2, -1), Some((0, 1, 3)));
    assert!(
        views
            .cells()
            .all(|cell| views.at(cell.x.into(), cell.y.into()) == Some(cell))
    );
}

#[test]
fn only_an_end_that_leads_somewhere_and_faces_wall_has_a_view() {
    let rows = ["s@._E"];
    let count = |board: &Board| views(board).cells().count();
    let mut board = seamed(&rows, [[(0, 0, West), (4, 0, East)]]);
    assert_eq!(count(&board), 6);
    let mut room = Room::new(board.clone());
    room.act(Action::Wand(West, Turns::NONE)).unwrap();
    assert_eq!(count(room.board()), 0);
    make_one_way(&mut board, 0);
    assert!(count(&board) == 3 && views(&board).cells().all(|cell| cell.x < 0));
    assert_eq!(count(&seamed(&rows, [[(2, 0, East), (2, 0, West)]])), 0);
}

#[test]
fn where_views_overlap_the_nearer_wins_and_then_the_one_at_the_players_feet() {
    let corner = [[(1, 0, West), (0, 1, North)]];
    let mut views = SeamViews::new(&seamed(&["#.", ".@"], corner));
    assert_eq!(views.at(0, 0).unwrap().side, West);
    let mut changed = Vec::new();
    views.share_out(Pos::new(0, 1), |x, y| changed.push((x, y)));
    assert_eq!(views.at(0, 0).unwrap().side, North);
    assert!(
        [(0, 0), (-1, 0), (0, -1)]
            .iter()
            .all(|cell| changed.contains(cell))
    );

    // These cross at 0,0, which is two cells from one end and three from the other.
    let rows = ["##.", "###", "###", ".@."];
    let views = SeamViews::new(&seamed(&rows, [[(0, 3, North), (2, 0, West)]]));
    assert_eq!(views.at(0, 0).unwrap().side, West);
    assert_eq!(views.at(0, 1).unwrap().side, North);
}

#[test]
fn a_view_leaves_other_rooms_their_walls() {
    let thick = seamed(&["@###."], [[(0, 0, East), (4, 0, East)]]);
    assert_eq!(
        [1, 2, 3].map(|x| views(&thick).at(x, 0).is_some()),
        [true, true, false]
    );
    let thin = seamed(&["@#."], [[(0, 0, East), (2, 0, East)]]);
    let veil = views(&thin).at(1, 0).unwrap().veil(&thin);
    let is_solid = |x| (0..16).all(|y| pixel(veil, x, y) != 0);
    assert!((12..16).all(is_solid) && !(0..12).any(is_solid));
}

#[test]
fn a_view_shows_the_pictures_of_the_turned_cell() {
    // Seen from the west, the column under the north end lies along a row.
    let board = seamed(&["@.s.", "..s.", "B>/."], [[(0, 0, West), (2, 0, North)]]);
    let (views, power) = (views(&board), Power::of(&board));
    let tiles = |quad: Quad| quad.map(art::Tile::rows);
    let near = views.at(-1, 0).unwrap().ground(&board, &Look::default());
    assert_eq!(
        tiles(near),
        tiles(slab_tile(Stone::Sand, |dx, dy| (dx, dy) == (-1, 0)))
    );
    // The beam comes from the west and leaves by the north, so here by the north and the east.
    let far = views.at(-3, 0).unwrap();
    let beam = sides(far.contents(&board, &power, None));
    assert_eq!(beam.map(|colour| colour != 0), [true, true, false, false]);
    let (mirror, _) = far.fixture_under_beam(&board, &power).unwrap();
    assert_eq!(mirror, Fixture::Mirror(Slant::Falling));
}

#[test]
fn a_view_is_dimmer_than_any_real_floor_fades_and_shows_no_pattern() {
    let board = seamed(&["....", "....", "@..."], [[(0, 1, West), (3, 1, East)]]);
    let views = views(&board);
    for (theme, dark) in Theme::ALL
        .into_iter()
        .flat_map(|theme| [(theme, false), (theme, true)])
    {
        let plain = look(theme, dark);
        let mut patterned = plain.clone();
        patterned.patterns.rows.fill(!0);
        let cells = [-1, -2, -3].map(|x| views.at(x, 1).unwrap());
        for cell in cells {
            assert_eq!(cell.ground(&board, &patterned), cell.ground(&board, &plain));
        }
        let brightness = |over, under| greys(over, under, &plain).iter().sum::<i32>();
        let real = brightness(BLANK_QUAD, ground(&board, &plain, Light::Lit, 2, 1));
        let [near, middle, far] =
            cells.map(|cell| brightness(cell.veil(&board), cell.ground(&board, &plain)));
        assert!(real - near >= 3 * 256, "{theme:?}: {real}, {near}");
        assert!(
            near > middle && middle > far,
            "{theme:?}: {near}, {middle}, {far}"
        );
    }
}

#[test]
fn every_mark_kind_and_state_differs_in_greyscale() {
    let look = Look::default();
    let floor = ground(&board(&["..", ".."]), &look, Light::Lit, 1, 1);
    let grey = |end: Threshold| -> Vec<i32> {
        let SeamPicture { strip, glyph, .. } = end.picture();
        let (under, over) = (greys(strip, floor, &look), greys(glyph, floor, &look));
        let is_glyph = |at: usize| pixel(glyph, at % 16, at / 16) != 0;
        (0..256)
            .map(|at| if is_glyph(at) { over[at] } else { under[at] })
            .collect()
    };
    let assert_all_differ = |ends: &[Threshold]| {
        let seen: Vec<_> = ends.iter().copied().map(grey).collect();
        for (index, a) in seen.iter().enumerate() {
            for (other, b) in ends.iter().zip(&seen[..index]) {
                let apart = a
                    .iter()
                    .zip(b)
                    .filter(|(a, b)| (*a - *b).abs() >= 6)
                    .count();
                assert!(apart >= 8, "{:?}, {other:?}: {apart}", ends[index]);
            }
        }
    };
    for side in Dir::ALL {
        let plain = |style| Threshold::from_code(style, side, SeamKind::TwoWay, false);
        // Asleep, all bands are alike, and only the marks can differ.
        let marks = (0..16).map(|style| Threshold {
            is_asleep: true,
            ..plain(style)
        });
        assert_all_differ(&marks.collect::<Vec<_>>());
        for end in (0..16).map(plain) {
            let mut ends = Vec::new();
            for (is_asleep, is_lit) in [(false, false), (false, true), (true, false)] {
                ends.extend(KINDS.map(|kind| Threshold {
                    kind,
                    is_asleep,
                    is_lit,
                    ..end
                }));
            }
            let emblems = [Emblem::Plain, Emblem::Clockwise, Emblem::Anticlockwise];
            ends.extend(emblems.map(|emblem| Threshold { emblem, ..end }));
            assert_all_differ(&ends);
        }
    }
}
