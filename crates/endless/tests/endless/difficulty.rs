//! The rooms as the solver finds them, which may be by a way that the generator never saw.

use flagstone_endless::Code;
use flagstone_rules::Board;
use flagstone_solver::{Event, Kind, Limits, Verdict, bypass, decisions, solve};

use crate::room;

fn boards(seeds: u32, depth: u16) -> impl Iterator<Item = Board> {
    (0..seeds).map(move |seed| room(Code::new(None, seed), depth).board)
}

fn median_decisions(seeds: u32, depth: u16) -> usize {
    let count = |board| match solve(&board, &Limits::default()).outcome {
        Verdict::Solved(shortest) => decisions(&board, &shortest),
        other => panic!("{other:?}: {board:?}"),
    };
    let mut counts: Vec<usize> = boards(seeds, depth).map(count).collect();
    counts.sort_unstable();
    counts[(counts.len() - 1) / 2]
}

#[test]
fn the_median_room_at_depth_ten_takes_eight_decisions_or_more() {
    let median = median_decisions(200, 10);
    assert!(median >= 8, "{median}");
}

#[test]
fn rooms_get_harder_with_depth() {
    let medians = [1, 3, 6, 10, 20].map(|depth| median_decisions(100, depth));
    assert!(medians.is_sorted_by(|a, b| a < b), "{medians:?}");
}

#[test]
fn a_third_of_the_rooms_at_depth_ten_need_a_slab_and_some_need_a_keg() {
    let needing = |kind| {
        let needs =
            |board: &Board| bypass(board, Event { kind, at: None }, &Limits::default()) == Ok(None);
        boards(200, 10).filter(needs).count()
    };
    let (slab, keg) = (needing(Kind::Lift), needing(Kind::Blast));
    assert!(
        slab >= 67 && keg >= 20,
        "{slab} need a slab and {keg} a keg"
    );
}
