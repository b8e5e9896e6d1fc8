//! A room skips working out power after most steps. It must never be wrong to.

use fastrand::Rng;
use flagstone_rules::{Board, Power, Room};
use flagstone_samples::{crowded_level, lively_action, random_level};

/// Plays as a search does, forward and back. Says how many steps changed the power.
fn search_at_random(seed: u64, make: fn(&mut Rng) -> Board, turns: usize) -> usize {
    let mut rng = Rng::with_seed(seed);
    let mut room = Room::new(make(&mut rng));
    let mut changes = 0;
    for _ in 0..turns {
        let before = room.clone();
        let Ok(step) = room.act(lively_action(&mut rng, &room)) else {
            assert_eq!(room, before, "seed {seed}: a refusal changed something");
            continue;
        };
        assert_eq!(
            room.power(),
            &Power::of(room.board()),
            "seed {seed}: {step:?}"
        );
        changes += usize::from(room.power() != before.power());
        if room.board().is_solved() || rng.u8(..3) == 0 {
            room.take_back(&step);
            assert_eq!(room, before, "seed {seed}: taking back {step:?}");
        }
    }
    changes
}

#[test]
fn power_after_a_step_or_its_taking_back_is_that_of_the_board() {
    let changes: usize = (0..3000)
        .map(|seed| search_at_random(seed, random_level, 100))
        .sum();
    assert!(changes > 10_000, "only {changes} steps changed the power");
}

#[test]
fn power_keeps_up_on_levels_at_every_limit() {
    let changes: usize = (0..20)
        .map(|seed| search_at_random(seed, crowded_level, 1000))
        .sum();
    assert!(changes > 500, "only {changes} steps changed the power");
}
