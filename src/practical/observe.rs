//! The chapter's three observations, read from the learner's own output.

use super::cases::Case;
use super::trace::Trace;
use crate::learning::model::Model;
use crate::learning::number::Num;
use crate::learning::setup::{Kind, Setup};
use crate::text::line::texts;
use crate::text::numbers::{show_float, vector};
use crate::tr;
use crate::view::chart::Chart;
use crate::view::{Easel, View, curves};

/// The wrong points and the mean loss at the start and after each epoch.
fn by_epoch(case: &Case, trace: &Trace) -> Vec<(usize, f64)> {
    let (data, start) = (&case.data, vec![Num::ZERO; case.data.features() + 1]);
    let ends = [&start].into_iter().chain(trace.rows.iter().skip(data.len() - 1).step_by(data.len()));
    let measure = |parameters: &Vec<Num>| {
        let model = Model::new(&Setup { kind: case.kind, ..Setup::default() }, parameters, case.eta, data);
        (model.wrong(data, 0..data.len()), model.loss(data, 0..data.len()).unwrap_or(f64::NAN))
    };
    ends.map(measure).collect()
}

pub fn observations(cases: &[Case], traces: &[Trace], sweep: &[Case], swept: &[Trace], easel: Easel) -> Vec<String> {
    let (lang, last, smooth) = (easel.locale.lang, cases.len() - 1, cases[0].kind == Kind::Logistic);
    let (and, xor) = (by_epoch(&cases[0], &traces[0]), by_epoch(&cases[last], &traces[last]));
    let (epochs, fewest) = (xor.len() - 1, xor.iter().map(|&(wrong, _)| wrong).min().unwrap_or(0));
    let settled = and.iter().rposition(|&(wrong, _)| wrong > 0).map_or(0, |epoch| epoch + 1);
    let [first, end] = [and[0].1, and[and.len() - 1].1].map(show_float);
    let weights = vector(&traces[0].rows[traces[0].rows.len() - 1], 3);
    let mut lines = vec![
        String::new(),
        tr!(
            lang,
            "1. XOR fails: in {epochs} epochs, none ended with fewer than {fewest} of 4 points wrong.",
            "1. XOR 学不会：{epochs} 个 epoch 里，每次结束时 4 个点都至少错 {fewest} 个。"
        ),
        tr!(
            lang,
            "2. Separable data is learned: on AND, no point is wrong from the end of epoch {settled} on.",
            "2. 线性可分的数据学得会：在 AND 上，从第 {settled} 个 epoch 结束起就不再有错。"
        ),
        match smooth {
            true => tr!(
                lang,
                "   The loss fell from {first} to {end}, with weights and bias {weights}.",
                "   损失从 {first} 降到 {end}，最后的权重和偏置是 {weights}。"
            ),
            false => {
                tr!(lang, "   The weights and bias came to rest at {weights}.", "   权重和偏置最后停在 {weights}。")
            }
        },
    ];
    let measures: Vec<_> = sweep.iter().zip(swept).map(|(case, trace)| by_epoch(case, trace)).collect();
    if !smooth {
        lines.push(tr!(
            lang,
            "3. From a zero start, η only rescales a perceptron. On overlapping classes:",
            "3. 从 0 出发时，η 只是把感知机的权重整体缩放。在两类有重叠的数据上："
        ));
        for ((case, trace), measures) in sweep.iter().zip(swept).zip(&measures) {
            let (eta, weights, wrong) =
                (case.eta, vector(&trace.rows[trace.rows.len() - 1], 3), measures[measures.len() - 1].0);
            lines.push(tr!(
                lang,
                "   η = {eta}: (w, b) = {weights}, {wrong} wrong",
                "   η = {eta}：(w, b) = {weights}，分错 {wrong} 个"
            ));
        }
        lines.push(tr!(
            lang,
            "   To see η shape a loss curve, go on to: check logistic",
            "   想看 η 怎样影响损失曲线，请接着做 check logistic。"
        ));
        return lines;
    }
    lines.push(tr!(
        lang,
        "3. The learning rate shapes the loss. On overlapping classes:",
        "3. 学习率决定损失曲线的样子。在两类有重叠的数据上："
    ));
    let curve = |measures: &Vec<(usize, f64)>| {
        measures.iter().enumerate().map(|(epoch, &(_, loss))| [epoch as f64, loss]).collect()
    };
    let histories: Vec<Vec<[f64; 2]>> = measures.iter().map(curve).collect();
    let highest = histories.iter().flatten().map(|point| point[1]).filter(|loss| loss.is_finite()).fold(0.0, f64::max);
    let title = tr!(lang, "Mean loss after each epoch", "每个 epoch 之后的平均损失");
    let chart = Chart {
        title,
        across_name: "epoch",
        across: (0.0, sweep[0].epochs as f64 * 1.2),
        up: (0.0, highest),
        ..Chart::default()
    };
    let chart = curves::compare_rates(chart, View::Loss, sweep.iter().map(|case| case.eta).collect(), histories, lang);
    lines.extend(texts(&chart.draw(easel).lines, easel.locale));
    lines
}
