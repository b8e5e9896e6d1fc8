//! How hard the console works, and how much of that is the music.

use flagstone_headless::{Console, Load, Profile, Symbols};
use flagstone_tests::scenes::{self, Scene};
use flagstone_tests::symbols;

pub const HEADING: &str = "| Play | Frames | Median load | Above the music | Worst frame | Dropped |\n\
                           | --- | --- | --- | --- | --- | --- |";

/// The budget of any one frame. Where frames are over it, their profile follows their row.
pub const MOST_LOAD: f64 = 90.0;

pub fn print() {
    println!("{HEADING}");
    for make in [
        scenes::ordinary_play,
        scenes::rewinding,
        scenes::worst_case,
        scenes::kegs,
        scenes::crowded,
        scenes::folded,
    ] {
        let Scene {
            name,
            mut game,
            play,
        } = make();
        let first = game.console.frames().len();
        game.console.start_sampling();
        play(&mut game);
        print_row(name, &game.console, first);
    }
}

pub fn print_responses() {
    println!("| Press | Frames until it shows |\n| --- | --- |");
    for (name, frames) in scenes::responses() {
        println!("| {name} | {frames} |");
    }
}

/// Sums up the frames from `first` on, which must have been sampled.
pub fn print_row(name: &str, console: &Console, first: usize) {
    let Load {
        frames,
        median,
        worst,
        dropped,
    } = Load::of(&console.frames()[first..]);
    let symbols = symbols();
    let above = median - music(&console.samples()[first..], &symbols);
    println!("| {name} | {frames} | {median:.1}% | {above:.1} | {worst:.1}% | {dropped} |");

    let sampled = console.frames().iter().zip(console.samples()).skip(first);
    let heavy = sampled.filter(|(frame, _)| frame.load() > MOST_LOAD);
    eprint!(
        "{}",
        Profile::of(heavy.map(|(_, samples)| samples), &symbols)
    );
}

/// The median percent of a frame that goes to the tracker and the mixer.
fn music(samples: &[Vec<u32>], symbols: &Symbols) -> f64 {
    let is_music = |name: &str| {
        ["agb_rs__mixer", "agb::sound", "agb_tracker"]
            .iter()
            .any(|part| name.contains(part))
    };
    let in_frame = |frame| {
        let Profile(shares) = Profile::of([frame], symbols);
        shares
            .iter()
            .filter(|(name, _)| is_music(name))
            .map(|(_, share)| share)
            .sum()
    };
    let mut shares: Vec<f64> = samples.iter().map(in_frame).collect();
    shares.sort_by(f64::total_cmp);
    shares[shares.len() / 2]
}
