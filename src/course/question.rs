//! Judging typed numbers, naming the slip behind a wrong one, and making up a like problem.

use super::expression::Expression;
use super::scope::numbered;
use crate::data::experiment::Experiment;
use crate::data::problem::Source;
use crate::data::recipe::Recipe;
use crate::data::setting::Setting;
use crate::learning::dataset::{Dataset, Sample};
use crate::learning::neuron::Neuron;
use crate::learning::number::Num;
use crate::learning::random::{Purpose, Random};
use crate::learning::setup::Kind;
use crate::learning::slip::{Exercise, Slip, Working};
use crate::refuse;
use crate::text::numbers::equals;
use crate::text::{Words, quoted, typed};

/// A number in the next step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quantity {
    Score,
    Output,
    Error,
    Weight(usize),
    Bias,
}

impl Quantity {
    /// Recognises `next.z` and its kin.
    pub fn behind(expression: &Expression) -> Option<Quantity> {
        let Expression::Name(name) = expression else { return None };
        Some(match numbered(name.strip_prefix("next.")?) {
            ("z", None) => Quantity::Score,
            ("output", None) => Quantity::Output,
            ("error", None) => Quantity::Error,
            ("w", Some(number)) => Quantity::Weight(number.checked_sub(1)?),
            ("b", None) => Quantity::Bias,
            _ => return None,
        })
    }

    fn of(self, working: &Working) -> Num {
        match self {
            Quantity::Score => working.z,
            Quantity::Output => working.output,
            Quantity::Error => working.difference.0 - working.difference.1,
            Quantity::Weight(index) => working.after.w[index],
            Quantity::Bias => working.after.b,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Question {
    pub wanted: Vec<Num>,
    pub tolerance: Option<Num>,
    /// The step that the numbers come from, if they come from one.
    pub about: Option<(Exercise, Vec<Quantity>)>,
}

#[derive(Clone, Debug)]
pub struct Verdict {
    pub given: Vec<Num>,
    pub right: bool,
    pub slip: Option<Slip>,
}

impl Question {
    pub fn about_step(exercise: Exercise, quantities: Vec<Quantity>) -> Question {
        let working = exercise.work(None);
        let wanted = quantities.iter().map(|quantity| quantity.of(&working)).collect();
        Question { wanted, tolerance: None, about: Some((exercise, quantities)) }
    }

    /// An error means a typo, which is not an answer at all.
    pub fn judge(&self, text: &str) -> Result<Verdict, Words> {
        let (count, shown) = (self.wanted.len(), quoted(text.trim()));
        // "w1 = 3, b = -2" names its numbers, which is fine.
        let unnamed: Vec<&str> = text.split(',').map(|part| part.rsplit('=').next().unwrap_or(part)).collect();
        let given = match typed::numbers(&unnamed.join(",")) {
            Some(given) if given.len() == count => given,
            _ if count == 1 => {
                refuse!("{shown} is not one number. Type just the result.", "{shown} 不是一个数，请只输入计算结果。")
            }
            _ => refuse!(
                "{shown} is not {count} numbers with commas between. Try again.",
                "{shown} 不是用逗号隔开的 {count} 个数，请重新输入。"
            ),
        };
        let agrees = |values: &[Num]| given.iter().zip(values).all(|(&given, &value)| self.is_close(given, value));
        let right = agrees(&self.wanted);
        let explains = |slip| self.answer_with(slip).is_some_and(|answer| agrees(&answer));
        let slip =
            self.about.as_ref().filter(|_| !right).and_then(|(exercise, _)| Slip::only_one(exercise.kind, explains));
        Ok(Verdict { given, right, slip })
    }

    /// What someone who makes `slip` would answer.
    pub fn answer_with(&self, slip: Slip) -> Option<Vec<Num>> {
        self.about.as_ref().map(|(exercise, quantities)| answer_with(exercise, quantities, Some(slip)))
    }

    /// A short exact number must be met exactly, any other to two decimals or 1%.
    fn is_close(&self, given: Num, value: Num) -> bool {
        let slack = match self.tolerance {
            Some(tolerance) => tolerance,
            None if value.is_exact() && equals([value]) == "=" => Num::ZERO,
            None => Num::Float(value.float().abs().max(1.0) / 100.0),
        };
        (given - value).abs() <= slack
    }

    /// The same question on fresh small numbers, picked so that `slip` would show, and be named, again.
    pub fn like(&self, slip: Option<Slip>, seed: u64) -> Option<(Experiment, Question)> {
        let (old, asked) = self.about.as_ref()?;
        let quantities: Vec<Quantity> = asked.iter().copied().filter(|q| !matches!(q, Quantity::Weight(2..))).collect();
        let mut random = Random::new(seed, Purpose::Practice);
        let telling = |new: &Exercise| {
            let answer = |slip| answer_with(new, &quantities, slip);
            let shows = match slip {
                Some(_) => {
                    answer(slip) != answer(None)
                        && Slip::only_one(new.kind, |other| answer(Some(other)) == answer(slip)) == slip
                }
                None => new.work(None).after != new.neuron,
            };
            shows && new.x != old.x
        };
        let exercise = std::iter::repeat_with(|| made_up(old, &mut random)).take(2000).find(telling)?;
        Some((experiment_for(&exercise).ok()?, Question::about_step(exercise, quantities)))
    }
}

fn answer_with(exercise: &Exercise, quantities: &[Quantity], slip: Option<Slip>) -> Vec<Num> {
    let working = exercise.work(slip);
    quantities.iter().map(|quantity| quantity.of(&working)).collect()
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

/// The exercise as a run, with one point of the other class for company.
fn experiment_for(exercise: &Exercise) -> Result<Experiment, Words> {
    let company = Sample { x: vec![Num::from(-1), Num::from(-1)], y: 1 - exercise.y };
    let points = [Sample { x: exercise.x.clone(), y: exercise.y }, company];
    let mut recipe = Recipe::default();
    recipe.set(Setting::Model, if exercise.kind == Kind::Logistic { "logistic" } else { "perceptron" });
    recipe.set(Setting::Eta, exercise.eta.to_string());
    recipe.set(Setting::Init, exercise.neuron.parameters().map(|p| format!("{p} ")).collect::<String>());
    Experiment::new(Source::points(Dataset::from_samples(Dataset::default_names(2), points)), recipe)
}
