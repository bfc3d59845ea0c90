//! Holds back Ctrl-C and its like while a learner's program runs.
//!
//! The program has a process group of its own, so the signal reaches only us, and we must end the program first.

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::flag;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

#[derive(Default)]
pub struct Interrupt {
    /// The number of the signal that came, or 0.
    signal: Arc<AtomicUsize>,
    released: Arc<AtomicBool>,
}

impl Interrupt {
    pub fn catch() -> io::Result<Interrupt> {
        let interrupt = Interrupt::default();
        for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
            flag::register_usize(signal, Arc::clone(&interrupt.signal), signal as usize)?;
            flag::register_conditional_default(signal, Arc::clone(&interrupt.released))?;
        }
        Ok(interrupt)
    }

    pub fn signal(&self) -> Option<i32> {
        match self.signal.load(Ordering::SeqCst) {
            0 => None,
            signal => Some(signal as i32),
        }
    }

    /// Lets signals act at once again, and returns the one that was held back.
    pub fn release(self) -> Option<i32> {
        self.released.store(true, Ordering::SeqCst);
        self.signal()
    }
}
