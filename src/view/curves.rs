//! The charts: activations, losses, a run over time, the convergence proof and calibration.

use super::axis::round_up;
use super::chart::{Chart, Curve, Series};
use super::legend::entry;
use super::{Subject, View};
use crate::learning::history::{Mark, measured_samples};
use crate::learning::model::Model;
use crate::learning::neuron::{loss, sigmoid, step};
use crate::learning::number::Num;
use crate::learning::run::Run;
use crate::learning::separability::{Diagnosis, length};
use crate::learning::setup::Kind;
use crate::text::Lang;
use crate::text::line::{Line, Tone};
use crate::text::numbers::{equals, probability, show, show_float, significant};
use crate::tr;
use std::sync::Arc;

pub fn chart(view: View, subject: &Subject, lang: Lang) -> Chart {
    let run = &subject.experiment.run;
    match view {
        View::Activation => activation(subject, lang),
        View::CrossEntropy => cross_entropy(subject, lang),
        View::Valley => valley(run, lang),
        View::Rates => rates(subject, lang),
        View::Proof => proof(subject, lang),
        View::Projection => floor_only(proof(subject, lang), lang),
        View::Calibration => calibration(subject, lang),
        _ => over_time(view, run, lang),
    }
}

fn function(function: impl Fn(f64) -> f64 + 'static, glyph: Option<char>, tone: Tone) -> Series {
    Series { curve: Curve::Function(Box::new(function)), glyph, tone }
}

fn class_mark(y: u8) -> (char, Tone) {
    [('o', Tone::ClassZero), ('+', Tone::ClassOne)][usize::from(y)]
}

fn activation(subject: &Subject, lang: Lang) -> Chart {
    let z = subject.seen.as_ref().map_or(0.0, |seen| seen.z.float());
    let reach = if z.abs() < 5.5 { 6.0 } else { round_up(z.abs() * 1.1) };
    let mut chart = Chart { across_name: "z", across: (-reach, reach), up: (0.0, 1.0), ..Chart::default() };
    if subject.experiment.kind() == Kind::Perceptron {
        chart.title = tr!(lang, "The step: ŷ for each score z", "阶跃函数：每个分数 z 对应的 ŷ");
        // The column that holds z = 0 must show the tie going to 1.
        chart.series.push(function(move |z| step(z + reach / 30.0 - 1e-9).into(), Some('='), Tone::Plain));
        chart.legend.push(Line::plain(lang.pick("ŷ = 1 if z ≥ 0, else 0", "z ≥ 0 时 ŷ = 1，否则为 0")));
    } else {
        chart.title = tr!(lang, "The sigmoid: p for each score z", "sigmoid：每个分数 z 对应的 p");
        chart.series.push(function(sigmoid, None, Tone::Plain));
        chart.legend.push(Line::plain("p = σ(z) = 1/(1 + e^-z)"));
    }
    if let Some(seen) = &subject.seen {
        chart.marker = Some(([z, seen.output.float()], class_mark(seen.y)));
        let at = tr!(lang, "this sample: z {} {}", "当前样本：z {} {}", equals([seen.z]), show(seen.z));
        chart.legend.push(entry("[ ]", Tone::Strong, at));
    }
    chart
}

fn cross_entropy(subject: &Subject, lang: Lang) -> Chart {
    let of_class = |y: u8| {
        let (glyph, tone) = class_mark(y);
        function(move |p| loss((p / (1.0 - p)).ln(), y), Some(glyph), tone)
    };
    let mut legend = vec![entry("+", Tone::ClassOne, "y=1: -ln p"), entry("o", Tone::ClassZero, "y=0: -ln(1-p)")];
    let mut marker = None;
    if let Some(seen) = &subject.seen {
        let (z, cost) = (seen.z.float(), loss(seen.z.float(), seen.y));
        marker = Some(([sigmoid(z), cost], class_mark(seen.y)));
        let p = probability(Num::Float(sigmoid(z)), seen.z);
        legend.push(entry("[ ]", Tone::Strong, tr!(lang, "p {p}, loss {}", "p {p}，损失 {}", show_float(cost))));
    }
    let title = tr!(lang, "One sample's loss for each p", "单个样本的损失随 p 的变化");
    let series = vec![of_class(0), of_class(1)];
    Chart { title, across_name: "p", across: (0.0, 1.0), up: (0.0, 4.0), series, marker, legend, ..Chart::default() }
}

