//! Small levels that many tests play.

use flagstone_levels::parse_moves;
use flagstone_pack::write::LevelDraft;
use flagstone_samples::sketch;

use crate::draft;

/// A slab, a pit and a crate, with all the words that a level can have.
pub fn yard() -> LevelDraft {
    LevelDraft {
        title: "The Yard".into(),
        author: "A. Mason".into(),
        hint: "The floor behind you is of more use ahead.".into(),
        ..solved_by("w e r d 2r", draft("yard", sketch(&["s@_---|##-$.E"])))
    }
}

/// A slab, a pit and the stairs.
pub fn corridor() -> LevelDraft {
    solved_by("w e 3r", draft("corridor", sketch(&["s@_-E"])))
}

fn solved_by(moves: &str, level: LevelDraft) -> LevelDraft {
    LevelDraft {
        solution: parse_moves(moves).expect("the moves can be read"),
        is_shortest: true,
        ..level
    }
}
