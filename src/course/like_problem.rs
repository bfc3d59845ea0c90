//! Makes up a problem like one that a learner has just answered.

use super::question::{NumberQuestion, Quantity};
use crate::data::experiment::Experiment;
use crate::data::problem::Source;
use crate::data::settings::Settings;
use crate::learning::dataset::{Dataset, Sample};
use crate::learning::neuron::Neuron;
use crate::learning::number::Num;
use crate::learning::random::{Purpose, Random};
use crate::learning::slip::{Exercise, Slip};

const MOST_TRIES: usize = 2000;

/// The same question on fresh small numbers, picked so that `slip` would show, and be named, again.
pub fn like_problem(old: &NumberQuestion, slip: Option<Slip>, seed: u64) -> Option<NumberQuestion> {
    let (old, asked) = old.about.as_ref()?;
    let quantities: Vec<Quantity> = asked.iter().copied().filter(|q| !matches!(q, Quantity::Weight(2..))).collect();
    let mut random = Random::new(seed, Purpose::Practice);
    let exercises = std::iter::repeat_with(|| made_up(old, &mut random)).take(MOST_TRIES);
    exercises.filter(|new| new.x != old.x).find_map(|new| {
        let has_update = new.work(None).after != new.neuron;
        let question = NumberQuestion::about_step(new, quantities.clone());
        let is_telling = slip.map_or(has_update, |slip| singles_out(&question, old, slip));
        is_telling.then_some(question)
    })
}

fn singles_out(question: &NumberQuestion, old: &Exercise, slip: Slip) -> bool {
    let answer = question.answer_with(slip);
    answer.as_ref() != Some(&question.wanted)
        && Slip::only_one(old.kind, |other| question.answer_with(other) == answer) == Some(slip)
}

fn made_up(old: &Exercise, random: &mut Random) -> Exercise {
    let mut whole = |low: i64, high: i64| Num::from(low + random.below((high - low + 1) as usize) as i64);
    let neuron = Neuron { w: vec![whole(1, 2), whole(-2, 2)], b: whole(-4, 2) };
    let x = vec![whole(1, 3), whole(0, 3)];
    // Where η is 1 the learner may not have met it yet.
    let eta =
        if old.eta == Num::ONE { old.eta } else { [Num::exact(5, 1), Num::exact(1, 1), Num::from(2)][random.below(3)] };
    Exercise { kind: old.kind, neuron, x, y: random.below(2) as u8, eta }
}

/// The exercise as a run to draw, with one point of the other class for company.
pub fn as_experiment(exercise: &Exercise) -> Option<Experiment> {
    let company = Sample { x: vec![Num::from(-1), Num::from(-1)], y: 1 - exercise.y };
    let points = [Sample { x: exercise.x.clone(), y: exercise.y }, company];
    let settings = Settings {
        model: Some(exercise.kind),
        eta: Some(exercise.eta),
        init: Some(exercise.neuron.parameters().collect()),
        ..Settings::default()
    };
    Experiment::open(Source::points(Dataset::from_samples(Dataset::default_names(2), points)), settings).ok()
}
