//! A solution played for the player to watch: their own best, or the title's demo.

use alloc::vec::Vec;

use flagstone_controls::MenuControls;
use flagstone_lettering::{Icon, Ink};
use flagstone_pack::Look;
use flagstone_rules::Action;
use flagstone_save::Level;
use flagstone_stage::{Cue, Mood};

use crate::game::Game;
use crate::library::LevelIndex;
use crate::text;
use crate::ui::{self, BAR_TEXT, FOOTER};

const STEP_FRAMES: u8 = 10;
/// How long the wand is held up, so that the eye finds what it is about to do.
const AIM_FRAMES: u32 = 20;
const REST_FRAMES: u32 = 90;

/// Whose solution is played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Show {
    Demo,
    Best,
}

/// The moves of the player's best solution, if they have been kept.
pub fn best_moves(game: &mut Game, level: Level) -> Option<Vec<Action>> {
    game.console
        .work(|| game.save.solution(level).map(Vec::from_iter))
}

/// Plays one of the teaching levels, which give away no puzzle.
pub fn demo(game: &mut Game) {
    let levels = game.library.campaign().iter().enumerate();
    let mut teaching = levels.filter(|(_, level)| level.teaches).skip(1);
    let turn = game.console.pad.frame() as usize % teaching.clone().count().max(1);
    let level = teaching.nth(turn).map_or(0, |(level, _)| level);
    let level = game.library.level(LevelIndex { pack: 0, level });
    let load = || game.spare.edit(|board| level.load_into(board));
    if game.console.work(load).is_ok() {
        let moves: Vec<_> = level.solution().collect();
        watch(game, Show::Demo, &level.look(), &moves);
    }
}

/// Plays the moves on the spare room, which holds the start, until they end or a button is pressed.
pub fn watch(game: &mut Game, show: Show, look: &Look, moves: &[Action]) {
    let (screen, caption) = match show {
        Show::Demo => ("demo", text::replay::DEMO.into()),
        Show::Best => ("replay", text::replay::your_best(moves.len())),
    };
    game.console.go_dark();
    game.console.show_room(&game.spare, look, false);
    game.console.paint(|canvas| {
        ui::bar(canvas, FOOTER);
        canvas.text(4, FOOTER.y + BAR_TEXT, &caption, Ink::Highlight);
        canvas.prompts(212, FOOTER.y + BAR_TEXT, &[(Icon::B, text::BACK)]);
    });
    game.console.light_up();
    log!(game.console, "screen {screen}");
    if perform(game, show, moves).is_none() {
        game.sound(Cue::MenuBack);
    }
}

/// `None` if a press cut it short.
fn perform(game: &mut Game, show: Show, moves: &[Action]) -> Option<()> {
    let mut controls = MenuControls::default();
    let mut wait = |game: &mut Game, frames: u32| {
        (0..frames)
            .all(|_| game.poll(&mut controls).is_none())
            .then_some(())
    };
    wait(game, REST_FRAMES / 2)?;
    for &action in moves {
        if show == Show::Best {
            // Watching is not idling, and the save before a sleep would take the spare room.
            game.console.pad.stir();
        }
        if let Action::Wand(dir, turns) = action {
            game.console.stage.aim(dir, turns);
            wait(game, AIM_FRAMES)?;
            game.console.stage.set_mood(Mood::Ready);
        }
        let step = game.console.work(|| game.spare.act(action)).ok()?;
        let cues = game
            .console
            .restage(|stage| stage.show_step(&game.spare, &step, STEP_FRAMES));
        game.console.play_step(cues);
        while game.console.stage.is_showing_step() {
            wait(game, 1)?;
        }
    }
    game.console.stage.set_mood(Mood::Cheering);
    log!(game.console, "replayed {}", moves.len());
    wait(game, REST_FRAMES)
}
