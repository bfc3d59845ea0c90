//! Moving, adding, removing, relabelling and reordering points.

use super::bench::Bench;
use crate::course::action::Action;
use crate::learning::dataset::Sample;
use crate::learning::number::Num;
use crate::view::arithmetic::Shown;
use crate::view::axis::round_up;
use crate::view::summary;

impl Bench {
    /// Applies `action` to the point in hand, and returns the point that is in hand afterwards.
    pub(super) fn edit(&mut self, point: usize, action: Action) -> usize {
        let count = self.experiment.problem.training.columns.len();
        if action == Action::NextPoint || (count == 0 && action != Action::Add) {
            return (point + 1) % count.max(1);
        }
        let mut points: Vec<Sample> = self.experiment.problem.training.columns.samples().collect();
        let mut in_hand = point;
        match action {
            Action::Left | Action::Right => self.shift(&mut points[point], 0, action == Action::Right),
            Action::Down | Action::Up => self.shift(&mut points[point], 1, action == Action::Up),
            Action::Flip => points[point].y ^= 1,
            Action::Add => {
                let features = self.experiment.problem.training.columns.features();
                let mut new = points.get(point).cloned().unwrap_or(Sample { x: vec![Num::ZERO; features], y: 1 });
                (0..2).filter(|_| count > 0).for_each(|_| self.shift(&mut new, 0, true));
                points.push(new);
                in_hand = count;
            }
            Action::Remove => {
                points.remove(point);
                in_hand = point.min(count.saturating_sub(2));
            }
            Action::Earlier | Action::Later => {
                in_hand = if action == Action::Later { (point + 1).min(count - 1) } else { point.saturating_sub(1) };
                points.swap(point, in_hand);
            }
            _ => return point,
        }
        self.set_points(points);
        in_hand
    }

    pub(super) fn set_points(&mut self, points: Vec<Sample>) {
        self.experiment.set_points(points);
        self.oddity = summary::oddity(&self.experiment.problem.training.columns);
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
        let stride = Num::from_float(crate::text::numbers::significant(round_up(span / 12.0)).float());
        point.x[column] = if forward { point.x[column] + stride } else { point.x[column] - stride };
    }
}
