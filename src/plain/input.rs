//! Lines from the learner. A signal counts as the end of them, so that it leaves time to save.

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;
use std::io::{self, BufRead, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;

const LONGEST_LINE: u64 = 4096;
const ENDINGS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

pub struct Lines {
    lines: Receiver<io::Result<Option<String>>>,
    interrupted: Arc<AtomicBool>,
}

impl Lines {
    /// A read cannot be interrupted, so it waits on a thread of its own.
    pub fn new(mut input: impl BufRead + Send + 'static) -> io::Result<Lines> {
        let (sender, lines) = mpsc::sync_channel(0);
        let on_signal = sender.clone();
        let mut signals = Signals::new(ENDINGS)?;
        thread::Builder::new().spawn(move || signals.forever().try_for_each(|_| on_signal.send(Ok(None))))?;
        thread::Builder::new().spawn(move || while sender.send(read_line(&mut input)).is_ok() {})?;
        let interrupted = Arc::default();
        // Output may be stalled, so a second Ctrl-C or request to end does so at once.
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register_conditional_default(signal, Arc::clone(&interrupted))?;
        }
        for signal in ENDINGS {
            signal_hook::flag::register(signal, Arc::clone(&interrupted))?;
        }
        Ok(Lines { lines, interrupted })
    }

    /// `None` at the end.
    pub fn next(&self) -> io::Result<Option<String>> {
        self.lines.recv().unwrap_or(Ok(None))
    }

    pub fn was_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }
}

/// `None` at the end of input. Only the start of an overlong line counts.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    if input.take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).trim_end_matches(['\r', '\n']).to_owned()))
}
