//! The cartridge plays by the rules: every rule case, the campaign and random levels.

use std::fs;

use fastrand::Rng;
use flagstone_rules::{Action, Board, Room};
use flagstone_samples::{crowded_level, random_level};
use flagstone_tests::scenes::random_actions;
use flagstone_tests::{Cartridge, Game, campaign, draft, in_repository, play_through};
use serde_json::Value;

/// Plays actions on the cartridge and on the host, which must take and refuse the same ones.
fn assert_same_as_host(game: &mut Game, board: &Board, actions: &[Action]) {
    let mut room = Room::new(board.clone());
    let mut steps = 0;
    for &action in actions {
        let step = room.act(action);
        assert_eq!(
            game.play(&[action]).is_empty(),
            step.is_ok(),
            "{action} after {steps}: {step:?}"
        );
        if let Ok(step) = step {
            steps += 1;
            assert_eq!(
                game.lines("step").last(),
                Some(&&*format!("step {steps} {step}"))
            );
        }
    }
    assert_eq!(!game.lines("solved").is_empty(), room.board().is_solved());
}

#[test]
fn every_rule_case_ends_as_recorded() {
    let cases = fs::read_to_string(in_repository("tests/rule-cases/cases.jsonl")).unwrap();
    assert!(cases.lines().count() >= 47);
    for line in cases.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let [level, moves] = ["level", "moves"].map(|key| case[key].as_str().unwrap());
        let mut game = Cartridge::map(&format!("tests/rule-cases/{level}")).start();
        let refused = game.moves(moves);
        game.wait(30);

        let result = &case["result"];
        assert_eq!(Value::from(refused), result["refused"], "{level}");
        let count = game
            .console
            .latest(&["step", "undo"])
            .and_then(|line| line.body().split(' ').nth(1));
        assert_eq!(count.unwrap_or("0"), result["steps"].to_string(), "{level}");
        let win = format!(
            "solved {} {}",
            level.trim_end_matches(".tmx"),
            result["steps"]
        );
        let wins = Vec::from_iter((result["solved"] == true).then_some(win));
        assert_eq!(game.lines("solved"), wins, "{level}");
    }
}

#[test]
fn the_campaign_is_played_from_first_boot_to_the_credits_with_no_frame_dropped() {
    let cartridge = Cartridge::built().with_junk(1);
    let mut game = cartridge.title();
    game.console.start_sampling();
    play_through(&mut game, |game, moves| {
        assert!(game.play(moves).is_empty())
    });
    assert_eq!(game.dropped_frames(), [0; 0]);
    assert_eq!(game.gaps_in_sound(), 0);

    let next_boot = cartridge.with_sram(game.console.sram()).title();
    assert_eq!(
        next_boot.lines("loaded"),
        [format!("loaded {}", campaign().levels().count())]
    );
}

fn play_at_random(seed: u64, make: fn(&mut Rng) -> Board, count: usize) {
    println!("seed {seed}");
    let mut rng = Rng::with_seed(seed);
    let board = make(&mut rng);
    let actions = random_actions(&mut rng, &mut Room::new(board.clone()), count);
    let mut game = Cartridge::starting_in([draft("random", board.clone())]).start();
    assert_same_as_host(&mut game, &board, &actions);
}

#[test]
fn random_levels_play_as_on_the_host() {
    (0..30).for_each(|seed| play_at_random(seed, random_level, 40));
}

#[test]
fn random_levels_at_every_limit_play_as_on_the_host() {
    (0..5).for_each(|seed| play_at_random(seed, crowded_level, 150));
}
