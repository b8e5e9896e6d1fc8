//! Several rooms in progress, and what gives way among them.

use std::collections::BTreeMap;

use fastrand::Rng;
use flagstone_rules::{Action, Board, Body, Dir, Play, Pos};
use flagstone_samples::{crowded_level, random_level};
use flagstone_save::{EndlessRun, KEPT_PLAYS, Level, MAX_PLAYS, SHORT_PAST, Save};

use crate::games::{begin, fill_workshop, full_game, game, level, pacing, solve, suspend};
use crate::position::{assert_same_history, random_play};
use crate::reloaded;

const RUN: EndlessRun = EndlessRun {
    version: 1,
    seed: 5,
    shape: 0,
    depth: 3,
};

fn keys(save: &Save) -> Vec<u32> {
    save.saved_plays().map(|play| play.key).collect()
}

/// Checks that all that comes back is as it was played, and gives how much can be undone.
fn undoable(save: &Save, level: Level, play: &Play<Vec<u8>>) -> usize {
    let mut resumed = begin(play.start());
    assert!(save.saved_play(level).unwrap().restore(level, &mut resumed));
    let past = resumed.past();
    assert_same_history(resumed, play.clone());
    past
}

#[test]
fn each_room_keeps_its_own_steps_and_hints() {
    let mut save = Save::new();
    for number in 0..8 {
        let play = pacing(2000 - number as usize);
        suspend(&mut save, level(number), number as u8, &play);
    }
    let save = reloaded(&save);
    for number in 0..8 {
        let steps = 2000 - number as usize;
        assert_eq!(undoable(&save, level(number), &pacing(steps)), steps);
        assert_eq!(save.saved_play(level(number)).unwrap().hints, number as u8);
    }
}

#[test]
fn the_room_played_longest_ago_goes_first_and_a_win_frees_only_its_own() {
    let mut save = Save::new();
    let most = MAX_PLAYS as u32;
    for number in (0..most).chain([0, most]) {
        suspend(&mut save, level(number), 0, &pacing(3));
    }
    solve(&mut save, level(2), 9);
    let expected = [most, 0].into_iter().chain((3..most).rev());
    assert!(keys(&save).into_iter().eq(expected.map(|n| level(n).key)));
    assert_eq!(save.position().unwrap().key, level(most).key);
}

#[test]
fn the_endless_room_has_a_place_of_its_own() {
    let mut save = full_game();
    save.set_endless_run(RUN);
    suspend(&mut save, RUN.level(), 0, &pacing(7));
    for number in 0..40 {
        suspend(&mut save, level(number), 0, &pacing(300));
        solve(&mut save, level(number + 2000), 400);
    }
    assert_eq!(undoable(&save, RUN.level(), &pacing(7)), 7);

    for depth in 4..40 {
        let run = EndlessRun { depth, ..RUN };
        save.set_endless_run(run);
        suspend(&mut save, run.level(), 0, &pacing(300));
    }
    let others = (32..40).rev().map(|number| level(number).key);
    assert!(keys(&save).into_iter().skip(1).eq(others));
}

#[test]
fn the_key_of_an_endless_room_is_that_of_version_1() {
    assert_eq!(RUN.level().key, 0x7ae6_33f4);
}

#[test]
fn the_fullest_save_keeps_eight_rooms_and_the_endless_one_with_their_recent_steps() {
    let mut save = full_game();
    fill_workshop(&mut save);
    save.set_endless_run(RUN);
    let levels = [RUN.level()].into_iter().chain((0..8).map(level));
    let plays: Vec<_> = (0..)
        .zip(levels)
        .map(|(seed, level)| {
            let mut rng = Rng::with_seed(seed);
            let board = random_level(&mut rng);
            (level, random_play(&mut rng, &board, 5000))
        })
        .collect();
    for (level, play) in &plays {
        suspend(&mut save, *level, 0, play);
    }
    let save = reloaded(&save);
    assert_eq!((save.records().len(), keys(&save).len()), (1100, 9));
    for (level, play) in &plays {
        assert!(undoable(&save, *level, play) >= SHORT_PAST.min(play.past()));
    }
}

#[test]
fn the_early_steps_of_a_room_that_was_left_give_way_before_any_solution() {
    let mut save = game(200);
    for number in 300..308 {
        suspend(&mut save, level(number), 0, &pacing(2000));
        save.set_pushes(level(number).key, 70_000 + number);
    }
    let save = reloaded(&save);
    let pushes = |number| save.saved_play(level(number)).unwrap().pushes;
    assert_eq!([pushes(300), pushes(307)], [70_300, 70_307]);
    assert!((0..200).all(|number| save.solution(level(number)).is_some()));
    let kept = |number| undoable(&save, level(number), &pacing(2000));
    assert_eq!([kept(300), kept(307)], [SHORT_PAST, 2000]);
}

/// A play that has gone on from a board on which the crates stand in `cells` other places.
fn far_from_start(cells: usize) -> Play<Vec<u8>> {
    let mut play = begin(&flagstone_samples::sketch(&[&vec![
        "-".repeat(31) + ".";
        32
    ]
    .join("|")]));
    play.resume(5000, |board: &mut Board| {
        let mut put = |pos, body| board.set(pos, board.cell(pos).with_body(Some(body)));
        put(Pos::new(0, 0), Body::Player);
        (0..cells).for_each(|index| put(Pos::from_index(64 + 2 * index), Body::Crate));
    });
    play.act(Action::Walk(Dir::East)).unwrap();
    play
}

#[test]
fn boards_too_large_for_what_is_left_push_out_rooms_and_nothing_else() {
    let mut save = full_game();
    fill_workshop(&mut save);
    for number in 0..3 {
        suspend(&mut save, level(number), 0, &far_from_start(200));
    }
    assert_eq!(keys(&save), [level(2).key, level(1).key]);
    suspend(&mut save, level(3), 0, &far_from_start(480));
    let save = reloaded(&save);
    assert_eq!(save.saved_play(level(3)), None);
    assert_eq!(
        (save.records().len(), save.workshop_bytes_left()),
        (1100, 0)
    );
}

#[test]
fn whatever_is_done_the_last_eight_rooms_come_back_as_they_were_left() {
    for seed in 0..6 {
        let mut rng = Rng::with_seed(seed);
        let mut save = game(rng.u32(200..700));
        save.drop_position();
        let (mut plays, mut latest) = (BTreeMap::new(), Vec::new());
        for _ in 0..60 {
            let number = rng.u32(..20);
            match rng.u8(..8) {
                0 => drop(solve(
                    &mut save,
                    level(2000 + rng.u32(..99)),
                    rng.u32(..900),
                )),
                1 => drop(save.add_workshop_room(&vec![7; rng.usize(..300)])),
                _ => {
                    let board = if number == 0 {
                        crowded_level(&mut rng)
                    } else {
                        random_level(&mut rng)
                    };
                    let turns = rng.usize(..3000);
                    let mut play = random_play(&mut rng, &board, turns);
                    play.seek(play.past() - rng.usize(..=play.past()) / 4);
                    suspend(&mut save, level(number), 0, &play);
                    plays.insert(number, play);
                    latest.retain(|&other| other != number);
                    latest.push(number);
                }
            }
        }
        let save = reloaded(&save);
        for &number in latest.iter().rev().take(KEPT_PLAYS) {
            let play = &plays[&number];
            assert!(undoable(&save, level(number), play) >= SHORT_PAST.min(play.past()));
        }
    }
}
