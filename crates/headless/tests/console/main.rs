//! The emulator and its command, on ROMs small enough to know what they must do.

mod assembler;
mod command;
mod library;
