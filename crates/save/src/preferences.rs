//! The player's choices about saving and buttons.

use flagstone_controls::Button;

use crate::fields::{Fields, flag_bits, flags, join};

/// Stored as their places here, counted from 1.
const BUTTONS: [Button; 10] = [
    Button::A,
    Button::B,
    Button::Select,
    Button::Start,
    Button::Right,
    Button::Left,
    Button::Up,
    Button::Down,
    Button::R,
    Button::L,
];

/// What the player presses to do something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binding {
    /// No button does it.
    Unbound,
    /// One button.
    Press(Button),
    /// Two buttons together.
    Chord(Button, Button),
}

impl Binding {
    fn to_byte(self) -> u8 {
        let code = |button| {
            let place = BUTTONS.iter().position(|&other| other == button);
            place.expect("every button is listed") as u8 + 1
        };
        match self {
            Self::Unbound => 0,
            Self::Press(button) => code(button),
            Self::Chord(first, second) => code(first) | code(second) << 4,
        }
    }

    fn from_byte(byte: u8) -> Option<Self> {
        let button = |code: u8| BUTTONS.get(usize::from(code).checked_sub(1)?).copied();
        Some(match (byte & 0xF, byte >> 4) {
            (0, 0) => Self::Unbound,
            (only, 0) => Self::Press(button(only)?),
            (first, second) => Self::Chord(button(first)?, button(second)?),
        })
    }
}

/// Which buttons do what in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Bindings {
    pub wand: Binding,
    pub undo: Binding,
    pub turn_left: Binding,
    pub turn_right: Binding,
    pub timeline: Binding,
    pub restart: Binding,
}

impl Default for Bindings {
    fn default() -> Self {
        Self {
            wand: Binding::Press(Button::A),
            undo: Binding::Press(Button::B),
            turn_left: Binding::Press(Button::L),
            turn_right: Binding::Press(Button::R),
            timeline: Binding::Press(Button::Select),
            restart: Binding::Chord(Button::L, Button::R),
        }
    }
}

/// The player's choices about saving and buttons. Erasing progress keeps them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Preferences {
    /// The game saves during play, and not only when play stops.
    pub autosave: bool,
    /// Which buttons do what in a room.
    pub bindings: Bindings,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            autosave: true,
            bindings: Bindings::default(),
        }
    }
}

impl Preferences {
    pub(crate) const BYTES: usize = 7;

    pub(crate) fn to_bytes(self) -> [u8; Self::BYTES] {
        let Self { bindings, .. } = self;
        let bindings = [
            bindings.wand,
            bindings.undo,
            bindings.turn_left,
            bindings.turn_right,
            bindings.timeline,
            bindings.restart,
        ];
        join(&[
            &[flag_bits(&[self.autosave])],
            &bindings.map(Binding::to_byte),
        ])
    }

    pub(crate) fn read(fields: &mut Fields) -> Option<Self> {
        let [autosave] = flags(fields.u8()?);
        let mut binding = || Binding::from_byte(fields.u8()?);
        let bindings = Bindings {
            wand: binding()?,
            undo: binding()?,
            turn_left: binding()?,
            turn_right: binding()?,
            timeline: binding()?,
            restart: binding()?,
        };
        Some(Self { autosave, bindings })
    }
}
