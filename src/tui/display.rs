//! The screen, shared by the loop that draws it and the thread that reads keys.
//!
//! Some keys start work that no frame can hold, such as reading a million rows. The reader then answers for the loop:
//! it shows that the key was heard, and the loop's next frame takes the notice away.

use super::layout::{self, Screen};
use super::paint::Painter;
use super::terminal::Output;
use crate::text::Locale;
use std::sync::{Mutex, MutexGuard, PoisonError};

pub struct Display(Mutex<State>);

struct State {
    painter: Painter,
    output: Output,
    /// How to word the notice. `None` where no key takes long, and while the terminal is not ours.
    locale: Option<Locale>,
    /// Bursts of keys that the reader has passed on, and how many of those the loop has dealt with.
    heard: u64,
    answered: u64,
}

impl Display {
    pub fn new(painter: Painter, output: Output) -> Display {
        Display(Mutex::new(State { painter, output, locale: None, heard: 0, answered: 0 }))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Sends what has changed after `bursts` of keys, and returns how many bytes that is.
    pub fn show(&self, screen: Screen, bursts: u64, may_take_long: bool) -> usize {
        let mut state = self.state();
        (state.answered, state.locale) = (bursts, may_take_long.then_some(screen.locale));
        let bytes = state.painter.paint(screen.buffer, screen.table_rows);
        let count = bytes.len();
        state.output.send_frame(bytes);
        count
    }

    /// The loop has dealt with these keys, and is holding their frame back for the link's sake.
    pub fn hold(&self, bursts: u64) {
        self.state().answered = bursts;
    }

    /// The terminal no longer shows our screen. Nothing is sent until the next frame, which paints it all.
    pub fn forget(&self) {
        let mut state = self.state();
        state.painter.forget();
        state.locale = None;
    }

    pub fn hear(&self) {
        self.state().heard += 1;
    }

    pub fn is_behind(&self) -> bool {
        let state = self.state();
        state.locale.is_some() && state.answered < state.heard
    }

    pub fn say_working(&self) {
        let mut state = self.state();
        if let (Some(locale), Some(shown), true) = (state.locale, state.painter.shown(), state.answered < state.heard) {
            let busy = layout::working(shown.clone(), locale);
            let bytes = state.painter.paint(busy, 0..0);
            state.output.send_aside(bytes);
        }
    }
}
