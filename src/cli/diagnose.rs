//! `diagnose`: can a line separate the data, and why or why not.

use super::context::Context;
use super::{args, say, train, warn};
use crate::data::experiment::Experiment;
use crate::data::problem::Source;
use crate::learning::separability::{self, Diagnosis, MOST_FEATURES};
use crate::text::Lang;
use crate::text::numbers::{show, significant, vector};
use crate::{refuse, tr};
use anyhow::Result;
use clap::ArgMatches;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;
use std::time::Duration;

/// Data with fewer values than this is solved before a spinner could be read.
const WORTH_A_SPINNER: usize = 50_000;

pub fn run(context: &Context, args: &ArgMatches) -> Result<()> {
    let (experiment, locale) = (train::prepare(args::recipe(args))?, context.locale);
    let (data, lang) = (experiment.run.data(), locale.lang);
    if data.features() > MOST_FEATURES {
        refuse!(
            "diagnose takes at most {MOST_FEATURES} features, not {}. Pick some with --features",
            "diagnose 最多处理 {MOST_FEATURES} 个特征，而这里有 {} 个。请用 --features 选出一部分",
            data.features()
        );
    }
    let spinner = ProgressBar::new_spinner()
        .with_style(ProgressStyle::with_template("{spinner} {elapsed}")?.tick_chars(r"|/-\ "));
    if data.len() * data.features() > WORTH_A_SPINNER {
        spinner.enable_steady_tick(Duration::from_millis(200));
    }
    let diagnosis = separability::diagnose(data);
    spinner.finish_and_clear();
    let notes = experiment.problem.notes.iter().map(|note| note.get(lang).to_owned());
    if args::text(args, "format") == "text" {
        return Ok(say(locale, notes.chain(text(&experiment, &diagnosis, lang)))?);
    }
    notes.for_each(|note| warn(locale, &note));
    let tidy = |value: f64| significant(value).float();
    let result = match &diagnosis {
        Diagnosis::Separable(proof) => {
            json!({"separable": true, "radius": tidy(proof.radius), "margin": tidy(proof.margin), "bound": tidy(proof.bound())})
        }
        Diagnosis::Inseparable { witness } => {
            json!({"separable": false, "witness": witness.iter().map(|&i| experiment.problem.sample_number(i)).collect::<Vec<_>>()})
        }
        Diagnosis::Undecided => json!({"separable": null}),
    };
    Ok(say(locale, [result.to_string()])?)
}

fn text(experiment: &Experiment, diagnosis: &Diagnosis, lang: Lang) -> Vec<String> {
    let (data, count) = (experiment.run.data(), experiment.run.data().len());
    match diagnosis {
        Diagnosis::Separable(proof) => {
            let [radius, margin, bound] =
                [proof.radius, proof.margin, proof.bound()].map(|value| show(significant(value)));
            vec![
                tr!(
                    lang,
                    "Separable: a line was found and checked against all {count} samples.",
                    "线性可分：已找到一条直线，并用全部 {count} 个样本验证过。"
                ),
                tr!(lang, "  R = {radius}, the length of the longest (x, 1)", "  R = {radius}，最长的 (x, 1) 的长度"),
                tr!(
                    lang,
                    "  γ = {margin}, the margin with the bias folded in",
                    "  γ = {margin}，把偏置并入权重后的间隔"
                ),
                tr!(
                    lang,
                    "From a zero start the perceptron makes at most (R/γ)² = {bound} updates.",
                    "从 0 出发，感知机最多更新 (R/γ)² = {bound} 次。"
                ),
            ]
        }
        Diagnosis::Inseparable { witness } => {
            let size = witness.len();
            let row = |&sample: &usize| {
                let columns = experiment.problem.training.columns.sample(sample);
                let (number, x, y) =
                    (experiment.problem.sample_number(sample), vector(&columns.x, 6), data.labels[sample]);
                tr!(lang, "  sample {number}: x = {x}, y = {y}", "  样本 {number}：x = {x}，y = {y}")
            };
            let mut lines = vec![tr!(
                lang,
                "Not separable: no line parts these {size} samples, even on their own.",
                "线性不可分：单是下面这 {size} 个样本，就没有直线能分开。"
            )];
            lines.extend(witness.iter().map(row));
            if !matches!(experiment.source, Source::File(_)) {
                return lines;
            }
            lines.push(tr!(
                lang,
                "Compare them with their source: numbers alone cannot tell a wrong label from real overlap.",
                "请对照原始记录核实：光看数字，分不清是标错了还是两类真有重叠。"
            ));
            lines
        }
        Diagnosis::Undecided => vec![tr!(
            lang,
            "Undecided: neither a line nor a conflict could be verified. The classes come closer than the solver can resolve.",
            "无法判定：既没能验证一条分界直线，也没能验证冲突。两类靠得太近，超出了求解器的精度。"
        )],
    }
}
