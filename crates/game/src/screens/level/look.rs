//! Seeing all of a room that is larger than the screen.

use flagstone_controls::{Button, MenuControls};
use flagstone_lettering::{Icon, Ink};
use flagstone_rules::Turns;
use flagstone_stage::{Cue, Mood, Point};

use super::panels::Above;
use super::prompter::Tip;
use super::session::Session;
use crate::console::Console;
use crate::game::{Game, SECOND};
use crate::text;
use crate::ui::phrase::Phrase;
use crate::ui::{self, BAR_TEXT, FOOTER, buttons, hud};

const SPEED: i32 = 3;
const OVERVIEW_FRAMES: u32 = 2 * SECOND;
/// How long a turning button is held to look around: with empty hands, and with a slab, when a
/// slow press must still be a turn.
const HOLD_FRAMES: [u32; 2] = [10, 40];
const DIRECTIONS: [Button; 4] = [Button::Up, Button::Right, Button::Down, Button::Left];

/// Puts the whole room on the canvas, over its name.
pub fn show_overview(session: &mut Session) {
    let name = (session.puzzle.label.as_str(), session.puzzle.title);
    session.show_panel(FOOTER.y, Above::WholeRoom, |canvas, _| {
        ui::bar(canvas, FOOTER);
        hud::draw_name(canvas, 0..FOOTER.right(), name);
    });
}

/// Leaves it there for a while. A press ends that at once, and stays in the queue to be obeyed.
pub fn linger_on_overview(session: &mut Session) {
    for _ in 0..OVERVIEW_FRAMES {
        let pad = &session.game.console.pad;
        if !pad.is_quiet() && !pad.holds_nothing() {
            break;
        }
        session.game.frame();
    }
    session.show_status();
}

/// A turning button that has been pressed, and may yet be held.
#[derive(Clone, Copy)]
pub struct Hold {
    button: Button,
    since: u32,
    /// How far the press turned a slab, if it did.
    turned: Option<Turns>,
}

impl Hold {
    /// Just after a turn, if there is anything to look for.
    pub fn begin(game: &Game, turned: Option<Turns>) -> Option<Self> {
        let pad = &game.console.pad;
        let mut turning = game.save.preferences.layout.turning_buttons().into_iter();
        let button = turning.find(|&button| pad.holds_only(button.bit()))?;
        let since = pad.frame();
        let stage = &game.console.stage;
        (stage.mood() != Mood::Aiming && !stage.shows_whole_room()).then_some(Self {
            button,
            since,
            turned,
        })
    }

    pub fn is_long(self, console: &Console) -> bool {
        let needed = HOLD_FRAMES[usize::from(self.turned.is_some())];
        console.pad.frame().wrapping_sub(self.since) >= needed && self.goes_on(console)
    }

    fn goes_on(self, console: &Console) -> bool {
        let directions: u16 = DIRECTIONS.map(Button::bit).iter().sum();
        console.pad.holds(&[self.button]) && console.pad.holds_only(self.button.bit() | directions)
    }
}

/// Shows the whole room, and from the first touch of the D-pad scrolls it, until the button is let
/// go. Whatever is pressed from then on is left to be obeyed.
pub fn while_held(session: &mut Session, hold: Hold) {
    if let Some(turns) = hold.turned {
        session.turn(-turns);
    }
    session.prompter.retire(Tip::Look, &mut session.game.save);
    let phrase = Phrase {
        words: text::prompt::LOOKING,
        buttons: [buttons::icon(hold.button)].into_iter().collect(),
    };
    let show = |session: &mut Session, above| {
        session.show_panel(FOOTER.y, above, |canvas, _| {
            ui::bar(canvas, FOOTER);
            let x = FOOTER.centre() - phrase.width() / 2;
            phrase.draw(canvas, x, FOOTER.y + BAR_TEXT, Ink::Text);
        });
    };
    show(session, Above::WholeRoom);
    log!(session.game.console, "screen look");
    let mut has_scrolled = false;
    while hold.goes_on(&session.game.console) {
        session.game.console.pad.forget();
        if scroll(&mut session.game.console) && !has_scrolled {
            has_scrolled = true;
            show(session, Above::Room);
        }
        session.game.frame();
    }
    session.game.console.stage.stop_roaming();
}

/// Scrolls with no button held, as the pause menu offers.
pub fn until_left(session: &mut Session) {
    let buttons = [(Icon::Pad, text::pause::LOOK_AROUND), (Icon::B, text::BACK)];
    session.show_footer(Above::RoomAndSlab, &buttons);
    let game = &mut *session.game;
    log!(game.console, "screen look");
    let mut controls = MenuControls::default();
    while !matches!(
        game.poll(&mut controls),
        Some(Button::A | Button::B | Button::Start)
    ) {
        scroll(&mut game.console);
    }
    game.sound(Cue::MenuBack);
    game.console.stage.stop_roaming();
}

/// Moves the camera as the D-pad says, and says whether it is held.
fn scroll(console: &mut Console) -> bool {
    let held = DIRECTIONS
        .into_iter()
        .filter(|&way| console.pad.holds(&[way]));
    let mut is_held = false;
    for dir in held.filter_map(Button::dir) {
        console.stage.roam(Point::from(dir) * SPEED);
        is_held = true;
    }
    is_held
}
