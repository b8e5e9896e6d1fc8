//! Flagstone, the cartridge.
#![no_std]
#![no_main]

#[agb::entry]
fn main(gba: agb::Gba) -> ! {
    flagstone_gba::start(gba, flagstone_game::run)
}
