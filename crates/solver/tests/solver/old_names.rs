//! Programs written for release 0.1.0 still compile.
#![allow(deprecated, reason = "the old names are what is tested")]

use flagstone_samples::sketch;
use flagstone_solver::Outcome::{self, Solved, Unknown, Unsolvable};
use flagstone_solver::{Limits, Search, solve};

#[test]
fn outcome_names_what_a_search_came_to() {
    let Search { outcome, .. } = solve(&sketch(&["@-E"]), &Limits::default());
    assert_ne!(outcome, Outcome::Unsolvable);
    match outcome {
        Solved(actions) => assert_eq!(actions.len(), 2),
        Unsolvable | Unknown(_) => panic!("two steps win"),
    }
}
