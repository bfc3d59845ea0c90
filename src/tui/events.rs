//! Threads that wait for keys, signals and a hang-up, and feed one channel. None of them wakes while idle.

use super::display::Display;
use crate::app::Input;
use crate::course::action::Key;
use crossterm::event::{self, Event as Raw, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use rustix::event::{PollFd, PollFlags, poll};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};
use std::{io, thread};

/// A key with no answer by now is said to be worked on, which then still comes within a 60 Hz frame.
const PATIENCE: Duration = Duration::from_millis(10);
/// Enter is what opens or saves a file. That keeps every core busy, so the notice is slower to get out.
const PATIENCE_AFTER_ENTER: Duration = Duration::from_millis(3);

pub enum Event {
    /// Everything that arrived in one burst.
    Input(Vec<Input>),
    /// The last frame has been written.
    Sent,
    Repaint,
    Suspend {
        by_key: bool,
    },
    Resumed,
    Leave,
}

pub fn listen_for_signals(events: Sender<Event>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH])?;
    let meaning = |signal| match signal {
        SIGTSTP => Event::Suspend { by_key: false },
        SIGCONT => Event::Resumed,
        SIGWINCH => Event::Repaint,
        _ => Event::Leave,
    };
    thread::spawn(move || signals.forever().try_for_each(|signal| events.send(meaning(signal))));
    Ok(())
}

pub fn listen_to_terminal(events: Sender<Event>, display: Arc<Display>) {
    let hang_up = events.clone();
    // After a hang-up crossterm spins and never reports it, and SIGHUP may not come. Polling for no event at all
    // returns only when the terminal is gone.
    thread::spawn(move || {
        while poll(&mut [PollFd::new(&io::stdout(), PollFlags::empty())], None) == Err(rustix::io::Errno::INTR) {}
        hang_up.send(Event::Leave)
    });
    thread::spawn(move || {
        let mut earlier = None;
        while let Some(due) = read_burst(&events, &display) {
            earlier = watch(&display, due.min(earlier.unwrap_or(due)));
        }
        events.send(Event::Leave)
    });
}

/// Waits for the keys to be answered, and says so if that is not by `due`. If more keys come first, returns when
/// these are due.
fn watch(display: &Display, mut due: Instant) -> Option<Instant> {
    while display.is_behind() {
        if Instant::now() >= due {
            display.say_working();
            due = Instant::now() + PATIENCE;
        }
        if event::poll(due.saturating_duration_since(Instant::now())).unwrap_or(true) {
            return display.is_behind().then_some(due);
        }
    }
    None
}

/// Passes on the keys that came together, and returns when their answer is due.
fn read_burst(events: &Sender<Event>, display: &Display) -> Option<Instant> {
    let mut inputs = Vec::new();
    loop {
        let command = match event::read().ok()? {
            Raw::Key(key) if key.kind != KeyEventKind::Release => translate(key, &mut inputs),
            Raw::Paste(text) => {
                inputs.push(Input::Paste(text));
                None
            }
            _ => None,
        };
        // crossterm looks for more input only while its time-out lasts, so that cannot be 0.
        if command.is_some() || !event::poll(Duration::from_micros(20)).unwrap_or(false) {
            let has_enter = inputs.iter().any(|input| matches!(input, Input::Key(Key::Enter)));
            let due = Instant::now() + if has_enter { PATIENCE_AFTER_ENTER } else { PATIENCE };
            display.hear();
            [Event::Input(inputs)].into_iter().chain(command).try_for_each(|event| events.send(event)).ok()?;
            return Some(due);
        }
    }
}

/// Adds the key to `inputs`, or returns what it asks of the terminal itself.
fn translate(event: KeyEvent, inputs: &mut Vec<Input>) -> Option<Event> {
    let key = match (event.code, event.modifiers.contains(KeyModifiers::CONTROL)) {
        (KeyCode::Char('c'), true) => return Some(Event::Leave),
        (KeyCode::Char('z'), true) => return Some(Event::Suspend { by_key: true }),
        (KeyCode::Char('l'), true) => return Some(Event::Repaint),
        // Some clients send Backspace as 0x08, and Enter as a line feed.
        (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => Key::Backspace,
        (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => Key::Enter,
        (KeyCode::Char(c), false) => Key::Char(c),
        (KeyCode::Tab, _) => Key::Tab,
        (KeyCode::Esc, _) => Key::Esc,
        (KeyCode::Up, _) => Key::Up,
        (KeyCode::Down, _) => Key::Down,
        (KeyCode::Left, _) => Key::Left,
        (KeyCode::Right, _) => Key::Right,
        (KeyCode::PageUp, _) => Key::PageUp,
        (KeyCode::PageDown, _) => Key::PageDown,
        _ => return None,
    };
    // Esc and a letter that arrive together are reported as Alt.
    inputs.extend(event.modifiers.contains(KeyModifiers::ALT).then_some(Input::Key(Key::Esc)));
    inputs.push(Input::Key(key));
    None
}
