//! The solver beside the `soukoban` crate on David Skinner's Microban, one thread each.

use std::ops::ControlFlow;
use std::time::Duration;
use std::{fs, thread};

use cpu_time::ProcessTime;
use flagstone_rules::Board;
use flagstone_solver::{Limits, Verdict, solve};
use flagstone_tests::in_repository;
use soukoban::solver::{Algorithm, Solver, Strategy};

/// Of CPU time, so that a busy machine changes little.
const ALLOWED: Duration = Duration::from_secs(2);

/// The fewest moves, and the time taken to find them.
type Answer = Option<(usize, Duration)>;

pub fn print() {
    let path = in_repository("../shared/sokoban/Microban_155.xsb");
    let Ok(text) = fs::read_to_string(&path) else {
        return println!("Passed over: there is no {}.", path.display());
    };
    let levels = flagstone_levels::read(&path).zip(soukoban::level::Level::load_from_str(&text));
    let answers: Vec<[Answer; 2]> = levels
        .map(|(level, theirs)| {
            let (level, theirs) = (level.expect("it is sound"), theirs.expect("it is sound"));
            [ours(&level.board), peer(theirs.map())].map(|it| it.filter(|it| it.1 <= ALLOWED))
        })
        .collect();
    let both: Vec<[(usize, Duration); 2]> = answers
        .iter()
        .filter_map(|&[a, b]| Some([a?, b?]))
        .collect();
    println!(
        "| Solver | Solved, of {} | CPU seconds on the {} that both solve |",
        answers.len(),
        both.len()
    );
    println!("| --- | --- | --- |");
    for (index, name) in ["Flagstone", "soukoban 0.1.5"].into_iter().enumerate() {
        let solved = answers.iter().filter(|it| it[index].is_some()).count();
        let time: Duration = both.iter().map(|it| it[index].1).sum();
        println!("| {name} | {solved} | {:.2} |", time.as_secs_f64());
    }
    let differing = both
        .iter()
        .filter(|[ours, theirs]| ours.0 != theirs.0)
        .count();
    println!("\nThey differ on the fewest moves in {differing} levels.");
}

fn ours(board: &Board) -> Answer {
    let started = ProcessTime::now();
    let progress = |_| match started.elapsed() < ALLOWED {
        true => ControlFlow::Continue(()),
        false => ControlFlow::Break(()),
    };
    match solve(
        board,
        &Limits {
            progress: Some(&progress),
            ..Limits::default()
        },
    )
    .outcome
    {
        Verdict::Solved(actions) => Some((actions.len(), started.elapsed())),
        _ => None,
    }
}

fn peer(map: &soukoban::map::Map) -> Answer {
    let started = ProcessTime::now();
    let solver = Solver::new(map.clone(), Strategy::MoveOptimal);
    thread::scope(|scope| {
        let search = scope.spawn(|| {
            Some((
                solver.search(Algorithm::AStar).ok()?.moves(),
                started.elapsed(),
            ))
        });
        while !search.is_finished() {
            thread::sleep(Duration::from_millis(20));
            if started.elapsed() >= ALLOWED {
                solver.request_stop();
            }
        }
        search.join().expect("the peer does not panic")
    })
}
