//! Programs written for release 0.1.0 still compile.
#![allow(deprecated, reason = "the old names are what is tested")]

use flagstone_rules::Place::{self, Board, Hand};
use flagstone_rules::{Dir, Pos, SeamEnd};

#[test]
fn place_names_where_a_seam_end_is() {
    let place: Place = SeamEnd::new(Pos::new(1, 2), Dir::North, false).place;
    match place {
        Board(pos) => assert_eq!(Place::Board(pos), Board(Pos::new(1, 2))),
        Hand(offset) => panic!("it is not carried at {offset:?}"),
    }
}
