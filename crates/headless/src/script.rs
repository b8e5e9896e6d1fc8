//! Scripts of presses and waits: one command a line, or several with `;` between them.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use flagstone_levels::parse_moves;
use flagstone_rules::Action;

use crate::player::TAP_FRAMES;
use crate::{Console, Error, Keys, Result};

/// A script that has been read whole, so that a slip in it is found before anything runs.
#[derive(Debug, Default)]
pub struct Script(Vec<Command>);

#[derive(Debug)]
enum Command {
    Wait(u32),
    Press(Keys, u32),
    Hold(Keys),
    Release(Keys),
    Moves(Vec<Action>),
    Expect(String),
    Screenshot(PathBuf),
}

impl Script {
    /// Adds moves, in the notation of the level tool, at the end.
    pub fn then_moves(mut self, moves: &str) -> Result<Self> {
        self.0.push(Command::moves(moves)?);
        Ok(self)
    }

    /// The files that it writes.
    pub fn screenshots(&self) -> impl Iterator<Item = &Path> {
        self.0.iter().filter_map(|command| match command {
            Command::Screenshot(path) => Some(path.as_path()),
            _ => None,
        })
    }

    /// Runs the commands in turn. Screenshots are `scale` times the size of the screen.
    pub fn run(&self, console: &mut Console, scale: u8) -> Result<()> {
        for command in &self.0 {
            match command {
                Command::Wait(frames) => console.wait(*frames)?,
                Command::Press(keys, frames) => console.press(*keys, *frames)?,
                Command::Hold(keys) => console.set_keys(console.keys() | *keys),
                Command::Release(keys) => console.set_keys(console.keys() - *keys),
                Command::Moves(actions) => drop(console.play(actions)?),
                Command::Expect(words) => drop(console.expect(words)?),
                Command::Screenshot(path) => {
                    console.next_picture()?.scaled(scale.into()).save(path)?
                }
            }
        }
        Ok(())
    }
}

impl FromStr for Script {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut commands = Vec::new();
        for (line, number) in text.trim_start_matches('\u{feff}').lines().zip(1..) {
            let code = line.split_once('#').map_or(line, |(code, _comment)| code);
            for command in code
                .split(';')
                .map(str::trim)
                .filter(|command| !command.is_empty())
            {
                let located = |cause| Error::Script(format!("line {number}, `{command}`: {cause}"));
                commands.push(command.parse().map_err(located)?);
            }
        }
        Ok(Self(commands))
    }
}

impl Command {
    fn moves(text: &str) -> Result<Self> {
        let unreadable = |error| Error::Script(format!("the moves cannot be read: {error}"));
        parse_moves(text).map(Self::Moves).map_err(unreadable)
    }
}

impl FromStr for Command {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (name, rest) = first_word(text);
        Ok(match (name.to_lowercase().as_str(), rest) {
            ("release", "") => Self::Release(Keys::all()),
            ("wait" | "press" | "hold" | "moves" | "expect" | "screenshot", "") => {
                return Err(Error::Script(format!("something must follow `{name}`")));
            }
            ("wait", count) => Self::Wait(frames(count)?),
            ("press", rest) => match first_word(rest) {
                (keys, "") => Self::Press(keys.parse()?, TAP_FRAMES),
                (keys, count) => Self::Press(keys.parse()?, frames(count)?),
            },
            ("hold", keys) => Self::Hold(keys.parse()?),
            ("release", keys) => Self::Release(keys.parse()?),
            ("moves", moves) => Self::moves(moves)?,
            ("expect", words) => Self::Expect(words.to_owned()),
            ("screenshot", path) => Self::Screenshot(path.into()),
            _ => {
                let known = "wait, press, hold, release, moves, expect or screenshot";
                return Err(Error::Script(format!(
                    "`{name}` is not a command; use {known}"
                )));
            }
        })
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim())
}

fn frames(count: &str) -> Result<u32> {
    count
        .parse()
        .map_err(|_| Error::Script(format!("`{count}` is not a number of frames")))
}
