//! Pictures, arithmetic and table rows as lines of text. Knows nothing of terminals.

pub mod arithmetic;
pub mod axis;
mod bins;
mod canvas;
pub mod chart;
mod contour;
pub mod curves;
pub mod legend;
mod overlay;
pub mod plane;
mod points;
mod scatter;
pub mod slips;
pub mod status;
pub mod summary;
pub mod svg;
pub mod table;

use crate::data::experiment::Experiment;
use crate::learning::model::Model;
use crate::learning::run::Run;
use crate::learning::setup::Kind;
use crate::learning::trainer::Seen;
use crate::text::line::Line;
use crate::text::{Lang, Locale};
pub use crate::theme::Glyphs;
pub use bins::Bins;

#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum View {
    Plot,
    /// The plot with w drawn as an arrow.
    Arrow,
    /// The plot shaded by p.
    Probability,
    /// The plot with the widest line.
    Margin,
    /// The plot with the samples that conflict.
    Conflict,
    /// Input space beside hidden space.
    Hidden,
    /// The step or the sigmoid.
    Activation,
    CrossEntropy,
    /// The loss as w1 alone changes.
    Valley,
    Wrong,
    Loss,
    Size,
    Rates,
    /// The floor of the proof alone.
    Projection,
    Proof,
    Calibration,
}

impl View {
    /// Every picture that means something for this model.
    pub fn all_for(kind: Kind) -> Vec<View> {
        use View::*;
        match kind {
            Kind::Perceptron => vec![Plot, Wrong, Margin, Conflict, Proof, Rates, Arrow, Activation, Size],
            Kind::Logistic => vec![
                Plot,
                Probability,
                Loss,
                Rates,
                Wrong,
                Calibration,
                Margin,
                Conflict,
                Arrow,
                Activation,
                CrossEntropy,
                Valley,
                Size,
            ],
            Kind::Network => {
                vec![Plot, Hidden, Probability, Loss, Rates, Wrong, Calibration, Conflict, Activation, CrossEntropy]
            }
        }
    }

    pub fn shows_points(self) -> bool {
        matches!(self, View::Plot | View::Arrow | View::Probability | View::Margin | View::Conflict | View::Hidden)
    }

    pub fn needs_solver(self) -> bool {
        matches!(self, View::Margin | View::Conflict | View::Projection | View::Proof)
    }
}

/// A part of the screen that an early page leaves out, because it has not been explained yet.
#[derive(Clone, Copy, PartialEq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Detail {
    Eta,
    Epoch,
    Loss,
    /// The formulas in letters.
    Rule,
}

/// What to draw.
pub struct Subject<'a> {
    pub experiment: &'a Experiment,
    /// The features across and up.
    pub axes: [usize; 2],
    /// The samples as they first were. The axes cover these too, and so stay still while a point is moved.
    pub first: Option<&'a crate::data::problem::Part>,
    /// The sample in hand, and what the model made of it if that may be shown.
    pub sample: Option<usize>,
    pub seen: Option<Seen>,
    /// The weights before the last update.
    pub before: Option<Model>,
    /// False while it would give an answer away.
    pub mark_wrong: bool,
    /// The same run with other learning rates.
    pub rivals: &'a [Run],
    pub bins: &'a Bins,
}

impl<'a> Subject<'a> {
    pub fn at_rest(experiment: &'a Experiment, bins: &'a Bins) -> Subject<'a> {
        let (sample, seen, before) = (None, None, None);
        Subject {
            experiment,
            axes: plane::telling_axes(&experiment.problem),
            first: None,
            sample,
            seen,
            before,
            mark_wrong: true,
            rivals: &[],
            bins,
        }
    }
}

/// Where and how to draw it.
#[derive(Clone, Copy)]
pub struct Easel {
    pub width: usize,
    pub height: usize,
    pub locale: Locale,
    pub glyphs: Glyphs,
}

pub struct Picture {
    /// Legend included.
    pub lines: Vec<Line>,
    /// What the picture shows, for someone who cannot see it.
    pub description: String,
}

pub fn draw(view: View, subject: &Subject, easel: Easel) -> Picture {
    match view {
        View::Hidden => scatter::draw_both_spaces(subject, easel),
        _ if view.shows_points() => scatter::draw(view, subject, easel),
        _ => curves::chart(view, subject, easel.locale.lang).draw(easel),
    }
}

/// "ŷ" or "p".
pub fn output_symbol(kind: Kind) -> &'static str {
    if kind == Kind::Perceptron { "ŷ" } else { "p" }
}

pub fn model_name(kind: Kind, lang: Lang) -> String {
    crate::text::names::model(kind).text(lang)
}
