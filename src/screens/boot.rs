//! Loading the save, and saying so if anything is amiss with it or with an added pack.

use alloc::format;

use flagstone_controls::Button;
use flagstone_lettering::Icon;
use flagstone_save::Status;

use super::Screen;
use crate::game::Game;
use crate::ui::{self, dialog};

pub fn boot(game: &mut Game) -> Screen {
    let status = game.load();
    let damaged = core::mem::take(&mut game.library.damaged);
    if !matches!(status, Status::Blank | Status::Fine) || !damaged.is_empty() {
        ui::show_backdrop(&mut game.console);
        game.console.light_up();
    }
    match status {
        Status::Blank | Status::Fine => {}
        Status::NoMemory => dialog::cannot_save(game),
        Status::FellBack => {
            let text = "The latest save is damaged, so the one before it has been loaded.";
            dialog::tell(game, "fell-back", "Save restored", text);
        }
        Status::Damaged => offer_new_save(game, "damaged", "The saved game is damaged."),
        Status::Foreign => offer_new_save(
            game,
            "foreign",
            "The save memory holds something that is not Flagstone's.",
        ),
        Status::Newer => offer_new_save(game, "newer", "The saved game is from a newer Flagstone."),
    }
    for (number, damage) in damaged {
        let text = format!(
            "Added pack {number} is left out, because {damage}. Pack its levels again to play them."
        );
        dialog::tell(game, "pack", "Damaged pack", &text);
    }
    game.library.start.map_or(Screen::Title, Screen::Level)
}

/// Erasing is not on A, which a player presses without reading.
fn offer_new_save(game: &mut Game, kind: &str, problem: &str) {
    let text =
        format!("{problem} You can keep it and play without saving, or erase it and begin anew.");
    let buttons = [(Icon::B, "Keep it"), (Icon::Select, "Erase it")];
    if dialog::ask(game, kind, "Cannot load", &text, &buttons) == Button::Select {
        game.overwrite();
    }
}
