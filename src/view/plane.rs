//! The two-dimensional stretch of the data that a plot shows, and the model's score across it.

use super::Subject;
use super::axis::Range;
use crate::data::problem::{Part, Problem};
use crate::learning::dataset::{Dataset, Spread};
use crate::learning::history::measured_samples;
use crate::learning::model::Field;
use crate::text::Lang;
use crate::text::line::shortened;
use crate::text::numbers::show_float;
use crate::tr;
use std::cell::RefCell;
use std::sync::Arc;

pub struct Plane<'a> {
    subject: &'a Subject<'a>,
    pub data: &'a Arc<Dataset>,
    pub held_out: Option<&'a Arc<Dataset>>,
    pub across: usize,
    /// `None` with a single feature: the label goes up instead.
    pub up: Option<usize>,
}

/// Products of columns are plotted among the columns, where the boundary curves; all else among the model's inputs.
pub fn plotted(part: &Part, curved: bool) -> &Arc<Dataset> {
    if curved { &part.columns } else { &part.inputs }
}

/// The two features along which the classes lie furthest apart. A slice through those misleads least.
pub fn telling_axes(problem: &Problem) -> [usize; 2] {
    let data = plotted(&problem.training, problem.features.is_curved());
    if data.features() <= 2 {
        return [0, 1];
    }
    let apart = |feature: usize| {
        let values =
            |y: u8| measured_samples(data).filter(move |&i| data.labels[i] == y).map(move |i| data.float(i, feature));
        let [zeros, ones] = [0, 1].map(|y| values(y).sum::<f64>() / values(y).count().max(1) as f64);
        let scatter: f64 = values(0).map(|x| (x - zeros).abs()).chain(values(1).map(|x| (x - ones).abs())).sum();
        (ones - zeros).abs() / scatter.max(f64::MIN_POSITIVE)
    };
    let mut ranked: Vec<(f64, usize)> = (0..data.features()).map(|feature| (apart(feature), feature)).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    [ranked[0].1.min(ranked[1].1), ranked[0].1.max(ranked[1].1)]
}

impl<'a> Plane<'a> {
    pub fn of(subject: &'a Subject) -> Plane<'a> {
        let problem = &subject.experiment.problem;
        let curved = problem.features.is_curved();
        let data = plotted(&problem.training, curved);
        let held_out = problem.held_out.as_ref().map(|part| plotted(part, curved));
        let [across, up] = subject.axes.map(|axis| axis.min(data.features() - 1));
        Plane { subject, data, held_out, across, up: (up != across).then_some(up) }
    }

    pub fn is_curved(&self) -> bool {
        self.subject.experiment.problem.features.is_curved()
    }

    /// Other features are held still, so a point can seem to be on the other side.
    pub fn is_slice(&self) -> bool {
        self.data.features() > 2
    }

    pub fn names(&self) -> [String; 2] {
        [self.data.names[self.across].clone(), self.up.map_or("y".to_owned(), |up| self.data.names[up].clone())]
    }

    pub fn spot(&self, data: &Dataset, sample: usize) -> [f64; 2] {
        spot(data, sample, self.across, self.up)
    }

    pub fn ranges(&self) -> [Range; 2] {
        let first = self.subject.first.map(|part| plotted(part, self.is_curved()));
        let all = [Some(self.data), self.held_out, first].into_iter().flatten().filter(|data| !data.is_empty());
        let range = |feature: usize| {
            let each = all.clone().map(|data| (data.spreads()[feature].low, data.spreads()[feature].high));
            each.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or((0.0, 1.0))
        };
        [range(self.across), self.up.map_or((0.0, 1.0), range)]
    }

    /// `field` across the plane, with the other features at their means.
    pub fn surface<'b>(&'b self, field: Field<'b>) -> impl Fn([f64; 2]) -> f64 + 'b {
        let means: Vec<f64> = self.data.spreads().iter().map(|spread| spread.mean).collect();
        let (scratch, curved) = (RefCell::new((means, Vec::new())), self.is_curved());
        move |[x, y]| {
            let (spot, inputs) = &mut *scratch.borrow_mut();
            spot[self.across] = x;
            if let Some(up) = self.up {
                spot[up] = y;
            }
            if !curved {
                return field(spot);
            }
            self.subject.experiment.problem.features.apply_to_spot(spot, inputs);
            field(inputs)
        }
    }

    /// Where the slice is taken.
    pub fn slice_note(&self, lang: Lang) -> Option<String> {
        let others = (0..self.data.features()).filter(|&feature| feature != self.across && Some(feature) != self.up);
        let at = |feature: usize| {
            let Spread { low, high, mean } = self.data.spreads()[feature];
            // Summing leaves a standardised feature's mean a hair off 0.
            let mean = if mean.abs() < 1e-9 * (high - low) { 0.0 } else { mean };
            format!("{}={}", shortened(&self.data.names[feature], 14), show_float(mean))
        };
        match self.data.features() {
            0..=2 => None,
            3 | 4 => Some(tr!(lang, "slice at {}", "切片：{}", others.map(at).collect::<Vec<_>>().join(", "))),
            count => {
                Some(tr!(lang, "slice: {} other features at their means", "切片：其余 {} 个特征取均值", count - 2))
            }
        }
    }
}

pub fn spot(data: &Dataset, sample: usize, across: usize, up: Option<usize>) -> [f64; 2] {
    [data.float(sample, across), up.map_or(f64::from(data.labels[sample]), |up| data.float(sample, up))]
}
