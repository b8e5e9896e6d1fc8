//! The screens, played by button presses on a computer. One module a subject.

mod autosave;
mod buttons;
mod controls;
mod endless;
mod erasing;
mod hints;
mod map;
mod options;
mod packs;
mod replay;
mod saves;
mod screens;
