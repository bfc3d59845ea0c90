//! `train`: a whole run without a screen.

use super::context::Context;
use super::{args, say, warn};
use crate::data::experiment::Experiment;
use crate::data::problem::Source;
use crate::data::recipe::{Recipe, shell_word};
use crate::data::setting::Setting;
use crate::learning::model::Model;
use crate::learning::neuron::Neuron;
use crate::learning::number::Num;
use crate::learning::run::Run;
use crate::learning::setup::Kind;
use crate::learning::trainer::Outcome;
use crate::text::line::texts;
use crate::text::numbers::{fit, show_float};
use crate::text::{Lang, Words};
use crate::view::{self, Bins, Easel, Subject, View, summary};
use crate::{export, tr};
use anyhow::Result;
use clap::ArgMatches;
use indicatif::{ProgressBar, ProgressStyle};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::time::{Duration, Instant};

/// Work shorter than this shows no progress bar.
const NOTICEABLE: Duration = Duration::from_millis(300);

/// Checks what it can before reading, so that a bad option is not reported only after a long wait.
pub fn prepare(recipe: Recipe) -> Result<Experiment, Words> {
    recipe.settings()?.check()?;
    Experiment::new(Source::open(recipe.data())?, recipe)
}

pub fn run(context: &Context, args: &ArgMatches) -> Result<()> {
    let (mut experiment, locale, format) = (prepare(args::recipe(args))?, context.locale, args::text(args, "format"));
    if format != "text" {
        experiment.problem.notes.iter().for_each(|note| warn(locale, note.get(locale.lang)));
    }
    let mut out = BufWriter::new(io::stdout().lock());
    if format == "csv" {
        export::write_trace_header(&mut out, &experiment.run)?;
        let beside_rows = io::stdout().is_terminal();
        train(&mut experiment.run, !beside_rows, |run, first| export::write_trace_rows(&mut out, run, first))?;
    } else {
        train(&mut experiment.run, true, |_, _| Ok(()))?;
    }
    match format {
        "text" => say(locale, text(&experiment, context))?,
        "json" => writeln!(out, "{}", json(&experiment))?,
        _ => {}
    }
    if format != "text" && !experiment.run.now().model.is_exact() && experiment.kind() == Kind::Perceptron {
        warn(locale, &float_note(locale.lang));
    }
    Ok(out.flush()?)
}

