//! Taking the terminal and giving it back, on every way out. Never waits for a reply from it.

use super::paint::Erasing;
use crossterm::terminal::{disable_raw_mode, enable_raw_mode};
use rustix::io::{Errno, ioctl_fionbio};
use rustix::process::{self, Signal};
use rustix::termios::{self, OptionalActions, SpecialCodeIndex};
use std::io::{self, IsTerminal};
use std::os::fd::{AsFd, OwnedFd};
use std::time::{Duration, Instant};

const ALTERNATE_SCREEN: &[u8] = b"\x1b[?1049h";
/// Cursor hidden, bracketed paste.
const MODES: &[u8] = b"\x1b[?25l\x1b[?2004h";
/// The reverse of both, and line wrap on in case a frame was cut short. It first goes to the foot of the screen,
/// for terminals that have no alternate one.
const LEAVE: &[u8] = b"\x1b[m\x1b[999H\x1b[K\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l";
/// A stalled link gets this long to take the last bytes.
const PATIENCE: Duration = Duration::from_millis(500);
const LARGEST: (u16, u16) = (400, 200);

/// Columns and rows. A terminal that does not know its size is taken for 80×24.
pub fn size() -> (u16, u16) {
    match termios::tcgetwinsize(io::stdout()) {
        Ok(size) if size.ws_col > 0 && size.ws_row > 0 => (size.ws_col.min(LARGEST.0), size.ws_row.min(LARGEST.1)),
        _ => (80, 24),
    }
}

/// How this terminal erases, going by its name.
pub fn erasing() -> Erasing {
    const IN_COLOUR: [&str; 7] =
        ["xterm", "xterm-256color", "putty", "putty-256color", "tmux", "tmux-256color", "linux"];
    let name = std::env::var("TERM").unwrap_or_default();
    // GNU screen is often set up to call itself xterm, but it always sets STY.
    let in_gnu_screen = std::env::var_os("STY").is_some();
    if IN_COLOUR.contains(&name.as_str()) && !in_gnu_screen { Erasing::InColour } else { Erasing::Plain }
}

/// The terminal that keys come from. When data was piped in, only standard output leads to it.
pub(super) fn keyboard() -> io::Result<OwnedFd> {
    if io::stdin().is_terminal() {
        io::stdin().as_fd().try_clone_to_owned()
    } else {
        io::stdout().as_fd().try_clone_to_owned()
    }
}

/// The terminal in raw mode. Writing to it never blocks, since a link can stall for as long as it likes.
#[derive(Default)]
pub struct Tty {
    unsent: Vec<u8>,
    on_alternate_screen: bool,
}

impl Tty {
    pub fn enter() -> io::Result<Tty> {
        let mut tty = Tty::default();
        tty.resume()?;
        // The terminal is restored before a panic's message is printed.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            Tty::default().leave(&[]);
            report(panic);
        }));
        Ok(tty)
    }

    /// Takes the terminal again after a stop, during which the shell has had it.
    pub(super) fn resume(&mut self) -> io::Result<()> {
        let keyboard = keyboard()?;
        // crossterm sets raw mode only if it believes that it is off.
        disable_raw_mode()?;
        enable_raw_mode()?;
        // Reads must not block either, or crossterm would hold up everything for the rest of half an escape sequence.
        let mut settings = termios::tcgetattr(&keyboard)?;
        settings.special_codes[SpecialCodeIndex::VMIN] = 0;
        termios::tcsetattr(&keyboard, OptionalActions::Now, &settings)?;
        // Switching twice would lose the place of the shell's cursor.
        if !self.on_alternate_screen {
            self.send(ALTERNATE_SCREEN);
            self.on_alternate_screen = true;
        }
        self.send(MODES);
        Ok(())
    }

    /// Whether the link has yet to take some of what was sent.
    pub(super) fn is_busy(&self) -> bool {
        !self.unsent.is_empty()
    }

    /// Whether a frame sent now would go straight to our screen.
    pub(super) fn is_ready(&self) -> bool {
        self.on_alternate_screen && !self.is_busy()
    }

    pub(super) fn send(&mut self, bytes: &[u8]) {
        self.unsent.extend(bytes);
        self.flush();
    }

    /// Writes as much as the link will take now.
    pub(super) fn flush(&mut self) {
        if self.unsent.is_empty() {
            return;
        }
        // The shell shares this setting, so it is changed for the one write only.
        _ = ioctl_fionbio(io::stdout(), true);
        let written = rustix::io::write(io::stdout(), &self.unsent);
        _ = ioctl_fionbio(io::stdout(), false);
        match written {
            Ok(count) => _ = self.unsent.drain(..count),
            Err(Errno::AGAIN | Errno::INTR) => {}
            // The terminal is gone, which the next wait for events will find.
            Err(_) => self.unsent.clear(),
        }
    }

    /// Errors are ignored: the terminal may be gone.
    pub(super) fn leave(&mut self, farewell: &[String]) {
        self.send(LEAVE);
        self.on_alternate_screen = false;
        for line in farewell {
            self.send(format!("{line}\r\n").as_bytes());
        }
        let start = Instant::now();
        while self.is_busy() && start.elapsed() < PATIENCE {
            std::thread::sleep(Duration::from_millis(5));
            self.flush();
        }
        _ = disable_raw_mode();
    }

    /// Stops until the shell's `fg`. Where no shell controls jobs, nobody would continue us, so it does nothing.
    pub(super) fn suspend(&mut self, by_key: bool) {
        if process::getsid(None) == Ok(process::getpgrp()) {
            return;
        }
        self.leave(&[]);
        // A key stops the whole job, as the terminal itself would outside raw mode.
        _ = if by_key {
            process::kill_current_process_group(Signal::STOP)
        } else {
            process::kill_process(process::getpid(), Signal::STOP)
        };
    }
}
