//! One visit to a level: every change to the play, with its picture, its sound and its log line.

use alloc::boxed::Box;

use flagstone_controls::Pace;
use flagstone_lettering::{Ink, Rect};
use flagstone_rules::{Action, Change, Dir, Turns};
use flagstone_save::Speed;
use flagstone_stage::{Cue, Mood, Point, VIEW_HEIGHT, VIEW_WIDTH};

use super::Puzzle;
use crate::game::Game;
use crate::ui::hud::Hud;

/// The part of the screen that the room is seen in.
pub const VIEW: Rect = Rect::new(0, 0, VIEW_WIDTH, VIEW_HEIGHT);
const REDO_FRAMES: u8 = 5;

pub struct Session<'a> {
    pub game: &'a mut Game,
    pub puzzle: &'a Puzzle<'a>,
    /// `None` while something else has the bottom of the screen.
    hud: Option<Hud>,
    /// Whether the canvas has anything on it above the status bar.
    is_covered: bool,
}

impl<'a> Session<'a> {
    pub fn begin(game: &'a mut Game, puzzle: &'a Puzzle) -> Self {
        let mut session = Self {
            game,
            puzzle,
            hud: None,
            is_covered: false,
        };
        session.show_room();
        session
    }

    /// Draws the level on a dark screen, and fades it in.
    pub fn show_room(&mut self) {
        let Game { console, play, .. } = self.game;
        console.show_room(play.room(), &self.puzzle.look, self.puzzle.teaches);
        self.hud = None;
        self.show_status();
        self.game.console.light_up();
    }

    /// Leaves nothing on the canvas but the status bar.
    pub fn show_status(&mut self) {
        self.uncover();
        if self.hud.is_none() {
            let Puzzle { label, title, .. } = self.puzzle;
            self.hud = Some(Hud::new(&mut self.game.console, label, title));
        }
        self.update_status();
    }

    /// Gives up the status bar's place.
    pub fn hide_status(&mut self) {
        self.hud = None;
        self.game.console.display.signs.clear();
    }

    /// Clears the view for a panel, which goes at the next [`show_status`](Self::show_status).
    pub fn cover(&mut self) {
        self.uncover();
        self.is_covered = true;
    }

    pub fn uncover(&mut self) {
        if core::mem::take(&mut self.is_covered) {
            self.game
                .console
                .paint(|canvas| canvas.fill(VIEW, Ink::Clear));
        }
    }

    /// The top of a panel this tall at the top or the foot of the view, away from the player.
    pub fn top_for_panel(&self, height: i32) -> i32 {
        let stage = &self.game.console.stage;
        let player = Point::corner(stage.room().board().player()) - stage.scroll();
        if player.y + 8 > VIEW.height / 2 {
            0
        } else {
            VIEW.height - height
        }
    }

    fn update_status(&mut self) {
        if let Some(hud) = &mut self.hud {
            hud.update(&mut self.game.console, self.game.play.steps());
        }
    }

    pub fn is_solved(&self) -> bool {
        self.game.play.room().board().is_solved()
    }

    pub fn pace(&self) -> Pace {
        let (delay, interval) = match self.game.save.settings.options.repeat_speed {
            Speed::Slow => (20, 14),
            Speed::Normal => (12, 8),
            Speed::Fast => (9, 5),
        };
        Pace { delay, interval }
    }

    /// How long a walk of one cell takes.
    pub fn step_frames(&self) -> u8 {
        match self.game.save.settings.options.animation_speed {
            Speed::Slow => 12,
            Speed::Normal => 8,
            Speed::Fast => 4,
        }
    }

    pub fn lower_wand_for<T>(&mut self, next: T) -> T {
        self.game.console.stage.set_mood(Mood::Ready);
        next
    }

    /// Takes a step, and says whether the rules accepted it.
    pub fn act(&mut self, action: Action, frames: u8) -> bool {
        let Game { console, play, .. } = self.game;
        // A step is over a kilobyte. Unboxed, each call on its way out of the job would keep a copy
        // on the stack.
        match console.work(|| play.act(action).map(Box::new)) {
            Ok(step) => {
                log!(console, "step {} {step}", play.steps());
                if play.room().board().is_solved() {
                    log!(console, "solved {} {}", self.puzzle.id, play.steps());
                }
                let cues = console.restage(|stage| stage.show_step(play.room(), &step, frames));
                console.play_step(cues);
                self.update_status();
                true
            }
            Err(refusal) => {
                log!(console, "refused {action}");
                let cue = console.restage(|stage| stage.show_refusal(action, refusal));
                console.play(cue);
                false
            }
        }
    }

    pub fn turn(&mut self, by: Turns) {
        let console = &mut self.game.console;
        let turned = console.stage.turn_slab(by);
        match turned {
            Ok(_) => log!(console, "turn {}", console.stage.turns().quarters()),
            Err(_) => log!(console, "refused turn"),
        }
        let (Ok(cue) | Err(cue)) = turned;
        console.play(cue);
        self.update_status();
    }

    /// Takes back one entry, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let Game { console, play, .. } = self.game;
        match console.work(|| play.undo().map(Box::new)).as_deref() {
            None => return false,
            Some(Change::Step(step)) => console.restage(|stage| stage.show_undo(play.room(), step)),
            Some(Change::Restart) => console.restage(|stage| stage.show_leap(play.room())),
        }
        self.report("undo", Cue::Undo);
        true
    }

    fn redo(&mut self) {
        let Game { console, play, .. } = self.game;
        match console.work(|| play.redo().map(Box::new)).as_deref() {
            Some(Change::Step(step)) => {
                console.restage(|stage| stage.show_step(play.room(), step, REDO_FRAMES));
            }
            _ => console.restage(|stage| stage.show_leap(play.room())),
        }
        self.report("redo", Cue::Redo);
    }

    /// Undoes or redoes until so many entries are in the past, and says whether that moved at all.
    pub fn seek(&mut self, past: usize) -> bool {
        let Game { console, play, .. } = self.game;
        let (from, to) = (play.past(), past.min(play.past() + play.future()));
        match to.abs_diff(from) {
            0 => return false,
            1 if to < from => return self.undo(),
            1 => self.redo(),
            _ => {
                console.work(|| play.seek(to));
                console.restage(|stage| stage.show_leap(play.room()));
                let (word, cue) = if to < from {
                    ("undo", Cue::Undo)
                } else {
                    ("redo", Cue::Redo)
                };
                self.report(word, cue);
            }
        }
        true
    }

    pub fn restart(&mut self) {
        let Game { console, play, .. } = self.game;
        if console.work(|| play.restart()) {
            console.restage(|stage| stage.show_leap(play.room()));
            log!(console, "restart");
            self.arrive(Cue::Restart);
        }
    }

    fn report(&mut self, word: &str, cue: Cue) {
        log!(self.game.console, "{word} {}", self.game.play.steps());
        self.arrive(cue);
    }

    fn arrive(&mut self, cue: Cue) {
        if self.game.play.steps() == 0 {
            self.game.console.stage.face(Dir::South);
        }
        self.game.sound(cue);
        self.update_status();
    }
}
