//! What a screen and a layer must provide. A key goes down the layers until one takes it, and else to the screen.

use super::content::Content;
use super::context::Context;
use super::workspace::Workspace;
use crate::course::Position;
use crate::course::task::Answering;
use crate::keys::{Action, Key};
use crate::learning::slip::Slip;
use crate::progress::record::OpenProblem;
use crate::skills::Skill;
use crate::skills::sheet::Sheet;
use crate::text::{Lang, Message};
use ratatui::text::Line;
use std::time::Duration;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Key(Key),
    Paste(String),
    /// A whole line from plain mode: a command, a key, a menu's number or an answer.
    Line(String),
    /// A command from such a line. It waits until the one before it has run to its end.
    Action(Action),
    /// The screen's columns and rows.
    Resize(u16, u16),
}

/// What a screen or a layer asks of the stack that it is part of.
pub enum Request {
    Open(Box<dyn Layer>),
    /// Closes the layer that asks.
    Close,
    /// Closes the top layer if it is a field.
    CloseField,
    CloseAll,
    Do(Action),
    /// Hands typed text to whatever is asking, and closes the layer that asks unless the text is refused.
    Answer(String),
    /// Records a slip that was made outside a page's task.
    NoteSlip(Slip),
    /// The page's problems have come to their end.
    ProblemsDone,
    Practise(Vec<Skill>),
    ListSkills,
    GoTo(Position),
    ToggleSandbox,
    SetLanguage(Lang),
}

/// What a layer does with an action.
#[derive(Clone, Copy, PartialEq)]
pub enum Handling {
    Takes,
    /// It goes on to what is below.
    Passes,
    /// The layer closes, and it goes on to what is below.
    ClosesAndPasses,
    Blocks,
}

/// A question that is waiting for its answer.
pub struct OpenQuestion {
    pub answering: Answering,
    /// See [`crate::course::task::Question::first_letters`].
    pub first_letters: Vec<char>,
}

pub const ARROWS: [Action; 4] = [Action::Left, Action::Up, Action::Down, Action::Right];

/// An entry in the key bar.
#[derive(Clone)]
pub struct Offer {
    pub actions: Vec<Action>,
    pub meaning: Message,
}

impl Offer {
    pub fn new(action: Action) -> Offer {
        Offer::saying(action, action.brief())
    }

    /// An action that is one of a pair brings its partner.
    pub fn saying(action: Action, meaning: Message) -> Offer {
        let pairs = [
            [Action::Up, Action::Down],
            [Action::Left, Action::Right],
            [Action::Earlier, Action::Later],
            [Action::TurnLeft, Action::TurnRight],
            [Action::ShiftLeft, Action::ShiftRight],
        ];
        let pair = pairs.into_iter().find(|pair| pair.contains(&action));
        Offer { actions: pair.map_or(vec![action], Vec::from), meaning }
    }

    pub fn arrows(meaning: Message) -> Offer {
        Offer { actions: ARROWS.to_vec(), meaning }
    }
}

/// What fills the terminal under any layers: a lesson's page, or the sandbox.
pub trait Screen {
    fn workspace(&self) -> &Workspace;
    fn workspace_mut(&mut self) -> &mut Workspace;
    fn takes(&self, action: Action, context: &Context) -> bool;
    fn perform(&mut self, action: Action, context: &mut Context) -> Vec<Request>;
    /// For the key bar, the most important first. Those that do not apply are left out later.
    fn offers(&self, context: &Context) -> Vec<Offer>;
    fn show(&self, content: &mut Content, context: &Context);

    /// Does a slice of any job.
    fn work(&mut self, _context: &mut Context) {
        self.workspace_mut().work(None);
    }

    /// Why nothing took `action`, where a learner would wonder.
    fn explain_refusal(&self, _action: Action) -> Option<Message> {
        None
    }
}

/// Something on top of the screen, such as a menu or the point editor. Esc closes it. `workspace` is always the screen's.
pub trait Layer {
    fn handling(&self, action: Action) -> Handling;
    fn show<'a>(&'a self, content: &mut Content<'a>, context: &Context);
    /// As [`Screen::offers`].
    fn offers(&self, context: &Context) -> Vec<Offer>;

    fn perform(&mut self, _action: Action, _workspace: &mut Workspace, _context: &mut Context) -> Vec<Request> {
        vec![Request::Close]
    }

    /// The top layer sees input before it is looked up in the table of keys. `None` lets that happen.
    fn intercept(
        &mut self,
        _input: &Input,
        _workspace: &mut Workspace,
        _context: &mut Context,
    ) -> Option<Vec<Request>> {
        None
    }

    fn is_field(&self) -> bool {
        false
    }

    /// Whether it has the keyboard to itself, as a menu has.
    fn is_modal(&self) -> bool {
        false
    }

    /// What help should say of `action`, where its usual line would be wrong here.
    fn description(&self, _action: Action) -> Option<Message> {
        None
    }

    /// What plain mode should say to type, in place of the offers.
    fn instruction(&self) -> Option<Message> {
        None
    }

    /// The answer so far, if this layer is where one is typed.
    fn typed_answer(&self, _context: &Context) -> Option<Line<'static>> {
        None
    }

    fn question(&self) -> Option<OpenQuestion> {
        None
    }

    /// Called only while there is a [`Layer::question`]. An error means that the text was no answer at all.
    fn answer(
        &mut self,
        _text: &str,
        _workspace: &mut Workspace,
        _context: &mut Context,
    ) -> Result<Vec<Request>, Message> {
        Ok(Vec::new())
    }

    /// The problem that is being worked, if this layer sets problems.
    fn sheet(&self) -> Option<&Sheet> {
        None
    }

    /// What it takes to come back to that problem.
    fn bookmark(&self) -> Option<OpenProblem> {
        None
    }

    /// How long it has been waiting for work on another thread. Keys wait with it.
    fn waiting(&self) -> Option<Duration> {
        None
    }

    /// Looks whether that work is done.
    fn poll(&mut self, _workspace: &mut Workspace, _context: &mut Context) -> Vec<Request> {
        Vec::new()
    }
}
