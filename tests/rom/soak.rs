//! A short soak. `make bench ONLY=soak` runs the long one.

use flagstone_tests::Soak;

#[test]
fn random_presses_and_power_cuts_break_nothing_and_lose_nothing() {
    let mut soak = Soak::default();
    (0..4).for_each(|seed| soak.run(seed, 2000));
    assert_eq!(soak.dropped, []);
    assert!(
        soak.cuts_in_saves > 0 && soak.screens.len() >= 8,
        "{:?}",
        soak.screens
    );
}
