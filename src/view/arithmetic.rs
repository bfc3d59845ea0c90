//! The formulas with one step's numbers filled in.

use super::{Detail, output_symbol};
use crate::learning::model::Model;
use crate::learning::neuron::Neuron;
use crate::learning::number::Num;
use crate::learning::setup::{Kind, Setup};
use crate::learning::trainer::{Seen, Step};
use crate::text::line::{Line, Tone};
use crate::text::numbers::{equals, factor, probability, show, vector};
use crate::text::{Lang, Locale};
use crate::tr;

/// How much of a step has been shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shown {
    Sample,
    Verdict,
    Update,
}

/// "z = 1×1 + 0×1 - 3 = -2", with at most `most` products written out.
pub fn score_formula(neuron: &Neuron<Num>, x: &[Num], z: Num, most: usize) -> String {
    let signed = |value: Num| format!(" {} {}", if value < Num::ZERO { '-' } else { '+' }, show(value.abs()));
    let mut formula = String::from("z = ");
    for (index, (&w, &x)) in neuron.w.iter().zip(x).take(most).enumerate() {
        formula += &format!("{}×{}", if index == 0 { show(w) } else { signed(w) }, factor(x));
    }
    if x.len() > most {
        formula += if most == 0 { "w·x" } else { " + ..." };
    }
    let sign = equals(neuron.parameters().chain(x.iter().copied()).chain([z]));
    format!("{formula}{} {sign} {}", signed(neuron.b), show(z))
}

/// "1×(1-0)"
pub fn push_formula(eta: Num, (y, output): (Num, Num)) -> String {
    format!("{}×({}-{})", show(eta), show(y), factor(output))
}

/// "= 0.5", "≈ 0.731" or "> 0.999".
pub fn probability_with_sign(p: Num, z: Num) -> String {
    let shown = probability(p, z);
    match shown.split_at(1) {
        (sign @ ("<" | ">"), rest) => format!("{sign} {rest}"),
        _ => format!("{} {shown}", equals([p])),
    }
}

/// Whether the update gets a line for w and another for b. It is the same for every step of a run.
pub fn needs_three_lines(kind: Kind, whole_numbers: bool, features: usize, width: usize) -> bool {
    kind != Kind::Perceptron || !whole_numbers || features > 2 || width < 72
}

pub struct Arithmetic<'a> {
    pub step: &'a Step,
    pub kind: Kind,
    pub three_lines: bool,
    pub hidden: &'a [Detail],
    pub width: usize,
    pub locale: Locale,
}

