//! What is called plainly lost with no table, held to the solver.

use fastrand::Rng;
use flagstone_hints::classic::StuckCrates;
use flagstone_rules::{Action, Board, Dir, HISTORY_BYTES, Play};
use flagstone_samples::sketch;
use flagstone_solver::{Limits, Verdict, solve};

/// 6×5, with a few walls, two goals, and two or three crates.
fn classic_level(rng: &mut Rng) -> Board {
    let mut cells = [b'-'; 30];
    let pieces = [&b"@..$$####"[..], b"@..$$$##"];
    let pieces = rng.choice(pieces).unwrap();
    cells[..pieces.len()].copy_from_slice(pieces);
    rng.shuffle(&mut cells);
    let rows: Vec<_> = cells.chunks(6).map(String::from_utf8_lossy).collect();
    sketch(&[&rows.join("|")])
}

#[test]
fn a_position_called_lost_cannot_be_won_and_undo_finds_the_step_that_lost_it() {
    let (mut rng, mut losses) = (Rng::with_seed(1), 0);
    let mut play = Play::new(vec![0; HISTORY_BYTES]);
    for _ in 0..1500 {
        play.begin(|board| *board = classic_level(&mut rng));
        let stuck = StuckCrates::new(play.start()).unwrap();
        let mut last_sound = (!stuck.is_lost(play.start())).then_some(0);
        for _ in 0..60 {
            let walk = Action::Walk(Dir::from_bits(rng.u8(..)));
            if play.act(walk).is_ok() && !stuck.is_lost(play.room().board()) {
                last_sound = Some(play.past());
            }
        }
        let steps = stuck.undo(&play, &mut Board::default());
        assert_eq!(steps, last_sound.map(|past| play.past() - past));
        if steps != Some(0) {
            losses += usize::from(steps.is_some());
            play.seek(last_sound.map_or(0, |past| past + 1));
            let board = play.room().board();
            assert_eq!(
                solve(board, &Limits::default()).outcome,
                Verdict::Unsolvable,
                "{board:?}"
            );
        }
    }
    assert!(losses > 50, "{losses}");
}

#[test]
fn crates_that_hold_each_other_are_stuck_unless_on_their_goals() {
    let is_lost = |layers: &[&str]| {
        let board = sketch(layers);
        StuckCrates::new(&board).map(|stuck| stuck.is_lost(&board))
    };
    assert_eq!(is_lost(&["-.$$.-|--@---"]), Some(true));
    assert_eq!(is_lost(&["--$$---|-@-$--.", "--.."]), Some(false));
    assert_eq!(is_lost(&["$@s."]), None, "a slab could change anything");
}
