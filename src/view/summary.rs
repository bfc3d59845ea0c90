//! A run, a plot or a diagnosis in sentences.

use super::plane::Plane;
use super::{Subject, model_name};
use crate::data::experiment::Experiment;
use crate::learning::dataset::Dataset;
use crate::learning::setup::Kind;
use crate::learning::trainer::Outcome;
use crate::text::numbers::{show, vector};
use crate::text::{Lang, Words, counted};
use crate::{tr, words};

/// "and: 4 samples, 2 features, perceptron, η = 1"
pub fn heading(experiment: &Experiment, lang: Lang) -> String {
    let (name, data, eta) = (experiment.recipe.data(), experiment.run.data(), show(experiment.run.now().eta));
    let (samples, features, model) = (data.len(), data.features(), model_name(experiment.kind(), lang));
    match lang {
        Lang::En => {
            format!("{name}: {}, {}; {model}, η = {eta}", counted(samples, "sample"), counted(features, "feature"))
        }
        Lang::Zh => format!("{name}：{samples} 个样本，{features} 个特征；{model}，η = {eta}"),
    }
}

/// How the run ended. Only a cycle is proof that no line exists.
pub fn outcome(experiment: &Experiment) -> Option<Words> {
    let (run, epoch) = (&experiment.run, experiment.run.epoch());
    let updates = run.now().updates;
    Some(match run.now().outcome? {
        Outcome::Converged => Words {
            en: format!("Converged after {}: epoch {epoch} had no mistake.", counted(updates, "update")),
            zh: format!("更新 {updates} 次后收敛：第 {epoch} 个 epoch 没有出错。"),
        },
        Outcome::Cycle { since: 0 } => words!(
            "A cycle: epoch {epoch} ended on the starting weights, so this would repeat for ever.",
            "陷入循环：第 {epoch} 个 epoch 结束时回到了初始权重，再练也只会重复。"
        ),
        Outcome::Cycle { since } => words!(
            "A cycle: epochs {since} and {epoch} ended on the same weights, so this would repeat for ever.",
            "陷入循环：第 {since} 和第 {epoch} 个 epoch 结束时权重相同，再练也只会重复。"
        ),
        Outcome::EpochLimit if experiment.kind() == Kind::Perceptron => words!(
            "Stopped at the limit, epoch {epoch}. That alone does not tell whether a line exists.",
            "到达上限（第 {epoch} 个 epoch）而停止。单凭这一点，还不能断定有没有直线能分开。"
        ),
        Outcome::EpochLimit => {
            Words { en: format!("Ran {}.", counted(epoch, "epoch")), zh: format!("已训练 {epoch} 个 epoch。") }
        }
        Outcome::Diverged => words!(
            "Diverged: the next step would make a number too large to hold. These are the last finite weights.",
            "发散了：再走一步，数就大到无法表示。这里是最后一组有限的权重。"
        ),
    })
}

/// What is odd about hand-edited points. Among many points, only the one just `edited` is looked at.
pub fn oddity(data: &Dataset, edited: usize) -> Option<Words> {
    if data.is_empty() {
        return Some(words!("There are no points, so there is nothing to train on.", "一个点也没有，无从训练。"));
    }
    if !data.has_both_classes() {
        return Some(words!(
            "Only one class is left, so there is nothing to separate.",
            "只剩下一类，没有什么可分的了。"
        ));
    }
    let mut suspects = if data.len() <= 500 { 0..data.len() } else { edited..edited + 1 };
    let twins = |a: usize, b: usize| {
        data.labels[a] != data.labels[b] && (0..data.features()).all(|f| data.float(a, f) == data.float(b, f))
    };
    let (a, b) = suspects.find_map(|a| Some((a, (0..data.len()).find(|&b| twins(a, b))?)))?;
    let (first, second) = (a.min(b) + 1, a.max(b) + 1);
    Some(words!(
        "Points {first} and {second} share a spot but not a label: one must be wrong.",
        "第 {first} 和第 {second} 个点位置相同、标签不同：总有一个会分错。"
    ))
}

pub(super) fn describe_plot(
    subject: &Subject,
    plane: &Plane,
    absence: Option<String>,
    more: &[String],
    lang: Lang,
) -> String {
    let (run, [across, up]) = (&subject.experiment.run, plane.names());
    let (data, ones) = (run.data(), run.data().positives());
    let zeros = data.len() - ones;
    let mut parts = vec![tr!(
        lang,
        "A plot of {across} across and {up} up, with {ones} of class 1 and {zeros} of class 0",
        "散点图，横轴 {across}，纵轴 {up}，第 1 类 {ones} 个点，第 0 类 {zeros} 个点"
    )];
    parts.extend(plane.slice_note(lang));
    let parameters = run.now().model.parameters();
    let (w, b) = (vector(&parameters[..parameters.len() - 1], 4), show(parameters[parameters.len() - 1]));
    parts.push(absence.unwrap_or_else(|| match plane.is_curved() || run.setup().kind == Kind::Network {
        true => tr!(lang, "the boundary is a curve", "分界线是曲线"),
        false => tr!(lang, "the line has w = {w} and b = {b}", "直线的 w = {w}，b = {b}"),
    }));
    if subject.mark_wrong {
        let predictions = run.predictions(data);
        let wrong = (0..data.len()).filter(|&sample| predictions[sample] != data.labels[sample]);
        let spots: Vec<String> =
            wrong.take(run.wrong().min(5)).map(|sample| vector(&plane.data.sample(sample).x, 3)).collect();
        parts.push(match spots.len() {
            0 => tr!(lang, "no point is wrong", "没有分错的点"),
            1..=4 => tr!(lang, "wrong: {}", "分错的点：{}", spots.join(", ")),
            _ => tr!(lang, "{} points are wrong", "分错 {} 个点", run.wrong()),
        });
    }
    parts.extend_from_slice(more);
    parts.join(lang.pick("; ", "；")) + lang.pick(".", "。")
}
