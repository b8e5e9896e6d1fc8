//! Giving up, and saying so.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use flagstone_rules::Board;
use flagstone_samples::sketch;
use flagstone_solver::{Limits, NoTable, Stopped, Verdict, census, hint_table, in_parallel, solve};

/// The door never opens, but it takes millions of positions to be sure of that.
fn vast_level() -> Board {
    sketch(&["@s-j-i-s-j|__________|__________|__________|#########D|E---------"])
}

#[test]
fn each_limit_ends_each_search_as_unknown() {
    let all = Limits::default();
    let cases = [
        (
            Limits {
                progress: Some(&|_| ControlFlow::Break(())),
                ..all
            },
            Stopped::Time,
        ),
        (
            Limits {
                time: Some(Duration::ZERO),
                ..all
            },
            Stopped::Time,
        ),
        (
            Limits {
                memory: 1 << 20,
                ..all
            },
            Stopped::Memory,
        ),
        (
            Limits {
                positions: 1000,
                ..all
            },
            Stopped::Positions,
        ),
    ];
    for (limits, why) in cases {
        assert_eq!(solve(&vast_level(), &limits).outcome, Verdict::Unknown(why));
        assert_eq!(
            hint_table(&vast_level(), &limits),
            Err(NoTable::Stopped(why))
        );
        assert_eq!(census(&vast_level(), &limits), Err(why));
    }
}

#[test]
fn a_level_of_many_crates_stops_within_its_first_position() {
    let rows = ["$-".repeat(15), "-".repeat(30), ".-".repeat(15)].join("|");
    let board = sketch(&[&format!("@{}|{}", "-".repeat(29), vec![rows; 8].join("|"))]);
    let limits = Limits {
        time: Some(Duration::ZERO),
        ..Limits::default()
    };
    let search = solve(&board, &limits);
    assert_eq!(search.outcome, Verdict::Unknown(Stopped::Time));
    assert_eq!(search.positions, 1);
}

#[test]
fn a_long_search_tells_its_progress() {
    let told = AtomicUsize::new(0);
    let progress = |positions| {
        told.store(positions, Ordering::Relaxed);
        ControlFlow::Continue(())
    };
    let limits = Limits {
        positions: 2000,
        progress: Some(&progress),
        ..Limits::default()
    };
    assert_eq!(solve(&vast_level(), &limits).positions, 2000);
    assert!((1500..=2000).contains(&told.into_inner()));
}

#[test]
fn results_come_in_order_even_if_the_first_is_the_last_done() {
    let (done, mut told) = (AtomicUsize::new(0), Vec::new());
    let work = |item| {
        while item == 0 && done.load(Ordering::Relaxed) < 9 {
            std::thread::yield_now();
        }
        done.fetch_add(1, Ordering::Relaxed);
        item
    };
    in_parallel(2.try_into().ok(), 0..10, work, |item| told.push(item));
    assert_eq!(told, Vec::from_iter(0..10));
}
