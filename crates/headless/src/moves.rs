//! Moves as button presses. The game's log says when each has been taken.

use flagstone_rules::{Action, Dir};

use crate::{Console, Keys, LogLine, Result};

impl From<Dir> for Keys {
    fn from(dir: Dir) -> Self {
        [Self::UP, Self::RIGHT, Self::DOWN, Self::LEFT][dir as usize]
    }
}

impl Console {
    /// Plays each action, and gives the indexes of those that were refused.
    pub fn play(&mut self, actions: &[Action]) -> Result<Vec<usize>> {
        let mut refused = Vec::new();
        for (index, &action) in actions.iter().enumerate() {
            if !self.act(action)? {
                refused.push(index);
            }
        }
        Ok(refused)
    }

    /// Presses the buttons for an action, once a level takes input, and says whether it was
    /// accepted. Nothing is pressed in a solved level, where A would go on to the next.
    pub fn act(&mut self, action: Action) -> Result<bool> {
        if self.latest(&["level"]).is_none() {
            self.wait_for_line(0, &["level"])?;
        }
        let state = self.latest(&["level", "solved", "undo", "restart"]);
        if state.is_some_and(|line| line.matches("solved")) {
            return Ok(false);
        }
        match action {
            Action::Walk(dir) => {
                let answer =
                    self.answer(|console| console.tap(dir.into()), &["step", "refused"])?;
                Ok(answer.matches("step"))
            }
            Action::Wand(..) => self.use_wand(action),
        }
    }

    /// The last line so far that matches any of `choices`.
    pub fn latest(&self, choices: &[&str]) -> Option<&LogLine> {
        let matches = |line: &&LogLine| choices.iter().any(|words| line.matches(words));
        self.log().iter().rfind(matches)
    }

    fn use_wand(&mut self, action: Action) -> Result<bool> {
        let quarters = action.turns().quarters();
        if !self.turn(quarters)? {
            return Ok(false);
        }
        let answer = self.answer(|console| console.cast(action.dir()), &["step", "refused"])?;
        if answer.matches("refused") {
            // Written turns are for one action, but the game keeps them for the next try.
            return self.turn((4 - quarters) % 4).map(|_| false);
        }
        // Away from a pit the game ignores turns, where the rules refuse the written action.
        let is_as_written = answer.body().ends_with(&format!(" {action}"));
        if !is_as_written {
            self.answer(|console| console.tap(Keys::B), &["undo"])?;
        }
        Ok(is_as_written)
    }

    /// Turns the carried slab clockwise, or says that it cannot be turned.
    fn turn(&mut self, quarters: u8) -> Result<bool> {
        let (key, times) = if quarters == 3 {
            (Keys::L, 1)
        } else {
            (Keys::R, quarters)
        };
        for _ in 0..times {
            let answer = self.answer(|console| console.tap(key), &["turn", "refused turn"])?;
            if answer.matches("refused") {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn cast(&mut self, dir: Dir) -> Result<()> {
        self.set_keys(self.keys() | Keys::A);
        self.wait(1)?;
        self.press(dir.into(), 1)?;
        self.press(Keys::A, 0)
    }

    /// Presses something, and waits for the game's answer to that.
    fn answer(
        &mut self,
        press: impl FnOnce(&mut Self) -> Result<()>,
        answers: &[&str],
    ) -> Result<LogLine> {
        let from = self.log().len();
        press(self)?;
        self.wait_for_line(from, answers).map(|(line, _)| line)
    }
}
