//! The player's choices about saving and buttons.

use flagstone_controls::{Control, Layout};

use crate::fields::{Fields, flag_bits, flags, join};

/// The player's choices about saving and buttons. Erasing progress keeps them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Preferences {
    /// The game saves during play, and not only when play stops.
    pub autosave: bool,
    /// Which buttons do what in a room.
    pub layout: Layout,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            autosave: true,
            layout: Layout::USUAL,
        }
    }
}

impl Preferences {
    pub(crate) const BYTES: usize = 7;

    pub(crate) fn to_bytes(self) -> [u8; Self::BYTES] {
        // Counted from 1, so that 0 is no button.
        let code = |control| {
            let mut buttons = Layout::BUTTONS.into_iter();
            let found = buttons.position(|button| self.layout.button(control) == Some(button));
            found.map_or(0, |index| index as u8 + 1)
        };
        join(&[&[flag_bits(&[self.autosave])], &Control::ALL.map(code)])
    }

    /// Whatever the bytes are, every control is left with a way to do it.
    pub(crate) fn read(fields: &mut Fields) -> Option<Self> {
        let [autosave] = flags(fields.u8()?);
        let mut layout = Layout::USUAL;
        for control in Control::ALL {
            if let Some(&button) = Layout::BUTTONS.get(usize::from(fields.u8()?).wrapping_sub(1)) {
                layout.assign(control, button);
            }
        }
        Some(Self { autosave, layout })
    }
}
