//! Asking about one step of one neuron, and naming the slip behind a wrong answer.

use super::dice::Dice;
use super::problem::{Form, Miss, NoAnswer, Part, Problem, formula};
use crate::learning::neuron::{Neuron, loss};
use crate::learning::number::Num;
use crate::learning::rule::{self, Rule};
use crate::learning::setup::{Kind, Setup};
use crate::learning::slip::{Exercise, Slip, Working};
use crate::msg;
use crate::text::numbers::{show, vector};
use crate::text::{Message, names, working};

/// A number in a step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quantity {
    Score,
    Output,
    Error,
    /// What the signed rule tests.
    YTimesZ,
    Loss,
    Weight(usize),
    Bias,
}

/// What a row of the weight table holds, for two features.
pub const WHOLE_STEP: [Quantity; 5] =
    [Quantity::Score, Quantity::Output, Quantity::Weight(0), Quantity::Weight(1), Quantity::Bias];

impl Quantity {
    pub fn symbol(self, kind: Kind) -> String {
        match self {
            Quantity::Score => "z".to_owned(),
            Quantity::Output => names::output_symbol(kind).to_owned(),
            Quantity::Error => format!("y-{}", names::output_symbol(kind)),
            Quantity::YTimesZ => "y×z".to_owned(),
            Quantity::Loss => "L".to_owned(),
            Quantity::Weight(index) => format!("w{}", index + 1),
            Quantity::Bias => "b".to_owned(),
        }
    }

    pub fn is_parameter(self) -> bool {
        matches!(self, Quantity::Weight(_) | Quantity::Bias)
    }

    fn of(self, exercise: &Exercise, working: &Working) -> Num {
        match self {
            Quantity::Score => working.z,
            Quantity::Output => working.output,
            Quantity::Error => working.difference.0 - working.difference.1,
            Quantity::YTimesZ => Rule::Signed.label(exercise.y) * working.z,
            Quantity::Loss => Num::Float(loss(working.z.float(), exercise.y)),
            Quantity::Weight(index) => working.after.w[index],
            Quantity::Bias => working.after.b,
        }
    }
}

pub fn symbols(asked: &[Quantity], kind: Kind) -> Vec<String> {
    asked.iter().map(|quantity| quantity.symbol(kind)).collect()
}

/// The numbers by the rule, or as someone who makes `slip` would give them.
pub fn answer(form: rule::Form, exercise: &Exercise, asked: &[Quantity], slip: Option<Slip>) -> Vec<Num> {
    let working = exercise.work(form, slip);
    asked.iter().map(|quantity| quantity.of(exercise, &working)).collect()
}

/// An exact number must be met exactly. Any other may be worked with two decimals throughout.
pub fn is_close(given: Num, wanted: Num) -> bool {
    if wanted.is_exact() { given == wanted } else { (given - wanted).abs() <= Num::exact(15, 3) }
}

/// The slip that gives this very answer. If it was made in some of the numbers only, their names come with it.
pub fn find_slip(
    form: rule::Form,
    exercise: &Exercise,
    asked: &[Quantity],
    given: &[Num],
    close: &dyn Fn(Num, Num) -> bool,
) -> Option<(Slip, Option<String>)> {
    let agrees_at = |places: &[usize], slip: Slip| {
        let slipped = answer(form, exercise, asked, Some(slip));
        places.iter().all(|&place| close(given[place], slipped[place]))
    };
    let everywhere: Vec<usize> = (0..asked.len()).collect();
    let whole: Vec<Slip> =
        Slip::possible_in(form, exercise.kind).filter(|&slip| agrees_at(&everywhere, slip)).collect();
    match whole[..] {
        [] => {}
        // On a tie these two are one and the same act, and the second says more.
        [slip] | [Slip::UpdateWhenRight, slip @ Slip::UpdateOnEveryTie] => return Some((slip, None)),
        _ => return None,
    }
    let right = answer(form, exercise, asked, None);
    let wrong: Vec<usize> = everywhere.into_iter().filter(|&place| !close(given[place], right[place])).collect();
    if wrong.is_empty() || !wrong.iter().all(|&place| asked[place].is_parameter()) {
        return None;
    }
    let can_be_partial = |slip| matches!(slip, Slip::EtaForgotten | Slip::SignReversed | Slip::XLeftOut);
    let slip = Slip::only_one(form, exercise.kind, |slip| can_be_partial(slip) && agrees_at(&wrong, slip))?;
    let names: Vec<String> = wrong.iter().map(|&place| asked[place].symbol(exercise.kind)).collect();
    Some((slip, Some(names.join(", "))))
}

