//! The buttons everywhere but in a level.

use crate::pad::Event;
use crate::repeat::Repeat;
use crate::{Button, Pace, Pad};

/// Presses in order. Directions and shoulder buttons repeat.
#[derive(Debug)]
pub struct MenuControls {
    pace: Pace,
    quickens: bool,
    repeat: Option<Repeat>,
}

impl Default for MenuControls {
    fn default() -> Self {
        Self {
            pace: Pace {
                delay: 20,
                interval: 7,
            },
            quickens: false,
            repeat: None,
        }
    }
}

impl MenuControls {
    /// Controls that repeat faster and faster, for covering a long way.
    pub fn quickening(pace: Pace) -> Self {
        Self {
            pace,
            quickens: true,
            repeat: None,
        }
    }

    /// The next press, if there is one.
    pub fn next(&mut self, pad: &mut Pad) -> Option<Button> {
        while let Some(event) = pad.take() {
            match event {
                Event::Press(button) => {
                    let repeats = button.dir().is_some() || matches!(button, Button::L | Button::R);
                    self.repeat = repeats.then(|| Repeat::new(button, pad.frame(), self.pace));
                    return Some(button);
                }
                Event::Release(button) => {
                    self.repeat.take_if(|repeat| repeat.button == button);
                }
                Event::Roll(_) => {}
            }
        }
        // A release can be forgotten with the queue, as it is over a sleep.
        self.repeat.take_if(|repeat| !pad.holds(&[repeat.button]));
        let repeat = self.repeat.as_mut()?;
        let interval = if self.quickens {
            repeat.quickening(self.pace)
        } else {
            self.pace.interval
        };
        repeat.fire(pad.frame(), interval).then_some(repeat.button)
    }

    /// How many times over the last press should count.
    pub fn stride(&self) -> u32 {
        let quickening = self.repeat.filter(|_| self.quickens);
        quickening.map_or(1, |repeat| repeat.stride())
    }
}
