//! The screens, played by button presses on a computer. One module a subject.

mod buttons;
mod controls;
mod endless;
mod hints;
mod map;
mod options;
mod packs;
mod replay;
mod screens;
