//! Words in the status bar that tell of a button when it is first of use.
//!
//! The stage has the *lessons* of the teaching rooms, and prompts each until it has been done. A
//! [`Tip`] is given once. The save remembers both.

use flagstone_controls::{Control, Layout};
use flagstone_hints::{Scratch, Table};
use flagstone_lettering::Icon;
use flagstone_save::Save;
use flagstone_stage::{Badge, Lesson, Mood, PromptGlyphs, Stage};

use super::Origin;
use super::session::Session;
use crate::game::{Game, SECOND};
use crate::text::prompt as text;
use crate::ui::phrase::Phrase;
use crate::ui::{FOOTER, buttons};

/// A player who presses again within this many frames needs no prompt.
const HESITATION: u32 = 15;
/// A tip that went sooner than this may not have been read, and so can come again.
const READING_FRAMES: u32 = SECOND;
/// A tip that nobody takes up goes after so many steps.
const PATIENCE: u32 = 6;
/// So many steps undone are worth a timeline.
const LONG_UNDO: usize = 5;

/// Each with its number in the save. Those below 16 are the stage's lessons.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tip {
    /// The room cannot be won.
    Lost = 16,
    Timeline = 17,
    Look = 18,
    Notebook = 19,
}

/// A tip on the screen, and the frame and the step at which it came.
#[derive(Clone, Copy)]
struct Standing {
    tip: Tip,
    frame: u32,
    steps: u32,
}

#[derive(Default)]
pub struct Prompter {
    /// Whether this room added to a notebook that had pages already.
    pub has_new_pages: bool,
    /// Whether anything has been pressed since the prompt was chosen.
    pub is_stale: bool,
    /// Whether the position may have been lost or recovered since that was last asked.
    pub has_changed: bool,
    /// The frame at which the room was entered. Its name stays a while before any prompt.
    pub entered: u32,
    is_lost: bool,
    standing: Option<Standing>,
    phrase: Option<Phrase>,
}

impl Prompter {
    pub const fn phrase(&self) -> Option<&Phrase> {
        self.phrase.as_ref()
    }

    /// Drops a tip for good, as the player has found the thing.
    pub fn retire(&mut self, tip: Tip, save: &mut Save) {
        save.milestones.prompts_shown.insert(tip as usize);
        if self.standing.take_if(|shown| shown.tip == tip).is_some() {
            self.phrase = None;
        }
    }

    /// Puts in the save what has been learned and read.
    pub fn remember(&self, game: &mut Game) {
        let shown = &mut game.save.milestones.prompts_shown;
        shown.0 |= u64::from(game.console.stage.lessons_learned());
        if let Some(Standing { tip, frame, .. }) = self.standing
            && game.console.pad.frame().wrapping_sub(frame) >= READING_FRAMES
        {
            shown.insert(tip as usize);
        }
    }

    fn may_give(&self, tip: Tip, save: &Save) -> bool {
        self.standing.is_some_and(|shown| shown.tip == tip)
            || !save.milestones.prompts_shown.contains(tip as usize)
    }
}

/// Tells the stage what the player knows, and which buttons they use.
pub fn brief(stage: &mut Stage, save: &Save) {
    let glyphs = |control| {
        let icon = buttons::icons(save.preferences.layout, control)[0];
        let first = icon.cell().0 as u8;
        first..first + 1 + u8::from(icon == Icon::Select)
    };
    let glyphs = PromptGlyphs {
        wand: glyphs(Control::Wand),
        undo: glyphs(Control::Undo),
        turn: [Control::TurnLeft, Control::TurnRight].map(glyphs),
    };
    stage.set_prompts(save.milestones.prompts_shown.0 as u16, glyphs);
}

/// Chooses the prompt. A new one waits for the player to hesitate, and an old one does not.
#[inline(never)]
pub fn update(session: &mut Session) {
    let console = &session.game.console;
    if console.pad.frame().wrapping_sub(session.prompter.entered) < READING_FRAMES {
        return;
    }
    let is_hesitating = console.pad.idle_frames() >= HESITATION && !console.stage.is_showing_step();
    if !is_hesitating && session.prompter.phrase.is_none() {
        return;
    }
    session.prompter.remember(session.game);
    if is_hesitating {
        session.prompter.is_stale = false;
        if core::mem::take(&mut session.prompter.has_changed) {
            session.prompter.is_lost = is_lost(session);
        }
    }
    let (tip, phrase) = choose(session).unzip();
    let (prompter, tip) = (&mut session.prompter, tip.flatten());
    if phrase != prompter.phrase {
        let room = FOOTER.width - session.panels.tray_width();
        prompter.phrase = phrase.filter(|phrase| phrase.width() <= room);
        let tip = tip.filter(|_| prompter.phrase.is_some());
        prompter.standing = tip.map(|tip| Standing {
            tip,
            frame: session.game.console.pad.frame(),
            steps: session.game.play.steps(),
        });
        session.update_status();
    }
}