fn valley(run: &Run, lang: Lang) -> Chart {
    let (Model::Logistic(neuron), false) = (run.now().model.clone(), run.data().is_empty()) else {
        return Chart::note(lang.pick("This picture is for logistic regression.", "这张图只用于逻辑回归。"));
    };
    let (w1, data) = (neuron.w[0], Arc::clone(run.data()));
    let loss_at = move |w1: f64| {
        let mut moved = neuron.clone();
        moved.w[0] = w1;
        Model::Logistic(moved).loss(&data, measured_samples(&data)).unwrap_or(f64::NAN)
    };
    let reach = round_up(w1.abs().max(run.origin().model.parameters()[0].float().abs()).max(2.0) * 1.1);
    let (here, at_start) = (loss_at(w1), Mark::new(run.origin()).loss(run.data()).unwrap_or(0.0));
    let top = round_up(here.max(at_start).max(1.0));
    let now = tr!(lang, "now: w1 {}, loss {}", "现在：w1 {}，损失 {}", show_float(w1), show_float(here));
    Chart {
        title: tr!(lang, "Mean loss if only w1 changed", "只改变 w1 时的平均损失"),
        across_name: "w1",
        across: (-reach * 1.2, reach * 1.2),
        up: (0.0, top),
        series: vec![function(loss_at, None, Tone::Plain)],
        marker: Some(([w1, here], ('*', Tone::Good))),
        legend: [entry("[*]", Tone::Good, now)].into_iter().chain(estimate_note(run, lang)).collect(),
        ..Chart::default()
    }
}

fn estimate_note(run: &Run, lang: Lang) -> Option<Line> {
    let count = measured_samples(run.data()).len();
    (count < run.data().len()).then(|| Line::plain(tr!(lang, "estimated on {count} samples", "按 {count} 个样本估计")))
}

fn floats(model: &Model) -> Vec<f64> {
    model.output_parameters().iter().map(|parameter| parameter.float()).collect()
}

/// (epoch, value) through the run so far.
fn history(view: View, run: &Run) -> Vec<[f64; 2]> {
    let value = |mark: &Mark| match view {
        View::Size => length(floats(&mark.state.model).into_iter().rev().skip(1)),
        View::Loss => mark.loss(run.data()).unwrap_or(f64::NAN),
        _ => mark.wrong(run.data()),
    };
    run.over_time(|mark| [mark.state.steps as f64 / run.trainer.steps_per_epoch() as f64, value(mark)])
}

fn time_chart(view: View, run: &Run, histories: &[Vec<[f64; 2]>], lang: Lang) -> Chart {
    let highest =
        histories.iter().flatten().map(|point| point[1]).filter(|value| value.is_finite()).fold(0.0, f64::max);
    let few = view == View::Wrong && run.data().len() <= 8;
    let epochs = run.epoch().max(run.setup().epochs.min(6)) as f64;
    let thinned =
        (run.spacing() > 1).then(|| Line::plain(tr!(lang, "1 step in {} drawn", "每 {} 步画一点", run.spacing())));
    let title = match view {
        View::Loss => lang.pick("Mean loss over time", "平均损失的变化"),
        View::Size => lang.pick("Length of w over time", "w 的长度的变化"),
        _ => lang.pick("Wrong points over time", "分错点数的变化"),
    };
    Chart {
        title: title.to_owned(),
        across_name: "epoch",
        across: (0.0, if epochs <= 6.0 { epochs + 1.5 } else { round_up(epochs) * 1.25 }),
        up: (0.0, if few { run.data().len() as f64 } else { highest }),
        counts: view == View::Wrong,
        legend: estimate_note(run, lang).filter(|_| view != View::Size).into_iter().chain(thinned).collect(),
        ..Chart::default()
    }
}

fn measured(view: View, points: Vec<[f64; 2]>, glyph: Option<char>, tone: Tone) -> Series {
    Series { curve: if view == View::Wrong { Curve::Held(points) } else { Curve::Joined(points) }, glyph, tone }
}

