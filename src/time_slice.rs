//! Frames that go on while ordinary code blocks.
//!
//! The obvious way to spread a hint or a save over frames is to write it as a state machine. That
//! would put frames into every loop of the rules, the hints and the generator. Here they stay
//! plain functions: a timer interrupts them when the frame is due, and runs it on their stack.
//!
//! agb's allocator has no lock, so **a frame never uses the heap**: video and sound take all that
//! they need at boot. `examples/misuse.rs` holds them to that.
#![expect(
    unsafe_code,
    reason = "an interrupt calls a closure that lives on the stack"
)]

use core::ptr;
use core::sync::atomic::compiler_fence;

use agb::external::portable_atomic::{AtomicPtr, Ordering};
use agb::interrupt::{self, Interrupt, InterruptHandler};
use agb::timer::{Divider, Timer};

use crate::clock::{CYCLES_A_LINE, Deadline};
use crate::power::ENABLED_INTERRUPTS;

const CYCLES_A_TICK: u32 = 64;

/// The [`Slice`] of the job that is running, if one is.
static RUNNING: AtomicPtr<()> = AtomicPtr::new(ptr::null_mut());

struct Slice<'a> {
    timer: &'a mut Timer,
    /// Runs a frame, and says when the next is due.
    next_frame: &'a mut dyn FnMut() -> Deadline,
}

pub struct TimeSlicer {
    timer: Timer,
    _handler: InterruptHandler,
}

impl TimeSlicer {
    pub fn new(mut timer: Timer) -> Self {
        timer.set_divider(Divider::Divider64).set_interrupt(true);
        // SAFETY: a frame neither allocates nor frees, so it cannot meet a job in the allocator.
        let handler =
            unsafe { interrupt::add_interrupt_handler(timer.interrupt(), |_| on_timer()) };
        Self {
            timer,
            _handler: handler,
        }
    }

    /// Runs `job`, breaking off for `next_frame` at each deadline.
    pub fn run<T>(
        &mut self,
        job: impl FnOnce() -> T,
        first: Deadline,
        next_frame: &mut dyn FnMut() -> Deadline,
    ) -> T {
        arm(&mut self.timer, first);
        let mut slice = Slice {
            timer: &mut self.timer,
            next_frame,
        };
        // The fences keep the job's own reads and writes between the two stores.
        compiler_fence(Ordering::SeqCst);
        RUNNING.store((&raw mut slice).cast(), Ordering::SeqCst);
        compiler_fence(Ordering::SeqCst);
        let result = job();
        compiler_fence(Ordering::SeqCst);
        RUNNING.store(ptr::null_mut(), Ordering::SeqCst);
        compiler_fence(Ordering::SeqCst);
        self.timer.set_enabled(false);
        result
    }
}

fn arm(timer: &mut Timer, deadline: Deadline) {
    // At least a line, so that the job always gets somewhere.
    let ticks = u32::from(deadline.lines_left().max(1)) * CYCLES_A_LINE / CYCLES_A_TICK;
    timer.set_overflow_amount(ticks as u16).set_enabled(true);
}

fn on_timer() {
    // SAFETY: the pointer is set only while `run` holds the slice and does not touch it. agb
    // masks this interrupt until its handler returns, so this is the only reference.
    let Some(slice) = (unsafe { RUNNING.load(Ordering::SeqCst).cast::<Slice>().as_mut() }) else {
        return;
    };
    slice.timer.set_enabled(false);
    // agb also masks any interrupt that came at the same moment, and the frame needs these two.
    let needed = 1 << Interrupt::VBlank as u16 | 1 << Interrupt::Timer1 as u16;
    // SAFETY: both have handlers, which do not touch the slice, and agb restores the mask after.
    let deadline = unsafe {
        ENABLED_INTERRUPTS.write_volatile(ENABLED_INTERRUPTS.read_volatile() | needed);
        interrupt::interruptable(&mut slice.next_frame)
    };
    arm(slice.timer, deadline);
}
