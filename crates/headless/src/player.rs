//! What a player does with a console: pressing, and waiting for the game.

use crate::{Console, Error, Keys, LogLine, Result};

/// A tap holds its buttons for this many frames, and then leaves them up as long.
pub(crate) const TAP_FRAMES: u32 = 2;
/// How many frames to wait for a log line: twenty seconds.
const PATIENCE: u32 = 1200;

impl Console {
    /// Runs this many frames.
    pub fn wait(&mut self, frames: u32) -> Result<()> {
        (0..frames).try_for_each(|_| self.run_frame().map(drop))
    }

    /// Presses and releases `keys`, in four frames. Other buttons stay as they are.
    pub fn tap(&mut self, keys: Keys) -> Result<()> {
        self.press(keys, TAP_FRAMES)
    }

    /// Holds `keys` for `frames`, then releases them for two. Other buttons stay as they are.
    pub fn press(&mut self, keys: Keys, frames: u32) -> Result<()> {
        self.set_keys(self.keys() | keys);
        self.wait(frames)?;
        self.set_keys(self.keys() - keys);
        self.wait(TAP_FRAMES)
    }

    /// Waits for a line that [matches](LogLine::matches) `words`. It may have come already,
    /// as long as it is later than the line that the last wait found.
    pub fn expect(&mut self, words: &str) -> Result<LogLine> {
        self.expect_any(&[words])
    }

    /// Like [`Console::expect`], for the first line that matches any of `choices`.
    pub fn expect_any(&mut self, choices: &[&str]) -> Result<LogLine> {
        let (line, index) = self.wait_for_line(self.next_line, choices)?;
        self.next_line = index + 1;
        Ok(line)
    }

    /// Makes later waits pass over every line logged so far.
    pub fn skip_log(&mut self) {
        self.next_line = self.log().len();
    }

    /// Waits for a matching line at index `from` or later, and returns it with its index.
    pub fn wait_for_line(&mut self, mut from: usize, choices: &[&str]) -> Result<(LogLine, usize)> {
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
                return Err(self.missed(choices));
            }
            match self.run_frame() {
                Err(Error::FrameLimit(_)) => return Err(self.missed(choices)),
                outcome => outcome?,
            };
        }
    }

    fn missed(&self, choices: &[&str]) -> Error {
        Error::Missed {
            wanted: choices.join("` or `"),
            frame: self.frame(),
            last: self.log().last().map_or("", LogLine::body).to_owned(),
        }
    }
}