/// "That looks like η forgotten, in b alone."
pub fn name_slip(rule: Rule, slip: Slip, only_in: Option<String>) -> Message {
    match only_in {
        Some(part) => msg!("answer-slip-in-part", slip = names::slip_by(rule, slip), part),
        None => msg!("answer-slip", slip = names::slip_by(rule, slip)),
    }
}

pub fn judge(form: rule::Form, exercise: &Exercise, asked: &[Quantity], given: &[Num]) -> Option<Miss> {
    let mut miss = Miss::find(&symbols(asked, exercise.kind), given, &answer(form, exercise, asked, None), is_close)?;
    if let Some((slip, only_in)) = find_slip(form, exercise, asked, given, &is_close) {
        miss.slip = Some(slip);
        miss.advice.push(name_slip(form.rule, slip, only_in));
    }
    Some(miss)
}

/// A line for each number that is asked.
pub fn worked(form: rule::Form, exercise: &Exercise, asked: &[Quantity]) -> Vec<Message> {
    let lines = working::worked(form, exercise);
    let working = exercise.work(form, None);
    let rounded = |value: Num| show(Num::rounded(value.float(), 2));
    let line = |&quantity: &Quantity| {
        let value = quantity.of(exercise, &working);
        let p = rounded(working.output);
        match quantity {
            Quantity::Score => formula(lines[0].clone()),
            Quantity::Output if exercise.kind != Kind::Perceptron => formula(lines[1].clone()),
            Quantity::YTimesZ => formula(lines[1].clone()),
            Quantity::Output if form.rule == Rule::Signed => formula(format!("ŷ = sign(z) = {value}")),
            Quantity::Output if form.rule == Rule::Strict && working.z == Num::ZERO => msg!("working-tie-strict"),
            Quantity::Output if working.z == Num::ZERO => msg!("working-tie"),
            Quantity::Output if working.z > Num::ZERO => msg!("working-above"),
            Quantity::Output => msg!("working-below"),
            Quantity::Error => formula(format!("{} = {}", quantity.symbol(exercise.kind), show(value))),
            Quantity::Loss if exercise.y == 1 => msg!("working-loss-of-1", p, loss = rounded(value)),
            Quantity::Loss => msg!("working-loss-of-0", p, loss = rounded(value)),
            Quantity::Weight(index) => formula(lines[2 + index].clone()),
            Quantity::Bias if !form.has_bias => formula("b = 0".to_owned()),
            Quantity::Bias => formula(lines[2 + exercise.x.len()].clone()),
        }
    };
    asked.iter().map(line).collect()
}

/// A perceptron with η = 1 whose bias makes the score `z`. `None` if that bias would be 0, or too large for a pencil.
pub fn with_score(w: Vec<Num>, x: Vec<Num>, z: Num, y: u8) -> Option<Exercise> {
    let b = z - Neuron { w: w.clone(), b: Num::ZERO }.score(&x, Num::ONE);
    if b == Num::ZERO || b.abs() > Num::from(12) {
        return None;
    }
    Some(Exercise { kind: Kind::Perceptron, neuron: Neuron { w, b }, x, y, eta: Num::ONE })
}

/// Two features that differ, so that a mix-up shows.
pub fn small_step(dice: &mut Dice, z: Num, y: u8) -> Exercise {
    dice.until(|dice| {
        let x = vec![dice.number(1..=3), dice.number(1..=3)];
        if x[0] == x[1] {
            return None;
        }
        with_score(vec![dice.signed(3), dice.signed(3)], x, z, y)
    })
}

