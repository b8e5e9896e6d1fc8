//! A running game.

use flagstone_headless::{Console, Keys, LogLine, Player, Result};
use flagstone_levels::parse_moves;
use flagstone_rules::Action;
use flagstone_save::{Save, Status};

use crate::load;

/// No menu has more items.
const LONGEST_MENU: usize = 32;

/// What the game runs on.
pub trait Device: Player {
    /// Its save memory as it stands.
    fn save_memory(&self) -> Vec<u8>;

    /// The first thing that the game did which the hardware does not allow.
    fn complaint(&self) -> Option<&LogLine>;
}

/// A console on which any failure is a panic, a bad memory access included.
pub struct Game<D = Console> {
    /// For whatever has no shorthand here. Frames are not drawn unless a picture is asked for.
    pub console: D,
    /// Says which game it was in the report of a failure.
    pub label: String,
}

impl<D: Device> Game<D> {
    pub(crate) fn new(console: D) -> Self {
        let label = String::new();
        Self { console, label }
    }

    #[track_caller]
    pub(crate) fn after(mut self, words: &str) -> Self {
        self.expect(words);
        self
    }

    /// Runs this many frames.
    #[track_caller]
    pub fn wait(&mut self, frames: u32) {
        self.run(|console| console.wait(frames));
    }

    /// Presses and releases buttons, in four frames.
    #[track_caller]
    pub fn tap(&mut self, keys: Keys) {
        self.run(|console| console.tap(keys));
    }

    /// Holds buttons for this many frames, and leaves them up for two.
    #[track_caller]
    pub fn press(&mut self, keys: Keys, frames: u32) {
        self.run(|console| console.press(keys, frames));
    }

    /// Holds exactly these buttons from now on.
    pub fn hold(&mut self, keys: Keys) {
        self.console.set_keys(keys);
    }

    /// Plays written moves, and gives the indexes of those refused.
    #[track_caller]
    pub fn moves(&mut self, moves: &str) -> Vec<usize> {
        self.play(&parse_moves(moves).expect("the moves can be read"))
    }

    /// Plays actions, and gives the indexes of those refused.
    #[track_caller]
    pub fn play(&mut self, actions: &[Action]) -> Vec<usize> {
        self.run(|console| console.play(actions))
    }

    /// Plays actions at about five a second, which is fast for a player.
    #[track_caller]
    pub fn play_briskly(&mut self, actions: &[Action]) {
        for &action in actions {
            assert!(
                self.run(|console| console.act(action)),
                "`{action}` was refused"
            );
            self.wait(8);
        }
    }

    /// Waits for a log line that starts with these words, later than the last one expected.
    #[track_caller]
    pub fn expect(&mut self, words: &str) -> LogLine {
        self.run(|console| console.expect(words))
    }

    /// Taps buttons, and waits for a new log line that starts with these words.
    #[track_caller]
    pub fn tap_for(&mut self, keys: Keys, words: &str) -> LogLine {
        self.console.skip_log();
        self.tap(keys);
        self.expect(words)
    }

    /// Goes down a menu, and round it if need be, to the item of this name.
    #[track_caller]
    pub fn point_at(&mut self, name: &str) {
        let wanted = format!("item {name}");
        let is_found = (0..LONGEST_MENU).any(|_| self.tap_for(Keys::DOWN, "item").body() == wanted);
        assert!(is_found, "no `{name}` in the menu{}", self.end_of_log());
    }

    /// Chooses a menu's item, and waits as [`Game::tap_for`] does.
    #[track_caller]
    pub fn choose(&mut self, name: &str, words: &str) -> LogLine {
        self.point_at(name);
        self.tap_for(Keys::A, words)
    }

    /// The same, from a level, in its pause menu.
    #[track_caller]
    pub fn pause_and_choose(&mut self, name: &str, words: &str) -> LogLine {
        self.tap_for(Keys::START, "screen pause");
        self.choose(name, words)
    }

    /// Every log line so far that starts with these words, without `flagstone: `.
    pub fn lines(&self, words: &str) -> Vec<&str> {
        let lines = self.console.log().iter().filter(|line| line.matches(words));
        lines.map(LogLine::body).collect()
    }

    /// The screen that last took input, as its log line names it.
    pub fn screen(&self) -> &str {
        let line = self.console.latest(&["screen"]);
        line.and_then(|line| line.body().split(' ').nth(1))
            .unwrap_or("")
    }

    /// What the next boot would find in save memory.
    pub fn saved(&self) -> (Status, Save) {
        load(&self.console.save_memory())
    }

    /// Does something with the console that must not fail.
    #[track_caller]
    pub fn run<T>(&mut self, activity: impl FnOnce(&mut D) -> Result<T>) -> T {
        match (activity(&mut self.console), self.console.complaint()) {
            (Ok(value), None) => value,
            (Err(error), _) => panic!("{error}{}", self.end_of_log()),
            (_, Some(complaint)) => panic!("mGBA: {complaint:?}{}", self.end_of_log()),
        }
    }

    fn end_of_log(&self) -> String {
        let log = self.console.log();
        let last = &log[log.len().saturating_sub(12)..];
        let lines = last
            .iter()
            .map(|line| format!("\n{:8} {}", line.frame, line.text));
        format!(" {}{}", self.label, lines.collect::<String>())
    }
}
