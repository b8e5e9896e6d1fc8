//! Random play and menus on levels at every limit, where a frame has the most to do.

use fastrand::Rng;
use flagstone_game::text;
use flagstone_headless::{Frame, Keys};
use flagstone_pack::{Look, Theme};
use flagstone_rules::{Action, Play, Room};
use flagstone_samples::{crowded_level, dense_level, lively_action};

use crate::{Cartridge, Game, draft};

/// The bytes of the top background that lie above the status bar.
const ABOVE_THE_BAR: usize = 18 * 30 * 32;
/// A menu has stopped changing once it has been the same for this many frames.
const SETTLED_FRAMES: u32 = 12;
const PATIENCE: u32 = 600;

/// How a menu came or went.
#[derive(Clone, Copy, Debug)]
pub struct Opening {
    /// The log line that says that it takes input.
    pub screen: &'static str,
    /// Until the menus' layer changed, counting the frame of the press as 1.
    pub frames: u32,
    /// Whether the first picture that differed was the finished one.
    pub is_whole: bool,
}

/// Presses buttons that change a menu, and watches until the `screen` is up and at rest.
#[track_caller]
pub fn open(game: &mut Game, keys: Keys, screen: &'static str) -> Opening {
    let before = game.console.top_background();
    let lines = game.lines(screen).len();
    let (mut first, mut last, mut unchanged) = (None, before.clone(), 0);
    for frame in 1..PATIENCE {
        game.hold(if frame <= 2 { keys } else { Keys::empty() });
        game.wait(1);
        let now = game.console.top_background();
        if first.is_none() && now[..ABOVE_THE_BAR] != before[..ABOVE_THE_BAR] {
            first = Some((frame, now.clone()));
        }
        let is_up = game.lines(screen).len() > lines;
        unchanged = if is_up && now == last {
            unchanged + 1
        } else {
            0
        };
        last = now;
        if let Some((frames, picture)) = first.as_ref().filter(|_| unchanged >= SETTLED_FRAMES) {
            return Opening {
                screen,
                frames: *frames,
                is_whole: *picture == last,
            };
        }
    }
    panic!("`{screen}` never came to rest {}", game.label);
}

/// Opens and closes the pause menu, a hint or the timeline.
pub fn visit_menu(game: &mut Game, choice: usize) -> Vec<Opening> {
    // A slab that has just been lifted has yet to show in its tray, which is no part of the menu.
    game.wait(SETTLED_FRAMES);
    let mut openings = Vec::new();
    if choice % 3 == 2 {
        openings.push(open(game, Keys::SELECT, "screen timeline"));
    } else {
        openings.push(open(game, Keys::START, "screen pause"));
    }
    if choice % 3 == 1 {
        game.point_at(text::pause::HINT);
        game.wait(SETTLED_FRAMES);
        openings.push(open(game, Keys::A, "screen hint"));
    }
    openings.push(open(game, Keys::B, "screen play"));
    openings
}

/// A stretch of random play.
pub struct Tour {
    /// The game after it, whose video memory has been watched.
    pub game: Game,
    /// Each menu that came or went.
    pub openings: Vec<Opening>,
    first_frame: usize,
}

impl Tour {
    /// Plays a random level for at least so many frames, and never wins. Moves come as fast
    /// as they are taken, with undo, turns of the slab and menus among them.
    pub fn new(seed: u64, frames: usize) -> Self {
        let mut rng = Rng::with_seed(seed);
        let make = match seed % 4 {
            0 => crowded_level,
            _ => dense_level,
        };
        let mut play = Play::new(vec![0; 1 << 16]);
        play.begin(|board| *board = make(&mut rng));
        let mut level = draft("crowded", play.start().clone());
        level.hint = "A hint that is long enough to fill its panel. ".repeat(4);
        level.look = Look {
            theme: Theme::ALL[seed as usize % Theme::ALL.len()],
            dark: rng.bool(),
            patterns: play.start().positions().filter(|_| rng.bool()).collect(),
            decor: play.start().positions().filter(|_| rng.bool()).collect(),
        };
        let mut game = Cartridge::starting_in([level]).start();
        game.label = format!("(seed {seed})");
        game.console.watch_video();
        game.console.start_sampling();
        let (first_frame, mut openings) = (game.console.frames().len(), Vec::new());
        while game.console.frames().len() < first_frame + frames {
            match rng.u8(..40) {
                0 => openings.extend(visit_menu(&mut game, rng.usize(..))),
                1..6 if play.undo().is_some() => _ = game.tap_for(Keys::B, "undo"),
                6..8 => game.wait(rng.u32(..30)),
                _ => {
                    let action = lively_action(&mut rng, play.room());
                    if !solves(play.room(), action) {
                        let is_taken = game.play(&[action]).is_empty();
                        assert_eq!(is_taken, play.act(action).is_ok(), "{}", game.label);
                    }
                }
            }
        }
        Self {
            game,
            openings,
            first_frame,
        }
    }

    /// Those since the level began.
    pub fn frames(&self) -> &[Frame] {
        &self.game.console.frames()[self.first_frame..]
    }
}

fn solves(room: &Room, action: Action) -> bool {
    let mut after = room.clone();
    after.act(action).is_ok() && after.board().is_solved()
}
