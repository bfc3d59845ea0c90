//! From keys, pastes and lines to actions and typed text.

use super::visit::Finish;
use super::{App, Field, Input, Overlay, Purpose};
use crate::course::action::{Action, Key, Script};
use crate::course::question::Question;
use crate::text::{Words, is_control, quoted, typed};
use crate::view::arithmetic::Shown;
use crate::words;
use std::time::{Duration, Instant};

const MOST_TYPED: usize = 500;
/// A second Enter this soon after an answer was not meant to turn the page.
const DOUBLED_ENTER: Duration = Duration::from_millis(500);
const TIME_TO_READ: Duration = Duration::from_secs(2);

/// A slow link can deliver an arrow key as Esc, `[`, `A`. This holds what the Esc closed, in case that is what it was.
pub(super) struct Escape {
    closed: Overlay,
    shown: Option<Shown>,
    sequence: String,
}

impl App {
    /// The notice came between keys, so the next few must not wipe it before it is read.
    pub fn hold_notice(&mut self, now: Instant) {
        self.surprised_at = Some(now);
    }

    pub fn handle(&mut self, input: Input, now: Instant) {
        if let Input::Resize(columns, rows) = input {
            self.cramped = columns < 80 || rows < 24;
            return;
        }
        self.surprised_at.take_if(|then| now.duration_since(*then) >= TIME_TO_READ);
        self.notice.take_if(|_| self.surprised_at.is_none());
        self.showing_command = false;
        match input {
            Input::Key(key) => self.press(key, now),
            Input::Paste(text) => self.type_text(&text),
            Input::Line(line) => self.take_line(&line),
            Input::Resize(..) => {}
        }
        self.prepare_view();
    }

    fn press(&mut self, key: Key, now: Instant) {
        let Some(key) = self.reassemble(key) else { return };
        let just_answered = self.answered_at.take().is_some_and(|then| now.duration_since(then) < DOUBLED_ENTER);
        let was_asking = self.is_asking();
        if !(key == Key::Enter && just_answered) {
            self.dispatch(key);
        }
        if key == Key::Enter && (just_answered || (was_asking && !self.is_asking())) {
            self.answered_at = Some(now);
        }
    }

    fn reassemble(&mut self, key: Key) -> Option<Key> {
        match (self.escape.take(), key) {
            (Some(mut escape), Key::Char(c)) if !escape.sequence.is_empty() || c == '[' || c == 'O' => {
                self.overlay = escape.closed.clone();
                if let Some((bench, shown)) = self.bench_mut().zip(escape.shown) {
                    bench.shown = shown;
                }
                escape.sequence.push(c);
                if escape.sequence.len() == 1 || c.is_ascii_digit() || c == ';' {
                    self.escape = Some(escape);
                    return None;
                }
                let keys = [
                    ("A", Key::Up),
                    ("B", Key::Down),
                    ("C", Key::Right),
                    ("D", Key::Left),
                    ("5~", Key::PageUp),
                    ("6~", Key::PageDown),
                ];
                keys.into_iter().find(|(tail, _)| escape.sequence[1..] == **tail).map(|(_, key)| key)
            }
            (_, Key::Esc) => {
                let shown = self.bench().map(|bench| bench.shown);
                self.escape = Some(Escape { closed: self.overlay.clone(), shown, sequence: String::new() });
                Some(key)
            }
            _ => Some(key),
        }
    }

    fn dispatch(&mut self, key: Key) {
        if self.overlay.field.is_some() {
            return self.edit_field(key);
        }
        let key = if let Key::Char(c) = key { Key::Char(typed::narrow(c)) } else { key };
        if self.overlay.menu.is_some() {
            return self.press_in_menu(key);
        }
        match (self.first_applying(key), key) {
            (Some(action), _) => self.perform(action),
            (None, Key::Char(c)) if self.open_question().is_some() => self.type_text(&c.to_string()),
            (None, Key::Char(c)) => _ = self.choose_option(&c.to_string()),
            (None, _) => {}
        }
    }

    /// The question that typing would answer.
    pub(super) fn open_question(&self) -> Option<&Question> {
        match &self.overlay.drill {
            Some(drill) => drill.open_ask().map(|ask| &ask.question),
            None => self.visit().filter(|visit| visit.is_asking())?.question.as_ref(),
        }
    }

    pub fn is_typing(&self) -> bool {
        self.overlay.field.is_some()
    }

    pub fn is_asking(&self) -> bool {
        self.open_question().is_some() || self.visit().is_some_and(|visit| visit.is_asking())
    }

