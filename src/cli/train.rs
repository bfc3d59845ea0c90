//! `train`: a whole run without a screen.

use super::args;
use super::context::Context;
use super::failure::Failure;
use super::output::{say, warn_of};
use crate::data::error::DataError;
use crate::data::experiment::Experiment;
use crate::data::limits::Limits;
use crate::data::problem::Source;
use crate::data::settings::{Settings, shell_word};
use crate::learning::dataset::Dataset;
use crate::learning::model::Model;
use crate::learning::neuron::Neuron;
use crate::learning::number::Num;
use crate::learning::run::Run;
use crate::learning::setup::Kind;
use crate::learning::trainer::Outcome;
use crate::picture::{self, Cache, Scene, View};
use crate::text::numbers::{fit, show_float};
use crate::text::{Lang, Locale, Message, width};
use crate::{export, msg, t};
use clap::ArgMatches;
use indicatif::{ProgressBar, ProgressStyle};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::time::{Duration, Instant};

/// Work shorter than this shows no progress bar.
const NOTICEABLE: Duration = Duration::from_millis(300);
const COLUMNS: usize = 80;
const WEIGHTS_LISTED: usize = 10;

/// The experiment that a command line asks for, within the account's limits.
pub fn open(context: &Context, args: &ArgMatches) -> Result<Experiment, DataError> {
    let limits = if context.restricted { Limits::SHARED_ACCOUNT } else { Limits::USUAL };
    let settings = Settings { limits, ..args::settings(args)? };
    // Before reading, so that a bad option is not reported only after a long wait.
    settings.check()?;
    Experiment::open(Source::open(settings.data())?, settings)
}

pub fn notes(experiment: &Experiment) -> impl Iterator<Item = Message> {
    experiment.problem.notes.iter().map(|note| note.clone().into())
}

pub fn run(context: &Context, args: &ArgMatches) -> Result<(), Failure> {
    let mut experiment = open(context, args)?;
    let format = args::text(args, "format");
    if format == "text" {
        train(&mut experiment.run, true, |_, _| Ok(()))?;
        return Ok(say(context.locale, text(&experiment, context))?);
    }
    notes(&experiment).for_each(|note| warn_of(context.locale, note));
    let mut out = BufWriter::new(io::stdout().lock());
    if format == "csv" {
        export::write_trace_header(&mut out, &experiment.run)?;
        let beside_rows = io::stdout().is_terminal();
        train(&mut experiment.run, !beside_rows, |run, first| export::write_trace_rows(&mut out, run, first))?;
    } else {
        train(&mut experiment.run, true, |_, _| Ok(()))?;
        writeln!(out, "{}", json(&experiment))?;
    }
    if fell_back_to_floats(&experiment) {
        warn_of(context.locale, msg!("train-floats"));
    }
    Ok(out.flush()?)
}

/// Runs to the end in slices, telling `after_slice` the first step of each.
fn train(run: &mut Run, show_bar: bool, mut after_slice: impl FnMut(&Run, u64) -> io::Result<()>) -> io::Result<()> {
    let started = Instant::now();
    let slice = (1_000_000 / run.trainer.step_cost()).max(1);
    let show_bar = show_bar && io::stderr().is_terminal();
    let mut bar = None;
    while !run.is_over() {
        let first = run.steps() + 1;
        run.advance(slice);
        after_slice(run, first)?;
        if show_bar && bar.is_none() && started.elapsed() > NOTICEABLE {
            let style = ProgressStyle::with_template("[{bar:40}] epoch {msg}")
                .expect("the template is fixed")
                .progress_chars("=> ");
            bar = Some(ProgressBar::new(run.trainer.step_limit()).with_style(style));
        }
        if let Some(bar) = &bar {
            bar.set_message(format!("{}/{}", run.epoch(), run.setup().epochs));
            bar.set_position(run.steps());
        }
    }
    bar.inspect(ProgressBar::finish_and_clear);
    Ok(())
}

