//! What there is to show. The screen fills it in, each layer amends it, and a front end arranges it.

use super::context::Focus;
use super::figures;
use super::workspace::Workspace;
use crate::course::lesson::Panel;
use crate::keys::Action;
use crate::picture::{Drawing, Figure, Reveal, View};
use crate::text::paragraph::Paragraph;
use crate::theme::Look;
use ratatui::text::Line;

pub type Text = Vec<Paragraph>;

pub struct Content<'a> {
    pub look: Look,
    pub heading: Heading,
    /// The text pane in several forms, from the fullest to the tightest. A front end shows the first that fits.
    pub texts: Vec<Text>,
    /// The text is a few notes, and pictures should have most of the room.
    pub has_little_text: bool,
    pub focus: Focus,
    pub workspace: &'a Workspace,
    pub panels: Vec<Panel>,
    pub reveal: Reveal,
    /// Whether the arrows adjust the selected weight.
    pub is_adjustable: bool,
    /// The plot has no line, since whether there is one is being asked.
    pub points_only: bool,
    /// The point being edited.
    pub point: Option<usize>,
    pub drawing: Option<&'a Drawing>,
    /// Stands in place of the arithmetic.
    pub caption: Option<String>,
    /// What has been typed of an answer, or the place for it. It goes under the text while that asks for one.
    pub answer: Line<'static>,
    pub footnote: Text,
    /// A command line, in the parts between which it may be broken.
    pub command: &'a [String],
    /// Covers everything but the footnote.
    pub menu: Option<MenuContent>,
}

impl Content<'_> {
    pub fn shows(&self, panel: Panel) -> bool {
        self.panels.contains(&panel) && (panel != Panel::Table || self.workspace.trains())
    }

    pub fn figure(&self, view: View) -> Figure {
        let mut scene = self.workspace.scene(self.reveal);
        scene.selected = self.point;
        scene.drawing = self.drawing;
        let lang = self.look.locale.lang;
        let mut figure = view.figure(&scene, lang);
        if self.points_only {
            figures::keep_only_points(&mut figure, lang);
        }
        if let (Some(line), View::Plot) = (&self.workspace.own_line, view) {
            figures::add_own_line(&mut figure, line, lang);
        }
        figure
    }
}

#[derive(Default)]
pub struct Heading {
    /// The lesson, or the sandbox.
    pub section: String,
    pub title: String,
    /// Such as "6/8".
    pub position: String,
    pub pages: Vec<PageMark>,
}

/// One page in a lesson's progress bar.
#[derive(Clone, Copy, PartialEq)]
pub struct PageMark {
    pub finished: bool,
    pub optional: bool,
    pub current: bool,
}

#[derive(Default)]
pub struct MenuContent {
    pub title: String,
    /// Words and a picture above the list, on the first screen.
    pub welcome: Option<(Text, Figure)>,
    pub entries: Vec<Entry>,
    pub selected: usize,
}

#[derive(Default)]
pub struct Entry {
    /// A key or a name.
    pub lead: String,
    pub text: String,
    pub pages: Vec<PageMark>,
    /// Stands after the progress bar.
    pub remark: String,
    /// Markdown, shown under the list while the entry is selected.
    pub detail: String,
    /// The action whose name plain mode should give.
    pub action: Option<Action>,
}
