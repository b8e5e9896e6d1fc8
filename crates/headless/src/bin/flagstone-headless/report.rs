//! What is printed after a run.

use std::io::{self, Write};

use flagstone_headless::{Console, Load, Profile, Symbols};
use flagstone_output::printable;

pub fn print_log(console: &Console, timestamps: bool) -> io::Result<()> {
    let mut out = io::stdout().lock();
    for line in console.log() {
        if timestamps {
            write!(out, "{:6} ", line.frame)?;
        }
        writeln!(out, "{}", printable(&line.text))?;
    }
    Ok(())
}

pub fn print_load(console: &Console) {
    const SHOWN: usize = 10;
    for complaint in console.complaints().iter().take(SHOWN) {
        eprintln!(
            "mGBA, frame {}: {}",
            complaint.frame,
            printable(&complaint.text)
        );
    }
    eprintln!("{}", Load::of(console.frames()));
    let dropped = (1..)
        .zip(console.frames())
        .filter(|(_, frame)| frame.dropped);
    let numbers: Vec<u32> = dropped.map(|(number, _)| number).collect();
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    if !numbers.is_empty() {
        eprintln!("dropped frames: {}", runs.collect::<Vec<_>>().join(", "));
    }
    if let Some(used) = console.memory_use() {
        eprintln!(
            "deepest stack {} bytes; never used: {} bytes of fast RAM, {} of slow RAM",
            used.stack, used.fast_ram_spare, used.slow_ram_spare
        );
    }
}

/// Loading before the first screen is left out, as it would crowd out the frames of play.
pub fn print_profile(console: &Console, symbols: &Symbols) {
    const HEAVY: f64 = 90.0;
    let first_screen = console.log().iter().find(|line| line.matches("screen"));
    let booting = first_screen.map_or(0, |line| line.frame as usize);
    let frames = || console.frames().iter().zip(console.samples()).skip(booting);
    for (title, least) in [("all frames", 0.0), ("frames over 90%", HEAVY)] {
        let chosen = frames().filter(|(frame, _)| frame.load() >= least);
        let chosen: Vec<_> = chosen.map(|(_, samples)| samples).collect();
        eprint!(
            "{title} ({}):\n{}",
            chosen.len(),
            Profile::of(chosen, symbols)
        );
    }
}