/// The same without a bias.
pub fn small_step_through_origin(dice: &mut Dice, z: Num, y: u8) -> Exercise {
    dice.until(|dice| {
        let x = vec![dice.number(1..=3), dice.number(1..=3)];
        let neuron = Neuron { w: vec![dice.signed(3), dice.signed(3)], b: Num::ZERO };
        if x[0] == x[1] || neuron.score(&x, Num::ZERO) != z {
            return None;
        }
        Some(Exercise { kind: Kind::Perceptron, neuron, x, y, eta: Num::ONE })
    })
}

pub struct StepProblem {
    pub form: rule::Form,
    pub exercise: Exercise,
    /// What each part asks for.
    pub asked: Vec<Vec<Quantity>>,
    /// False before η has been taught.
    pub shows_eta: bool,
}

impl StepProblem {
    fn has_update(&self) -> bool {
        self.asked.concat().into_iter().any(|quantity| quantity.is_parameter() || quantity == Quantity::Error)
    }
}

impl Problem for StepProblem {
    fn statement(&self) -> Vec<Message> {
        let Exercise { kind, neuron, x, y, eta } = &self.exercise;
        let w = vector(&neuron.w, x.len());
        let b = show(neuron.b);
        let x = vector(x, x.len());
        let label = names::label(self.form.rule, *y);
        let mut lines = if self.form != rule::Form::CHAPTER {
            let model = names::model_in_form(*kind, self.form);
            let bias = if self.form.has_bias { format!(", b = {b}") } else { String::new() };
            let values = format!("w = {w}{bias}, η = {}", show(*eta));
            vec![msg!("problem-model", model, values), msg!("problem-labelled-sample", x, y = label)]
        } else if !self.has_update() {
            vec![msg!("problem-neuron", w, b), msg!("problem-sample", x)]
        } else if self.shows_eta {
            vec![msg!("problem-neuron-and-eta", w, b, eta = show(*eta)), msg!("problem-labelled-sample", x, y = *y)]
        } else {
            vec![msg!("problem-neuron", w, b), msg!("problem-labelled-sample", x, y = *y)]
        };
        if *kind == Kind::Logistic {
            lines.push(msg!("problem-sigmoids"));
        }
        if self.asked.concat().contains(&Quantity::Loss) {
            lines.push(msg!("problem-logarithms"));
        }
        lines
    }

    fn part(&self, earlier: &[Vec<Num>]) -> Option<Part> {
        let asked = self.asked.get(earlier.len())?;
        let prompt = if asked.contains(&Quantity::Loss) {
            msg!("problem-ask-loss")
        } else if asked[0].is_parameter() {
            msg!("problem-ask-update")
        } else if self.has_update() {
            msg!("problem-ask-step")
        } else {
            msg!("problem-ask-score")
        };
        Some(Part { prompt, names: symbols(asked, self.exercise.kind), form: Form::Numbers })
    }

    fn judge(&self, earlier: &[Vec<Num>], given: &[Num]) -> Result<Option<Miss>, NoAnswer> {
        Ok(judge(self.form, &self.exercise, &self.asked[earlier.len()], given))
    }

    fn key(&self) -> Vec<Vec<Num>> {
        let rounded = |value: Num| if value.is_exact() { value } else { Num::rounded(value.float(), 2) };
        self.asked
            .iter()
            .map(|asked| answer(self.form, &self.exercise, asked, None).into_iter().map(rounded).collect())
            .collect()
    }

    fn hint(&self) -> Message {
        if self.form != rule::Form::CHAPTER {
            let rule::Form { rule, has_bias } = self.form;
            let setup = Setup { kind: self.exercise.kind, rule, has_bias, ..Setup::default() };
            let formulas = working::in_letters(&setup, self.has_update()).into_iter();
            formulas.reduce(|first, second| msg!("rule-two-formulas", first, second)).expect("there is always a score")
        } else if self.exercise.kind == Kind::Logistic {
            msg!("hint-descent")
        } else if !self.has_update() {
            msg!("hint-score")
        } else if self.shows_eta {
            msg!("hint-update")
        } else {
            msg!("hint-update-without-eta")
        }
    }

    fn working(&self, part: usize) -> Vec<Message> {
        worked(self.form, &self.exercise, &self.asked[part])
    }
}
