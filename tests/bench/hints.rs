//! What hint tables cost to build and to store, and how long the cartridge takes to answer.

use cpu_time::ProcessTime;
use fastrand::Rng;
use flagstone_rules::Board;
use flagstone_solver::{Limits, TABLE_POSITIONS, census, hint_table};
use flagstone_tests::campaign;
use flagstone_tests::hints::{Twins, wide_pit};

pub fn print() {
    println!(
        "| Levels | With a table | Winnable areas | Bytes | CPU seconds to build | Longest answer in frames | Dropped |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    let campaign = campaign();
    row("The campaign", campaign.levels().map(|level| &level.board));
    let board = wide_pit();
    let bytes = row("The wide pit", [&board].into_iter());
    let positions = census(&board, &Limits::default())
        .expect("it fits in memory")
        .winnable_positions;
    println!(
        "\nThe wide pit has {positions} winnable positions, at {:.2} bytes each.",
        bytes as f64 / positions as f64
    );

    println!("\n| Steps since the mistake in the wide pit | Frames to answer |\n| --- | --- |");
    let table = hint_table(&board, &Limits::default()).expect("it fits in memory");
    let (mut twins, mut rng) = (Twins::new(&board, table.bytes), Rng::with_seed(1));
    while !twins.sample(&mut rng, 1, |_, _| ()) || twins.undo() == 0 {}
    for wanted in [10, 100, 1000, 10_000] {
        while twins.undo() < wanted {
            twins.wander(&mut rng, wanted / 10);
        }
        let steps = twins.ask();
        twins.close();
        println!("| {steps} | {} |", twins.worst_wait().0);
    }
}

fn row<'a>(name: &str, boards: impl Iterator<Item = &'a Board>) -> usize {
    let limits = Limits {
        positions: TABLE_POSITIONS,
        ..Limits::default()
    };
    let (mut levels, mut tables, mut areas, mut bytes, mut seconds) = (0, 0, 0, 0, 0.0);
    let (mut longest, mut dropped) = (0, 0);
    let mut rng = Rng::with_seed(1);
    for board in boards {
        let started = ProcessTime::now();
        let built = hint_table(board, &limits);
        (levels, seconds) = (levels + 1, seconds + started.elapsed().as_secs_f64());
        let Ok(table) = built else { continue };
        (tables, areas, bytes) = (
            tables + 1,
            areas + table.winnable_areas,
            bytes + table.bytes.len(),
        );
        let mut twins = Twins::new(board, table.bytes);
        for _ in 0..20 {
            twins.sample(&mut rng, 30, |_, _| ());
        }
        twins.win();
        let worst = twins.worst_wait();
        (longest, dropped) = (longest.max(worst.0), dropped + worst.1);
    }
    println!(
        "| {name} | {tables} of {levels} | {areas} | {bytes} | {seconds:.1} | {longest} | {dropped} |"
    );
    bytes
}
