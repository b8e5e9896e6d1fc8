//! Sleep and reset, which are calls to the BIOS.
#![expect(unsafe_code, reason = "agb has neither")]

use core::arch::asm;

use agb::external::portable_atomic::{AtomicBool, Ordering};
use agb::interrupt::{self, Interrupt};
use flagstone_game::WAKE_BUTTONS;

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

/// Stops the console until the [`WAKE_BUTTONS`] are down, and says whether they have been. An
/// emulator may return at once.
///
/// The keypad's interrupt stays armed until the stop is over. Were its handler to disarm it, a
/// press just before the stop would leave nothing to end it. Turning interrupts off meanwhile would
/// do on hardware, but emulators that descend from VisualBoyAdvance then never wake.
pub fn stop_until_woken() -> bool {
    static IS_WOKEN: AtomicBool = AtomicBool::new(false);
    IS_WOKEN.store(false, Ordering::SeqCst);
    let buttons: u16 = WAKE_BUTTONS.iter().map(|button| button.bit()).sum();
    // SAFETY: the handler only sets a flag. The screen and the sound must be off while the clock
    // is stopped, and are put back as they were. The call changes only the registers named.
    unsafe {
        let _waker = interrupt::add_interrupt_handler(Interrupt::Keypad, |_| {
            IS_WOKEN.store(true, Ordering::SeqCst);
        });
        let (display, sound) = (DISPLAY_CONTROL.read_volatile(), SOUND_POWER.read_volatile());
        DISPLAY_CONTROL.write_volatile(display | SCREEN_OFF);
        SOUND_POWER.write_volatile(0);
        KEY_INTERRUPT.write_volatile(buttons | WHEN_ALL_ARE_DOWN);
        if !IS_WOKEN.load(Ordering::SeqCst) {
            asm!("swi 0x03", clobber_abi("C"));
        }
        KEY_INTERRUPT.write_volatile(0);
        SOUND_POWER.write_volatile(sound);
        DISPLAY_CONTROL.write_volatile(display);
    }
    IS_WOKEN.load(Ordering::SeqCst)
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
