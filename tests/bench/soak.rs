//! The long soak. Any fault in it is a panic that names its seed.

use std::collections::BTreeSet;

use flagstone_tests::{Life, soak};

use crate::memory;

const FRAMES: usize = 2_000_000;
const FRAMES_A_LIFE: u32 = 8000;

pub fn print() {
    let mut lives = Vec::new();
    let total = |lives: &[Life], part: fn(&Life) -> usize| lives.iter().map(part).sum::<usize>();
    for seed in 0.. {
        lives.extend(soak(seed, FRAMES_A_LIFE));
        let frames = total(&lives, |life| life.frames);
        eprint!("\r{frames} of {FRAMES} frames");
        if frames >= FRAMES {
            eprintln!();
            break;
        }
    }
    println!(
        "| Frames | Dropped | Power cuts | Of those, in a save | Levels solved |\n| --- | --- | --- | --- | --- |"
    );
    println!(
        "| {} | {} | {} | {} | {} |",
        total(&lives, |life| life.frames),
        total(&lives, |life| life.dropped.len()),
        lives.len(),
        total(&lives, |life| life.was_cut_saving.into()),
        total(&lives, |life| life.wins),
    );
    memory::print_ram(&Vec::from_iter(lives.iter().map(|life| life.memory)));
    let screens: BTreeSet<_> = lives.iter().flat_map(|life| life.screens.clone()).collect();
    println!("\nScreens: {}.", Vec::from_iter(screens).join(", "));
    for life in lives.iter().filter(|life| !life.dropped.is_empty()) {
        println!("Dropped in {}: {:?}", life.label, life.dropped);
    }
}
