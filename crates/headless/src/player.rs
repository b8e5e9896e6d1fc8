//! What a player does with a console: pressing, and waiting for the game.

use flagstone_rules::Action;

use crate::{Console, Error, Keys, LogLine, Result, moves};

/// A tap holds its buttons for this many frames, and then leaves them up as long.
pub(crate) const TAP_FRAMES: u32 = 2;
/// How many frames to wait for a log line: twenty seconds.
const PATIENCE: u32 = 1200;

/// A game that takes buttons and writes a log, a frame at a time: a [`Console`], or the game's
/// screens run on a computer.
pub trait Player: Sized {
    /// Runs one frame.
    fn next_frame(&mut self) -> Result<()>;

    /// The number of frames run.
    fn frame(&self) -> u32;

    /// The buttons being held.
    fn keys(&self) -> Keys;

    /// Holds exactly these buttons from now on.
    fn set_keys(&mut self, keys: Keys);

    /// Every line that the game has logged.
    fn log(&self) -> &[LogLine];

    /// How many lines have been waited past.
    fn lines_read(&mut self) -> &mut usize;

    /// Runs this many frames.
    fn wait(&mut self, frames: u32) -> Result<()> {
        (0..frames).try_for_each(|_| self.next_frame())
    }

    /// Presses and releases `keys`, in four frames. Other buttons stay as they are.
    fn tap(&mut self, keys: Keys) -> Result<()> {
        self.press(keys, TAP_FRAMES)
    }

    /// Holds `keys` for `frames`, then releases them for two. Other buttons stay as they are.
    fn press(&mut self, keys: Keys, frames: u32) -> Result<()> {
        self.set_keys(self.keys() | keys);
        self.wait(frames)?;
        self.set_keys(self.keys() - keys);
        self.wait(TAP_FRAMES)
    }

    /// Waits for a line that [matches](LogLine::matches) `words`. It may have come already,
    /// as long as it is later than the line that the last wait found.
    fn expect(&mut self, words: &str) -> Result<LogLine> {
        self.expect_any(&[words])
    }

    /// Like [`Player::expect`], for the first line that matches any of `choices`.
    fn expect_any(&mut self, choices: &[&str]) -> Result<LogLine> {
        let from = *self.lines_read();
        let (line, index) = self.wait_for_line(from, choices)?;
        *self.lines_read() = index + 1;
        Ok(line)
    }

    /// Makes later waits pass over every line logged so far.
    fn skip_log(&mut self) {
        *self.lines_read() = self.log().len();
    }

    /// Waits for a matching line at index `from` or later, and returns it with its index.
    fn wait_for_line(&mut self, mut from: usize, choices: &[&str]) -> Result<(LogLine, usize)> {
        let deadline = self.frame().saturating_add(PATIENCE);
        loop {
            let mut lines = self.log().iter().zip(0..).skip(from);
            if let Some((line, index)) =
                lines.find(|(line, _)| choices.iter().any(|words| line.matches(words)))
            {
                return Ok((line.clone(), index));
            }
            from = from.max(self.log().len());
            if self.frame() == deadline {
                return Err(missed(self, choices));
            }
            match self.next_frame() {
                Err(Error::FrameLimit(_)) => return Err(missed(self, choices)),
                outcome => outcome?,
            };
        }
    }

    /// The last line so far that matches any of `choices`.
    fn latest(&self, choices: &[&str]) -> Option<&LogLine> {
        let matches = |line: &&LogLine| choices.iter().any(|words| line.matches(words));
        self.log().iter().rfind(matches)
    }

    /// Presses the buttons for an action, once a level takes input, and says whether it was
    /// accepted. Nothing is pressed in a solved level, where A would go on to the next.
    fn act(&mut self, action: Action) -> Result<bool> {
        moves::act(self, action)
    }

    /// Plays each action, and gives the indexes of those that were refused.
    fn play(&mut self, actions: &[Action]) -> Result<Vec<usize>> {
        let mut refused = Vec::new();
        for (index, &action) in actions.iter().enumerate() {
            if !self.act(action)? {
                refused.push(index);
            }
        }
        Ok(refused)
    }
}

fn missed(player: &impl Player, choices: &[&str]) -> Error {
    Error::Missed {
        wanted: choices.join("` or `"),
        frame: player.frame(),
        last: player.log().last().map_or("", LogLine::body).to_owned(),
    }
}

impl Player for Console {
    fn next_frame(&mut self) -> Result<()> {
        self.run_frame().map(drop)
    }

    fn frame(&self) -> u32 {
        self.frame()
    }

    fn keys(&self) -> Keys {
        self.keys()
    }

    fn set_keys(&mut self, keys: Keys) {
        self.set_keys(keys);
    }

    fn log(&self) -> &[LogLine] {
        self.log()
    }

    fn lines_read(&mut self) -> &mut usize {
        &mut self.next_line
    }
}

/// Gives a [`Console`] these methods of [`Player`] with no need to import the trait.
macro_rules! inherent {
    ($($name:ident($($argument:ident: $kind:ty),*) -> $result:ty;)*) => {$(
        #[doc = concat!("See [`Player::", stringify!($name), "`].")]
        pub fn $name(&mut self, $($argument: $kind),*) -> $result {
            Player::$name(self, $($argument),*)
        }
    )*};
}

impl Console {
    inherent! {
        wait(frames: u32) -> Result<()>;
        tap(keys: Keys) -> Result<()>;
        press(keys: Keys, frames: u32) -> Result<()>;
        expect(words: &str) -> Result<LogLine>;
        expect_any(choices: &[&str]) -> Result<LogLine>;
        skip_log() -> ();
        wait_for_line(from: usize, choices: &[&str]) -> Result<(LogLine, usize)>;
        act(action: Action) -> Result<bool>;
        play(actions: &[Action]) -> Result<Vec<usize>>;
    }

    /// See [`Player::latest`].
    pub fn latest(&self, choices: &[&str]) -> Option<&LogLine> {
        Player::latest(self, choices)
    }
}
