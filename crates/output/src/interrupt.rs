//! Putting off Ctrl-C for as long as a half-written file exists.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

static IS_IDLE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
/// The signal that has come, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// For a program's `main`. Ctrl-C and `kill` still end it at once, unless it is replacing a file:
/// then they end it as soon as that is done.
pub fn finish_writes_on_interrupt() {
    for signal in [SIGINT, SIGTERM] {
        flag::register_usize(signal, SIGNAL.clone(), signal as usize)
            .and_then(|_| flag::register_conditional_default(signal, IS_IDLE.clone()))
            .expect("these signals can be caught");
    }
    // Once this is caught, passing a limit on file size is an error like a full disk.
    #[cfg(unix)]
    flag::register(signal_hook::consts::SIGXFSZ, Arc::default()).expect("it can be caught");
}

/// Does the work on one thread at a time, and obeys a signal only before it or after it.
pub(crate) fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    IS_IDLE.store(false, SeqCst);
    obey_signal();
    let result = work();
    IS_IDLE.store(true, SeqCst);
    obey_signal();
    result
}

fn obey_signal() {
    match SIGNAL.load(SeqCst) {
        0 => {}
        signal => drop(low_level::emulate_default_handler(signal as i32)),
    }
}
