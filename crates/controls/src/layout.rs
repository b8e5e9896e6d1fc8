//! Which button does what in a level.

use crate::Button;

/// Something in a level that the player can choose a button for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Control {
    Wand,
    Undo,
    TurnLeft,
    TurnRight,
    Timeline,
    Restart,
}

impl Control {
    /// In order.
    pub const ALL: [Self; 6] = [
        Self::Wand,
        Self::Undo,
        Self::TurnLeft,
        Self::TurnRight,
        Self::Timeline,
        Self::Restart,
    ];
}

/// Six controls on five buttons. No two share a button and none is left out: whichever of the
/// timeline and restart has no button is done by holding both of those that turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout([Option<Button>; 6]);

impl Default for Layout {
    fn default() -> Self {
        Self::USUAL
    }
}

impl Layout {
    /// As the game comes.
    pub const USUAL: Self = {
        let [a, b, l, r, select] = Self::BUTTONS;
        Self([Some(a), Some(b), Some(l), Some(r), Some(select), None])
    };
    /// The buttons to choose from. The D-pad always walks, and Start always pauses.
    pub const BUTTONS: [Button; 5] = [Button::A, Button::B, Button::L, Button::R, Button::Select];

    /// The button of a control, or `None` for the one that takes both turning buttons.
    pub const fn button(self, control: Control) -> Option<Button> {
        self.0[control as usize]
    }

    /// What a button does.
    pub fn control(self, button: Button) -> Option<Control> {
        self.owner(Some(button))
    }

    /// What holding both turning buttons does.
    pub fn chord(self) -> Control {
        self.owner(None).expect("one control has no button")
    }

    /// The two buttons that turn, left first.
    pub fn turning_buttons(self) -> [Button; 2] {
        [Control::TurnLeft, Control::TurnRight]
            .map(|control| self.button(control).expect("turning always has buttons"))
    }

    /// Gives a control one of [`Self::BUTTONS`], and says whether it was one. Whatever had that
    /// button takes the one that is freed.
    pub fn assign(&mut self, control: Control, button: Button) -> bool {
        if self.control(button).is_none() {
            return false;
        }
        if control == self.chord() {
            self.0
                .swap(Control::Timeline as usize, Control::Restart as usize);
        }
        let owner = self.control(button).expect("every button has a control");
        self.0.swap(control as usize, owner as usize);
        true
    }

    fn owner(self, button: Option<Button>) -> Option<Control> {
        let mut controls = Control::ALL.into_iter();
        controls.find(|&control| self.button(control) == button)
    }
}
