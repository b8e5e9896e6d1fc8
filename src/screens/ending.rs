//! The top of the tower, and the credits.

use flagstone_art::ENDING;
use flagstone_controls::{Button, MenuControls};
use flagstone_lettering::{Canvas, Icon, Ink, Rect, font};

use crate::console::{Colours, Tune};
use crate::game::Game;

/// The calm part of the picture.
const SKY: Rect = Rect::new(0, 8, 240, 80);
const PAGE_FRAMES: u32 = 7 * 60;

const STORY: &str = "The last flagstone settles, and the apprentice steps out into the morning.";
const CREDITS: [(&str, &str); 3] = [
    (
        "Flagstone",
        "Rules, rooms, pictures, music and code\nby the Flagstone maintainers",
    ),
    ("Built with", "Rust, agb and agb_tracker\nTiled and mGBA"),
    (
        "With thanks to",
        "Hiroyuki Imabayashi,\nwho invented Sokoban",
    ),
];

pub fn run(game: &mut Game) {
    let console = &mut game.console;
    console.go_dark();
    console.audio.play_music(Tune::ending());
    console.show_picture(Colours::Picture(&ENDING), |x, y| ENDING.tile(x, y));
    console.light_up();
    log!("screen ending");
    game.save.settings.ending_seen = true;
    game.rest();

    let levels = game.library.campaign();
    let solved = levels.iter().filter(|level| level.solved).count();
    let tally = match levels.len() - solved {
        0 => words!("All {solved} rooms are solved.\nEndless has more."),
        left => words!("{solved} rooms solved.\n{left} still waiting below."),
    };
    let pages = [("The summit", STORY)].into_iter().chain(CREDITS);
    let mut controls = MenuControls::default();
    for page in pages {
        game.console.paint(|canvas| draw_page(canvas, page));
        (0..PAGE_FRAMES).any(|_| game.poll(&mut controls).is_some_and(goes_on));
    }
    game.console
        .paint(|canvas| draw_page(canvas, ("Thank you for playing", &tally)));
    log!("screen credits");
    while !goes_on(game.wait_for_press(&mut controls)) {}
}

fn goes_on(button: Button) -> bool {
    matches!(button, Button::A | Button::Start)
}

fn draw_page(canvas: &mut Canvas, (heading, text): (&str, &str)) {
    canvas.fill(SKY, Ink::Clear);
    canvas.centred(SKY.centre(), SKY.y + 12, heading, Ink::Highlight);
    for (line, text) in (0..).zip(font::wrap(text, SKY.width - 32)) {
        canvas.centred(
            SKY.centre(),
            SKY.y + 30 + line * font::LINE,
            text,
            Ink::Text,
        );
    }
    canvas.prompts(SKY.centre(), SKY.bottom() - 14, &[(Icon::A, "Go on")]);
}
