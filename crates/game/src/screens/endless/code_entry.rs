//! Typing a run's code with the D-pad.

use alloc::format;

use flagstone_controls::{Button, MenuControls};
use flagstone_endless::Code;
use flagstone_lettering::{Canvas, Icon, Ink, Rect};
use flagstone_stage::Cue;

use crate::game::Game;
use crate::{text, ui};

const PANEL: Rect = Rect::new(24, 48, 192, 64);
const PITCH: i32 = 15;
const LETTERS: u8 = Code::ALPHABET.len() as u8;

/// The code typed, starting from that of the last run, unless the player backs out.
pub fn run(game: &mut Game, last: Option<Code>) -> Option<Code> {
    let mut digits = last.unwrap_or(Code::new(None, 0)).digits();
    let mut place = 0;
    ui::show_backdrop(&mut game.console);
    game.console.paint(|canvas| {
        ui::header(canvas, text::endless::TYPE_A_CODE, "");
        canvas.panel(PANEL);
        draw(canvas, digits, place);
        ui::footer(
            canvas,
            &[
                (Icon::Pad, text::endless::TYPE),
                (Icon::A, text::endless::START),
                (Icon::B, text::BACK),
            ],
        );
    });
    game.console.light_up();
    log!(game.console, "screen code");
    let mut controls = MenuControls::default();
    loop {
        match game.wait_for_press(&mut controls) {
            Button::Right => place = (place + 1) % Code::LENGTH,
            Button::Left => place = (place + Code::LENGTH - 1) % Code::LENGTH,
            Button::Up => digits[place] = (digits[place] + 1) % LETTERS,
            Button::Down => digits[place] = (digits[place] + LETTERS - 1) % LETTERS,
            Button::A | Button::Start => match Code::from_digits(digits) {
                Ok(code) => {
                    game.sound(Cue::MenuChoose);
                    return Some(code);
                }
                Err(error) => {
                    game.sound(Cue::Locked);
                    game.tell(
                        "code",
                        text::endless::NOT_A_CODE,
                        &text::endless::check_again(error),
                    );
                    continue;
                }
            },
            Button::B => {
                game.sound(Cue::MenuBack);
                return None;
            }
            _ => continue,
        }
        game.sound(Cue::MenuMove);
        game.console.paint(|canvas| draw(canvas, digits, place));
    }
}

fn draw(canvas: &mut Canvas, digits: [u8; Code::LENGTH], chosen: usize) {
    let (left, y) = (PANEL.centre() - 5 * PITCH, PANEL.y + 27);
    canvas.fill(PANEL.inset(8), Ink::Panel);
    canvas.centred(left + Code::DASH_AFTER as i32 * PITCH, y, "-", Ink::Dim);
    for (place, digit) in digits.into_iter().enumerate() {
        let x = left + (place + usize::from(place >= Code::DASH_AFTER)) as i32 * PITCH;
        let letter = format!("{}", char::from(Code::ALPHABET[usize::from(digit)]));
        let ink = if place == chosen {
            canvas.icon(x + 1 - Icon::Up.width() / 2, y - 14, Icon::Up);
            canvas.icon(x + 1 - Icon::Down.width() / 2, y + 15, Icon::Down);
            Ink::Highlight
        } else {
            Ink::Text
        };
        canvas.frame(Rect::new(x - 7, y - 3, 13, 15), Ink::Edge);
        canvas.centred(x, y, &letter, ink);
    }
}
