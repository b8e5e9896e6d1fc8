//! The buttons in a level.

use flagstone_rules::{Dir, Turns};

use crate::pad::Event;
use crate::repeat::Repeat;
use crate::{Button, Control, Layout, Pace, Pad};

/// Rewinding starts later than walking does, as one undo too many is the worse slip.
const REWIND: Pace = Pace {
    delay: 18,
    interval: 7,
};

/// Both turning buttons count once held this long, as quick turns to and fro can overlap.
const CHORD_FRAMES: u32 = 20;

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
    /// Take back this many, because undo is still held, but not past the start.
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
    layout: Layout,
    is_aiming: bool,
    /// When the second of the turning buttons went down, while both are held.
    chord_since: Option<u32>,
    wants_restart: bool,
    repeat: Option<Repeat>,
    /// The direction held besides the one that repeats, which takes over when that is let go.
    reserve: Option<Button>,
}

impl LevelControls {
    /// Controls on the usual buttons, whose walking repeats at this pace.
    pub const fn new(pace: Pace) -> Self {
        Self::with_layout(pace, Layout::USUAL)
    }

    /// The same, on the buttons that the player has chosen.
    pub const fn with_layout(pace: Pace, layout: Layout) -> Self {
        Self {
            pace,
            layout,
            chord_since: None,
            wants_restart: false,
            is_aiming: false,
            repeat: None,
            reserve: None,
        }
    }

    /// The next command. While the last step `is_showing`, another step waits its turn.
    pub fn next(&mut self, pad: &mut Pad, is_showing: bool) -> Option<Command> {
        let undo = self.layout.button(Control::Undo);
        let is_undo_waiting = |pad: &Pad| undo.is_some_and(|undo| pad.has_press_of(undo));
        while let Some(event) = pad.peek() {
            // An undo cuts in at once, and so do the presses before it, to keep their order.
            if is_showing && self.takes_step(event) && !is_undo_waiting(pad) {
                return Some(Command::Hurry);
            }
            pad.take();
            let command = match event {
                Event::Press(button) => self.press(button, pad),
                Event::Release(button) => self.release(button, pad.frame()),
                Event::Roll(button) => {
                    self.reserve = Some(button).filter(|_| !self.is_aiming);
                    None
                }
            };
            if command.is_some() || self.wants_restart {
                return command;
            }
        }
        self.held(pad, is_showing)
    }

    /// Whether the last call of [`next`](Self::next) met a restart, in place of a command.
    pub fn take_restart(&mut self) -> bool {
        core::mem::take(&mut self.wants_restart)
    }

    /// Stops whatever is held from acting again, as after a refusal or at the start.
    pub fn stop_repeating(&mut self) {
        self.repeat = None;
    }

    fn takes_step(&self, event: Event) -> bool {
        match event {
            Event::Press(button) => button.dir().is_some() && !self.is_aiming,
            Event::Release(button) => self.is_wand(button) && self.is_aiming,
            Event::Roll(_) => false,
        }
    }

    fn is_wand(&self, button: Button) -> bool {
        self.layout.button(Control::Wand) == Some(button)
    }

    fn press(&mut self, button: Button, pad: &Pad) -> Option<Command> {
        let now = pad.frame();
        Some(match self.layout.control(button) {
            Some(Control::Wand) => {
                (self.is_aiming, self.repeat, self.reserve) = (true, None, None);
                Command::Aim(None)
            }
            Some(Control::Undo) if self.is_aiming => {
                self.is_aiming = false;
                Command::Cancel
            }
            Some(Control::Undo) => {
                (self.repeat, self.reserve) = (Some(Repeat::new(button, now, REWIND)), None);
                Command::Undo
            }
            Some(turn @ (Control::TurnLeft | Control::TurnRight)) => {
                self.chord_since = pad.holds(&self.layout.turning_buttons()).then_some(now);
                Command::Turn(Turns::new(if turn == Control::TurnLeft { 3 } else { 1 }))
            }
            Some(control) => return self.leave_the_present(control),
            None if button == Button::Start => Command::Pause,
            None if self.is_aiming => Command::Aim(button.dir()),
            None => {
                let before = self.repeat.replace(Repeat::new(button, now, self.pace));
                self.reserve = before.map(|repeat| repeat.button);
                Command::Walk(button.dir()?)
            }
        })
    }

    /// For the timeline or a restart. Nothing that is held goes on acting afterwards.
    fn leave_the_present(&mut self, control: Control) -> Option<Command> {
        (self.is_aiming, self.repeat, self.reserve) = (false, None, None);
        self.wants_restart = control == Control::Restart;
        (!self.wants_restart).then_some(Command::Timeline)
    }

    fn release(&mut self, button: Button, now: u32) -> Option<Command> {
        self.reserve.take_if(|reserve| *reserve == button);
        if self.repeat.is_some_and(|repeat| repeat.button == button) {
            let successor = self.reserve.take().filter(|next| next.dir().is_some());
            self.repeat = successor.map(|next| Repeat::new(next, now, self.pace));
        }
        (self.is_wand(button) && core::mem::take(&mut self.is_aiming)).then_some(Command::Cast)
    }

    fn held(&mut self, pad: &Pad, is_showing: bool) -> Option<Command> {
        // A release can be forgotten with the queue, as it is over a sleep.
        self.repeat.take_if(|repeat| !pad.holds(&[repeat.button]));
        let wand = self.layout.button(Control::Wand);
        if self.is_aiming && !pad.holds(wand.as_slice()) {
            self.is_aiming = false;
            return Some(Command::Cancel);
        }
        if let Some(since) = self.chord_since {
            if !pad.holds(&self.layout.turning_buttons()) {
                self.chord_since = None;
            } else if pad.frame().wrapping_sub(since) >= CHORD_FRAMES {
                self.chord_since = None;
                return self.leave_the_present(self.layout.chord());
            }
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
