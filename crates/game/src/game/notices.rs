//! Messages that wait for an answer.

use flagstone_controls::{Button, MenuControls};
use flagstone_lettering::Icon;
use flagstone_stage::Cue;

use super::Game;
use crate::text;
use crate::ui::dialog::Dialog;

impl Game {
    /// Shows a notice until one of its buttons is pressed, and gives that. `kind` is for the log.
    pub fn ask(
        &mut self,
        kind: &str,
        heading: &str,
        text: &str,
        buttons: &[(Icon, &str)],
    ) -> Button {
        let dialog = Dialog::open(&mut self.console, heading, text, buttons);
        // A press made before the question was there is no answer to it.
        self.console.pad.forget();
        log!(self.console, "screen notice {kind}");
        let mut controls = MenuControls::default();
        let answer = loop {
            let (button, icon, cue) = match self.wait_for_press(&mut controls) {
                Button::A => (Button::A, Icon::A, Cue::MenuChoose),
                Button::B => (Button::B, Icon::B, Cue::MenuBack),
                Button::Select => (Button::Select, Icon::Select, Cue::MenuChoose),
                _ => continue,
            };
            if buttons.iter().any(|&(offered, _)| offered == icon) {
                self.sound(cue);
                break button;
            }
        };
        // Select erases, so it counts only once let go: it may be the first of the buttons that reset.
        while answer == Button::Select && self.console.pad.holds(&[Button::Select]) {
            self.frame();
        }
        dialog.close(&mut self.console);
        answer
    }

    pub fn tell(&mut self, kind: &str, heading: &str, text: &str) {
        self.ask(kind, heading, text, &[(Icon::A, text::GO_ON)]);
    }

    pub fn tell_cannot_save(&mut self) {
        self.tell("no-memory", text::save::CANNOT_SAVE, text::save::NO_MEMORY);
    }
}
