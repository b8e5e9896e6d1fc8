//! How long the level tool keeps a designer waiting.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use flagstone_levels::{limits, read, read_one};
use flagstone_pack::MAX_LEVELS;
use flagstone_tests::{Cartridge, draft, in_repository};

const LEVEL: &str = "  ####\n###  #\n#@$ .#\n# *  #\n######\nTitle: A room\nSolution: RR\n\n";

pub fn print() {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let map = |inside: String| {
        format!(r#"<map width="1" height="1" tilewidth="1" tileheight="1">{inside}</map>"#)
    };
    println!("| File | Sound levels | Milliseconds |\n| --- | --- | --- |");
    for (name, file, text) in [
        ("1,000 levels", "a.sok", LEVEL.repeat(1000)),
        ("10,000 levels", "a.sok", LEVEL.repeat(10_000)),
        (
            "Too many levels",
            "a.sok",
            "#@\n\n".repeat(limits::COLLECTION_LINES / 2 - 1),
        ),
        (
            "Too many moves",
            "a.sok",
            "#@ $.#\n499999(rl)\n\n".repeat(1000),
        ),
        ("Too many elements", "a.tmx", map("<a/>".repeat(1_000_000))),
        ("Too deep", "a.tmx", map("<group>".repeat(500_000))),
    ] {
        let path = folder.path().join(file);
        fs::write(&path, text).expect("the temporary folder has room");
        let (time, sound) = (0..5)
            .map(|_| check(&path))
            .min()
            .expect("it ran five times");
        println!("| {name} | {sound} | {:.0} |", time.as_secs_f64() * 1000.0);
    }

    println!("\n| Added levels | Frames from boot to the first taking input |\n| --- | --- |");
    let example = read_one(&in_repository("levels/example.tmx")).expect("the example is sound");
    for count in [1, MAX_LEVELS] {
        let levels = (0..count).map(|number| draft(&number.to_string(), example.board.clone()));
        let mut game = Cartridge::starting_in(levels).switch_on();
        println!("| {count} | {} |", game.expect("level 0").frame);
    }
}

fn check(path: &Path) -> (Duration, usize) {
    let started = Instant::now();
    let sound = read(path)
        .flatten()
        .filter(|level| level.solution().is_ok())
        .count();
    (started.elapsed(), sound)
}
