//! Dropped frames, late writes and menus, over many random levels at every limit.

use std::collections::BTreeMap;

use flagstone_headless::{Load, Profile};
use flagstone_tests::crowds::Tour;
use flagstone_tests::symbols;

use crate::load::MOST_LOAD;

const LEVELS: u64 = 50;
const FRAMES_A_LEVEL: usize = 1500;

pub fn print() {
    let (mut frames, mut heavy, mut menus) = (Vec::new(), Vec::new(), BTreeMap::new());
    let (mut late_colours, mut late_drawing, mut sprites, mut tiles) = (0, 0, 0, 0);
    for seed in 0..LEVELS {
        let tour = Tour::new(seed, FRAMES_A_LEVEL);
        let console = &tour.game.console;
        frames.extend(tour.frames());
        let video = console.video_use().expect("it was watched");
        late_colours += video.frames_with_late_colours;
        late_drawing += video.frames_with_late_drawing;
        sprites = video.sprites.max(sprites);
        tiles = video.background_tiles.max(tiles);
        for opening in &tour.openings {
            let alike: &mut Vec<_> = menus.entry(opening.screen).or_default();
            alike.push(*opening);
        }
        let sampled = console.frames().iter().zip(console.samples());
        let over =
            sampled.filter(|(frame, samples)| frame.load() > MOST_LOAD && !samples.is_empty());
        heavy.extend(over.map(|(_, samples)| samples.clone()));
        for frame in tour.game.dropped_frames() {
            eprintln!("Seed {seed} dropped frame {frame}.");
        }
    }

    let Load {
        frames,
        median,
        worst,
        dropped,
    } = Load::of(&frames);
    println!(
        "| Frames | Median load | Worst frame | Dropped | Late colours | Late drawing | Most sprites | Most tiles |\n\
         | --- | --- | --- | --- | --- | --- | --- | --- |\n\
         | {frames} | {median:.1}% | {worst:.1}% | {dropped} | {late_colours} | {late_drawing} | {sprites} | {tiles} |"
    );
    println!(
        "\n| Going to | Times | In pieces | Frames: median, most |\n| --- | --- | --- | --- |"
    );
    for (screen, mut openings) in menus {
        openings.sort_by_key(|opening| opening.frames);
        let (name, times) = (screen.trim_start_matches("screen "), openings.len());
        let in_pieces = openings.iter().filter(|opening| !opening.is_whole).count();
        let [median, most] = [times / 2, times - 1].map(|index| openings[index].frames);
        println!("| {name} | {times} | {in_pieces} | {median}, {most} |");
    }
    eprint!("{}", Profile::of(&heavy, &symbols()));
}
