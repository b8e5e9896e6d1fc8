//! The Game Boy Advance, as a [`Machine`](flagstone_game::Machine) for the game to run on.
//!
//! This is all that touches the hardware. `docs/architecture.md` is the map of the code.
#![no_std]

extern crate alloc;

mod audio;
mod clock;
mod machine;
mod packs;
mod panic;
mod power;
mod sounds;
mod sram;
mod stack;
mod time_slice;
mod video;

use alloc::boxed::Box;

use flagstone_game::Machine;

/// Sets the console up, and runs `program` on it with a guarded stack.
pub fn start(gba: agb::Gba, program: fn(Box<dyn Machine>) -> !) -> ! {
    let gba = Box::leak(Box::new(gba));
    stack::run_guarded(move || program(Box::new(machine::GbaMachine::new(gba))))
}
