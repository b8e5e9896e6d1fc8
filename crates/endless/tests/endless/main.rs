//! The generator, seen from outside.

mod codes;
mod decorations;
mod difficulty;
mod pinned;
mod rooms;
mod shapes;

use flagstone_endless::{Code, Generated, SHAPES, Scratch, generate};

fn room(code: Code, depth: u16) -> Generated {
    let mut room = Generated::new();
    generate(code, depth, &mut Scratch::new(), || false, &mut room).unwrap();
    room
}

/// The rooms of 10,000 seeds, at depths from 1 to 25, with every other shape left to chance.
fn survey() -> impl Iterator<Item = (String, Generated)> {
    (0..10_000).map(|seed: u32| {
        let shape = (seed % 2 == 1).then(|| &SHAPES[seed as usize / 50 % SHAPES.len()]);
        let (code, depth) = (Code::new(shape, seed), 1 + seed as u16 % 25);
        (format!("{code} at depth {depth}"), room(code, depth))
    })
}
