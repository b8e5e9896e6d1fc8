//! The options.

use flagstone_controls::{Button, MenuControls};
use flagstone_lettering::{Canvas, Icon, Ink, Rect};
use flagstone_save::{MAX_VOLUME, Save, Speed};
use flagstone_stage::Cue;

use crate::game::Game;
use crate::ui::menu::Menu;
use crate::{text, ui};

const PANEL: Rect = Rect::new(16, 16, 208, 128);
const VALUE: Rect = Rect::new(146, 0, 64, 10);
/// The items that the panel shows at once.
const ROWS: usize = 8;
/// The mixer has eight steps, too few to tell eight settings apart in the music's quiet notes.
const VOLUME_STEP: u8 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Music,
    Effects,
    Repeat,
    Animation,
    Screen,
    Flashing,
    OpenAll,
    Autosave,
    Buttons,
    Erase,
}

const ITEMS: &[(Item, &str)] = &[
    (Item::Music, text::options::MUSIC),
    (Item::Effects, text::options::EFFECTS),
    (Item::Repeat, text::options::REPEAT),
    (Item::Animation, text::options::ANIMATION),
    (Item::Screen, text::options::SCREEN),
    (Item::Flashing, text::options::FLASHING),
    (Item::OpenAll, text::options::OPEN_ALL),
    (Item::Autosave, text::options::AUTOSAVE),
    (Item::Buttons, text::buttons::HEADING),
    (Item::Erase, text::options::ERASE_PROGRESS),
];

pub fn run(game: &mut Game) {
    let mut menu = Menu::new(ITEMS, PANEL.x + 10, PANEL.y + 8, VALUE.x - PANEL.x - 10)
        .scrolling(ROWS, VALUE.right() + 3);
    let choices = |save: &Save| (save.settings.options, save.preferences.autosave);
    let at_first = choices(&game.save);
    show(game, &menu);

    let mut controls = MenuControls::default();
    loop {
        let (button, item) = (game.wait_for_press(&mut controls), menu.choice());
        match button {
            Button::B | Button::Start => break,
            Button::A if item == Item::Erase => erase(game),
            Button::A if item == Item::Buttons => {
                game.sound(Cue::MenuChoose);
                super::buttons::run(game);
                show(game, &menu);
            }
            Button::A | Button::Left | Button::Right
                if !matches!(item, Item::Buttons | Item::Erase) =>
            {
                item.change(&mut game.save, button);
                game.console.set_options(game.save.settings.options);
                game.sound(Cue::MenuMove);
                let line = menu.lines().find(|&(_, shown)| shown == item);
                game.console
                    .paint(|canvas| line.map(|(y, _)| item.draw(canvas, y, &game.save)));
            }
            _ => menu.steer_with(&mut game.console, button, |canvas, y, item| {
                item.draw(canvas, y, &game.save);
            }),
        }
    }
    game.sound(Cue::MenuBack);
    if choices(&game.save) != at_first {
        game.save_now();
    }
}

fn show(game: &mut Game, menu: &Menu<Item>) {
    ui::show_backdrop(&mut game.console);
    game.console.paint(|canvas| {
        ui::header(canvas, text::OPTIONS, "");
        canvas.panel(PANEL);
        menu.draw(canvas);
        menu.lines()
            .for_each(|(y, item)| item.draw(canvas, y, &game.save));
        ui::footer(
            canvas,
            &[
                (Icon::Pad, text::options::CHOOSE_AND_CHANGE),
                (Icon::B, text::BACK),
            ],
        );
    });
    game.console.light_up();
    log!(game.console, "screen options");
}

impl Item {
    /// Left and right stop at the ends. A goes round.
    fn change(self, save: &mut Save, button: Button) {
        let options = &mut save.settings.options;
        let step = |value: u8, last: u8| match button {
            Button::Left => value.saturating_sub(1),
            Button::Right => (value + 1).min(last),
            _ => (value + 1) % (last + 1),
        };
        let volume = |value: u8| VOLUME_STEP * step(value / VOLUME_STEP, MAX_VOLUME / VOLUME_STEP);
        let speed = |value: Speed| Speed::ALL[usize::from(step(value as u8, 2))];
        match self {
            Self::Music => options.music_volume = volume(options.music_volume),
            Self::Effects => options.effects_volume = volume(options.effects_volume),
            Self::Repeat => options.repeat_speed = speed(options.repeat_speed),
            Self::Animation => options.animation_speed = speed(options.animation_speed),
            Self::Screen => options.unlit_colours ^= true,
            Self::Flashing => options.calm ^= true,
            Self::OpenAll => options.open_all ^= true,
            Self::Autosave => save.preferences.autosave ^= true,
            Self::Buttons | Self::Erase => {}
        }
    }

    fn draw(self, canvas: &mut Canvas, y: i32, save: &Save) {
        let options = save.settings.options;
        canvas.fill(Rect { y, ..VALUE }, Ink::Panel);
        let speed = |value: Speed| text::options::SPEEDS[value as usize];
        let value = match self {
            Self::Music => return draw_volume(canvas, y, options.music_volume),
            Self::Effects => return draw_volume(canvas, y, options.effects_volume),
            Self::Repeat => speed(options.repeat_speed),
            Self::Animation => speed(options.animation_speed),
            Self::Screen => text::options::LIT_UNLIT[usize::from(options.unlit_colours)],
            Self::Flashing => text::options::ON_OFF[usize::from(options.calm)],
            Self::OpenAll => text::options::NO_YES[usize::from(options.open_all)],
            Self::Autosave => text::options::ON_OFF[usize::from(!save.preferences.autosave)],
            Self::Buttons | Self::Erase => return,
        };
        canvas.right_aligned(VALUE.right() - 2, y, value, Ink::Good);
    }
}

fn draw_volume(canvas: &mut Canvas, y: i32, volume: u8) {
    let bars = i32::from(MAX_VOLUME / VOLUME_STEP);
    for bar in 0..bars {
        let height = 2 + 2 * bar;
        let is_lit = bar < i32::from(volume / VOLUME_STEP);
        let rect = Rect::new(
            VALUE.right() - 8 * (bars - bar) + 1,
            y + 8 - height,
            6,
            height,
        );
        canvas.fill(rect, if is_lit { Ink::Good } else { Ink::Edge });
    }
}

/// Asks twice, and with different buttons, so that tapping one cannot do it.
fn erase(game: &mut Game) {
    let mut agrees = |kind, heading, body, icon| {
        let buttons = [(icon, text::erase::ERASE), (Icon::B, text::erase::KEEP)];
        game.ask(kind, heading, body, &buttons) != Button::B
    };
    if agrees("erase", text::erase::QUESTION, text::erase::WHAT, Icon::A)
        && agrees(
            "erase-again",
            text::erase::AGAIN,
            text::erase::FOR_GOOD,
            Icon::Select,
        )
    {
        game.erase_progress();
    }
}
