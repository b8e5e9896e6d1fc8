//! One run from first boot to the credits.

use flagstone_tests::{Cartridge, full_save, play_through};

use crate::{load, memory};

pub fn print() {
    let cartridge = Cartridge::built().with_junk(1);
    let mut game = cartridge.title();
    let title = game.console.frames().len();
    game.console.start_sampling();
    game.console.watch_video();
    let mut after_levels = Vec::new();
    play_through(&mut game, |game, moves| {
        game.play_briskly(moves);
        after_levels.extend(game.console.memory_use());
    });

    println!("{}", load::HEADING);
    load::print_row(
        &format!("Title to credits, {} levels", after_levels.len()),
        &game.console,
        title,
    );
    memory::print_ram(game.console.memory_use().as_slice());
    memory::print_video(game.console.video_use().expect("it was watched"));

    println!("\n| After level | Deepest stack so far | Slow RAM never used |\n| --- | --- | --- |");
    let last = after_levels.len();
    for (number, used) in (1..)
        .zip(after_levels)
        .filter(|&(number, _)| number == 1 || number == last || number % 10 == 0)
    {
        println!("| {number} | {} | {} |", used.stack, used.slow_ram_spare);
    }
    println!("\nGaps in the sound: {}.", game.gaps_in_sound());
    let full = cartridge.clone().with_save(&full_save(&cartridge.levels()));
    let with_full_save = full.title().console.frame();
    println!("\nThe title takes input in frame {title}, or {with_full_save} with a full save.");
}
