//! The cartridge's hints are the solver's, they win, and they come in time.

use fastrand::Rng;
use flagstone_pack::write::LevelDraft;
use flagstone_rules::{Action, Board, Dir, HISTORY_BYTES, Play};
use flagstone_samples::{random_level, sketch};
use flagstone_save::Save;
use flagstone_solver::{Limits, Outcome, census, hint_table as build, solve};
use flagstone_tests::hints::{Twins, hint_table, wide_pit};
use flagstone_tests::{Cartridge, Keys, campaign, draft};

#[track_caller]
fn assert_prompt(twins: &Twins, id: &str) {
    let (frames, dropped) = twins.worst_wait();
    assert!(
        frames < 60 && dropped == 0,
        "{id}: {frames} frames, {dropped} dropped"
    );
}

/// Holds a verdict to a search that uses no table.
fn assert_as_searched(board: &Board, is_dead: bool) {
    let found = solve(board, &Limits::default()).outcome;
    assert_eq!(found == Outcome::Unsolvable, is_dead, "{board:?}");
}

#[test]
fn random_levels_get_the_solvers_answers() {
    let mut rng = Rng::with_seed(1);
    let limits = Limits {
        positions: 300,
        ..Limits::default()
    };
    let mut levels = 0;
    while levels < 15 {
        let board = random_level(&mut rng);
        if let Some(table) = build(&board, &limits)
            .ok()
            .filter(|it| it.winnable_areas > 10)
        {
            let mut twins = Twins::new(&board, table.bytes);
            for _ in 0..12 {
                twins.sample(&mut rng, 8, assert_as_searched);
            }
            twins.win();
            assert_prompt(&twins, "a random level");
            levels += 1;
        }
    }
}

#[test]
fn every_campaign_level_gets_the_solvers_answers_in_random_play_and_hints_alone_win_it() {
    let mut rng = Rng::with_seed(2);
    let (mut asked, mut dead) = (0, 0);
    for level in campaign().levels() {
        let table = hint_table(&level.board).expect("every level has a table");
        let mut twins = Twins::new(&level.board, table);
        for _ in 0..24 {
            dead += usize::from(twins.sample(&mut rng, 16, assert_as_searched));
            asked += 1;
        }
        twins.win();
        assert_prompt(&twins, &level.id);
    }
    assert!(
        (asked / 10..asked * 9 / 10).contains(&dead),
        "{dead} of {asked} were dead"
    );
}

#[test]
fn a_level_with_100_000_winnable_positions_is_answered_within_a_second() {
    let board = wide_pit();
    assert!(
        census(&board, &Limits::default())
            .unwrap()
            .winnable_positions
            >= 100_000
    );
    let mut rng = Rng::with_seed(3);
    let mut twins = Twins::new(&board, build(&board, &Limits::default()).unwrap().bytes);
    let dead = (0..30)
        .filter(|_| twins.sample(&mut rng, 30, |_, _| ()))
        .count();
    twins.win();
    assert_prompt(&twins, "the wide pit");
    assert!(dead > 0);
}

#[test]
fn a_mistake_that_undo_no_longer_reaches_gets_the_offer_of_a_restart() {
    let board = sketch(&["---|@$-|---|-.-"]);
    let cartridge = Cartridge::starting_in([LevelDraft {
        hint_table: hint_table(&board),
        ..draft("lost", board.clone())
    }]);
    // The crate goes against the wall, and then come more steps than a save keeps.
    let mut play = Play::new([0; HISTORY_BYTES]);
    play.begin(|start| *start = board);
    let pacing = [Dir::West, Dir::East].into_iter().cycle().take(2100);
    for dir in [Dir::East].into_iter().chain(pacing) {
        play.act(Action::Walk(dir)).unwrap();
    }
    let mut save = Save::new();
    save.suspend(cartridge.levels()["lost"], 0, &play, &mut Board::default());

    let mut game = cartridge.with_save(&save).start();
    game.tap_for(Keys::START, "screen pause");
    game.tap(Keys::DOWN);
    game.tap_for(Keys::A, "hint dead restart");
    game.tap_for(Keys::A, "restart");
    game.expect("hint winnable");
}
