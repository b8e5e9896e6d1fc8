//! Scrubbing back and forward through every step.

use alloc::string::ToString;

use flagstone_controls::{Button, MenuControls};
use flagstone_lettering::{Canvas, Icon, Ink, Rect};
use flagstone_rules::{Action, Entry};
use flagstone_stage::{Cue, Picture, Point};

use super::panels::Above;
use super::session::Session;
use crate::game::{Game, Play};
use crate::text;
use crate::ui::{self, BAR_TEXT, FOOTER};

const STRIP: Rect = Rect::new(0, 128, 240, 32);
const TRACK: Rect = Rect::new(8, 140, 184, 1);
const COUNT: Rect = Rect::new(198, 134, 42, 10);
/// How far a restart's mark reaches from the track, a wand action's and any other change's.
const MARKS: [(i32, Ink); 3] = [(4, Ink::Bad), (3, Ink::Magic), (1, Ink::Highlight)];

pub fn run(session: &mut Session) {
    let entered_at = session.game.play.past();
    session.game.sound(Cue::MenuChoose);
    session.show_panel(STRIP.y, Above::RoomAndSlab, draw_strip);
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
            Button::L => console.work(|| play.change_before()).unwrap_or(0),
            Button::R => console.work(|| play.change_after()).unwrap_or(usize::MAX),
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

/// The column of the track for a place in the history.
fn column(play: &Play, place: usize) -> i32 {
    TRACK.x + (TRACK.width - 1) * place as i32 / (play.past() + play.future()).max(1) as i32
}

fn draw_strip(canvas: &mut Canvas, play: &Play) {
    ui::bar(canvas, STRIP);
    canvas.fill(TRACK, Ink::Dim);
    draw_marks(canvas, play);
    let buttons = [
        (Icon::Pad, text::timeline::STEP),
        (Icon::L, ""),
        (Icon::R, text::timeline::CHANGE),
        (Icon::A, text::PLAY),
        (Icon::B, text::timeline::CANCEL),
    ];
    canvas.prompts(FOOTER.centre(), FOOTER.y + BAR_TEXT, &buttons);
}

/// Thousands of changes can share the track, so each column is drawn once, with a mark for each
/// kind of change in it.
fn draw_marks(canvas: &mut Canvas, play: &Play) {
    let (entries, last_column) = (play.past() + play.future(), TRACK.width as usize - 1);
    let (mut records, mut passed) = (play.records(), 0);
    for offset in 0..=last_column {
        let next_columns_first = ((offset + 1) * entries).div_ceil(last_column);
        let up_to = next_columns_first.saturating_sub(1);
        let mut has_mark = [false; MARKS.len()];
        for record in records.by_ref().take(up_to - passed) {
            let mark = match record.entry {
                Entry::Restart => 0,
                Entry::Act(Action::Wand(..)) => 1,
                Entry::Act(Action::Walk(_)) => 2,
            };
            has_mark[mark] |= record.is_change;
        }
        passed = up_to;
        for ((reach, ink), _) in MARKS.into_iter().zip(has_mark).filter(|it| it.1) {
            let x = TRACK.x + offset as i32;
            canvas.fill(Rect::new(x, TRACK.y - reach, 1, 2 * reach + 1), ink);
        }
    }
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
