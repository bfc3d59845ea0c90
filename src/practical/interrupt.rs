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
        for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter().filter(|&signal| !is_ignored(signal)) {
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

/// Whether we were started with `signal` ignored, as `nohup` does. Only Linux tells that without unsafe code.
fn is_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| u128::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    mask.is_some_and(|mask| mask & (1 << (signal - 1)) != 0)
}
