//! Scrubbing back and forward through every step.

use alloc::string::ToString;

use flagstone_controls::{Button, MenuControls};
use flagstone_lettering::{Canvas, Icon, Ink, Rect};
use flagstone_rules::{Action, Entry};
use flagstone_stage::{Cue, Picture, Point};

use super::session::Session;
use crate::game::{Game, Play};
use crate::text;
use crate::ui::{self, BAR_TEXT, FOOTER};

const STRIP: Rect = Rect::new(0, 128, 240, 32);
const TRACK: Rect = Rect::new(8, 140, 184, 1);
const COUNT: Rect = Rect::new(198, 134, 42, 10);

pub fn run(session: &mut Session) {
    let entered_at = session.game.play.past();
    session.cover();
    session.hide_status();
    let Game { console, play, .. } = session.game;
    console.play(Cue::MenuChoose);
    console.paint(|canvas| draw_strip(canvas, play));
    show_cursor(session.game);
    log!(session.game.console, "screen timeline");

    let mut controls = MenuControls::quickening(session.pace());
    let cue = loop {
        let button = session.game.wait_for_press(&mut controls);
        let Game { console, play, .. } = session.game;
        let (past, stride) = (play.past(), controls.stride() as usize);
        let goal = match button {
            Button::Left => past.saturating_sub(stride),
            Button::Right => past + stride,
            Button::L => console
                .work(|| changes(play).take_while(|&at| at < past).last())
                .unwrap_or(0),
            Button::R => console
                .work(|| changes(play).find(|&at| at > past))
                .unwrap_or(usize::MAX),
            Button::Up => 0,
            Button::Down => usize::MAX,
            Button::A | Button::Select | Button::Start => break Cue::MenuChoose,
            Button::B => {
                session.seek(entered_at);
                break Cue::MenuBack;
            }
        };
        if session.seek(goal) {
            show_cursor(session.game);
        }
    };
    session.game.sound(cue);
    session.game.console.display.signs.clear();
}

/// The places in the history that come right after a change.
fn changes(play: &Play) -> impl Iterator<Item = usize> {
    let records = (1..).zip(play.records());
    records.filter_map(|(place, record)| record.is_change.then_some(place))
}

/// The column of the track for a place in the history.
fn column(play: &Play, place: usize) -> i32 {
    TRACK.x + (TRACK.width - 1) * place as i32 / (play.past() + play.future()).max(1) as i32
}

fn draw_strip(canvas: &mut Canvas, play: &Play) {
    ui::bar(canvas, STRIP);
    canvas.fill(TRACK, Ink::Dim);
    let mut last = None;
    for (place, record) in (1..)
        .zip(play.records())
        .filter(|(_, record)| record.is_change)
    {
        let (reach, ink) = match record.entry {
            Entry::Restart => (4, Ink::Bad),
            Entry::Act(Action::Wand(..)) => (3, Ink::Magic),
            Entry::Act(_) => (1, Ink::Highlight),
        };
        let x = column(play, place);
        if last.replace((x, reach)) != Some((x, reach)) {
            canvas.fill(Rect::new(x, TRACK.y - reach, 1, 2 * reach + 1), ink);
        }
    }
    let buttons = [
        (Icon::Pad, text::timeline::STEP),
        (Icon::L, ""),
        (Icon::R, text::timeline::CHANGE),
        (Icon::A, text::PLAY),
        (Icon::B, text::timeline::CANCEL),
    ];
    canvas.prompts(FOOTER.centre(), FOOTER.y + BAR_TEXT, &buttons);
}

fn show_cursor(game: &mut Game) {
    let Game { console, play, .. } = game;
    let (across, down) = Icon::Down.cell();
    let at = Point::new(column(play, play.past()) - 7, TRACK.y - 15);
    console.display.signs.clear();
    console
        .display
        .signs
        .push((Picture::Ui(across as u8, down as u8), at));
    let canvas = &mut console.canvas;
    canvas.fill(COUNT, Ink::Panel);
    let count = play.steps().to_string();
    canvas.right_aligned(COUNT.right() - 6, COUNT.y + 1, &count, Ink::Text);
}
