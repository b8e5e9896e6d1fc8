//! Move notation.

use flagstone_levels::{MovesError, RunError, format_moves, parse_moves};
use flagstone_rules::{Action, Dir, Turns};

use crate::level_of;

#[test]
fn letters_are_read_in_any_case_with_any_space() {
    let expected = [
        Action::Walk(Dir::North),
        Action::Wand(Dir::West, Turns::NONE),
        Action::Wand(Dir::East, Turns::new(3)),
    ];
    assert_eq!(parse_moves(" U\tw\r\nc Cc E").unwrap(), expected);
}

#[test]
fn runs_expand_before_turns_are_counted() {
    for (short, long) in [
        ("3r", "rrr"),
        ("2(u2(lr))d", "ulrlrulrlrd"),
        ("2cn", "ccn"),
        ("2(cs)", "cscs"),
        ("12l", "llllllllllll"),
    ] {
        assert_eq!(parse_moves(short).unwrap(), parse_moves(long).unwrap());
    }
}

#[test]
fn wrong_moves_say_why() {
    for (text, error) in [
        ("ux", MovesError::Stray('x')),
        ("4cn", MovesError::FourthTurn),
        ("cr", MovesError::TurnWithoutWand),
        ("rc", MovesError::TurnWithoutWand),
        ("r3", MovesError::Runs(RunError::DanglingCount)),
        ("0r", MovesError::Runs(RunError::ZeroCount)),
        ("(r", MovesError::Runs(RunError::Unbalanced)),
        ("r)", MovesError::Runs(RunError::Unbalanced)),
        (
            "99999999999999999999999r",
            MovesError::Runs(RunError::TooLong(1_000_000)),
        ),
        (
            "999(999(999(r)))",
            MovesError::Runs(RunError::TooLong(1_000_000)),
        ),
        (&"(".repeat(65), MovesError::Runs(RunError::TooDeep)),
    ] {
        assert_eq!(parse_moves(text), Err(error), "{text}");
    }
}

#[test]
fn pushes_are_printed_in_capitals() {
    let board = level_of("a.xsb", "#@ $ .#").board;
    assert_eq!(
        format_moves(&board, &parse_moves("Rrcnlrr").unwrap()),
        "rRcnlrR"
    );
}

#[test]
fn any_actions_read_back_as_they_were_printed() {
    let mut rng = fastrand::Rng::with_seed(1);
    let board = flagstone_samples::random_level(&mut rng);
    let actions: Vec<Action> = (0..2000)
        .filter_map(|_| Action::from_byte(rng.u8(..Action::COUNT)))
        .collect();
    assert_eq!(
        parse_moves(&format_moves(&board, &actions)).unwrap(),
        actions
    );
}
