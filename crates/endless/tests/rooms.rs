//! What holds for every room.

use flagstone_endless::{Code, Generated, Scratch, generate};
use flagstone_rules::Room;

#[test]
fn every_room_is_a_valid_level_that_its_solution_wins() {
    let (mut scratch, mut made) = (Scratch::default(), Generated::default());
    for seed in 0..400 {
        let depth = 1 + seed as u16 % 20;
        generate(
            Code::new(None, seed),
            depth,
            &mut scratch,
            || false,
            &mut made,
        )
        .unwrap();
        assert!(made.board.is_valid(), "seed {seed}");
        let mut room = Room::new(made.board.clone());
        for &action in &made.solution {
            room.act(action).unwrap();
        }
        assert!(room.board().is_solved(), "seed {seed}");
    }
}
