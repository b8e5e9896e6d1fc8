//! A stack that cannot overflow unnoticed.
//!
//! The console has no memory protection. The BIOS puts the stack at the top of fast RAM, from where
//! it would grow into the mixer and then into `memcpy` and the interrupt handler, and nothing would
//! be left to report it. So `stack.ld` puts it at the bottom. Below that, addresses wrap round to the
//! top of slow RAM, which the heap takes last, and the code runs on until the next interrupt. Every
//! interrupt first looks at the stack pointer, and at a mark in the stack's last words.
#![expect(unsafe_code, reason = "Rust has no way to choose a stack")]

use core::arch::global_asm;

global_asm!(include_str!("stack.s"), overflowed = sym overflowed);

unsafe extern "C" {
    /// Calls `entry(argument)` on the guarded stack.
    fn enter_guarded_stack(argument: *mut (), entry: extern "C" fn(*mut ()) -> !) -> !;
}

/// Runs `program`, which never ends, on the guarded stack.
pub fn run_guarded<F: FnOnce()>(program: F) -> ! {
    extern "C" fn entry<F: FnOnce()>(program: *mut ()) -> ! {
        // SAFETY: it is the `Option` below, whose stack is never used again.
        let program = unsafe { (*program.cast::<Option<F>>()).take() };
        program.expect("it is entered once")();
        unreachable!("the program never ends");
    }
    let mut program = Some(program);
    // SAFETY: the linker keeps the new stack for this, and nothing returns to the old one.
    unsafe { enter_guarded_stack((&raw mut program).cast(), entry::<F>) }
}

/// Entered with interrupts off, on a fresh stack.
extern "C" fn overflowed() -> ! {
    panic!("the stack overflowed");
}
