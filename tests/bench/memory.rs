//! Tables of peak memory.

use flagstone_headless::{MemoryUse, VideoUse};

const FAST_RAM: usize = 32 << 10;
const SLOW_RAM: usize = 256 << 10;

pub fn print_tour() {
    println!("| By the end of | Slow RAM never used | To spare |\n| --- | --- | --- |");
    let tour = flagstone_tests::memory_tour();
    for (stage, used) in &tour {
        let share = 100.0 * used.slow_ram_spare as f64 / SLOW_RAM as f64;
        println!("| {stage} | {} | {share:.1}% |", used.slow_ram_spare);
    }
    print_ram(&Vec::from_iter(tour.into_iter().map(|(_, used)| used)));
}

/// The worst of several runs.
pub fn print_ram(runs: &[MemoryUse]) {
    let tightest = runs
        .iter()
        .min_by_key(|run| run.fast_ram_spare)
        .expect("there was a run");
    let slow_spare = runs
        .iter()
        .map(|run| run.slow_ram_spare)
        .min()
        .expect("there was a run");
    println!("\n| Memory | Peak | Of | To spare |\n| --- | --- | --- | --- |");
    row(
        "Stack, bytes",
        tightest.stack,
        tightest.stack + tightest.fast_ram_spare,
    );
    row(
        "Fast RAM with the stack, bytes",
        FAST_RAM - tightest.fast_ram_spare,
        FAST_RAM,
    );
    row(
        "Slow RAM, nearly all heap, bytes",
        SLOW_RAM - slow_spare,
        SLOW_RAM,
    );
}

/// More rows for the table of [`print_ram`].
pub fn print_video(used: &VideoUse) {
    row("Background tiles", used.background_tiles, 1022);
    row("Sprite tiles", used.sprite_tiles, 1024);
    row("Sprites", used.sprites, 128);
}

fn row(name: &str, peak: usize, of: usize) {
    println!(
        "| {name} | {peak} | {of} | {}% |",
        100 * of.saturating_sub(peak) / of
    );
}
