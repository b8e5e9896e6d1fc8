//! The design measures.

use std::collections::{BTreeSet, HashSet};

use flagstone_rules::{Action, Board, Dir, Pos, SeamEnd, Turns};
use flagstone_samples::sketch;
use flagstone_solver::{
    Event, Kind, Limits, Slip, Trap, Verdict, bypass, census, decisions, events_in, idle_pieces,
    needed_events, slips, solve, temptation, try_trap,
};

use crate::naive::{Naive, small_levels};
use crate::shortest::fewest_steps;

/// Walks and wand letters, each after any `c`s.
fn moves(text: &str) -> Vec<Action> {
    let action = |word: &str| {
        let index = "urdlnesw".find(word.trim_start_matches('c')).unwrap();
        match (Dir::ALL[index % 4], index < 4) {
            (dir, true) => Action::Walk(dir),
            (dir, false) => Action::Wand(dir, Turns::new(word.len() as u8 - 1)),
        }
    };
    text.split_inclusive(|letter| letter != 'c')
        .map(action)
        .collect()
}

fn with_seam(
    mut board: Board,
    near: (usize, usize, Dir),
    far: (usize, usize, Dir),
    is_one_way: bool,
) -> Board {
    let end = |(x, y, side), arrival| SeamEnd::new(Pos::new(x, y), side, arrival);
    board.set_seam(0, Some([end(near, false), end(far, is_one_way)]));
    board
}

#[test]
fn a_need_holds_just_when_a_naive_search_cannot_avoid_it() {
    let (mut held, mut failed) = (HashSet::new(), HashSet::new());
    for (board, naive) in small_levels(5, 250)
        .filter(|it| it.1.fewest_steps() > Some(2))
        .take(500)
    {
        let of_board = |(from, arrows): (&Board, &Vec<_>)| -> Vec<BTreeSet<Event>> {
            arrows
                .iter()
                .map(|it: &crate::naive::Arrow| events_in(from, [it.action]))
                .collect()
        };
        let events: Vec<_> = naive
            .boards
            .iter()
            .zip(&naive.arrows)
            .map(of_board)
            .collect();
        let Verdict::Solved(solution) = solve(&board, &Limits::default()).outcome else {
            panic!()
        };
        let mut expected = BTreeSet::new();
        let anywhere = events
            .iter()
            .flatten()
            .flatten()
            .filter(|it| it.at.is_none());
        for event in &events_in(&board, solution.iter().copied()) | &anywhere.copied().collect() {
            let is_allowed = |from: usize, index: usize| !events[from][index].contains(&event);
            let can_avoid =
                naive.costs_to_win(|from, index| is_allowed(from, index).then_some(1))[0].is_some();
            let found = bypass(&board, event, &Limits::default()).unwrap();
            assert_eq!(found.is_some(), can_avoid, "{event:?} in {board:?}");
            if can_avoid { &mut failed } else { &mut held }.insert(event.kind);
            expected.extend(Some(event).filter(|_| !can_avoid));
        }
        assert_eq!(
            needed_events(&board, &solution, |_| true, &Limits::default()),
            Ok(expected)
        );
    }
    assert!(
        held.len() > 45 && failed.len() > 45,
        "{} kinds held, {} failed",
        held.len(),
        failed.len()
    );
}

