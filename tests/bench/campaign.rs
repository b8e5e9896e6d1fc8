//! The campaign in numbers.

use std::time::Instant;

use flagstone_levels::Level;
use flagstone_solver::{Limits, hint_table, in_parallel};
use flagstone_tests::design::{
    decisions, hint_table_sizes, is_puzzle, median, needs_seams, needs_wand, rooms,
};
use flagstone_tests::{Cartridge, campaign, solution};

pub fn print() {
    let campaign = campaign();
    let mut tables = hint_table_sizes().into_iter();
    let all_tables = tables.clone().sum();
    println!(
        "| World | Puzzles | Decisions: least, median, most | Steps: median, most | Need the wand | Need seams | Several rooms | Hint tables |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- | --- |");
    for world in &campaign.worlds {
        let levels: Vec<_> = world.levels.iter().collect();
        row(
            &world.title,
            &levels,
            tables.by_ref().take(levels.len()).sum(),
        );
    }
    let levels: Vec<_> = campaign.levels().collect();
    row("All", &levels, all_tables);

    let began = Instant::now();
    let build = |level: &&Level| hint_table(&level.board, &Limits::default()).is_ok();
    let mut built = 0;
    in_parallel(None, levels.iter(), build, |is_built| {
        built += usize::from(is_built)
    });
    let (seconds, rom) = (began.elapsed().as_secs_f64(), Cartridge::built().rom.len());
    println!(
        "\nBuilding the {built} tables afresh takes {seconds:.1} s. The ROM is {} KiB.",
        rom / 1024
    );
}

fn row(name: &str, levels: &[&Level], table_bytes: usize) {
    let count = |has: fn(&Level) -> bool| levels.iter().filter(|level| has(level)).count();
    let puzzles = levels.iter().filter(|level| is_puzzle(level));
    let decisions: Vec<_> = puzzles.map(|level| decisions(level)).collect();
    let steps: Vec<_> = levels.iter().map(|level| solution(level).len()).collect();
    let most = |values: &[usize]| values.iter().copied().max().unwrap_or(0);
    println!(
        "| {name} | {} | {}, {}, {} | {}, {} | {} | {} | {} | {} KiB |",
        decisions.len(),
        decisions.iter().min().unwrap_or(&0),
        median(decisions.clone()),
        most(&decisions),
        median(steps.clone()),
        most(&steps),
        count(needs_wand),
        count(needs_seams),
        count(|level| rooms(level) > 1),
        table_bytes.div_ceil(1024),
    );
}
