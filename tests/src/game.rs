//! A running game.

use flagstone_headless::{Console, Frame, Keys, LogLine, Picture, Result};
use flagstone_levels::parse_moves;
use flagstone_rules::Action;
use flagstone_save::{Save, Status};

use crate::{assert_pinned, load, symbols};

/// A console on which any failure is a panic, a bad memory access included.
pub struct Game {
    /// For whatever has no shorthand here. Frames are not drawn unless a picture is asked for.
    pub console: Console,
    /// Says which game it was in the report of a failure.
    pub label: String,
}

impl Game {
    pub(crate) fn new(mut console: Console) -> Self {
        console.set_drawing(false);
        let label = String::new();
        Self { console, label }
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

    /// Goes this far down a menu and chooses, and waits as [`Game::tap_for`] does.
    #[track_caller]
    pub fn choose(&mut self, down: usize, words: &str) {
        (0..down).for_each(|_| self.tap(Keys::DOWN));
        self.tap_for(Keys::A, words);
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

    /// Runs a frame, and gives its picture.
    #[track_caller]
    pub fn picture(&mut self) -> Picture {
        self.run(Console::next_picture)
    }

    /// Runs a frame, and compares it with the pinned picture of this name.
    #[track_caller]
    pub fn assert_picture(&mut self, name: &str) {
        assert_pinned(name, &self.picture());
    }

    /// What the next boot would find in save memory.
    pub fn saved(&self) -> (Status, Save) {
        load(self.console.sram())
    }

    /// The frames dropped while a screen was up, which is not so at boot or in a reset.
    pub fn dropped_frames(&self) -> Vec<u32> {
        let log = self.console.log();
        let is_up = |frame: u32| {
            let (past, to_come) = log.split_at(log.partition_point(|line| line.frame < frame));
            let is_booting = to_come.first().is_some_and(|line| line.matches("loaded"));
            past.iter().any(|line| line.matches("loaded")) && !is_booting
        };
        let frames = (1..).zip(self.console.frames());
        let dropped = frames.filter(|(number, frame)| frame.dropped && is_up(*number));
        dropped.map(|(number, _)| number).collect()
    }

    /// How often the mixer stood still for two frames on end, since sampling began. Its buffer
    /// lasts a little over a frame, so it rightly rests for one now and then.
    pub fn gaps_in_sound(&self) -> usize {
        let symbols = symbols();
        let is_mixer = |&address: &u32| symbols.at(address).starts_with("agb_rs__mixer");
        let mixed = self
            .console
            .samples()
            .iter()
            .map(|frame| frame.iter().any(is_mixer));
        let mixed: Vec<bool> = mixed.skip_while(|mixed| !mixed).collect();
        assert!(!mixed.is_empty(), "the mixer was never sampled");
        mixed
            .chunk_by(PartialEq::eq)
            .filter(|run| run.starts_with(&[false; 2]))
            .count()
    }

    /// Does something, and gives the frames that it took.
    pub fn measure(&mut self, activity: impl FnOnce(&mut Self)) -> &[Frame] {
        let first = self.console.frames().len();
        activity(self);
        &self.console.frames()[first..]
    }

    /// Does something with the console that must not fail.
    #[track_caller]
    pub fn run<T>(&mut self, activity: impl FnOnce(&mut Console) -> Result<T>) -> T {
        match (activity(&mut self.console), self.console.complaints()) {
            (Ok(value), []) => value,
            (Err(error), _) => panic!("{error}{}", self.end_of_log()),
            (_, [complaint, ..]) => panic!("mGBA: {complaint:?}{}", self.end_of_log()),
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