#[test]
fn each_kind_of_event_happens_where_the_manual_says() {
    let (east, west, north) = (Dir::East, Dir::West, Dir::North);
    let seam = |layers: &[&str]| with_seam(sketch(layers), (1, 0, east), (3, 0, west), false);
    let bent = |layers: &[&str]| with_seam(sketch(layers), (1, 0, east), (3, 0, north), true);
    let cases = [
        (
            sketch(&["@$-E", "-.b"]),
            "r",
            "walk@1 push@1 push-to@2 push-off-goal@1 button@2 button-crate@2",
        ),
        (
            sketch(&["@kDE", "-b"]),
            "r",
            "walk@1 push@1 push-keg@1 push-to@2 push-off-button@1 button@1 button-player@1 door@2 push-door@2",
        ),
        (
            sketch(&["s@$jE"]),
            "wr",
            "lift@0 handle@0 lift-sand@0 walk@2 push@2 push-to@3 push-slab@3 push-carrying@2",
        ),
        (
            sketch(&["j@_sE"]),
            "wcer",
            "lift@0 handle@0 lift-jade@0 lay@2 turn@2 two-stones@2 walk@2 walk-slab@2",
        ),
        (
            sketch(&["i@_iE"]),
            "we",
            "lift@0 handle@0 lift-iron@0 lay@2 fuse@2",
        ),
        (
            seam(&["@$#-E"]),
            "r",
            "walk@1 push@1 push-to@3 seam@1 seam@3 push-seam@1 push-seam@3",
        ),
        (
            seam(&["-@#sE"]),
            "e",
            "lift@3 handle@3 lift-sand@3 carry-seam@3 seam@1 seam@3 wand-seam@1 wand-seam@3",
        ),
        (
            bent(&["i@#-E"]),
            "wr",
            "lift@0 handle@0 lift-iron@0 walk@3 seam@1 seam@3 walk-seam@1 walk-seam@3 slab-seam@1 slab-seam@3 one-way@1 one-way@3 bend@1 bend@3 iron-turned@1 iron-turned@3",
        ),
        (
            seam(&["@t#LE"]),
            "e",
            "switch@1 power-seam@1 power-seam@3 lamp@3",
        ),
        (
            seam(&["@k#PE"]),
            "e",
            "blast@1 break-pillar@3 blast-seam@1 blast-seam@3",
        ),
        (
            seam(&["t>#-$|@---E"]),
            "n",
            "switch@0 beam@3 beam-seam@1 beam-seam@3 beam-block@4",
        ),
        (
            sketch(&["@t+1#1DE"]),
            "ee",
            "switch@1 cable-live@2 cable-dead@2 rune-link@5 rune-dead@3 rune-dead@5 door-live@6 door-dead@6",
        ),
        (
            sketch(&["@ssE", "-1B"]),
            "e",
            "lift@1 lift@2 handle@1 lift-sand@1 lift-sand@2 carry-fixture@1 carry-fixture@2 carry-rune@1 carry-battery@2 rune-dead@1 live-in-hand",
        ),
        (
            sketch(&["@t>g/|E###R"]),
            "e",
            "switch@1 shatter@3 beam@3 beam@4 deflect@4",
        ),
        (
            sketch(&["@t>-RE"]),
            "ee",
            "switch@1 beam@3 beam-off@3 receiver@4 receiver-dead@4",
        ),
        (
            sketch(&["@t>kk$E"]),
            "e",
            "switch@1 blast@3 blast@4 chain@3 chain@4 beam-blast@3 beam-blast@4 break-crate@5 beam@3 beam@4 beam@5 beam@6",
        ),
        (sketch(&["@/E"]), "e", "mirror@1"),
    ];
    let mut seen = HashSet::new();
    for (board, text, expected) in cases {
        let events = events_in(&board, moves(text));
        seen.extend(events.iter().map(|event| event.kind));
        let name = |event: &Event| match event.at {
            Some(at) => Some(format!("{}@{}", event.kind.name(), at.x())),
            None => (event.kind == Kind::LiveInHand).then(|| event.kind.name().to_owned()),
        };
        let names: BTreeSet<String> = events.iter().filter_map(name).collect();
        assert_eq!(
            names,
            expected.split(' ').map(String::from).collect(),
            "{text} in {board:?}"
        );
    }
    let carried = ".goal Eexit bbutton +cable tswitch >emitter Rreceiver /mirror gglass Ppillar rrailing Llamp Ddoor";
    for (letter, name) in carried.split(' ').map(|it| it.split_at(1)) {
        let events = events_in(&sketch(&["@ss$E", &format!("--{letter}")]), moves("e"));
        assert!(
            events
                .iter()
                .any(|it| it.kind.name() == format!("carry-{name}")),
            "{name}"
        );
        seen.extend(events.iter().map(|event| event.kind));
    }
    let manual = include_str!("../../../../docs/solver.md");
    for kind in Kind::ALL {
        assert!(seen.contains(kind), "no case shows {kind:?}");
        let world = kind.mechanic().world().to_string().replace('0', "");
        let row = format!("| `{}` | {world} | {} |", kind.name(), kind.meaning());
        assert!(manual.contains(&row), "docs/solver.md lacks {row}");
    }
}