/// Asking takes time, and a lost room is news that a player may not want. So it is asked only in
/// teaching rooms, whose tables are small, and only until the tip has been given.
fn is_lost(session: &mut Session) -> bool {
    let Game {
        console,
        play,
        save,
        ..
    } = session.game;
    let Origin::Pack(_, level) = session.puzzle.origin else {
        return false;
    };
    if !session.puzzle.teaches || !session.prompter.may_give(Tip::Lost, save) {
        return false;
    }
    let mut scratch = console.boxed(|| const { Scratch::new() });
    console.work(|| {
        let table = level
            .hint_table()
            .and_then(|bytes| Table::parse(bytes).ok());
        table.is_some_and(|table| !table.is_winnable(play.room().board(), &mut scratch))
    })
}

/// The most pressing prompt, with its tip if it is one.
fn choose(session: &Session) -> Option<(Option<Tip>, Phrase)> {
    let Game {
        console,
        play,
        save,
        ..
    } = &*session.game;
    let (prompter, layout) = (&session.prompter, save.preferences.layout);
    let is_ignored = |tip| {
        let is_old = |shown: Standing| shown.steps.abs_diff(play.steps()) >= PATIENCE;
        let has_been_read = save.milestones.prompts_shown.contains(tip as usize);
        has_been_read && prompter.standing.is_some_and(is_old)
    };
    let is_due = |&tip: &Tip| {
        prompter.may_give(tip, save)
            && match tip {
                Tip::Lost => prompter.is_lost,
                Tip::Timeline => play.future() >= LONG_UNDO,
                Tip::Look => console.stage.scrolls() && !is_ignored(tip),
                Tip::Notebook => {
                    prompter.has_new_pages && session.puzzle.teaches && !is_ignored(tip)
                }
            }
    };
    let tips = [Tip::Lost, Tip::Timeline, Tip::Look, Tip::Notebook];
    match (tips.into_iter().find(is_due), console.stage.lesson()) {
        (tip, Some(lesson)) if tip != Some(Tip::Lost) => {
            let is_aiming = console.stage.mood() == Mood::Aiming;
            Some((None, lesson_phrase(lesson, is_aiming, layout)))
        }
        (tip, _) => Some((tip, tip_phrase(tip?, layout))),
    }
}

fn lesson_phrase(lesson: Lesson, is_aiming: bool, layout: Layout) -> Phrase {
    let mut buttons = buttons::icons(layout, Control::Wand);
    let words = match lesson {
        Lesson::Walk => text::WALK,
        Lesson::Aim => text::AIM,
        Lesson::Wand(Badge::Lay) => text::LAY[usize::from(is_aiming)],
        Lesson::Wand(Badge::Flip) => text::FLIP[usize::from(is_aiming)],
        Lesson::Wand(Badge::Turn) => text::TURN_MIRROR[usize::from(is_aiming)],
        Lesson::Wand(Badge::Blast) => text::BLAST[usize::from(is_aiming)],
        Lesson::Wand(Badge::Lift | Badge::Refused) => text::LIFT[usize::from(is_aiming)],
        Lesson::Undo => {
            buttons = buttons::icons(layout, Control::Undo);
            text::UNDO
        }
        Lesson::Turn => {
            buttons = layout.turning_buttons().map(buttons::icon).into();
            text::TURN
        }
    };
    Phrase { words, buttons }
}

fn tip_phrase(tip: Tip, layout: Layout) -> Phrase {
    let icons = |control| buttons::icons(layout, control);
    let (words, buttons) = match tip {
        Tip::Lost => (text::LOST, icons(Control::Undo)),
        Tip::Timeline => {
            let is_held = layout.button(Control::Timeline).is_none();
            (
                text::TIMELINE[usize::from(is_held)],
                icons(Control::Timeline),
            )
        }
        Tip::Look => (text::LOOK, icons(Control::TurnLeft)),
        Tip::Notebook => (text::NOTEBOOK, [Icon::Start].into_iter().collect()),
    };
    Phrase { words, buttons }
}