    fn choose_option(&mut self, number: &str) -> Option<()> {
        let count = self.visit().filter(|visit| visit.is_asking())?.prose.options.len();
        self.visit.as_mut()?.chosen =
            Some(number.parse::<usize>().ok()?.checked_sub(1).filter(|&option| option < count)?);
        self.reading = true;
        Some(())
    }

    /// Text only ever goes into a field, so a paste can run nothing.
    fn type_text(&mut self, text: &str) {
        if self.overlay.field.is_none() && self.overlay.menu.is_none() && self.open_question().is_some() {
            self.open_field(Purpose::Answer, "");
            self.reading = true;
        }
        let Some(field) = &mut self.overlay.field else { return };
        let room = MOST_TYPED.saturating_sub(field.text.chars().count());
        let tidy = |c| {
            if is_control(c) {
                ' '
            } else if field.purpose == Purpose::Answer {
                typed::narrow(c)
            } else {
                c
            }
        };
        field.text += &text.chars().map(tidy).take(room).collect::<String>();
    }

    pub(super) fn open_field(&mut self, purpose: Purpose, text: &str) {
        self.overlay.field = Some(Field { purpose, text: text.to_owned() });
    }

    fn edit_field(&mut self, key: Key) {
        match key {
            Key::Char(c) => self.type_text(&c.to_string()),
            Key::Backspace => {
                let emptied = |field: &mut Field| field.text.pop().is_some() && field.text.is_empty();
                self.overlay.field.take_if(|field| emptied(field) && field.purpose == Purpose::Answer);
            }
            Key::Esc => self.overlay.field = None,
            Key::Enter => {
                let Some(field) = self.overlay.field.take() else { return };
                if let Err(mistake) = self.submit(field.purpose, field.text.trim()) {
                    self.tell(mistake);
                    self.overlay.field = Some(field).filter(|field| field.purpose != Purpose::Answer);
                }
            }
            _ => {}
        }
    }

    fn submit(&mut self, purpose: Purpose, text: &str) -> Result<(), Words> {
        match purpose {
            Purpose::Answer => match self.open_question().map(|question| question.judge(text)).transpose()? {
                Some(verdict) if self.overlay.drill.is_some() => self.answer_drill(verdict),
                Some(verdict) => self.finish_question(Finish::Typed(verdict)),
                None => {}
            },
            Purpose::Knob => self.bench_mut().map_or(Ok(()), |bench| bench.type_knob(text))?,
            Purpose::Setting(setting) => self.change_setting(setting, text)?,
            Purpose::File(what) => self.export(what, text, false)?,
        }
        self.work();
        Ok(())
    }

    fn take_line(&mut self, line: &str) {
        let text = typed::narrowed(line);
        let (name, times) = text.trim().split_once([' ', '*']).unwrap_or((text.trim(), "1"));
        let script = Script::parse(&format!("{name}*{}", times.trim())).ok();
        if let Some(field) = &mut self.overlay.field {
            if name == Action::Close.binding().name {
                return self.dispatch(Key::Esc);
            }
            // An empty line accepts what the field offers.
            field.text = if name.is_empty() { field.text.clone() } else { line.to_owned() };
            self.dispatch(Key::Enter);
        } else if self.overlay.menu.is_some() && script.is_none() {
            self.pick_in_menu(name.parse().ok());
        } else if name.is_empty() {
            self.dispatch(if line.is_empty() { Key::Enter } else { Key::Char(' ') });
        } else if let Some(script) = script {
            self.overlay.menu = None;
            // "tab" names a key that does two things.
            let meant = |app: &App, action: Action| {
                app.first_applying(action.key()).filter(|_| !app.applies(action)).unwrap_or(action)
            };
            script.actions().for_each(|action| self.perform_to_the_end(meant(self, action)));
        } else if self.open_question().is_some() {
            self.type_text(line);
            self.dispatch(Key::Enter);
        } else if self.choose_option(name).is_some() {
            self.dispatch(Key::Enter);
        } else {
            let shown = quoted(line.trim());
            self.tell(words!(
                "{shown} is not an answer or a command here. Type help for the list.",
                "{shown} 在这里既不是答案，也不是命令。输入 help 可查看列表。"
            ));
        }
    }

    fn perform_to_the_end(&mut self, action: Action) {
        if !self.applies(action) && !self.is_asking() {
            let name = action.binding().name;
            return self.tell(words!("{name} does nothing here.", "{name} 在这里不起作用。"));
        }
        self.perform(action);
        while self.bench().is_some_and(|bench| bench.job.is_some()) {
            self.work();
        }
    }
}
