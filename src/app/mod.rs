//! The tutor's state, and what each key does to it. It knows no terminal and writes no file: front ends feed it
//! [`Input`], draw what [`scene`] gives them, and carry out its [`Effect`]s.

pub mod bench;
mod bookmark;
mod drill;
mod editor;
mod input;
mod key_bar;
pub mod menu;
mod pages;
mod sandbox;
mod saving;
pub mod scene;
mod settings;
mod update;
pub mod visit;
mod words;

use crate::course::Course;
use crate::course::action::{Action, Key};
use crate::data::experiment::Experiment;
use crate::data::setting::Setting;
use crate::export::Export;
use crate::progress::record::Record;
use crate::text::{Locale, Words};
use crate::view::Glyphs;
use bench::Bench;
use drill::Drill;
use menu::OpenMenu;
use std::rc::Rc;
use std::time::Instant;
use visit::Visit;

#[derive(Clone, Debug)]
pub enum Input {
    Key(Key),
    Paste(String),
    /// A whole line from plain mode: a command, a key, a menu's number or an answer.
    Line(String),
    /// The screen's columns and rows.
    Resize(u16, u16),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    SaveProgress,
    Export { what: Export, path: String, replace: bool },
    Quit,
}

#[derive(Clone, Copy)]
pub struct Options {
    pub locale: Locale,
    pub glyphs: Glyphs,
    pub colours: crate::theme::Colours,
    /// No files but the tutor's own.
    pub restricted: bool,
}

pub struct App {
    pub course: Rc<Course>,
    pub options: Options,
    record: Record,
    visit: Option<Visit>,
    /// In front of the lesson while it is open.
    sandbox: Option<Bench>,
    /// Files and edited points that the sandbox has had, to come back to from its menu.
    own_data: Vec<Experiment>,
    overlay: Overlay,
    escape: Option<input::Escape>,
    /// Space asks for each step's numbers before it shows them.
    predicting: bool,
    /// How many like problems have been made, so that each is new.
    practised: u64,
    /// Shown until the next key.
    notice: Option<Words>,
    /// So is the run's command line.
    showing_command: bool,
    /// When a notice last came that no key had asked for.
    surprised_at: Option<Instant>,
    /// Shown until a file has been written.
    exporting: Option<Words>,
    /// When Enter last brought up an explanation.
    answered_at: Option<Instant>,
    /// The screen is too small for text and picture together.
    pub cramped: bool,
    /// On such a screen, it is the text's turn.
    reading: bool,
    effects: Vec<Effect>,
}

/// What Esc can close.
#[derive(Clone, Default)]
struct Overlay {
    menu: Option<OpenMenu>,
    field: Option<Field>,
    drill: Option<Drill>,
    /// The point in hand, while points are being edited.
    point: Option<usize>,
}

#[derive(Clone)]
struct Field {
    purpose: Purpose,
    text: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Answer,
    Knob,
    Setting(Setting),
    File(Export),
}

impl App {
    /// Shows nothing until a page or the sandbox is opened.
    pub fn new(course: Rc<Course>, record: Record, options: Options) -> App {
        App {
            course,
            options,
            record,
            visit: None,
            sandbox: None,
            own_data: Vec::new(),
            overlay: Overlay::default(),
            escape: None,
            predicting: false,
            practised: 0,
            notice: None,
            showing_command: false,
            surprised_at: None,
            exporting: None,
            answered_at: None,
            cramped: false,
            reading: true,
            effects: Vec::new(),
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn notice(&self) -> Option<&Words> {
        self.notice.as_ref()
    }

    /// Adds to the notice at the foot of the screen.
    pub fn tell(&mut self, words: Words) {
        self.notice = Some(match self.notice.take() {
            Some(old) if old != words => Words::each(|lang| format!("{} {}", old.get(lang), words.get(lang))),
            _ => words,
        });
    }

    /// The lesson page, unless the sandbox is in front of it.
    pub fn visit(&self) -> Option<&Visit> {
        self.visit.as_ref().filter(|_| self.sandbox.is_none())
    }

    /// The run on the screen.
    pub fn bench(&self) -> Option<&Bench> {
        let practice = self.overlay.drill.as_ref().and_then(|drill| drill.bench.as_deref());
        practice.or(self.sandbox.as_ref()).or(self.visit.as_ref().map(|visit| &visit.bench))
    }

    fn bench_mut(&mut self) -> Option<&mut Bench> {
        let practice = self.overlay.drill.as_mut().and_then(|drill| drill.bench.as_deref_mut());
        practice.or(self.sandbox.as_mut()).or(self.visit.as_mut().map(|visit| &mut visit.bench))
    }

    fn first_applying(&self, key: Key) -> Option<Action> {
        let bound = crate::course::action::BINDINGS.iter().filter(|binding| binding.keys.contains(&key));
        bound
            .clone()
            .map(|binding| binding.action)
            .find(|&action| self.applies(action))
            .or(bound.map(|b| b.action).next())
    }
}
