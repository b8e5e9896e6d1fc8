//! What keeps a board from being a level.

use flagstone_rules::{Board, Dir, Fault, Limit, Pos, SeamEnd};
use flagstone_samples::sketch;

fn faults(board: &Board) -> Vec<Fault> {
    let mut faults = Vec::new();
    board.faults(|fault| faults.push(fault));
    assert_eq!(board.is_valid(), faults.is_empty());
    faults
}

fn at(x: usize) -> Pos {
    Pos::new(x, 0)
}

#[test]
fn each_fault_of_the_cells_is_found_with_its_place() {
    let too_few = Fault::TooFewCrates {
        crates: 1,
        goals: 2,
    };
    let cases: [(&[&str], Fault); 12] = [
        (&["-E"], Fault::NoPlayer),
        (&["@@E"], Fault::ExtraPlayer(at(1))),
        (&["@$"], Fault::NothingToWin),
        (&["@$k.."], too_few),
        (&["@_E", "-$"], Fault::NoTileUnder(at(1))),
        (&["@#E", "-b"], Fault::NoTileUnder(at(1))),
        (&["@rE", "-k"], Fault::BodyOnSolid(at(1))),
        (&["B>-@E"], Fault::StartsInBeam(at(3))),
        (&["B>g@E"], Fault::Unsettled(at(2))),
        (&["B>k@E"], Fault::Unsettled(at(2))),
        (&["@.", "-$"], Fault::AlreadySolved),
        (&["E", "@"], Fault::AlreadySolved),
    ];
    for (layers, fault) in cases {
        assert_eq!(faults(&sketch(layers)), [fault], "{layers:?}");
    }
}

#[test]
fn near_misses_are_valid() {
    let cases: [&[&str]; 5] = [
        &["DDE", "@$"],
        &["B>$@E"],
        &["t>g@E"],
        &["@.E", "-$"],
        &["E$.", "@"],
    ];
    for layers in cases {
        assert_eq!(faults(&sketch(layers)), [], "{layers:?}");
    }
}

#[test]
fn each_fault_of_a_seam_is_found_with_its_place() {
    let end = |x, arrival| SeamEnd::new(at(x), Dir::North, arrival);
    let cases = [
        ([end(0, false), end(1, true)], vec![]),
        (
            [end(0, true), end(1, true)],
            vec![Fault::TwoArrivals(at(0))],
        ),
        (
            [end(1, false), end(1, false)],
            vec![Fault::SharedSide(at(1), Dir::North)],
        ),
        (
            [end(0, false), end(2, false)],
            vec![Fault::NoTileUnder(at(2))],
        ),
        (
            [end(0, false), end(9, false)],
            vec![Fault::NoTileUnder(at(9))],
        ),
    ];
    for (ends, expected) in cases {
        let mut board = sketch(&["@-_E"]);
        board.set_seam(15, Some(ends));
        assert_eq!(faults(&board), expected, "{ends:?}");
    }
}

#[test]
fn a_level_may_reach_each_limit_but_not_pass_it() {
    let cases = [
        (Limit::Bodies, "$k", 255),
        (Limit::Loose, "sji", 48),
        (Limit::Breakable, "gP", 32),
        (Limit::Emitters, "^>v<", 16),
    ];
    for (limit, pieces, most) in cases {
        let with = |count: usize| {
            let cells: Vec<u8> = pieces.bytes().cycle().take(count).collect();
            let rows = cells.chunks(32).map(|row| str::from_utf8(row).unwrap());
            sketch(&[&rows.chain(["@E"]).collect::<Vec<_>>().join("|")])
        };
        assert_eq!(faults(&with(most)), []);
        assert_eq!(faults(&with(most + 1)), [Fault::OverLimit(limit, most + 1)]);
    }
}

#[test]
fn all_faults_come_at_once_and_say_what_to_do() {
    let found = faults(&sketch(&["@@_g..", "--$k"]));
    let messages: Vec<_> = found
        .iter()
        .map(|fault| (fault.cell(), fault.to_string()))
        .collect();
    let expected = [
        (Some(at(1)), "there is more than one player; keep one"),
        (
            Some(at(2)),
            "a wall or pit cannot hold anything; put floor or a loose tile under it",
        ),
        (
            Some(at(3)),
            "a body is on a solid fixture; move one of them",
        ),
        (
            None,
            "there are fewer crates (1) than goals (2); add crates or remove goals",
        ),
    ];
    assert_eq!(
        messages,
        expected.map(|(cell, text)| (cell, text.to_owned()))
    );
}

#[test]
fn more_live_emitters_than_a_level_may_have_are_reported_without_firing_them() {
    let rows = ["B", "v", "g"].map(|piece| piece.repeat(20)).join("|") + "|@E";
    assert_eq!(
        faults(&sketch(&[&rows])),
        [Fault::OverLimit(Limit::Emitters, 20)]
    );
}
