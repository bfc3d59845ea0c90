//! The line that shows the present weights, which can be adjusted, and how the run stands.

use super::Detail;
use crate::data::experiment::Experiment;
use crate::learning::history::Mark;
use crate::learning::history::measured_samples;
use crate::learning::number::Num;
use crate::learning::run::Run;
use crate::learning::setup::Kind;
use crate::learning::trainer::Outcome;
use crate::text::line::{Line, Tone};
use crate::text::numbers::{show, show_float};
use crate::text::{Lang, Locale};
use crate::tr;

/// The name of parameter `index`; one past the last is η.
pub fn knob_name(run: &Run, index: usize) -> String {
    let (features, setup) = (run.data().features(), run.setup());
    let in_unit = |index: usize, inputs: usize| if index < inputs { format!("w{}", index + 1) } else { "b".to_owned() };
    let hidden = if setup.kind == Kind::Network { setup.hidden * (features + 1) } else { 0 };
    match index {
        _ if index == setup.parameter_count(features) => "η".to_owned(),
        _ if index < hidden => format!("h{}.{}", index / (features + 1) + 1, in_unit(index % (features + 1), features)),
        _ => in_unit(index - hidden, setup.parameter_count(features) - hidden - 1),
    }
}

/// The weights and bias, and η where there is learning.
pub fn knobs(experiment: &Experiment, hidden: &[Detail]) -> Vec<Num> {
    let now = experiment.run.now();
    now.model
        .parameters()
        .into_iter()
        .chain((experiment.looks.is_none() && !hidden.contains(&Detail::Eta)).then_some(now.eta))
        .collect()
}

fn standing(experiment: &Experiment, hidden: &[Detail], show_wrong: bool, lang: Lang) -> Vec<Line> {
    let (run, mut parts) = (&experiment.run, Vec::new());
    let (epoch, now) = (run.epoch(), run.now());
    if experiment.looks.is_none() && !hidden.contains(&Detail::Epoch) {
        parts.push(match now.outcome {
            None => Line::plain(format!("epoch {epoch}")),
            Some(Outcome::Converged) => {
                Line::new(tr!(lang, "converged, epoch {epoch}", "已收敛 epoch {epoch}"), Tone::Good)
            }
            Some(Outcome::Cycle { .. }) => {
                Line::new(tr!(lang, "cycle, epoch {epoch}", "陷入循环 epoch {epoch}"), Tone::Bad)
            }
            Some(Outcome::EpochLimit) => {
                Line::new(tr!(lang, "last epoch {epoch}", "到达上限 epoch {epoch}"), Tone::Strong)
            }
            Some(Outcome::Diverged) => {
                Line::new(tr!(lang, "diverged, epoch {epoch}", "已发散 epoch {epoch}"), Tone::Bad)
            }
        });
    }
    let estimate = if measured_samples(run.data()).len() < run.data().len() { "≈" } else { "" };
    match (experiment.kind(), experiment.looks) {
        (Kind::Perceptron, Some(_)) => {}
        (Kind::Perceptron, None) if experiment.problem.held_out.is_some() => {}
        (Kind::Perceptron, None) => parts.push(Line::plain(tr!(lang, "updates {}", "更新 {} 次", now.updates))),
        _ => {
            let loss = Mark::new(now).loss(run.data()).filter(|_| !hidden.contains(&Detail::Loss));
            parts.extend(
                loss.map(|loss| Line::plain(tr!(lang, "loss {estimate}{}", "损失 {estimate}{}", show_float(loss)))),
            );
        }
    }
    if show_wrong {
        parts.push(Line::plain(tr!(lang, "wrong {}/{}", "分错 {}/{}", run.wrong(), run.data().len())));
        let unseen = experiment.held_out_wrong();
        parts.extend(
            unseen.map(|(wrong, of)| Line::plain(tr!(lang, "unseen wrong {wrong}/{of}", "新点错 {wrong}/{of}"))),
        );
    }
    if experiment.kind() == Kind::Perceptron && !now.model.is_exact() {
        parts.push(Line::new(lang.pick("(floats)", "（浮点）"), Tone::Bad));
    }
    parts
}

/// The knobs on the left, as many round the selected one as fit, and the standing on the right.
pub fn line(
    experiment: &Experiment,
    hidden: &[Detail],
    selected: Option<usize>,
    show_wrong: bool,
    width: usize,
    locale: Locale,
) -> Line {
    let join =
        |parts: &[Line], gap| parts.iter().fold(Line::default(), |all, part| all.and(gap, Tone::Plain).then(part));
    let values = knobs(experiment, hidden);
    let knob = |index: usize| {
        let text = format!("{} {}", knob_name(&experiment.run, index), show(values[index]));
        match selected == Some(index) {
            true => Line::new(format!("<{text}>"), Tone::Selected),
            false => Line::plain(format!(" {text} ")),
        }
    };
    let chosen = selected.unwrap_or(0);
    let window = |count: usize| {
        let first = (chosen + 1).saturating_sub(count);
        let more = Line::plain(if count < values.len() { ".." } else { "" });
        join(&(first..first + count).map(knob).chain([more]).collect::<Vec<_>>(), "").spelt(locale)
    };
    let mut parts = standing(experiment, hidden, show_wrong, locale.lang);
    while parts.len() > 1 && join(&parts, "  ").width() + window(1).width() > width {
        parts.remove(parts.len().min(3) - 2);
    }
    let right = join(&parts, "  ").spelt(locale);
    let room = width.saturating_sub(right.width());
    let left = (1..=values.len().min(width / 5)).rev().map(window).find(|left| left.width() <= room);
    left.unwrap_or_else(|| window(1)).padded(room).then(&right)
}
