//! The weight table: a row for each step, with the weights as they are after it.

use super::arithmetic::Shown;
use super::{Detail, output_symbol};
use crate::learning::history::measured_samples;
use crate::learning::model::Model;
use crate::learning::number::Num;
use crate::learning::run::Run;
use crate::learning::setup::Kind;
use crate::learning::trainer::{Seen, Step};
use crate::text::Locale;
use crate::text::line::{Line, Tone};
use crate::text::numbers::{fit, probability};
use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Step,
    Epoch,
    X(usize),
    /// Stands for the features that have no room.
    More,
    Y,
    Z,
    Output,
    Error,
    Loss,
    Weight(usize),
    Bias,
}

/// A feature's heading: its name if that is short, or else a symbol that no name can be mistaken for.
pub fn input_symbol(names: &[String], index: usize) -> String {
    let speaks_of_x =
        |name: &String| name.split('x').skip(1).any(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    match &names[index] {
        name if name.len() <= 5 && speaks_of_x(name) => name.clone(),
        _ => format!("{}{}", if names.iter().any(speaks_of_x) { 'f' } else { 'x' }, index + 1),
    }
}

pub struct Table<'a> {
    run: &'a Run,
    locale: Locale,
    columns: Vec<(Column, usize)>,
}

impl<'a> Table<'a> {
    /// Takes as many features as fit, and gives up the epoch and the error for them if it must.
    pub fn new(run: &'a Run, hidden: &[Detail], width: usize, locale: Locale) -> Table<'a> {
        let (features, weights) = (run.data().features(), run.now().model.output_parameters().len() - 1);
        let output = if run.setup().kind == Kind::Perceptron { 4 } else { 7 };
        let lay_out = |(most, full, narrow): (usize, bool, usize)| {
            let cut = |count: usize| (count > most).then_some((Column::More, 3));
            let mut columns = vec![(Column::Step, 7 - narrow)];
            if run.setup().full_batch {
                columns.push((Column::Loss, 10));
            } else {
                columns.extend((full && !hidden.contains(&Detail::Epoch)).then_some((Column::Epoch, 6)));
                columns.extend((0..features.min(most)).map(|index| (Column::X(index), 6)).chain(cut(features)));
                columns.extend([(Column::Y, 3 - narrow), (Column::Z, 8 - narrow), (Column::Output, output - narrow)]);
                columns.extend(full.then_some((Column::Error, output + 1)));
            }
            let room = |index| if index == 0 { 11 - narrow } else { 8 - narrow };
            columns
                .extend((0..weights.min(most)).map(|index| (Column::Weight(index), room(index))).chain(cut(weights)));
            columns.push((Column::Bias, 8 - narrow));
            columns
        };
        let counts = (1..=features.max(weights).min(width / 12)).rev();
        let mut layouts =
            counts.flat_map(|most| [(most, true, 0), (most, true, 1), (most, false, 0), (most, false, 1)]).map(lay_out);
        let fitting = layouts.find(|columns| columns.iter().map(|column| column.1).sum::<usize>() < width);
        Table { run, locale, columns: fitting.unwrap_or_else(|| lay_out((1, false, 1))) }
    }

    fn line(&self, marker: &str, cell: impl Fn(Column, usize) -> (String, Tone)) -> Line {
        let (mut line, mut edge) = (Line::plain(marker), 1);
        for &(column, width) in &self.columns {
            let (text, tone) = cell(column, width - 1);
            let text = self.locale.displayable(&text);
            edge += width;
            let start = edge.saturating_sub(text.width()).max(line.width() + usize::from(!text.is_empty()));
            line = line.padded(start).and(text, tone);
        }
        line
    }

    pub fn header(&self) -> Line {
        let (lang, output) = (self.locale.lang, output_symbol(self.run.setup().kind));
        self.line(" ", |column, _| {
            let name = match column {
                Column::Step if self.run.setup().full_batch => "epoch".to_owned(),
                Column::Step => lang.pick("step", "步").to_owned(),
                Column::Epoch => "epoch".to_owned(),
                Column::X(index) => input_symbol(&self.run.data().names, index),
                Column::More => "..".to_owned(),
                Column::Y => "y".to_owned(),
                Column::Z => "z".to_owned(),
                Column::Output => output.to_owned(),
                Column::Error => format!("y-{output}"),
                Column::Loss => lang.pick("loss", "损失").to_owned(),
                Column::Weight(0) => lang.pick("after: w1", "之后：w1").to_owned(),
                Column::Weight(index) => format!("w{}", index + 1),
                Column::Bias => "b".to_owned(),
            };
            (name, Tone::Faint)
        })
    }

    /// The last `count` rows up to step `last`, then the step that is half shown, if there is one.
    pub fn rows(&self, count: usize, last: u64, pending: Option<(&Step, Shown)>) -> Vec<Line> {
        let (run, lang) = (self.run, self.locale.lang);
        let first = (last + 1).saturating_sub(count as u64);
        let mut rows = Vec::new();
        if first == 0 {
            rows.push(self.weights_row("0", &run.origin().model));
        }
        for step in run.recall(first.max(1), last) {
            rows.push(self.step_row(&step, Shown::Update));
            let by_hand = run.changes().filter(|change| change.steps == step.number);
            rows.extend(by_hand.map(|change| self.weights_row(lang.pick("hand", "手动"), &change.model)));
        }
        rows.extend(pending.map(|(step, shown)| self.step_row(step, shown)));
        if let Some(current) = rows.last_mut().filter(|_| last == run.steps()) {
            current.0[0].0.replace_range(..1, ">");
        }
        rows.split_off(rows.len().saturating_sub(count))
    }

    /// The columns that describe the weights; `None` for the others.
    fn weight_cell(&self, column: Column, room: usize, model: &Model, parameters: &[Num]) -> Option<String> {
        let data = self.run.data();
        Some(match column {
            Column::Weight(index) => fit(parameters[index], room.min(7)),
            Column::Bias => fit(parameters[parameters.len() - 1], room),
            Column::Loss => {
                let samples = measured_samples(data);
                let estimate = if samples.len() < data.len() { "~" } else { "" };
                format!("{estimate}{}", fit(Num::Float(model.loss(data, samples)?), room - 1))
            }
            _ => return None,
        })
    }

    fn weights_row(&self, label: &str, model: &Model) -> Line {
        let parameters = model.output_parameters();
        self.line(" ", |column, room| match column {
            Column::Step => (label.to_owned(), Tone::Plain),
            _ => (self.weight_cell(column, room, model, &parameters).unwrap_or_default(), Tone::Plain),
        })
    }

    fn step_row(&self, step: &Step, shown: Shown) -> Line {
        let parameters = step.after.output_parameters();
        self.line(" ", |column, room| {
            let hidden = match column {
                Column::Z | Column::Output | Column::Error => shown == Shown::Sample,
                Column::Weight(_) | Column::Bias | Column::Loss => shown != Shown::Update,
                _ => false,
            };
            let text = match column {
                _ if hidden => Some("?".to_owned()),
                Column::Step => Some(step.number.to_string()),
                Column::Epoch => Some(step.epoch.to_string()),
                _ => self.weight_cell(column, room, &step.after, &parameters),
            };
            let text = text.or_else(|| Some(self.sample_cell(column, room, step.seen.as_ref()?)));
            let wrong = column == Column::Output && !hidden && step.seen.as_ref().is_some_and(Seen::is_mistake);
            (text.unwrap_or_default(), if wrong { Tone::Bad } else { Tone::Plain })
        })
    }

    fn sample_cell(&self, column: Column, room: usize, seen: &Seen) -> String {
        match column {
            Column::X(index) => fit(seen.x[index], room),
            Column::Y => seen.y.to_string(),
            Column::Z => fit(seen.z, room),
            Column::Output if seen.output.is_exact() => seen.output.to_string(),
            Column::Output => Some(probability(seen.output, seen.z))
                .filter(|p| p.starts_with(['<', '>']) || p.len() <= room)
                .unwrap_or_else(|| fit(seen.output, room)),
            Column::Error => fit(seen.error(), room),
            _ => String::new(),
        }
    }
}
