//! Entering a level of the campaign or of a pack, and where to go from it.

use alloc::format;

use super::Screen;
use super::level::{self, Outcome, Puzzle, Solution, Stakes};
use crate::game::Game;
use crate::library::{Library, Place};
use crate::ui::{self, dialog};

pub fn run(game: &mut Game, place: Place) -> Screen {
    game.console.go_dark();
    let library = &game.library;
    let (packed, identity) = game
        .console
        .work(|| (library.level(place), library.identity(place)));
    let loaded = game
        .console
        .work(|| game.play.begin(|board| packed.load_into(board)));
    if let Err(damage) = loaded {
        ui::show_backdrop(&mut game.console);
        game.console.light_up();
        let text = format!("This level cannot be played, because {damage}.");
        dialog::tell(game, "level", "Damaged level", &text);
        return Screen::Map(place);
    }
    let puzzle = game.console.work(|| Puzzle {
        id: packed.id(),
        label: game.library.label(place),
        title: packed.title(),
        author: packed.author(),
        nudge: packed.hint(),
        look: packed.look(),
        teaches: packed.teaches(),
        solution: Solution::Packed(&packed),
        identity,
        stakes: Stakes::Record(place, packed),
    });
    game.save.settings.last_level = Some(identity.key);
    let was_complete = is_complete(&game.library);
    let outcome = level::run(game, &puzzle, &mut |_| false);

    let (library, save) = (&game.library, &game.save);
    let next = game.console.work(|| library.next_to_solve(place, save));
    let is_summit_passed = library.still_needed(library.world_count() - 1) == 0;
    let is_ending =
        is_summit_passed && !save.settings.ending_seen || is_complete(library) && !was_complete;
    match (outcome, next) {
        _ if is_ending && place.is_in_campaign() => Screen::Ending(next.unwrap_or(place)),
        (Outcome::Left, _) | (_, None) => Screen::Map(place),
        // A new floor is first seen from the map.
        (Outcome::GoOn, Some(next))
            if place.is_in_campaign() && library.page_of(next) != library.page_of(place) =>
        {
            Screen::Map(next)
        }
        (Outcome::GoOn, Some(next)) => Screen::Level(next),
    }
}

fn is_complete(library: &Library) -> bool {
    library.campaign().iter().all(|level| level.solved)
}
