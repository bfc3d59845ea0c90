//! Taking the terminal and giving it back, on every way out. Never waits for a reply from it.

use crossterm::terminal::{disable_raw_mode, enable_raw_mode};
use rustix::process::{self, Signal};
use std::io::{self, Write};
use std::os::fd::AsFd;
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

/// Alternate screen, cursor hidden, no wrapping at the right edge, bracketed paste.
const ENTER: &[u8] = b"\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h";
/// The reverse. It first goes to the foot of the screen, for terminals that have no alternate one.
const LEAVE: &[u8] = b"\x1b[m\x1b[999H\x1b[K\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l";
/// A stalled link gets this long to take the last bytes.
const PATIENCE: Duration = Duration::from_millis(500);
const LARGEST: (u16, u16) = (400, 200);

pub struct Terminal {
    output: Output,
}

/// Writes on a thread of its own, since a stalled link blocks a write for as long as it likes.
#[derive(Clone)]
pub struct Output(Sender<(Vec<u8>, Afterwards)>);

enum Afterwards {
    Nothing,
    Report,
    Wake(Sender<()>),
}

impl Output {
    fn send(&self, bytes: Vec<u8>, afterwards: Afterwards) {
        if !bytes.is_empty() {
            _ = self.0.send((bytes, afterwards));
        }
    }

    pub(super) fn send_frame(&self, bytes: Vec<u8>) {
        self.send(bytes, Afterwards::Report);
    }

    /// Bytes that nobody waits for.
    pub(super) fn send_aside(&self, bytes: Vec<u8>) {
        self.send(bytes, Afterwards::Nothing);
    }
}

/// Columns and rows. A terminal that does not know its size is taken for 80×24.
pub fn size() -> (u16, u16) {
    match rustix::termios::tcgetwinsize(io::stdout()) {
        Ok(size) if size.ws_col > 0 && size.ws_row > 0 => (size.ws_col.min(LARGEST.0), size.ws_row.min(LARGEST.1)),
        _ => (80, 24),
    }
}

/// Standard output without its buffer, which would split a frame at each line feed.
fn unbuffered() -> io::Result<std::fs::File> {
    Ok(io::stdout().as_fd().try_clone_to_owned()?.into())
}

/// Restores the terminal before a panic's message is printed.
fn restore_on_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        _ = unbuffered().and_then(|mut out| out.write_all(LEAVE));
        _ = disable_raw_mode();
        report(panic);
    }));
}

impl Terminal {
    /// `on_sent` hears of each frame whether it could be written.
    pub fn enter(on_sent: impl Fn(bool) + Send + 'static) -> io::Result<Terminal> {
        let (mut out, (writes, queue)) = (unbuffered()?, mpsc::channel::<(Vec<u8>, Afterwards)>());
        enable_raw_mode()?;
        restore_on_panic();
        out.write_all(ENTER)?;
        std::thread::spawn(move || {
            for (bytes, afterwards) in queue {
                let written = out.write_all(&bytes);
                match afterwards {
                    Afterwards::Nothing => {}
                    Afterwards::Report => on_sent(written.is_ok()),
                    Afterwards::Wake(waiter) => _ = waiter.send(()),
                }
            }
        });
        Ok(Terminal { output: Output(writes) })
    }

    pub(super) fn output(&self) -> Output {
        self.output.clone()
    }

    fn send_and_wait(&self, bytes: &[u8]) {
        let (waiter, written) = mpsc::channel();
        self.output.send(bytes.to_vec(), Afterwards::Wake(waiter));
        _ = written.recv_timeout(PATIENCE);
    }

    /// Errors are ignored: the terminal may be gone.
    pub(super) fn leave(&self, farewell: Option<String>) {
        self.send_and_wait(&[LEAVE, farewell.map_or(String::new(), |line| line + "\r\n").as_bytes()].concat());
        _ = disable_raw_mode();
    }

    /// Stops until the shell's `fg`. Where no shell controls jobs, nobody would continue us, so it does nothing.
    pub(super) fn suspend(&self, by_key: bool) {
        if process::getsid(None) == Ok(process::getpgrp()) {
            return;
        }
        self.leave(None);
        // A key stops the whole job, as the terminal itself would outside raw mode.
        _ = if by_key {
            process::kill_current_process_group(Signal::STOP)
        } else {
            process::kill_process(process::getpid(), Signal::STOP)
        };
    }

    pub(super) fn resume(&self) -> io::Result<()> {
        // crossterm sets raw mode only if it believes that it is off.
        disable_raw_mode()?;
        enable_raw_mode()?;
        self.send_and_wait(ENTER);
        Ok(())
    }
}
