//! Moving, adding, removing, relabelling and reordering points.

use super::bench::Bench;
use crate::course::action::Action;
use crate::data::problem::Problem;
use crate::learning::dataset::Sample;
use crate::learning::number::Num;
use crate::text::numbers::significant;
use crate::view::arithmetic::Shown;
use crate::view::axis::round_up;
use crate::view::summary;
use std::sync::Arc;

/// The last edit can always be undone, and earlier ones within these limits.
const MOST_UNDOS: usize = 1000;
const MOST_UNDO_BYTES: usize = 100_000_000;
const MOST_BYTES_PER_VALUE: usize = 8;

impl Bench {
    /// Applies `action` to the point in hand, and returns the point that is in hand afterwards.
    pub(super) fn edit(&mut self, point: usize, action: Action) -> usize {
        let points = Arc::clone(&self.experiment.problem.training.columns);
        let count = points.len();
        if action == Action::Back {
            let Some((earlier, in_hand)) = self.earlier_points.pop() else { return point };
            self.set_problem(earlier, in_hand);
            return in_hand;
        }
        if action == Action::NextPoint || (count == 0 && action != Action::Add) {
            return (point + 1) % count.max(1);
        }
        let mut sample =
            if count > 0 { points.sample(point) } else { Sample { x: vec![Num::ZERO; points.features()], y: 1 } };
        match action {
            Action::Left | Action::Right => self.shift(&mut sample, 0, action == Action::Right),
            Action::Down | Action::Up => self.shift(&mut sample, 1, action == Action::Up),
            Action::Flip => sample.y ^= 1,
            Action::Add if count > 0 => (0..2).for_each(|_| self.shift(&mut sample, 0, true)),
            _ => {}
        }
        let (old, new, in_hand) = match action {
            Action::Add => (count..count, vec![sample], count),
            Action::Remove => (point..point + 1, Vec::new(), point.min(count.saturating_sub(2))),
            Action::Earlier if point > 0 => (point - 1..point + 1, vec![sample, points.sample(point - 1)], point - 1),
            Action::Later if point + 1 < count => (point..point + 2, vec![points.sample(point + 1), sample], point + 1),
            _ => (point..point + 1, vec![sample], point),
        };
        let earlier = self.experiment.problem.clone();
        self.set_problem(earlier.spliced(old, &new), in_hand);
        let bytes = count * MOST_BYTES_PER_VALUE * (points.features() + earlier.training.inputs.features());
        let kept = (MOST_UNDO_BYTES / bytes.max(1)).min(MOST_UNDOS);
        self.earlier_points.drain(..self.earlier_points.len().saturating_sub(kept));
        self.earlier_points.push((earlier, point));
        in_hand
    }

    pub(super) fn has_edits(&self) -> bool {
        !Arc::ptr_eq(&self.experiment.problem.training.columns, &self.opening.problem.training.columns)
    }

    pub(super) fn set_problem(&mut self, problem: Problem, edited: usize) {
        self.oddity = summary::oddity(&problem.training.columns, edited);
        self.experiment.set_problem(problem);
        self.experiment.unsaved_points = self.has_edits() || self.opening.unsaved_points;
        (self.shown, self.scroll) = (Shown::Update, 0);
    }

    /// Moves along a plot axis by a round amount, about a tenth of what the points first spanned.
    fn shift(&self, point: &mut Sample, axis: usize, forward: bool) {
        let (problem, plotted) = (&self.opening.problem, self.axes[axis]);
        if plotted >= self.plotted_names().len() {
            return;
        }
        let column = if problem.features.is_curved() { plotted } else { problem.features.column_of(plotted) };
        let spread = problem.training.columns.spreads()[column];
        let span = if spread.high > spread.low { spread.high - spread.low } else { 1.0 };
        let stride = Num::from_float(significant(round_up(span / 12.0)).float());
        point.x[column] = if forward { point.x[column] + stride } else { point.x[column] - stride };
    }
}
