//! Sleep and reset, which are calls to the BIOS.
#![expect(unsafe_code, reason = "agb has neither")]

use core::arch::asm;

use agb::external::critical_section::CriticalSection;
use agb::interrupt::{self, Interrupt};
use flagstone_controls::Button;

pub const WAKE_BUTTONS: [Button; 3] = [Button::L, Button::R, Button::Select];
pub const RESET_BUTTONS: [Button; 4] = [Button::A, Button::B, Button::Start, Button::Select];

pub const DISPLAY_CONTROL: *mut u16 = 0x0400_0000 as _;
const SOUND_POWER: *mut u16 = 0x0400_0084 as _;
const KEY_INTERRUPT: *mut u16 = 0x0400_0132 as _;
pub const ENABLED_INTERRUPTS: *mut u16 = 0x0400_0200 as _;
const ALLOW_INTERRUPTS: *mut u16 = 0x0400_0208 as _;
/// The BIOS restarts from the cartridge if this is 0.
const RESTART_FROM_RAM: *mut u8 = 0x0300_7ffa as _;
/// The control registers of the two DMA channels that feed the speaker, then of the timers.
const SOUND_MACHINERY: [usize; 5] = [
    0x0400_00c6,
    0x0400_00d2,
    0x0400_0102,
    0x0400_0106,
    0x0400_010a,
];

const SCREEN_OFF: u16 = 1 << 7;
const WHEN_ALL_ARE_DOWN: u16 = 0b11 << 14;

/// Stops the console until the [`WAKE_BUTTONS`] are down. An emulator may return at once.
pub fn stop_until_woken() {
    let buttons: u16 = WAKE_BUTTONS.iter().map(|button| button.bit()).sum();
    // SAFETY: the handler only writes a register. The screen and the sound must be off while the
    // clock is stopped, and are put back as they were. The call changes only the registers named.
    unsafe {
        // Left armed, the interrupt could come again and again while the buttons are down.
        let disarm = |_: CriticalSection| KEY_INTERRUPT.write_volatile(0);
        let _waker = interrupt::add_interrupt_handler(Interrupt::Keypad, disarm);
        let (display, sound) = (DISPLAY_CONTROL.read_volatile(), SOUND_POWER.read_volatile());
        DISPLAY_CONTROL.write_volatile(display | SCREEN_OFF);
        SOUND_POWER.write_volatile(0);
        KEY_INTERRUPT.write_volatile(buttons | WHEN_ALL_ARE_DOWN);
        // If the buttons were down already, it has been disarmed, and nothing would end the stop.
        if KEY_INTERRUPT.read_volatile() != 0 {
            asm!("swi 0x03", clobber_abi("C"));
        }
        KEY_INTERRUPT.write_volatile(0);
        SOUND_POWER.write_volatile(sound);
        DISPLAY_CONTROL.write_volatile(display);
    }
}

/// Silences the sound and every interrupt, for good.
pub fn shut_down() {
    // SAFETY: these only switch things off, and both callers never return to the game.
    unsafe {
        ALLOW_INTERRUPTS.write_volatile(0);
        ENABLED_INTERRUPTS.write_volatile(0);
        SOUND_POWER.write_volatile(0);
        for register in SOUND_MACHINERY {
            (register as *mut u16).write_volatile(0);
        }
    }
}

/// Starts the game again, as if switched on.
pub fn reset() -> ! {
    shut_down();
    // SAFETY: nothing runs after this but the cartridge's entry point, which sets up RAM afresh.
    unsafe {
        DISPLAY_CONTROL.write_volatile(SCREEN_OFF);
        RESTART_FROM_RAM.write_volatile(0);
        asm!("swi 0x00", options(noreturn));
    }
}
