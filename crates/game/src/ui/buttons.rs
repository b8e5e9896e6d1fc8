//! The icons of the buttons that the player has chosen.

use arrayvec::ArrayVec;
use flagstone_controls::{Button, Control, Layout};
use flagstone_lettering::Icon;

pub const fn icon(button: Button) -> Icon {
    match button {
        Button::A => Icon::A,
        Button::B => Icon::B,
        Button::L => Icon::L,
        Button::R => Icon::R,
        Button::Select => Icon::Select,
        Button::Start => Icon::Start,
        Button::Up | Button::Right | Button::Down | Button::Left => Icon::Pad,
    }
}

/// A control's button, or the two that are held for it.
pub fn icons(layout: Layout, control: Control) -> ArrayVec<Icon, 2> {
    match layout.button(control) {
        Some(button) => [icon(button)].into_iter().collect(),
        None => layout.turning_buttons().map(icon).into(),
    }
}
