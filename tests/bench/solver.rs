//! How fast the searches that designers wait on go.

use cpu_time::ProcessTime;
use flagstone_rules::{Board, Dir, Pos, SeamEnd};
use flagstone_samples::sketch;
use flagstone_solver::{Limits, hint_table, solve};

const POSITIONS: usize = 300_000;

pub fn print() {
    println!(
        "| Level | Positions a second, solving | Areas a second, for a table |\n| --- | --- | --- |"
    );
    let limits = Limits {
        positions: POSITIONS,
        ..Limits::default()
    };
    for (name, board) in levels() {
        let solving = rate(|| solve(&board, &limits).positions);
        let listing = rate(|| hint_table(&board, &limits).map_or(POSITIONS, |table| table.areas));
        println!("| {name} | {solving} | {listing} |");
    }
}

/// To the nearest thousand.
fn rate(search: impl Fn() -> usize) -> u64 {
    let started = ProcessTime::now();
    (search() as f64 / started.elapsed().as_secs_f64() / 1000.0).round() as u64 * 1000
}

/// Each has its exit behind a door that never opens.
fn levels() -> [(&'static str, Board); 4] {
    let slabs = sketch(&["@--___---#E|-$-___-$-#D|-s-___--.--|-s-___-ii##|jj-___---##"]);
    let power = sketch(&[
        "@-___-D--#E|-$___-#$-#D|-s___1D-.--|-s___-#--##|jj___b+L-##",
        "||-1|-+|B1",
    ]);
    let beams = sketch(&[
        "@--__---#E|-$-__-$-#D|T>-__-/.--|-s-__-$-##|-s-__-R1##|j-D1----##",
        "|||-/",
    ]);
    let mut seams = slabs.clone();
    let end = |x, y, side| SeamEnd::new(Pos::new(x, y), side, false);
    seams.set_seam(0, Some([end(0, 1, Dir::West), end(7, 0, Dir::North)]));
    seams.set_seam(1, Some([end(1, 3, Dir::West), end(8, 4, Dir::South)]));
    [
        ("Slabs", slabs),
        ("Power", power),
        ("Beams", beams),
        ("Seams", seams),
    ]
}