fn over_time(view: View, run: &Run, lang: Lang) -> Chart {
    let view = if view == View::Loss && run.setup().kind == Kind::Perceptron { View::Wrong } else { view };
    let points = history(view, run);
    let mut chart = time_chart(view, run, std::slice::from_ref(&points), lang);
    let [first, last] = [points[0][1], points[points.len() - 1][1]].map(show_float);
    chart.legend.insert(0, Line::plain(tr!(lang, "{first} at the start, {last} now", "开始时 {first}，现在 {last}")));
    let ends: Vec<String> =
        points.iter().filter(|[epoch, _]| *epoch > 0.0 && epoch.fract() == 0.0).map(|p| show_float(p[1])).collect();
    if view == View::Wrong
        && (1..=6).contains(&ends.len())
        && ends.len() as u64 == run.steps() / run.trainer.steps_per_epoch()
    {
        chart.legend.push(Line::plain(tr!(lang, "after each epoch: {}", "各 epoch 结束时：{}", ends.join(", "))));
    }
    chart.series.push(measured(view, points, Some('*'), Tone::Strong));
    chart
}

fn rates(subject: &Subject, lang: Lang) -> Chart {
    let run = &subject.experiment.run;
    let view = if run.setup().kind == Kind::Perceptron { View::Wrong } else { View::Loss };
    let histories: Vec<_> = subject.rivals.iter().map(|rival| history(view, rival)).collect();
    let chart = time_chart(view, run, &histories, lang);
    compare_rates(chart, view, subject.rivals.iter().map(|rival| rival.now().eta).collect(), histories, lang)
}

/// Adds a curve of (epoch, value) for each learning rate.
pub fn compare_rates(
    mut chart: Chart,
    view: View,
    rates: Vec<Num>,
    histories: Vec<Vec<[f64; 2]>>,
    lang: Lang,
) -> Chart {
    if view == View::Loss {
        // One early leap would flatten every curve, so the top is cut and the legend says so.
        let first_and_late =
            histories.iter().flat_map(|points| points[points.len() * 3 / 4..].iter().chain(&points[..1]));
        let ceiling = first_and_late.map(|point| point[1]).fold(0.0, f64::max) * 1.1;
        chart.up.0 = histories.iter().flatten().map(|point| point[1]).fold(chart.up.1, f64::min).min(ceiling * 0.6);
        if chart.up.1 > ceiling {
            chart.legend.push(Line::plain(lang.pick("top cut off", "顶部未画全")));
            chart.up.1 = ceiling;
        }
    }
    let styles = ('A'..).zip([Tone::ClassOne, Tone::Good, Tone::Bad, Tone::ClassZero].into_iter().cycle());
    for (index, ((eta, points), (glyph, tone))) in rates.into_iter().zip(histories).zip(styles).enumerate() {
        let now = format!("η={}: {}", show(eta), show_float(points[points.len() - 1][1]));
        chart.legend.insert(index, entry(&glyph.to_string(), tone, now));
        chart.series.insert(0, measured(view, points, Some(glyph), tone));
    }
    chart
}