/// Runs to the end in slices, telling `after_slice` the first step of each.
fn train(run: &mut Run, show_bar: bool, mut after_slice: impl FnMut(&Run, u64) -> io::Result<()>) -> Result<()> {
    let (started, slice) = (Instant::now(), (1_000_000 / run.trainer.step_cost()).max(1));
    let (show_bar, mut bar) = (show_bar && io::stderr().is_terminal(), None);
    while !run.is_over() {
        let first = run.steps() + 1;
        run.advance(slice);
        after_slice(run, first)?;
        if show_bar && bar.is_none() && started.elapsed() > NOTICEABLE {
            let style = ProgressStyle::with_template("[{bar:40}] epoch {msg}")?.progress_chars("=> ");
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
    let (run, now) = (&experiment.run, experiment.run.now());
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

fn float_note(lang: Lang) -> String {
    tr!(
        lang,
        "These numbers have too many digits for exact arithmetic, so floats were used.",
        "这些数的位数太多，无法精确计算，已改用浮点数。"
    )
}

fn text(experiment: &Experiment, context: &Context) -> Vec<String> {
    let (run, lang) = (&experiment.run, context.locale.lang);
    let mut lines = vec![summary::heading(experiment, lang)];
    lines.extend(
        experiment.problem.notes.iter().chain(&summary::outcome(experiment)).map(|note| note.get(lang).to_owned()),
    );
    lines.extend((experiment.kind() == Kind::Perceptron && !run.now().model.is_exact()).then(|| float_note(lang)));
    let unit = |parameters: &[Num]| {
        let neuron = Neuron::from_parameters(parameters);
        format!(
            "w = ({}), b = {}",
            neuron.w.iter().map(|&w| fit(w, 24)).collect::<Vec<_>>().join(", "),
            fit(neuron.b, 24)
        )
    };
    if let Model::Network(network) = &run.now().model {
        let hidden = network.hidden.iter().map(|hidden| unit(&hidden.parameters().map(Num::Float).collect::<Vec<_>>()));
        lines.extend(hidden.enumerate().map(|(index, weights)| format!("h{}: {weights}", index + 1)));
    }
    let standardized = if experiment.problem.features.is_standardized() {
        lang.pick(" (on standardised features)", "（对应标准化后的特征）")
    } else {
        ""
    };
    lines.push(unit(&run.now().model.output_parameters()) + standardized);
    let mut score = tr!(lang, "Wrong: {} of {}.", "分错 {} 个，共 {} 个。", run.wrong(), run.data().len());
    score.extend(
        experiment
            .held_out_wrong()
            .map(|(wrong, of)| tr!(lang, " Held out: {wrong} of {of} wrong.", "留出的 {of} 个里分错 {wrong} 个。")),
    );
    score.extend(run.loss().map(|loss| tr!(lang, " Mean loss: {}.", "平均损失 {}。", show_float(loss))));
    lines.extend([score, String::new()]);
    let easel = Easel { width: 64, height: 17, locale: context.locale, glyphs: context.glyphs };
    let picture = view::draw(View::Plot, &Subject::at_rest(experiment, &Bins::default()), easel);
    lines.extend(texts(&picture.lines, crate::text::Locale { utf8: true, ..context.locale }));
    lines.extend(advice(experiment, lang).into_iter().flat_map(|advice| [String::new(), advice]));
    lines
}

fn advice(experiment: &Experiment, lang: Lang) -> Option<String> {
    let mut data_only = experiment.recipe.clone();
    data_only.clear(|setting: Setting| !setting.shapes_data());
    let diagnose = data_only.command_line().replacen(" train ", " diagnose ", 1);
    let names = &experiment.problem.training.columns.names;
    let (first, second) = (&names[0], &names[1 % names.len()]);
    let product = format!("--features {}", shell_word(&format!("{},{first}*{second}", names.join(","))));
    Some(match (experiment.run.now().outcome?, experiment.kind()) {
        (Outcome::Diverged, _) => {
            tr!(lang, "Try a smaller --eta, or --standardize.", "可以试试更小的 --eta，或加上 --standardize。")
        }
        (Outcome::Cycle { .. }, _) => tr!(
            lang,
            "No line separates this data. Try a product such as {product}, or --model network. To see which samples conflict: {diagnose}",
            "没有直线能分开这份数据。可以试试乘积特征（如 {product}）或 --model network。查看哪些样本冲突：{diagnose}"
        ),
        (Outcome::EpochLimit, Kind::Perceptron) => tr!(
            lang,
            "If a line exists, try more --epochs or --standardize; if not, try --model logistic. To find out: {diagnose}",
            "如果线性可分，可以加大 --epochs 或加上 --standardize；如果不可分，可以试试 --model logistic。判断方法：{diagnose}"
        ),
        (Outcome::EpochLimit, Kind::Network) if experiment.run.wrong() > 0 => {
            tr!(
                lang,
                "Some starts get stuck. Try another --seed, more --hidden units or --standardize.",
                "有些起点会卡住。可以换一个 --seed、加大 --hidden，或加上 --standardize。"
            )
        }
        (Outcome::EpochLimit, Kind::Logistic) if experiment.run.wrong() > 0 => tr!(
            lang,
            "For a lower loss, try a smaller --eta or --standardize. To see whether any line gets every sample right: {diagnose}",
            "想降低损失，可以试试更小的 --eta 或 --standardize。查看有没有直线能全部分对：{diagnose}"
        ),
        _ => return None,
    })
}
