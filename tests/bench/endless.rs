//! Endless: its rooms as the solver finds them, and the wait for them on the cartridge.

use std::collections::HashSet;

use flagstone_endless::{Code, SHAPES};
use flagstone_headless::Load;
use flagstone_rules::Board;
use flagstone_solver::{Event, Kind, Limits, Verdict, bypass, decisions, solve};
use flagstone_tests::endless::{cartridge, room, run};

const SOLVED_SEEDS: u32 = 200;
const COMPARED_SEEDS: u32 = 10_000;
/// On the cartridge: this many runs, each of this many rooms.
const PLAYED: (u32, u16) = (25, 4);

pub fn print() {
    println!(
        "| Depth | Decisions: lowest tenth, median, highest tenth | Median steps | Need the slab | Need the keg | Need either | Duplicates |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    [1, 3, 6, 10, 20].into_iter().for_each(print_depth);
    let shape = &SHAPES[0];
    let repeats = duplicates(|seed| room(Code::new(Some(shape), seed), 10).board);
    println!(
        "\nWith every room in one shape (`{}`), {repeats:.1}% at depth 10 are duplicates.\n",
        shape.name()
    );
    print_cartridge();
}

fn print_depth(depth: u16) {
    let board = |seed| room(Code::new(None, seed), depth).board;
    let (mut counts, mut steps, mut needs) = (Vec::new(), Vec::new(), [0; 3]);
    for board in (0..SOLVED_SEEDS).map(board) {
        let Verdict::Solved(shortest) = solve(&board, &Limits::default()).outcome else {
            panic!("the solver failed on {board:?}");
        };
        counts.push(decisions(&board, &shortest));
        steps.push(shortest.len());
        let [slab, keg] = [Kind::Lift, Kind::Blast]
            .map(|kind| bypass(&board, Event { kind, at: None }, &Limits::default()) == Ok(None));
        for (count, is_needed) in needs.iter_mut().zip([slab, keg, slab || keg]) {
            *count += u32::from(is_needed);
        }
    }
    let [low, median, high] = [1, 5, 9].map(|tenths| rank(&mut counts, tenths));
    let [slab, keg, either] = needs.map(|count| 100 * count / SOLVED_SEEDS);
    let (steps, repeats) = (rank(&mut steps, 5), duplicates(board));
    println!(
        "| {depth} | {low}, {median}, {high} | {steps} | {slab}% | {keg}% | {either}% | {repeats:.2}% |"
    );
}

/// The value that this many tenths of them are at or under.
fn rank<T: Ord + Copy>(values: &mut [T], tenths: usize) -> T {
    values.sort_unstable();
    values[(values.len() * tenths).div_ceil(10) - 1]
}

fn duplicates(board: impl Fn(u32) -> Board) -> f64 {
    let different: HashSet<Board> = (0..COMPARED_SEEDS).map(board).collect();
    100.0 * (1.0 - different.len() as f64 / f64::from(COMPARED_SEEDS))
}

fn print_cartridge() {
    let (runs, rooms) = PLAYED;
    let (mut first_waits, mut later_waits, mut dropped) = (Vec::new(), Vec::new(), 0);
    for seed in 0..runs {
        let (code, start) = (Code::new(None, seed), 1 + seed as u16);
        let mut game = cartridge(run(code, start)).title();
        game.open_endless();
        let frames = game.measure(|game| {
            for depth in start..start + rooms {
                let waits = if depth == start {
                    &mut first_waits
                } else {
                    &mut later_waits
                };
                waits.push(game.enter_room(code, depth));
                game.wait(120);
                game.win_room(code, depth);
            }
        });
        dropped += Load::of(frames).dropped;
    }
    println!(
        "| From the press to the room | Rooms | Median | Longest |\n| --- | --- | --- | --- |"
    );
    for (name, waits) in [
        ("The first", &mut first_waits),
        ("Later ones", &mut later_waits),
    ] {
        let [median, longest] = [5, 10].map(|tenths| f64::from(rank(waits, tenths)) / 59.73);
        println!(
            "| {name} | {} | {median:.2} s | {longest:.2} s |",
            waits.len()
        );
    }
    println!(
        "\nAll {} were won by button presses, with {dropped} frames dropped.",
        runs * u32::from(rooms)
    );
}
