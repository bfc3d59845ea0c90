//! A look ahead at a run, so that a picture's axes can hold all of it and stay still.

use crate::data::experiment::Experiment;

/// The first steps are seen one by one. The later ones move little, and are seen in ever longer strides.
const SINGLE_STEPS: u64 = 120;
/// In multiplications, roughly.
const MOST_WORK: u64 = 2_000_000;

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
        let mut stages: Vec<Vec<f64>> = vec![run.now().model.line().parameters().collect()];
        while !run.is_over() && run.steps() < last_step {
            let stride = if run.steps() < SINGLE_STEPS { 1 } else { (run.steps() / 8) | 1 };
            run.advance(stride.min(last_step - run.steps()));
            stages.push(run.now().model.line().parameters().collect());
        }
        stages.dedup();
        RunExtent { stages }
    }
}
