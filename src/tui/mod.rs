//! The full-screen front end: one loop that takes events, updates the app and sends what changed on the screen.

mod display;
mod events;
pub mod layout;
mod menu;
mod pace;
pub mod paint;
pub mod terminal;

use crate::session::{Flow, Session};
use display::Display;
use events::Event;
use pace::Pace;
use paint::Painter;
use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Instant;
use terminal::Terminal;

pub fn run(session: &mut Session, colour: bool) -> io::Result<()> {
    let (sender, receiver) = mpsc::channel();
    events::listen_for_signals(sender.clone())?;
    let sent = sender.clone();
    let terminal = Terminal::enter(move |written| _ = sent.send(if written { Event::Sent } else { Event::Leave }))?;
    let (display, mut pace) = (Arc::new(Display::new(Painter::new(colour), terminal.output())), Pace::default());
    let (mut size, mut stale, mut sending) = (terminal::size(), true, false);
    let (mut tick_at, mut bursts, mut first) = (None, 0, Some(sender));
    'running: loop {
        session.app.cramped = layout::is_cramped(size);
        if session.carry_out_effects() == Flow::Quit {
            break;
        }
        // While the link is busy, keys are still taken; only the latest screen is ever sent.
        let frame_at = (stale && !sending).then(|| pace.next_frame());
        if frame_at.is_some_and(|at| at <= Instant::now()) {
            let bytes = display.show(layout::draw(&session.app, size), bursts, session.app.may_take_long());
            pace.sent(bytes);
            sending = bytes > 0;
            first.take().into_iter().for_each(|sender| events::listen_to_terminal(sender, Arc::clone(&display)));
            stale = session.settle();
            continue;
        }
        if sending || frame_at.is_some() {
            display.hold(bursts);
        }
        tick_at = session.app.next_tick().map(|wait| tick_at.unwrap_or_else(|| Instant::now() + wait));
        let next = match tick_at.into_iter().chain(frame_at).min() {
            Some(deadline) => receiver.recv_timeout(deadline.saturating_duration_since(Instant::now())),
            None => receiver.recv().map_err(|_| RecvTimeoutError::Disconnected),
        };
        for event in next.into_iter().chain(receiver.try_iter()) {
            stale |= !matches!(event, Event::Sent);
            match event {
                Event::Sent => sending = false,
                Event::Input(inputs) => {
                    for input in inputs {
                        pace.pressed(&input);
                        session.app.handle(input, Instant::now());
                        if session.carry_out_effects() == Flow::Quit {
                            break 'running;
                        }
                    }
                    (tick_at, bursts) = (None, bursts + 1);
                }
                Event::Suspend { .. } if session.app.options.restricted => {}
                Event::Suspend { by_key } => {
                    session.save();
                    display.forget();
                    terminal.suspend(by_key);
                }
                Event::Repaint => {
                    size = terminal::size();
                    session.app.cramped = layout::is_cramped(size);
                    display.forget();
                }
                Event::Resumed => {
                    terminal.resume()?;
                    size = terminal::size();
                    display.forget();
                }
                Event::Leave => break 'running,
            }
        }
        if tick_at.take_if(|at| *at <= Instant::now()).is_some() {
            session.tick();
            pace.ticked();
            stale = true;
        }
    }
    // Saving comes first: the terminal may be gone or stalled.
    let farewell = session.close();
    display.forget();
    terminal.leave(farewell);
    Ok(())
}