/// The distinct boards one change away.
fn one_change_away(naive: &Naive, board: usize) -> BTreeSet<usize> {
    let (mut walked, mut to_visit, mut next) =
        (HashSet::from([board]), vec![board], BTreeSet::new());
    while let Some(board) = to_visit.pop() {
        for arrow in &naive.arrows[board] {
            if arrow.is_change {
                next.insert(arrow.to);
            } else if walked.insert(arrow.to) {
                to_visit.push(arrow.to);
            }
        }
    }
    next
}

#[test]
fn positions_and_blind_odds_are_those_of_a_naive_search() {
    for (board, naive) in small_levels(6, 400).take(400) {
        let changes = naive.changes_to_win();
        let after_change = naive.arrows.iter().flatten().filter(|it| it.is_change);
        let positions: BTreeSet<usize> = after_change.map(|it| it.to).chain([0]).collect();
        let choices: Vec<_> = (0..naive.boards.len())
            .map(|it| one_change_away(&naive, it))
            .collect();
        let mut chances: Vec<f64> = naive
            .boards
            .iter()
            .map(|it| it.is_solved().into())
            .collect();
        for _ in 0..3 * changes[0].unwrap_or(0) {
            let with_one_more = |(next, &chance): (&BTreeSet<usize>, &f64)| match next.len() {
                0 => chance,
                count => next.iter().map(|&it| chances[it]).sum::<f64>() / count as f64,
            };
            chances = choices.iter().zip(&chances).map(with_one_more).collect();
        }
        let found = census(&board, &Limits::default()).unwrap();
        let winnable = positions
            .iter()
            .filter(|&&it| changes[it].is_some())
            .count();
        assert_eq!(
            (
                found.positions,
                found.winnable_positions,
                found.fewest_changes
            ),
            (positions.len(), winnable, changes[0]),
            "{board:?}"
        );
        let chance = found.blind_odds.map_or(0.0, f64::recip);
        assert!(
            (chance - chances[0]).abs() <= 1e-9 * chance,
            "{chance} in {board:?}"
        );
    }
}

#[test]
fn a_run_of_pushes_is_one_decision_until_something_breaks_it() {
    let board = sketch(&["s@$----.|--------"]);
    assert_eq!(decisions(&board, &moves("rrrrr")), 1);
    assert_eq!(decisions(&board, &moves("rrlrrrr")), 2);
    assert_eq!(decisions(&board, &moves("wrrrrr")), 2);
    assert_eq!(decisions(&sketch(&["@--E"]), &moves("rrr")), 1);
}

