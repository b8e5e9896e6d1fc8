//! The buttons in a level.

use flagstone_rules::{Dir, Turns};

use crate::pad::Event;
use crate::repeat::Repeat;
use crate::{Button, Pace, Pad};

/// Rewinding starts later than walking does, as one undo too many is the worse slip.
const REWIND: Pace = Pace {
    delay: 18,
    interval: 7,
};

/// What the player asks for in a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Walk or push.
    Walk(Dir),
    /// The same, because the direction is still held.
    WalkOn(Dir),
    /// Raise the wand, or point it another way.
    Aim(Option<Dir>),
    /// Lower the wand unused.
    Cancel,
    /// Use the wand the way the player faces.
    Cast,
    /// Turn the carried slab.
    Turn(Turns),
    /// Take back one entry.
    Undo,
    /// Take back this many, because B is still held, but not past the start.
    Rewind(u32),
    /// Open the timeline.
    Timeline,
    /// Open the pause menu.
    Pause,
    /// Something is waiting for the animation, which should finish quickly.
    Hurry,
}

/// Reads the pad as [`Command`]s.
#[derive(Debug)]
pub struct LevelControls {
    pace: Pace,
    is_aiming: bool,
    repeat: Option<Repeat>,
    /// The direction held besides the one that repeats, which takes over when that is let go.
    reserve: Option<Button>,
}

impl LevelControls {
    /// Controls whose walking repeats at this pace.
    pub const fn new(pace: Pace) -> Self {
        Self {
            pace,
            is_aiming: false,
            repeat: None,
            reserve: None,
        }
    }

    /// The next command. While the last step `is_showing`, another step waits its turn.
    pub fn next(&mut self, pad: &mut Pad, is_showing: bool) -> Option<Command> {
        while let Some(event) = pad.peek() {
            // An undo cuts in at once, and so do the presses before it, to keep their order.
            if is_showing && self.takes_step(event) && !pad.has_press_of(Button::B) {
                return Some(Command::Hurry);
            }
            pad.take();
            let command = match event {
                Event::Press(button) => self.press(button, pad.frame()),
                Event::Release(button) => self.release(button, pad.frame()),
                Event::Roll(button) => {
                    self.reserve = Some(button).filter(|_| !self.is_aiming);
                    None
                }
            };
            if command.is_some() {
                return command;
            }
        }
        self.held(pad, is_showing)
    }

    /// Stops whatever is held from acting again, as after a refusal or at the start.
    pub fn stop_repeating(&mut self) {
        self.repeat = None;
    }

    fn takes_step(&self, event: Event) -> bool {
        match event {
            Event::Press(button) => button.dir().is_some() && !self.is_aiming,
            Event::Release(button) => button == Button::A && self.is_aiming,
            Event::Roll(_) => false,
        }
    }

    fn press(&mut self, button: Button, now: u32) -> Option<Command> {
        Some(match button {
            Button::A => {
                (self.is_aiming, self.repeat, self.reserve) = (true, None, None);
                Command::Aim(None)
            }
            Button::B if self.is_aiming => {
                self.is_aiming = false;
                Command::Cancel
            }
            Button::B => {
                (self.repeat, self.reserve) = (Some(Repeat::new(button, now, REWIND)), None);
                Command::Undo
            }
            Button::R => Command::Turn(Turns::new(1)),
            Button::L => Command::Turn(Turns::new(3)),
            Button::Select => Command::Timeline,
            Button::Start => Command::Pause,
            _ if self.is_aiming => Command::Aim(button.dir()),
            _ => {
                let before = self.repeat.replace(Repeat::new(button, now, self.pace));
                self.reserve = before.map(|repeat| repeat.button);
                Command::Walk(button.dir()?)
            }
        })
    }

    fn release(&mut self, button: Button, now: u32) -> Option<Command> {
        self.reserve.take_if(|reserve| *reserve == button);
        if self.repeat.is_some_and(|repeat| repeat.button == button) {
            let successor = self.reserve.take().filter(|next| next.dir().is_some());
            self.repeat = successor.map(|next| Repeat::new(next, now, self.pace));
        }
        (button == Button::A && core::mem::take(&mut self.is_aiming)).then_some(Command::Cast)
    }

    fn held(&mut self, pad: &Pad, is_showing: bool) -> Option<Command> {
        // A release can be forgotten with the queue, as it is over a sleep.
        self.repeat.take_if(|repeat| !pad.holds(&[repeat.button]));
        if self.is_aiming && !pad.holds(&[Button::A]) {
            self.is_aiming = false;
            return Some(Command::Cancel);
        }
        let repeat = self.repeat.as_mut()?;
        match repeat.button.dir() {
            Some(_) if is_showing => None,
            Some(dir) => repeat
                .fire(pad.frame(), self.pace.interval)
                .then_some(Command::WalkOn(dir)),
            None => repeat
                .fire(pad.frame(), repeat.quickening(REWIND))
                .then(|| Command::Rewind(repeat.stride())),
        }
    }
}
