//! A message over any screen, which is put back afterwards.

use flagstone_controls::{Button, MenuControls};
use flagstone_lettering::{Canvas, Icon, Ink, Rect, font};
use flagstone_stage::Cue;

use crate::console::{Console, Stash};
use crate::game::Game;

const WIDTH: i32 = 224;
/// From a panel's edge to its text.
pub const PADDING: i32 = 9;
/// A longer text is cut short, which keeps the panel within its share of video memory.
const MAX_LINES: usize = 5;

/// A heading, some lines, and what the buttons do.
pub struct Message<'a> {
    pub heading: &'a str,
    pub text: &'a str,
    pub buttons: &'a [(Icon, &'a str)],
}

impl Message<'_> {
    fn lines(&self) -> impl Iterator<Item = &str> {
        font::wrap(self.text, WIDTH - 2 * PADDING).take(MAX_LINES)
    }

    /// The height of its panel, in whole tiles.
    pub fn height(&self) -> i32 {
        let lines = self.lines().count() as i32 + 2;
        (lines * font::LINE + 2 * PADDING + 7) / 8 * 8
    }

    /// Draws it with the panel's top at `y`, a multiple of 8.
    pub fn draw(&self, canvas: &mut Canvas, y: i32) {
        let panel = Rect::new((Rect::SCREEN.width - WIDTH) / 2, y, WIDTH, self.height());
        let inside = panel.inset(PADDING);
        canvas.panel(panel);
        canvas.centred(inside.centre(), inside.y - 2, self.heading, Ink::Highlight);
        let last = inside.bottom() - font::HEIGHT as i32 + 1;
        let spare = last - inside.y - (self.lines().count() as i32 + 1) * font::LINE;
        let tops = (1..).map(|line| inside.y - 1 + spare / 2 + line * font::LINE);
        for (line, y) in self.lines().zip(tops) {
            canvas.centred(inside.centre(), y, line, Ink::Text);
        }
        canvas.prompts(inside.centre(), last, self.buttons);
    }
}

/// A message on the screen.
pub struct Dialog(Stash);

impl Dialog {
    pub fn open(
        console: &mut Console,
        heading: &str,
        text: &str,
        buttons: &[(Icon, &str)],
    ) -> Self {
        let message = Message {
            heading,
            text,
            buttons,
        };
        let height = console.work(|| message.height());
        let y = (super::FOOTER.y - height) / 16 * 8;
        let under = console.stash(Rect::new(0, y, Rect::SCREEN.width, height));
        console.paint(|canvas| message.draw(canvas, y));
        Self(under)
    }

    pub fn close(self, console: &mut Console) {
        console.restore(&self.0);
    }
}

/// Shows a notice until one of its buttons is pressed, and gives that. `kind` is for the log.
pub fn ask(
    game: &mut Game,
    kind: &str,
    heading: &str,
    text: &str,
    buttons: &[(Icon, &str)],
) -> Button {
    let dialog = Dialog::open(&mut game.console, heading, text, buttons);
    // A press made before the question was there is no answer to it.
    game.console.pad.forget();
    log!("screen notice {kind}");
    let mut controls = MenuControls::default();
    let answer = loop {
        let (button, icon, cue) = match game.wait_for_press(&mut controls) {
            Button::A => (Button::A, Icon::A, Cue::MenuChoose),
            Button::B => (Button::B, Icon::B, Cue::MenuBack),
            Button::Select => (Button::Select, Icon::Select, Cue::MenuChoose),
            _ => continue,
        };
        if buttons.iter().any(|&(offered, _)| offered == icon) {
            game.sound(cue);
            break button;
        }
    };
    // Select erases, so it counts only once let go: it may be the first of the buttons that reset.
    while answer == Button::Select && game.console.pad.holds(&[Button::Select]) {
        game.frame();
    }
    dialog.close(&mut game.console);
    answer
}

pub fn tell(game: &mut Game, kind: &str, heading: &str, text: &str) {
    ask(game, kind, heading, text, &[(Icon::A, "Go on")]);
}

pub fn cannot_save(game: &mut Game) {
    let text = "This cartridge's save memory does not work. You can play, but your progress \
                will be gone when you switch off.";
    tell(game, "no-memory", "Cannot save", text);
}