#[test]
fn a_trap_holds_when_it_ends_dead_or_further_from_the_win_and_not_for_a_refusal_alone() {
    let board = sketch(&["--------|---$@-.-|--------"]);
    let verdict =
        |text| try_trap(&board, &moves(text), &Limits::default()).map(|it| (it, it.holds()));
    assert_eq!(verdict("l"), Ok((Trap::TooShort, false)));
    assert_eq!(verdict("llll"), Ok((Trap::Dead, true)));
    let bumped = verdict("lulldruu");
    assert!(
        matches!(bumped, Ok((Trap::Refused(_), false))),
        "{bumped:?}"
    );
    assert_eq!(verdict("lll"), Ok((Trap::Dead, true)));
    assert_eq!(
        verdict("ll"),
        Ok((
            Trap::Winnable {
                before: 3,
                after: 5
            },
            true
        ))
    );
    assert_eq!(
        verdict("lulldr"),
        Ok((
            Trap::Winnable {
                before: 3,
                after: 3
            },
            false
        ))
    );
    assert_eq!(verdict("ulldrrrr"), Ok((Trap::Wins, false)));
}

#[test]
fn idle_pieces_leave_out_lamps_and_decoys_and_count_a_run_of_cable_once() {
    let board = with_seam(
        sketch(&["s@_-E|#####|jj$L-|++-g-"]),
        (4, 2, Dir::East),
        (4, 3, Dir::East),
        false,
    );
    let idle = |decoys: &[Pos]| {
        let pieces = idle_pieces(
            &board,
            fewest_steps(&board).unwrap(),
            decoys,
            &Limits::default(),
        );
        pieces
            .unwrap()
            .iter()
            .map(|it| (it.kind.name(), it.cells.len()))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        idle(&[]),
        [
            ("slab", 2),
            ("crate", 1),
            ("cable", 2),
            ("glass", 1),
            ("seam", 2)
        ]
    );
    let decoys = [Pos::new(1, 2), Pos::new(1, 3), Pos::new(4, 3)];
    assert_eq!(idle(&decoys), [("crate", 1), ("glass", 1)]);
}

#[test]
fn an_obstacle_that_lengthens_the_way_is_not_idle() {
    let board = sketch(&["@PE|---"]);
    assert_eq!(
        idle_pieces(&board, 4, &[], &Limits::default()),
        Ok(Vec::new())
    );
}

#[test]
fn each_slip_is_found_at_its_cell_and_a_sound_level_has_none() {
    let cases: [(&str, &[(usize, Slip)]); 8] = [
        ("s@$-_.|1B+D1E", &[]),
        ("@E#s", &[(3, Slip::SlabOutOfReach)]),
        (
            "$@.",
            &[(0, Slip::CrateStranded), (2, Slip::GoalOutOfReach)],
        ),
        ("@_E", &[(0, Slip::ExitOutOfReach)]),
        ("@1E", &[(1, Slip::LoneRune)]),
        ("@b-DE", &[(1, Slip::FeedsNothing), (3, Slip::NeverFed)]),
        ("@E/", &[(2, Slip::NoEmitter)]),
        ("@bDE", &[]),
    ];
    for (layout, expected) in cases {
        let found: Vec<_> = slips(&sketch(&[layout]))
            .iter()
            .map(|&(pos, slip)| (pos.x(), slip))
            .collect();
        assert_eq!(found, expected, "{layout}");
    }
}

#[test]
fn uphill_counts_the_pushes_away_from_the_goal_that_no_solution_avoids() {
    let uphill = |room| {
        let found = temptation(&sketch(&[room]), &Limits::default()).unwrap();
        found.map(|it| it.uphill)
    };
    assert_eq!(uphill("@$-."), Some(0));
    // The player can get round the crate only once it is two cells further off.
    assert_eq!(uphill("---###|---$@.|---###"), Some(2));
    assert_eq!(uphill("$@."), None, "it cannot be won");
    assert_eq!(uphill("@-E"), None, "it has no goal");
}

#[test]
fn lure_is_the_share_of_pushes_towards_the_goal_that_lose() {
    let lure = |room| temptation(&sketch(&[room]), &Limits::default()).map(|it| it.unwrap().lure);
    assert_eq!(lure("@$-."), Ok(0.0));
    // Pushed east first, the crate can never be pushed south. South and then east wins.
    assert_eq!(lure("@-#|-$-|--."), Ok(1.0 / 3.0));
}
