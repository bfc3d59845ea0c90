//! A look ahead at a run, so that a picture's axes can hold all of it and stay still.

use super::figure::{Range, range_of};
use crate::data::experiment::Experiment;

/// The first steps are seen one by one. The later ones move little, and are seen in ever longer strides.
const SINGLE_STEPS: u64 = 120;
/// In multiplications, roughly.
const MOST_WORK: u64 = 2_000_000;
/// How many times as far from its middle as its own edge the data's box may be grown. A plot has more room across.
const MOST_GROWTH: [f64; 2] = [5.01, 3.01];

#[derive(Clone, Debug, Default)]
pub struct RunExtent {
    /// The weights and then the bias of the unit that gives the answer, at each stage of the run.
    pub(super) stages: Vec<Vec<f64>>,
}

impl RunExtent {
    pub fn of(experiment: &Experiment) -> RunExtent {
        let mut ahead = experiment.clone();
        ahead.restart(experiment.run.setup_from_origin());
        let run = &mut ahead.run;
        let last_step = if experiment.looks.is_some() { 0 } else { MOST_WORK / run.trainer.step_cost().max(20) };
        let mut stages: Vec<Vec<f64>> = vec![run.now().model.output_neuron().parameters().collect()];
        while !run.is_over() && run.steps() < last_step {
            let stride = if run.steps() < SINGLE_STEPS { 1 } else { (run.steps() / 8) | 1 };
            run.advance(stride.min(last_step - run.steps()));
            stages.push(run.now().model.output_neuron().parameters().collect());
        }
        stages.dedup();
        RunExtent { stages }
    }

    /// `ranges` of two features, grown so that they reach each line of the run. A line that is too far off would
    /// shrink the points too much, and is told in words instead.
    pub(super) fn with_lines(&self, ranges: [Range; 2], features: [usize; 2]) -> [Range; 2] {
        let middle = ranges.map(|(low, high)| (low + high) / 2.0);
        let half = ranges.map(|(low, high)| (high - low) / 2.0);
        let mut spots = vec![ranges.map(|(low, _)| low), ranges.map(|(_, high)| high)];
        for stage in self.stages.iter().filter(|stage| stage.len() == 3) {
            let w = features.map(|feature| stage[feature]);
            let z = w[0] * middle[0] + w[1] * middle[1] + stage[2];
            // The ranges' box, grown by this factor, just touches the line.
            let growth = z.abs() / (w[0].abs() * half[0] + w[1].abs() * half[1]);
            let towards = |axis: usize| if w[axis] == 0.0 { 0.0 } else { -(z * w[axis]).signum() };
            let touch = [0, 1].map(|axis| middle[axis] + towards(axis) * growth * half[axis]);
            if growth > 1.0 && (0..2).all(|axis| (touch[axis] - middle[axis]).abs() <= MOST_GROWTH[axis] * half[axis]) {
                spots.push(touch);
            }
        }
        [0, 1].map(|axis| range_of(spots.iter().map(|spot| spot[axis])))
    }
}
