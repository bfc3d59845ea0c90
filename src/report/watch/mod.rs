//! `report --watch`: the class as it is now. This is the state and its keys, and knows no terminal.

mod answers;
mod screen;
mod seats;

use super::files::{Gathered, Search};
use crate::course::Course;
use crate::keys::Key;
use crate::progress::record::now;
use crate::text::typed;
use crate::theme::Look;
use answers::WrongAnswer;
use ratatui::buffer::Buffer;
use screen::Screen;
use seats::Seat;
use std::rc::Rc;
use std::time::{Duration, Instant};

const SHORTEST_PAUSE: Duration = Duration::from_secs(1);
/// The pause is this many times as long as the last look took, so that a slow disk is left to the learners.
const PAUSE_PER_LOOK: u32 = 10;

pub struct Watch {
    course: Rc<Course>,
    search: Search,
    look: Look,
    hides_names: bool,
    seats: Vec<Seat>,
    wrong_answers: Vec<WrongAnswer>,
    left_out: usize,
    /// The first row in view.
    top: usize,
    /// How many were in view in the last frame.
    rows_in_view: usize,
}

impl Watch {
    pub fn new(course: Rc<Course>, search: Search, look: Look, hides_names: bool) -> Watch {
        Watch {
            course,
            search,
            look,
            hides_names,
            seats: Vec::new(),
            wrong_answers: Vec::new(),
            left_out: 0,
            top: 0,
            rows_in_view: 1,
        }
    }

    /// Looks at the files again, and returns when to do so next.
    pub fn refresh(&mut self) -> Instant {
        let start = Instant::now();
        let Gathered { people, left_out } = self.search.run();
        self.seats = seats::neediest_first(&people, &self.course, now());
        self.wrong_answers = answers::commonest(&people, &self.course, now());
        self.left_out = left_out.len();
        Instant::now() + SHORTEST_PAUSE.max(start.elapsed() * PAUSE_PER_LOOK)
    }

    /// Returns whether to go on.
    pub fn press(&mut self, key: Key) -> bool {
        let key = if let Key::Char(c) = key { Key::Char(typed::narrow(c)) } else { key };
        match key {
            Key::Char('q' | 'Q') => return false,
            Key::Enter | Key::Char('h') => self.hides_names = !self.hides_names,
            Key::Char('L') => self.look.locale.lang = self.look.locale.lang.next(),
            Key::Up => self.top = self.top.saturating_sub(1),
            Key::Down => self.top += 1,
            Key::PageUp | Key::Backspace => self.top = self.top.saturating_sub(self.rows_in_view),
            Key::PageDown | Key::Char(' ') => self.top += self.rows_in_view,
            Key::Char(_) | Key::Tab | Key::Esc | Key::Left | Key::Right | Key::Home | Key::End | Key::Delete => {}
        }
        true
    }

    fn screen(&self) -> Screen<'_> {
        let Watch { course, seats, wrong_answers, .. } = self;
        Screen { course, seats, wrong_answers, look: self.look, hides_names: self.hides_names, left_out: self.left_out }
    }

    pub fn draw(&mut self, size: (u16, u16)) -> Buffer {
        self.rows_in_view = self.screen().rows_in_view(size.1).max(1);
        self.top = self.top.min(self.seats.len().saturating_sub(self.rows_in_view));
        self.screen().draw(size, self.top)
    }

    /// The same for plain mode, with everyone in view.
    pub fn lines(&self) -> Vec<String> {
        self.screen().plain_lines()
    }
}
