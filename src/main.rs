//! Flagstone, the cartridge. `docs/architecture.md` is the map of this code.
//!
//! What can run on a computer lives in `crates/` and is tested there. Here are the [`console`],
//! which is all that touches the hardware, and the [`screens`].
#![no_std]
#![no_main]

extern crate alloc;

/// Reports to mGBA's debug log. These lines are public: `docs/headless.md` lists them.
macro_rules! log {
    ($($words:tt)*) => {
        agb::println!("flagstone: {}", format_args!($($words)*))
    };
}

/// Formats a line of text without the heap, so that it can be done while painting.
macro_rules! words {
    ($($words:tt)*) => {
        crate::ui::format(format_args!($($words)*))
    };
}

mod console;
mod game;
mod library;
mod screens;
mod ui;

#[agb::entry]
fn main(mut gba: agb::Gba) -> ! {
    let mut game = game::Game::new(console::Console::new(&mut gba));
    let mut screen = screens::boot(&mut game);
    loop {
        screen = screen.run(&mut game);
    }
}
