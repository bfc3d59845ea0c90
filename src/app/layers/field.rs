//! A line to type in: an answer, a number, a setting or a file's name.

use crate::app::component::{Handling, Input, Layer, Offer, Request};
use crate::app::content::Content;
use crate::app::context::Context;
use crate::app::workspace::Workspace;
use crate::keys::{Action, Key};
use crate::msg;
use crate::text::paragraph::Paragraph;
use crate::text::{Message, is_control, typed};
use crate::theme::Theme;
use ratatui::text::{Line, Span};
use tui_input::InputRequest;

const MOST_TYPED: usize = 500;
/// An answer shares a narrow pane with its question, so it shows only this much round the cursor.
const ANSWER_WIDTH: usize = 30;

/// An error is shown, and leaves the text as it is.
type Submit = dyn Fn(&str, &mut Workspace, &mut Context) -> Result<Vec<Request>, Message>;

pub struct Field {
    input: tui_input::Input,
    purpose: Purpose,
}

enum Purpose {
    Answer,
    Prompt { label: Message, submit: Box<Submit> },
}

impl Field {
    pub fn new(
        label: Message,
        text: &str,
        submit: impl Fn(&str, &mut Workspace, &mut Context) -> Result<Vec<Request>, Message> + 'static,
    ) -> Field {
        Field { input: text.into(), purpose: Purpose::Prompt { label, submit: Box::new(submit) } }
    }

    pub fn for_answer(start: &str) -> Field {
        let mut field = Field { input: tui_input::Input::default(), purpose: Purpose::Answer };
        field.insert(start);
        field
    }

    fn is_answer(&self) -> bool {
        matches!(self.purpose, Purpose::Answer)
    }

    fn insert(&mut self, text: &str) {
        let room = MOST_TYPED.saturating_sub(self.input.value().chars().count());
        for c in text.chars().take(room) {
            let c = if self.is_answer() { typed::narrow(c) } else { c };
            self.input.handle(InputRequest::InsertChar(if is_control(c) { ' ' } else { c }));
        }
    }

    fn press(&mut self, key: Key, workspace: &mut Workspace, context: &mut Context) -> Vec<Request> {
        let edit = match key {
            Key::Enter => return self.submit(workspace, context),
            Key::Esc | Key::Tab | Key::PageUp | Key::PageDown => return Vec::new(),
            Key::Char(c) => {
                self.insert(&c.to_string());
                return Vec::new();
            }
            Key::Backspace => InputRequest::DeletePrevChar,
            Key::Left => InputRequest::GoToPrevChar,
            Key::Right => InputRequest::GoToNextChar,
            Key::Delete => InputRequest::DeleteNextChar,
            Key::Home | Key::Up => InputRequest::GoToStart,
            Key::End | Key::Down => InputRequest::GoToEnd,
        };
        self.input.handle(edit);
        // With the answer erased, letters are keys again.
        if self.is_answer() && self.input.value().is_empty() { vec![Request::Close] } else { Vec::new() }
    }

    fn submit(&self, workspace: &mut Workspace, context: &mut Context) -> Vec<Request> {
        let text = self.input.value().trim();
        let Purpose::Prompt { submit, .. } = &self.purpose else { return vec![Request::Answer(text.to_owned())] };
        match submit(text, workspace, context) {
            // What it opens may still refuse the text, and closes this field when it does not.
            Ok(requests) if matches!(requests[..], [Request::Open(_)]) => requests,
            Ok(requests) => [Request::Close].into_iter().chain(requests).collect(),
            Err(refusal) => {
                context.tell(refusal);
                Vec::new()
            }
        }
    }

    /// At most `width` characters round the cursor.
    fn line(&self, width: usize, theme: &Theme) -> Line<'static> {
        let letters: Vec<char> = self.input.value().chars().collect();
        let cursor = self.input.cursor();
        let first = cursor.saturating_sub(width);
        let before: String = letters[first..cursor].iter().collect();
        let after: String = letters.iter().take(first + width + 1).skip(cursor + 1).collect();
        let at_cursor = match letters.get(cursor) {
            Some(letter) => Span::styled(letter.to_string(), theme.selected),
            None => Span::raw("_"),
        };
        Line::from(vec![Span::raw(before), at_cursor, Span::raw(after)]).style(theme.strong)
    }
}

impl Layer for Field {
    fn intercept(&mut self, input: &Input, workspace: &mut Workspace, context: &mut Context) -> Option<Vec<Request>> {
        match input {
            Input::Key(key) => return Some(self.press(*key, workspace, context)),
            Input::Paste(text) => self.insert(text),
            Input::Line(line) if line.trim() == Action::Close.name() => return Some(vec![Request::Close]),
            Input::Line(line) => {
                // An empty line accepts what the field offers.
                if !line.trim().is_empty() {
                    self.input.reset();
                    self.insert(line);
                }
                return Some(self.submit(workspace, context));
            }
            Input::Action(_) | Input::Resize(..) => return None,
        }
        Some(Vec::new())
    }

    fn handling(&self, action: Action) -> Handling {
        if matches!(action, Action::Confirm | Action::Left | Action::Close) {
            Handling::Takes
        } else {
            Handling::Blocks
        }
    }

    fn is_field(&self) -> bool {
        true
    }

    fn is_modal(&self) -> bool {
        true
    }

    fn offers(&self, _context: &Context) -> Vec<Offer> {
        vec![
            Offer::saying(Action::Confirm, msg!("offer-done")),
            Offer::saying(Action::Left, msg!("offer-move")),
            Offer::saying(Action::Close, msg!("offer-cancel")),
        ]
    }

    fn instruction(&self) -> Option<Message> {
        Some(msg!("plain-type-value"))
    }

    fn typed_answer(&self, context: &Context) -> Option<Line<'static>> {
        self.is_answer().then(|| self.line(ANSWER_WIDTH, context.theme()))
    }

    fn show<'a>(&'a self, content: &mut Content<'a>, context: &Context) {
        if let Purpose::Prompt { label, .. } = &self.purpose {
            let label = format!("{} ", label.text(context.lang()));
            content.footnote.push(Paragraph::marked(label, self.line(MOST_TYPED, context.theme())));
        }
    }
}
