//! What the campaign's solutions take of the undo ring.

use flagstone_levels::Level;
use flagstone_rules::{HISTORY_BYTES, Play};
use flagstone_tests::{campaign, solution};

pub fn print() {
    let campaign = campaign();
    let costs: Vec<(usize, usize)> = campaign.levels().map(bytes_and_steps).collect();
    let all = costs
        .iter()
        .fold((0, 0), |sum, cost| (sum.0 + cost.0, sum.1 + cost.1));
    let dearest = costs
        .iter()
        .max_by_key(|(bytes, steps)| 1000 * bytes / steps);
    println!("| Solutions | Steps | Bytes a step | Steps in 16 KiB |\n| --- | --- | --- | --- |");
    row(&format!("All {} of the campaign", costs.len()), all);
    row(
        "The dearest of them",
        *dearest.expect("the campaign has levels"),
    );
}

fn row(name: &str, (bytes, steps): (usize, usize)) {
    let each = bytes as f64 / steps as f64;
    println!(
        "| {name} | {steps} | {each:.2} | {} |",
        HISTORY_BYTES * steps / bytes
    );
}

fn bytes_and_steps(level: &Level) -> (usize, usize) {
    let mut play = Play::new([0; HISTORY_BYTES]);
    play.begin(|board| board.clone_from(&level.board));
    for action in solution(level) {
        play.act(action).expect("a solution is never refused");
    }
    (play.history_bytes(), play.past())
}
