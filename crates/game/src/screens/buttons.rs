//! Choosing which buttons do what in a room.

use flagstone_controls::{Button, Control, Layout, MenuControls};
use flagstone_lettering::{Canvas, Icon, Ink, Rect};
use flagstone_stage::Cue;

use crate::game::Game;
use crate::text::{self, buttons as words};
use crate::ui::menu::{Menu, PITCH};
use crate::ui::{self, buttons};

const PANEL: Rect = Rect::new(16, 24, 208, 112);
const VALUE: Rect = Rect::new(112, 0, 102, PITCH);

/// `None` puts back the defaults.
const ITEMS: [(Option<Control>, &str); 7] = [
    (Some(Control::Wand), words::WAND),
    (Some(Control::Undo), words::UNDO),
    (Some(Control::TurnLeft), words::TURN_LEFT),
    (Some(Control::TurnRight), words::TURN_RIGHT),
    (Some(Control::Timeline), words::TIMELINE),
    (Some(Control::Restart), text::RESTART),
    (None, words::DEFAULTS),
];

pub fn run(game: &mut Game) {
    let mut menu = Menu::new(&ITEMS, PANEL.x + 10, PANEL.y + 7, VALUE.x - PANEL.x - 10);
    let at_first = game.save.preferences.layout;
    ui::show_backdrop(&mut game.console);
    game.console.paint(|canvas| {
        ui::header(canvas, words::HEADING, words::IN_A_ROOM);
        canvas.panel(PANEL);
        menu.draw(canvas);
        draw_layout(canvas, &menu, at_first, None);
    });
    game.console.light_up();
    log!(game.console, "screen buttons");

    let mut controls = MenuControls::default();
    loop {
        match game.wait_for_press(&mut controls) {
            Button::B | Button::Start => break,
            Button::A => {
                game.sound(Cue::MenuChoose);
                let layout = match menu.choice() {
                    Some(control) => ask_for_button(game, &menu, control),
                    None => Layout::default(),
                };
                game.save.preferences.layout = layout;
                game.console
                    .paint(|canvas| draw_layout(canvas, &menu, layout, None));
            }
            button => menu.steer(&mut game.console, button),
        }
    }
    game.sound(Cue::MenuBack);
    if game.save.preferences.layout != at_first {
        game.save_now();
    }
}

/// The layout with the next press given to `control`. B can be chosen, so Start backs out.
fn ask_for_button(game: &mut Game, menu: &Menu<Option<Control>>, control: Control) -> Layout {
    let mut layout = game.save.preferences.layout;
    game.console
        .paint(|canvas| draw_layout(canvas, menu, layout, Some(control)));
    let mut controls = MenuControls::default();
    loop {
        match game.wait_for_press(&mut controls) {
            Button::Start => break game.sound(Cue::MenuBack),
            button if layout.assign(control, button) => break game.sound(Cue::MenuChoose),
            _ => game.sound(Cue::Locked),
        }
    }
    layout
}

fn draw_layout(
    canvas: &mut Canvas,
    menu: &Menu<Option<Control>>,
    layout: Layout,
    asking: Option<Control>,
) {
    for (y, control) in menu.lines() {
        let Some(control) = control else { continue };
        canvas.fill(Rect { y: y - 3, ..VALUE }, Ink::Panel);
        if asking == Some(control) {
            canvas.right_aligned(VALUE.right() - 2, y, words::PRESS_ONE, Ink::Highlight);
            continue;
        }
        let (icons, mut x) = (buttons::icons(layout, control), VALUE.right());
        for &icon in icons.iter().rev() {
            x -= icon.width();
            canvas.icon(x, y, icon);
        }
        if icons.len() > 1 {
            canvas.right_aligned(x - 4, y, words::HOLD_BOTH, Ink::Dim);
        }
    }
    if asking.is_some() {
        let [a, b, l, r, select] = Layout::BUTTONS.map(|button| (buttons::icon(button), ""));
        let cancel = (Icon::Start, text::timeline::CANCEL);
        ui::footer(canvas, &[a, b, l, r, (select.0, text::CHOOSE), cancel]);
    } else {
        let change = (Icon::A, words::CHANGE);
        ui::footer(canvas, &[(Icon::Pad, ""), change, (Icon::B, text::BACK)]);
    }
}
