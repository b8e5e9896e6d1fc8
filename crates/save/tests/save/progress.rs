//! Records and best solutions, and what gives way when there is no room.

use flagstone_rules::{Action, Dir};
use flagstone_save::{Level, MAX_RECORDS, MAX_SOLUTION_STEPS, Save};

use crate::games::{CAMPAIGN_LEVELS, fill_workshop, game, level, moves, pacing, solve};
use crate::reloaded;

fn best(save: &Save, level: Level) -> Option<u32> {
    save.record(level.key)?.best_steps(level.fingerprint)
}

fn solution(save: &Save, level: Level) -> Option<Vec<Action>> {
    save.solution(level).map(Iterator::collect)
}

#[test]
fn only_a_shorter_solution_replaces_the_best() {
    let mut save = Save::new();
    let news = [30, 40, 30, 25].map(|steps| solve(&mut save, level(0), steps));
    assert_eq!(news, [true, false, false, true]);
    let save = reloaded(&save);
    assert_eq!(best(&save, level(0)), Some(25));
    assert_eq!(solution(&save, level(0)), Some(moves(25).collect()));
}

#[test]
fn a_win_keeps_the_moves_since_the_last_restart_and_ends_the_level_in_progress() {
    let (mut save, mut play) = (game(0), pacing(5));
    let push = Action::Walk(Dir::East);
    play.restart();
    (0..2).for_each(|_| drop(play.act(push)));
    assert!(save.note_win(level(0), &play));
    assert_eq!(solution(&save, level(0)), Some(vec![push; 2]));
    assert_eq!(save.position(), None);
}

#[test]
fn a_solution_that_is_very_long_or_partly_forgotten_keeps_its_count() {
    let mut save = Save::new();
    let too_long = MAX_SOLUTION_STEPS as u32 + 1;
    solve(&mut save, level(0), too_long);
    save.note_solution(level(1), 50, moves(49));
    solve(&mut save, level(2), 100_000);
    for (number, steps) in [(0, too_long), (1, 50), (2, 65_535)] {
        assert_eq!(best(&save, level(number)), Some(steps));
        assert_eq!(solution(&save, level(number)), None);
    }
}

#[test]
fn hints_are_counted_across_a_win_and_stop_at_sixty_three() {
    let mut save = Save::new();
    save.note_hint(level(0));
    assert!(!save.is_solved(level(0).key));
    solve(&mut save, level(0), 9);
    (0..300).for_each(|_| save.note_hint(level(1)));
    let save = reloaded(&save);
    assert_eq!(
        [0, 1].map(|number| save.record(level(number).key).unwrap().hints),
        [1, 63]
    );
}

#[test]
fn progress_follows_the_key_whatever_the_order_of_levels() {
    let mut numbers: Vec<u32> = (0..200).collect();
    fastrand::Rng::with_seed(1).shuffle(&mut numbers);
    let mut save = Save::new();
    for &number in &numbers {
        solve(&mut save, level(number), number + 1);
    }
    let save = reloaded(&save);
    assert!((0..200).all(|number| best(&save, level(number)) == Some(number + 1)));
    assert_eq!(save.record(level(200).key), None);
}

#[test]
fn an_edited_level_stays_solved_but_starts_a_new_best() {
    let mut save = Save::new();
    let edited = Level {
        fingerprint: 7,
        ..level(0)
    };
    solve(&mut save, level(0), 10);
    assert!(save.is_solved(edited.key));
    assert_eq!((best(&save, edited), solution(&save, edited)), (None, None));
    assert!(solve(&mut save, edited, 60));
    assert_eq!(solution(&save, edited), Some(moves(60).collect()));
}

#[test]
fn a_campaign_of_200_and_900_added_levels_fit_beside_a_long_history_and_a_full_workshop() {
    let mut save = game(1100);
    fill_workshop(&mut save);
    let save = reloaded(&save);
    assert!((0..1100).all(|number| best(&save, level(number)) == Some(20 + number % 100)));
    assert_eq!(save.position().unwrap().cursor, 2000);
}

#[test]
fn every_solution_of_the_campaign_fits_even_at_ninety_steps() {
    let mut save = game(0);
    for number in 0..CAMPAIGN_LEVELS {
        solve(&mut save, level(number), 90);
    }
    save.suspend(level(0), 0, &pacing(3000), &mut Default::default());
    let save = reloaded(&save);
    assert!((0..CAMPAIGN_LEVELS).all(|number| save.solution(level(number)).is_some()));
}

#[test]
fn the_oldest_solutions_of_packs_give_way_first() {
    let save = game(300);
    let kept: Vec<u32> = (0..300)
        .filter(|&number| save.solution(level(number)).is_some())
        .collect();
    let first_of_packs = kept[CAMPAIGN_LEVELS as usize];
    assert!(first_of_packs > CAMPAIGN_LEVELS);
    assert!(
        kept.into_iter()
            .eq((0..CAMPAIGN_LEVELS).chain(first_of_packs..300))
    );
}

#[test]
fn a_solution_that_gave_way_comes_back_when_it_is_matched() {
    let mut save = game(300);
    assert_eq!(solution(&save, level(200)), None);
    assert!(!solve(&mut save, level(200), 20));
    assert_eq!(solution(&save, level(200)), Some(moves(20).collect()));
}

#[test]
fn the_campaigns_records_never_give_way() {
    let mut save = game(CAMPAIGN_LEVELS - 1);
    for number in CAMPAIGN_LEVELS..3000 {
        solve(&mut save, level(number), 150);
    }
    // Even one that comes when the save is full.
    solve(&mut save, level(CAMPAIGN_LEVELS - 1), 119);
    let save = reloaded(&save);
    assert!(
        (0..CAMPAIGN_LEVELS).all(|number| best(&save, level(number)) == Some(20 + number % 100))
    );
    let newest = 3000 - (MAX_RECORDS as u32 - CAMPAIGN_LEVELS)..3000;
    assert!(
        (CAMPAIGN_LEVELS..3000)
            .filter(|&number| save.is_solved(level(number).key))
            .eq(newest)
    );
}

#[test]
fn a_record_of_hints_alone_gives_way_before_a_solved_one_and_never_ousts_one() {
    let mut save = game(1099);
    save.note_hint(level(1099));
    solve(&mut save, level(1100), 10);
    save.note_hint(level(1101));
    let has_record = |number| save.record(level(number).key).is_some();
    assert_eq!(
        [CAMPAIGN_LEVELS, 1099, 1100, 1101].map(has_record),
        [true, false, true, false]
    );
}