fn json(experiment: &Experiment) -> String {
    let run = &experiment.run;
    let now = run.now();
    let outcome = match now.outcome {
        Some(Outcome::Converged) => "converged",
        Some(Outcome::Cycle { .. }) => "cycle",
        Some(Outcome::Diverged) => "diverged",
        Some(Outcome::EpochLimit) | None => "epoch-limit",
    };
    // Written by hand, because a JSON library would put exact decimals through a float.
    let unit = |parameters: &[Num]| {
        let neuron = Neuron::from_parameters(parameters);
        format!(
            r#""weights":[{}],"bias":{}"#,
            neuron.w.iter().map(Num::to_string).collect::<Vec<_>>().join(","),
            neuron.b
        )
    };
    let mut fields = vec![
        format!(r#""outcome":"{outcome}","arithmetic":"{}""#, if now.model.is_exact() { "exact" } else { "float" }),
        format!(
            r#""samples":{},"epochs":{},"steps":{},"updates":{}"#,
            run.data().len(),
            run.epoch(),
            now.steps,
            now.updates
        ),
        unit(&now.model.output_parameters()),
        format!(r#""wrong":{}"#, run.wrong()),
    ];
    fields.extend(run.loss().map(|loss| format!(r#""loss":{}"#, serde_json::Value::from(loss))));
    if let Model::Network(network) = &now.model {
        let hidden =
            network.hidden.iter().map(|h| format!("{{{}}}", unit(&h.parameters().map(Num::Float).collect::<Vec<_>>())));
        fields.push(format!(r#""hidden":[{}]"#, hidden.collect::<Vec<_>>().join(",")));
    }
    fields.extend(
        experiment.held_out_wrong().map(|(wrong, of)| format!(r#""holdout":{{"samples":{of},"wrong":{wrong}}}"#)),
    );
    format!("{{{}}}", fields.join(","))
}

fn fell_back_to_floats(experiment: &Experiment) -> bool {
    experiment.kind() == Kind::Perceptron && !experiment.run.now().model.is_exact()
}

fn text(experiment: &Experiment, context: &Context) -> Vec<String> {
    let run = &experiment.run;
    let lang = context.locale.lang;
    let mut sentences = vec![experiment.heading()];
    sentences.extend(notes(experiment).chain(experiment.outcome()));
    if fell_back_to_floats(experiment) {
        sentences.push(msg!("train-floats"));
    }
    let mut lines: Vec<String> = sentences.iter().map(|sentence| sentence.text(lang)).collect();
    lines.extend(weights(experiment, lang));
    if experiment.problem.features.is_standardized() {
        lines.push(t!(lang, "train-standardized"));
    }
    lines.push(t!(lang, "train-wrong", wrong = run.wrong(), of = run.data().len()));
    lines.extend(experiment.held_out_wrong().map(|(wrong, of)| t!(lang, "train-held-out", wrong, of)));
    lines.extend(run.loss().map(|loss| t!(lang, "train-loss", loss = show_float(loss))));
    lines.push(String::new());
    let cache = Cache::default();
    let figure = View::for_experiment(experiment)[0].figure(&Scene::at_rest(experiment, &cache), lang);
    lines.extend(picture::text_lines(&figure, 64, 17, Locale { utf8: true, ..context.locale }, context.glyphs));
    let advice = advice(experiment, lang);
    if !advice.is_empty() {
        lines.push(String::new());
        lines.extend(advice);
    }
    lines
}

fn weights(experiment: &Experiment, lang: Lang) -> Vec<String> {
    let model = &experiment.run.now().model;
    let output = Neuron::from_parameters(&model.output_parameters());
    let Model::Network(network) = model else { return unit_lines(&output, &experiment.run.data().names, lang) };
    let names: Vec<String> = (1..=network.hidden.len()).map(|number| format!("h{number}")).collect();
    let mut lines = Vec::new();
    for (name, unit) in names.iter().zip(&network.hidden) {
        let unit = Neuron::from_parameters(&unit.parameters().map(Num::Float).collect::<Vec<_>>());
        lines.push(format!("{name}: {}", in_one_line(&unit)));
    }
    if lines.iter().any(|line| line.len() > COLUMNS) {
        lines = vec![t!(lang, "train-hidden-left-out")];
    }
    lines.extend(unit_lines(&output, &names, lang));
    lines
}

fn in_one_line(unit: &Neuron<Num>) -> String {
    let w: Vec<String> = unit.w.iter().map(|&w| fit(w, 24)).collect();
    format!("w = ({}), b = {}", w.join(", "), fit(unit.b, 24))
}

/// One line if that fits, or else the largest weights by the `names` of their inputs.
fn unit_lines(unit: &Neuron<Num>, names: &[String], lang: Lang) -> Vec<String> {
    let line = in_one_line(unit);
    if line.len() <= COLUMNS {
        return vec![line];
    }
    let mut named: Vec<(String, Num)> =
        names.iter().map(|name| width::shortened(name, 40)).zip(unit.w.clone()).collect();
    let mut lines = Vec::new();
    if named.len() > WEIGHTS_LISTED {
        lines.push(t!(lang, "train-largest-weights", listed = WEIGHTS_LISTED, count = named.len()));
        named.sort_by(|a, b| b.1.float().abs().total_cmp(&a.1.float().abs()));
        named.truncate(WEIGHTS_LISTED);
    } else {
        lines.push(t!(lang, "train-weights"));
    }
    let widest = named.iter().map(|(name, _)| width::widest(name)).max().unwrap_or(0);
    lines.extend(named.iter().map(|(name, w)| format!("  {}  {}", width::padded(name, widest), fit(*w, 24))));
    lines.push(format!("b = {}", fit(unit.b, 24)));
    lines
}

/// What to try next. Where `diagnose` would help, its command is the last line.
fn advice(experiment: &Experiment, lang: Lang) -> Vec<String> {
    let Some(outcome) = experiment.run.now().outcome else { return Vec::new() };
    let mut data_only = experiment.settings.clone();
    data_only.clear_where(|setting| !setting.shapes_data());
    let diagnose = data_only.command_line("diagnose");
    match (outcome, experiment.kind()) {
        (Outcome::Converged, _) => Vec::new(),
        (Outcome::Diverged, _) => vec![t!(lang, "train-advice-diverged")],
        // A cycle proves that no line exists only for the numbers that were trained on.
        (Outcome::Cycle { .. }, _) if experiment.run.data().is_rounded() => {
            vec![t!(lang, "train-advice-rounded"), t!(lang, "train-advice-find-out"), diagnose]
        }
        (Outcome::Cycle { .. }, _) => {
            let remedy = match with_a_product(&experiment.problem.training.columns) {
                Some(features) => t!(lang, "train-advice-product", features),
                None => t!(lang, "train-advice-network"),
            };
            vec![t!(lang, "train-advice-no-line"), remedy, t!(lang, "train-advice-conflict"), diagnose]
        }
        (Outcome::EpochLimit, Kind::Perceptron) => {
            vec![t!(lang, "train-advice-limit"), t!(lang, "train-advice-find-out"), diagnose]
        }
        (Outcome::EpochLimit, _) if experiment.run.wrong() == 0 => Vec::new(),
        (Outcome::EpochLimit, Kind::Network) => vec![t!(lang, "train-advice-stuck")],
        (Outcome::EpochLimit, Kind::Logistic) => {
            vec![t!(lang, "train-advice-loss"), t!(lang, "train-advice-find-out"), diagnose]
        }
    }
}

/// A `--features` list of the columns and one product, unless it would be too long to read.
fn with_a_product(columns: &Dataset) -> Option<String> {
    let names = &columns.names;
    let list = shell_word(&format!("{},{}*{}", names.join(","), names[0], names[1 % names.len()]));
    if list.len() <= COLUMNS { Some(list) } else { None }
}
