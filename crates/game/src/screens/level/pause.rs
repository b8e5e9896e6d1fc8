//! The pause menu, and looking around a level that is larger than the screen.

use arrayvec::ArrayVec;
use flagstone_controls::{Button, MenuControls};
use flagstone_lettering::{Canvas, Icon, Ink, Rect, font};
use flagstone_stage::{Cue, Point};

use super::session::{Session, VIEW};
use super::{Departure, Origin, Puzzle, hint, solved};
use crate::screens::options;
use crate::text;
use crate::ui::menu::{Menu, PITCH};
use crate::ui::{self, dialog::PADDING};

const WIDTH: i32 = 144;
const LOOK_SPEED: i32 = 3;

#[derive(Clone, Copy)]
enum Choice {
    Resume,
    Hint,
    Restart,
    Look,
    Replay,
    Leave,
    Options,
    Sleep,
}

pub fn run(session: &mut Session) -> Option<Departure> {
    let (items, puzzle) = (items(session), session.puzzle);
    let heading = font::LINE * (1 + i32::from(!puzzle.author.is_empty())) + 3;
    let content = heading + items.len() as i32 * PITCH;
    let height = ((content + 12 + 7) / 8 * 8).min(VIEW.height);
    let panel = Rect::new(
        (VIEW.width - WIDTH) / 2,
        (VIEW.height - height) / 16 * 8,
        WIDTH,
        height,
    );
    let top = panel.y + (height - content) / 2;
    let mut menu = Menu::new(&items, panel.x + 28, top + heading, 88);

    session.cover();
    session.hide_status();
    session.game.sound(Cue::MenuChoose);
    session.game.console.paint(|canvas| {
        canvas.panel(panel);
        draw_heading(
            canvas,
            puzzle,
            Rect {
                y: top + 1,
                ..panel.inset(PADDING)
            },
        );
        menu.draw(canvas);
        ui::footer(
            canvas,
            &[
                (Icon::Pad, ""),
                (Icon::A, text::CHOOSE),
                (Icon::B, text::BACK),
            ],
        );
    });
    // The menu shows before the save, which can be long.
    session.game.console.frame();
    log!(session.game.console, "screen pause");
    session.game.save_now();

    let mut controls = MenuControls::default();
    let choice = loop {
        match session.game.wait_for_press(&mut controls) {
            Button::A => break menu.choice(),
            Button::B | Button::Start => break Choice::Resume,
            button => menu.steer(&mut session.game.console, button),
        }
    };
    follow(session, choice)
}

fn items(session: &Session) -> ArrayVec<(Choice, &'static str), 8> {
    let mut items = ArrayVec::new();
    items.push((Choice::Resume, text::pause::RESUME));
    items.push((Choice::Hint, text::pause::HINT));
    items.push((Choice::Restart, text::RESTART));
    if session.game.console.stage.scrolls() {
        items.push((Choice::Look, text::pause::LOOK_AROUND));
    }
    if solved::has_replay(session) {
        items.push((Choice::Replay, text::pause::WATCH_MY_BEST));
    }
    let is_endless = matches!(session.puzzle.origin, Origin::Endless(_));
    items.push((
        Choice::Leave,
        if is_endless { text::LEAVE } else { text::MAP },
    ));
    items.push((Choice::Options, text::OPTIONS));
    items.push((Choice::Sleep, text::pause::SLEEP));
    items
}

fn draw_heading(canvas: &mut Canvas, puzzle: &Puzzle, within: Rect) {
    let author = text::pause::by(font::fit(puzzle.author, within.width));
    let lines = [(puzzle.title, Ink::Highlight), (&author, Ink::Dim)];
    let count = 1 + usize::from(!puzzle.author.is_empty());
    for (index, (line, ink)) in (0..).zip(lines).take(count) {
        let x = within.x.max(within.centre() - font::width(line) / 2);
        canvas.shortened(x, within.y + index * font::LINE, within.width, line, ink);
    }
    let rule = within.y + count as i32 * font::LINE - 1;
    canvas.fill(
        Rect {
            y: rule,
            height: 1,
            ..within
        },
        Ink::Edge,
    );
}

fn follow(session: &mut Session, choice: Choice) -> Option<Departure> {
    let is_back = matches!(choice, Choice::Resume);
    session.game.sound(if is_back {
        Cue::MenuBack
    } else {
        Cue::MenuChoose
    });
    match choice {
        Choice::Resume => {}
        Choice::Hint => hint::run(session),
        Choice::Restart => session.restart(),
        Choice::Look => look_around(session),
        Choice::Replay => solved::replay(session),
        Choice::Leave => return Some(Departure::Left),
        Choice::Options => {
            options::run(session.game);
            session.game.console.go_dark();
            session.show_room();
        }
        Choice::Sleep => {
            session.show_status();
            session.game.sleep();
        }
    }
    None
}

fn look_around(session: &mut Session) {
    session.uncover();
    let game = &mut *session.game;
    game.console.paint(|canvas| {
        ui::footer(
            canvas,
            &[(Icon::Pad, text::pause::LOOK_AROUND), (Icon::B, text::BACK)],
        )
    });
    log!(game.console, "screen look");
    let mut controls = MenuControls::default();
    while !matches!(
        game.poll(&mut controls),
        Some(Button::A | Button::B | Button::Start)
    ) {
        for button in [Button::Up, Button::Right, Button::Down, Button::Left] {
            if let Some(dir) = button.dir().filter(|_| game.console.pad.holds(&[button])) {
                game.console.stage.roam(Point::from(dir) * LOOK_SPEED);
            }
        }
    }
    game.sound(Cue::MenuBack);
    game.console.stage.stop_roaming();
}