impl Arithmetic<'_> {
    pub fn lines(&self, shown: Shown) -> Vec<Line> {
        let Some(seen) = &self.step.seen else { return self.batch(shown) };
        if shown == Shown::Sample {
            let sample =
                |most| tr!(self.locale.lang, "x = {}, y = {}", "x = {}，y = {}", vector(&seen.x, most), seen.y);
            let lead = self.locale.lang.pick("Next sample: ", "下一个样本：");
            return vec![self.fitting(|most| Line::plain(lead).and(sample(most), Tone::Strong))];
        }
        let verdict = self.fitting(|most| self.verdict(seen, most));
        [verdict].into_iter().chain((shown == Shown::Update).then(|| self.update(seen)).into_iter().flatten()).collect()
    }

    /// The fullest form that fits the width.
    fn fitting(&self, line: impl Fn(usize) -> Line) -> Line {
        let mut forms = (1..=8).rev().map(|most| line(most).spelt(self.locale));
        forms.find(|line| line.width() <= self.width).unwrap_or_else(|| line(0))
    }

    fn verdict(&self, seen: &Seen, most: usize) -> Line {
        let (lang, y) = (self.locale.lang, seen.y);
        let neuron = Neuron::from_parameters(&self.step.before.output_parameters());
        let score = score_formula(&neuron, &self.output_inputs(seen), seen.z, most);
        if self.kind != Kind::Perceptron {
            let p = format!("p = σ(z) {}", probability_with_sign(seen.output, seen.z));
            return Line::plain(format!("{score}   ")).and(p, Tone::Strong).and(format!("; y = {y}"), Tone::Plain);
        }
        let (side, output) = (if seen.z < Num::ZERO { "z < 0" } else { "z ≥ 0" }, seen.output);
        let (judgement, tone) = match (seen.is_mistake(), y) {
            (false, _) => (lang.pick("right", "分对了"), Tone::Good),
            (true, 1) => (lang.pick("too low", "低了"), Tone::Bad),
            (true, _) => (lang.pick("too high", "高了"), Tone::Bad),
        };
        let reading = match self.width < 72 {
            true => format!("ŷ = {output}; y = {y}: "),
            false => tr!(lang, "{side}, so ŷ = {output}; y = {y}: ", "{side}，所以 ŷ = {output}；y = {y}："),
        };
        Line::plain(format!("{score}   {reading}")).and(judgement, tone)
    }

    /// What the answering unit was given: x, or the hidden units' outputs.
    fn output_inputs(&self, seen: &Seen) -> Vec<Num> {
        match &self.step.before {
            Model::Network(network) => {
                network.h(&seen.x.iter().map(|x| x.float()).collect::<Vec<_>>()).map(Num::Float).collect()
            }
            _ => seen.x.clone(),
        }
    }

    fn neurons(&self) -> [Neuron<Num>; 2] {
        [&self.step.before, &self.step.after].map(|model| Neuron::from_parameters(&model.output_parameters()))
    }

    fn update(&self, seen: &Seen) -> Vec<Line> {
        let ([before, after], x) = (self.neurons(), self.output_inputs(seen));
        // A p that rounds to 1 would make a real push read as none.
        let push = match self.kind != Kind::Perceptron && show(seen.output) == "1" {
            true => format!("{}×{}", show(self.step.eta), factor(seen.error())),
            false => push_formula(self.step.eta, (seen.y.into(), seen.output)),
        };
        let push = push.strip_prefix("1×").filter(|_| self.hidden.contains(&Detail::Eta)).unwrap_or(&push);
        let sign = equals(before.parameters().chain(after.parameters()).chain(x.iter().copied()).chain([seen.output]));
        let tone = if before == after { Tone::Plain } else { Tone::Strong };
        let bias = Line::plain(format!("b = {} + {push} {sign} ", show(before.b))).and(show(after.b), tone);
        let weights = |most: usize| {
            let formula = match most {
                0 => format!("w + {push}×x"),
                _ => format!("{} + {push}×{}", vector(&before.w, most), vector(&x, most)),
            };
            Line::plain(format!("w = {formula} {sign} ")).and(vector(&after.w, most.max(2)), tone)
        };
        if !self.three_lines {
            return vec![self.fitting(|most| weights(most).and("    ", Tone::Plain).then(&bias))];
        }
        let rest = self.locale.lang.pick("   (output unit)", "  （输出神经元）");
        vec![self.fitting(weights), bias.and(if self.kind == Kind::Network { rest } else { "" }, Tone::Plain)]
    }

    fn batch(&self, shown: Shown) -> Vec<Line> {
        let ([before, after], eta, lang) = (self.neurons(), self.step.eta, self.locale.lang);
        let slope: Vec<Num> = before.parameters().zip(after.parameters()).map(|(old, new)| (old - new) / eta).collect();
        let (slope_w, slope_b) = (&slope[..before.w.len()], slope[before.w.len()]);
        let gradient = |most: usize| {
            let (w, b) = (vector(slope_w, most.max(1)), show(slope_b));
            Line::plain(tr!(
                lang,
                "∇L over all samples ≈ {w} for w, {b} for b",
                "全部样本的 ∇L：对 w ≈ {w}，对 b ≈ {b}"
            ))
        };
        let weights = |most: usize| {
            let most = most.max(1);
            let slope = if let [only] = slope_w { factor(*only) } else { vector(slope_w, most) };
            Line::plain(format!("w = {} - {}×{slope} ≈ ", vector(&before.w, most), show(eta)))
                .and(vector(&after.w, most), Tone::Strong)
        };
        let bias = Line::plain(format!("b = {} - {}×{} ≈ ", show(before.b), show(eta), factor(slope_b)))
            .and(show(after.b), Tone::Strong);
        let mut lines = vec![self.fitting(gradient), self.fitting(weights), bias];
        lines.truncate(if shown == Shown::Update { 3 } else { 1 });
        lines
    }
}

/// The formulas in letters, for before the first step.
pub fn in_letters(setup: &Setup, learning: bool, lang: Lang) -> Vec<Line> {
    let kind = setup.kind;
    let output = output_symbol(kind);
    let activation = if kind == Kind::Perceptron {
        lang.pick("ŷ = 1 if z ≥ 0, else 0", "z ≥ 0 时 ŷ = 1，否则为 0")
    } else {
        "p = σ(z)"
    };
    let x = if kind == Kind::Network { "h" } else { "x" };
    let mut lines = vec![Line::plain(format!("z = w·{x} + b    {activation}"))];
    let rule = match setup.full_batch {
        true => "w ← w - η∇L    b ← b - η∇L".to_owned(),
        false => format!("w ← w + η(y-{output}){x}    b ← b + η(y-{output})"),
    };
    lines.extend(learning.then(|| Line::plain(rule)));
    lines
}