/// With η = 1 from zero, M updates give Mγ ≤ projection ≤ length ≤ R√M. Any other η only rescales the weights.
fn proof(subject: &Subject, lang: Lang) -> Chart {
    let run = &subject.experiment.run;
    let from_zero =
        floats(&run.origin().model).iter().all(|&p| p == 0.0) && run.changes().all(|change| change.steps == 0);
    if run.setup().kind != Kind::Perceptron || !from_zero {
        return Chart::note(lang.pick(
            "The proof is about a perceptron that starts from zero, with no changes by hand.",
            "这个证明要求感知机从 0 出发，且中途没有手动改动。",
        ));
    }
    let proof = match subject.experiment.findings_if_ready().map(|findings| &findings.diagnosis) {
        Some(Diagnosis::Separable(proof)) => proof,
        Some(_) => {
            return Chart::note(lang.pick(
                "The proof needs a line that separates the data, and none was found.",
                "这个证明需要一条能分开数据的直线，但没有找到。",
            ));
        }
        None => return Chart::note(lang.pick("Working it out...", "正在计算……")),
    };
    let (radius, margin, bound) = (proof.radius, proof.margin, proof.bound());
    let both: Vec<[f64; 3]> = run.over_time(|mark| {
        let w: Vec<f64> = floats(&mark.state.model).iter().map(|p| p / run.origin().eta.float()).collect();
        let projection = w.iter().zip(proof.line.parameters()).map(|(w, best)| w * best).sum();
        [mark.state.updates as f64, projection, length(w.into_iter())]
    });
    let dots = |index: usize, glyph, tone| Series {
        curve: Curve::Dots(both.iter().map(|p| [p[0], p[index]]).collect()),
        glyph: Some(glyph),
        tone,
    };
    let per_eta = if run.origin().eta == Num::ONE { "" } else { "/η" };
    let [_, projection, size] = both[both.len() - 1].map(|value| format!("{per_eta} {}", show_float(value)));
    Chart {
        title: tr!(lang, "The limits meet at (R/γ)² = {}", "两条界线交于 (R/γ)² = {}", show(significant(bound))),
        across_name: "M",
        across: (0.0, bound * 1.1),
        up: (0.0, bound * margin * 1.05),
        series: vec![
            function(move |m| m * margin, Some('.'), Tone::Good),
            function(move |m| radius * m.sqrt(), Some('~'), Tone::Bad),
            dots(1, 'P', Tone::Good),
            dots(2, 'L', Tone::Bad),
        ],
        legend: vec![
            entry("L", Tone::Bad, tr!(lang, "length{size}", "长度{size}"))
                .and(" ", Tone::Plain)
                .padded(21)
                .then(&entry("~", Tone::Bad, lang.pick("ceiling R√M", "上限 R√M"))),
            entry("P", Tone::Good, tr!(lang, "projection{projection}", "投影{projection}"))
                .and(" ", Tone::Plain)
                .padded(21)
                .then(&entry(".", Tone::Good, lang.pick("floor Mγ", "下限 Mγ"))),
            entry("#", Tone::Strong, lang.pick("L and P together", "L 与 P 重合")),
        ],
        ..Chart::default()
    }
}

/// The first half of the proof, on its own.
fn floor_only(mut proof: Chart, lang: Lang) -> Chart {
    if !proof.series.is_empty() {
        proof.title = tr!(lang, "The projection after M updates", "更新 M 次之后的投影");
        proof.series = proof.series.into_iter().step_by(2).collect();
        proof.legend = vec![proof.legend.remove(1)];
        (proof.across.1, proof.up.1) = (proof.across.1 * 0.6, proof.up.1 * 0.6);
    }
    proof
}

/// Samples grouped by the p they were given, against how many of each group were really 1.
fn calibration(subject: &Subject, lang: Lang) -> Chart {
    let problem = &subject.experiment.problem;
    let data = &problem.held_out.as_ref().unwrap_or(&problem.training).inputs;
    let (z, samples) = (subject.experiment.run.now().model.field(), measured_samples(data));
    let (count, mut groups) = (samples.len(), [[0.0; 3]; 5]);
    for sample in samples {
        let p = sigmoid(z(&data.row(sample)));
        let [size, stated, ones] = &mut groups[((p * 5.0) as usize).min(4)];
        (*size, *stated, *ones) = (*size + 1.0, *stated + p, *ones + f64::from(data.labels[sample]));
    }
    let points =
        groups.iter().filter(|group| group[0] > 0.0).map(|[size, stated, ones]| [stated / size, ones / size]).collect();
    let groups = match problem.held_out {
        Some(_) => tr!(lang, "{count} unseen points, grouped by p", "{count} 个未见过的点，按 p 分组"),
        None => tr!(lang, "{count} training points, grouped by p", "{count} 个训练点，按 p 分组"),
    };
    Chart {
        title: tr!(lang, "Share that really was 1, for each p", "每档 p 里，实际为 1 的比例"),
        across_name: "p",
        across: (0.0, 1.0),
        up: (0.0, 1.0),
        series: vec![
            function(|p| p, Some('.'), Tone::Plain),
            Series { curve: Curve::Dots(points), glyph: Some('O'), tone: Tone::Bad },
        ],
        legend: vec![
            entry("O", Tone::Bad, groups),
            entry(".", Tone::Plain, lang.pick("where p would be true", "p 说得准时应在的位置")),
        ],
        ..Chart::default()
    }
}
