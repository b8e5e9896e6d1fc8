//! What every screen shares, and what can happen on any of them: saving, sleep and reset.

use alloc::boxed::Box;
use alloc::vec;

use flagstone_controls::{Button, MenuControls};
use flagstone_lettering::Icon;
use flagstone_rules::{HISTORY_BYTES, Room};
use flagstone_save::{Level, Save, Status, Store, StoreError};
use flagstone_stage::{Cue, Mood};

use crate::console::{self, Console, RESET_BUTTONS, Sram, WAKE_BUTTONS};
use crate::library::Library;
use crate::ui::dialog::{self, Dialog};

const SECOND: u32 = 60;
const IDLE_FRAMES_BEFORE_SLEEP: u32 = 5 * 60 * SECOND;
/// How long the way to wake is shown before the screen goes off.
const SLEEP_NOTICE_FRAMES: u32 = 5 * SECOND;

/// A level in progress, with its undo ring on the heap.
pub type Play = flagstone_rules::Play<Box<[u8]>>;

pub struct Game<'gba> {
    pub console: Console<'gba>,
    pub library: Library,
    pub save: Box<Save>,
    pub play: Box<Play>,
    /// For whatever needs a second board: previews, replays, saving.
    pub spare: Box<Room>,
    /// The level that `play` holds, while the player is in it.
    pub visit: Option<Visit>,
    store: Store<Sram>,
    /// The player has been told that nothing can be saved.
    is_unsaved: bool,
    /// The buttons that reset may still be down from the last time.
    may_reset: bool,
}

#[derive(Clone, Copy)]
pub struct Visit {
    pub level: Level,
    pub hints: u8,
}

impl<'gba> Game<'gba> {
    // Inlined, its large temporaries would stay on `main`'s stack for good.
    #[inline(never)]
    pub fn new(mut console: Console<'gba>) -> Self {
        console.frame();
        let history = vec![0; HISTORY_BYTES].into_boxed_slice();
        Self {
            library: Library::open(&mut console),
            save: Box::default(),
            play: console.boxed(|| Play::new(history)),
            spare: console.boxed(Room::default),
            visit: None,
            store: Store::new(Sram::new()),
            is_unsaved: false,
            may_reset: false,
            console,
        }
    }

    pub fn load(&mut self) -> Status {
        let (status, solved) = self.console.work(|| {
            let status = self.store.load(&mut self.save);
            self.library.review(&self.save);
            let keys = self.library.places().map(|place| self.library.key(place));
            (status, keys.filter(|&key| self.save.is_solved(key)).count())
        });
        self.is_unsaved = status == Status::NoMemory;
        self.console.set_options(self.save.settings.options);
        log!("loaded {solved}");
        status
    }

    /// Shows a frame, and sleeps or resets if it is time to.
    pub fn frame(&mut self) {
        self.console.frame();
        let pad = &self.console.pad;
        if !pad.holds(&RESET_BUTTONS) {
            self.may_reset = true;
        } else if self.may_reset {
            self.rest();
            console::reset();
        }
        if self.console.pad.idle_frames() >= IDLE_FRAMES_BEFORE_SLEEP {
            self.sleep();
        }
    }

    /// Shows a frame, and gives the next press if there is one.
    pub fn poll(&mut self, controls: &mut MenuControls) -> Option<Button> {
        self.frame();
        controls.next(&mut self.console.pad)
    }

    pub fn wait_for_press(&mut self, controls: &mut MenuControls) -> Button {
        loop {
            if let Some(button) = self.poll(controls) {
                return button;
            }
        }
    }

    pub fn sound(&mut self, cue: Cue) {
        self.console.audio.play(cue);
    }

    /// Saves, with the level in progress. Some flash carts copy every write to their card, so this
    /// is done only when the player pauses, solves, leaves or sleeps.
    pub fn rest(&mut self) {
        let result = self.console.work(|| {
            if let Some(Visit { level, hints }) = self.visit {
                let (play, save) = (&self.play, &mut self.save);
                if play.past() + play.future() > 0 && !play.room().board().is_solved() {
                    self.spare
                        .edit(|board| save.suspend(level, hints, play, board));
                } else if save.position().is_some_and(|saved| saved.key == level.key) {
                    save.drop_position();
                }
            }
            self.store.store(&self.save)
        });
        self.report(result);
    }

    /// Saves over whatever the memory holds.
    pub fn overwrite(&mut self) {
        let result = self.console.work(|| self.store.overwrite(&self.save));
        self.report(result);
    }

    fn report(&mut self, result: Result<(), StoreError>) {
        match result {
            Ok(()) => log!("saved"),
            Err(StoreError::NoMemory) if !self.is_unsaved => {
                self.is_unsaved = true;
                dialog::cannot_save(self);
            }
            // The player knows, having been told or asked.
            Err(_) => {}
        }
    }

    pub fn sleep(&mut self) {
        // Dialogs call `frame`, which must not think that it is still time to sleep.
        self.console.pad.stir();
        self.rest();
        let mood = self.console.stage.mood();
        self.console.stage.set_mood(Mood::Asleep);
        self.console.audio.is_paused = true;
        self.sound(Cue::Sleep);
        let buttons = [(Icon::L, ""), (Icon::R, ""), (Icon::Select, "Wake")];
        let text = "The screen goes dark to save the batteries. To wake, hold all three:";
        let dialog = Dialog::open(&mut self.console, "Sleeping", text, &buttons);
        log!("screen sleep");
        let mut frames = 0;
        while !self.console.pad.holds(&WAKE_BUTTONS) {
            self.console.frame();
            self.console.pad.forget();
            if frames < SLEEP_NOTICE_FRAMES {
                frames += 1;
            } else if !self.console.pad.holds(&WAKE_BUTTONS) {
                // The frame after waking finds the buttons down, and must not stop again.
                console::stop_until_woken();
            }
        }
        dialog.close(&mut self.console);
        self.console.pad.forget();
        self.console.stage.set_mood(mood);
        self.console.audio.is_paused = false;
        self.sound(Cue::Wake);
        log!("woke");
    }
}
