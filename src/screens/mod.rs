//! The screens. Each runs until the player leaves it, and returns the one to go to.

mod boot;
mod campaign;
mod ending;
mod endless;
mod level;
mod map;
mod options;
mod replay;
mod title;

pub use boot::boot;

use crate::game::Game;
use crate::library::Place;

#[derive(Clone, Copy)]
pub enum Screen {
    Title,
    /// With the cursor on this level.
    Map(Place),
    Level(Place),
    /// And then the map, at this level.
    Ending(Place),
    Endless,
    /// The run in progress.
    EndlessRun,
}

impl Screen {
    pub fn run(self, game: &mut Game) -> Self {
        match self {
            Self::Title => title::run(game),
            Self::Map(cursor) => map::run(game, cursor),
            Self::Level(place) => campaign::run(game, place),
            Self::Ending(cursor) => {
                ending::run(game);
                Self::Map(cursor)
            }
            Self::Endless => endless::menu(game),
            Self::EndlessRun => endless::climb(game),
        }
    }
}
