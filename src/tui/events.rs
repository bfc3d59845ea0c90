//! Threads that wait for keys, signals and a hang-up, and feed one channel. None of them wakes while idle.

use crate::app::Input;
use crate::course::action::Key;
use crossterm::event::{self, Event as Raw, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use rustix::event::{PollFd, PollFlags, poll};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, thread};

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

pub fn listen_to_terminal(events: Sender<Event>) {
    let hang_up = events.clone();
    // After a hang-up crossterm spins and never reports it, and SIGHUP may not come. Polling for no event at all
    // returns only when the terminal is gone.
    thread::spawn(move || {
        while poll(&mut [PollFd::new(&io::stdout(), PollFlags::empty())], None) == Err(rustix::io::Errno::INTR) {}
        hang_up.send(Event::Leave)
    });
    thread::spawn(move || {
        while read_burst(&events).is_some() {}
        events.send(Event::Leave)
    });
}

fn read_burst(events: &Sender<Event>) -> Option<()> {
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
            return [Event::Input(inputs)].into_iter().chain(command).try_for_each(|event| events.send(event)).ok();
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
