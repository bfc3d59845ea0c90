//! The scatter plot: samples, the line, and a legend that says when the line is not to be seen.

use super::axis::Frame;
use super::canvas::Canvas;
use super::contour::{self, Stroke, Surface};
use super::legend::{self, entry};
use super::overlay::{Overlay, shade_side};
use super::plane::{self, Plane};
use super::points::{FEW_POINTS, Layer, Points};
use super::{Bins, Easel, Picture, Subject, View, summary};
use crate::data::problem::Part;
use crate::learning::dataset::{Dataset, Sample};
use crate::learning::history::measured_samples;
use crate::learning::model::Model;
use crate::learning::neuron::step;
use crate::learning::number::Num;
use crate::learning::separability::Diagnosis;
use crate::text::Lang;
use crate::text::line::{Line, Tone, shortened};
use crate::tr;
use std::sync::Arc;

/// The plane's canvas with its points tallied.
fn lay_out<'a>(subject: &Subject<'a>, plane: &Plane, width: usize, rows: usize) -> (Canvas, Points) {
    let experiment = subject.experiment;
    let ranges = plane.ranges();
    let roomy = plane.data.len() <= FEW_POINTS && ranges[1].1 - ranges[1].0 <= 2.0;
    let canvas = Canvas::new(width, |columns| Frame::around(ranges, columns, rows, roomy, plane.up.is_some()));
    let layer = |part: &'a Part| Layer {
        data: plane::plotted(part, plane.is_curved()),
        predictions: experiment.run.predictions(&part.inputs),
    };
    let (training, held_out) = (layer(&experiment.problem.training), experiment.problem.held_out.as_ref().map(layer));
    let points = Points::new(canvas.frame, (plane.across, plane.up), (training, held_out), subject.bins);
    (canvas, points)
}

fn draw_line(canvas: &mut Canvas, points: &Points, mut line: Vec<Stroke>, exact_sides: Option<Surface>) -> Vec<Stroke> {
    if let Some(z) = exact_sides {
        points.unmislead(&mut line, z);
    }
    line.iter().for_each(|stroke| canvas.put(stroke.column, stroke.row, (stroke.glyph, Tone::Strong)));
    line
}

pub fn draw(view: View, subject: &Subject, easel: Easel) -> Picture {
    let (plane, lang) = (Plane::of(subject), easel.locale.lang);
    // The legend depends on how crowded the points are, and that on the rows which the legend leaves.
    let rows_under = |legend: usize| easel.height.saturating_sub(legend + Overlay::legend_rows(view) + 1).max(3);
    let legend_for = |crowded, mixed| legend::flow(&point_entries(&plane, crowded, mixed, view, lang), easel);
    let least_rows = legend_for(true, false).len();
    let (mut canvas, mut points) = lay_out(subject, &plane, easel.width, rows_under(least_rows));
    let mut legend = legend_for(points.crowded, points.any_mixed());
    if legend.len() > least_rows {
        (canvas, points) = lay_out(subject, &plane, easel.width, rows_under(legend.len()));
        legend = legend_for(points.crowded, points.any_mixed());
    }
    let (frame, z) = (canvas.frame, plane.surface(subject.experiment.run.now().model.field()));
    let shows_model = view != View::Conflict;
    let line = if shows_model { contour::trace_with(easel.glyphs, &frame, &z) } else { Vec::new() };
    let mut entries = Overlay { subject, plane: &plane, z: &z, lang }.draw(view, &mut canvas, &line);
    let absence = (shows_model && line.is_empty()).then(|| absence(subject, step(z(frame.middle_of(0, 0))), lang));
    if let Some(absence) = &absence {
        entries.truncate(Overlay::legend_rows(view) - 1);
        entries.push(Line::plain(absence));
    }
    let line = draw_line(&mut canvas, &points, line, (!plane.is_slice()).then_some(&z));
    let findings = (view == View::Conflict).then(|| subject.experiment.findings_if_ready()).flatten();
    let marked = match findings.map(|findings| &findings.diagnosis) {
        Some(Diagnosis::Inseparable { witness }) => witness.clone(),
        _ => subject.sample.into_iter().filter(|_| shows_model).collect(),
    };
    let marked: Vec<_> = marked.iter().filter_map(|&sample| frame.cell(plane.spot(plane.data, sample))).collect();
    points.draw(&mut canvas, &line, &marked, subject.mark_wrong && shows_model);
    let names = plane.names();
    let on_axes = if Canvas::can_name(&names) { [names[0].as_str(), names[1].as_str()] } else { ["", ""] };
    let mut lines = canvas.lines(on_axes, easel.glyphs);
    lines.extend(legend.into_iter().chain(legend::flow(&entries, easel)));
    let told = if matches!(view, View::Margin | View::Conflict) {
        entries.iter().map(Line::text).collect()
    } else {
        Vec::new()
    };
    Picture { lines, description: summary::describe_plot(subject, &plane, absence, &told, lang) }
}

/// Why no line is to be seen.
fn absence(subject: &Subject, prediction: u8, lang: Lang) -> String {
    match subject.experiment.run.now().model.has_no_line() {
        true => tr!(lang, "w = 0: no line, and ŷ={prediction} everywhere", "w = 0：没有直线，处处 ŷ={prediction}"),
        false => tr!(lang, "line is off the plot; all here is ŷ={prediction}", "分界线在图外，图内处处 ŷ={prediction}"),
    }
}

fn class_entries() -> Vec<Line> {
    vec![entry("+", Tone::ClassOne, "y=1"), entry("o", Tone::ClassZero, "y=0")]
}

fn wrong_entry(crowded: bool, lang: Lang) -> Line {
    match crowded {
        true => entry("X/@", Tone::Bad, lang.pick("wrong +/o", "分错的 +/o")),
        false => entry("!", Tone::Bad, lang.pick("wrong", "分错")),
    }
}

fn point_entries(plane: &Plane, crowded: bool, mixed: bool, view: View, lang: Lang) -> Vec<Line> {
    let mut entries = class_entries();
    if view != View::Conflict {
        entries.push(wrong_entry(crowded, lang));
    }
    entries.extend(mixed.then(|| entry("#", Tone::Strong, lang.pick("both", "两类"))));
    if view != View::Conflict && !crowded && !mixed {
        entries.push(entry("[ ]", Tone::Strong, lang.pick("this sample", "当前样本")));
    }
    entries.extend(
        plane
            .held_out
            .map(|_| entry("1 0", Tone::Plain, lang.pick("unseen points (! wrong)", "没见过的新点（! 分错）"))),
    );
    let names = plane.names();
    if !Canvas::can_name(&names) {
        let [across, up] = names.map(|name| shortened(&name, 14));
        entries.push(Line::plain(tr!(lang, "across {across}, up {up}", "横轴 {across}，纵轴 {up}")));
    }
    let warning = lang.pick("; trust marks, not sides", "；对错以标记为准");
    entries.extend(plane.slice_note(lang).map(|note| Line::plain(note + warning)));
    entries
}

/// A network's inputs on the left, and on the right the same samples as its first two hidden units report them.
pub fn draw_both_spaces(subject: &Subject, easel: Easel) -> Picture {
    let (run, lang) = (&subject.experiment.run, easel.locale.lang);
    let Model::Network(network) = &run.now().model else { return draw(View::Plot, subject, easel) };
    let (plane, half) = (Plane::of(subject), easel.width / 2 - 1);
    let mut entries = class_entries();
    let crowded = run.data().len() > FEW_POINTS;
    entries.push(wrong_entry(crowded, lang));
    entries.extend([
        entry("#", Tone::Strong, lang.pick("+ and o together", "两类重合")),
        entry(".", Tone::Faint, lang.pick("predicted 1", "预测为 1")),
    ]);
    let sliced = network.hidden.len() > 2 || plane.is_slice();
    entries.extend(sliced.then(|| Line::plain(lang.pick("slices: the rest at their means", "切片：其余维度取均值"))));
    let shown: Vec<usize> = measured_samples(run.data()).collect();
    entries.extend(
        (shown.len() < run.data().len())
            .then(|| Line::plain(tr!(lang, "right: {} samples", "右图：{} 个样本", shown.len()))),
    );
    let legend = legend::flow(&entries, easel);
    let rows = easel.height.saturating_sub(legend.len() + 2).min(half / 2 + 1).max(3);
    let finish = |mut canvas: Canvas, mut points: Points, z: Surface, spot: Option<[f64; 2]>, names: [&str; 2]| {
        points.crowded = crowded;
        shade_side(&mut canvas, z);
        let line = contour::trace_with(easel.glyphs, &canvas.frame, z);
        let line = draw_line(&mut canvas, &points, line, (!sliced).then_some(z));
        let marked = Vec::from_iter(spot.and_then(|spot| canvas.frame.cell(spot)));
        points.draw(&mut canvas, &line, &marked, subject.mark_wrong);
        canvas.lines(names, easel.glyphs)
    };

    let (canvas, points) = lay_out(subject, &plane, half, rows);
    let names = [plane.across, plane.up.unwrap_or(0)].map(|feature| format!("x{}", feature + 1));
    let spot = subject.sample.map(|sample| plane.spot(plane.data, sample));
    let left = finish(
        canvas,
        points,
        &plane.surface(run.now().model.field()),
        spot,
        [&names[0], plane.up.map_or("y", |_| &names[1])],
    );

    let in_hidden_space = |samples: &[usize]| {
        let moved = |&sample: &usize| Sample {
            x: network.h(&run.data().row(sample)).map(Num::Float).collect(),
            y: run.data().labels[sample],
        };
        Dataset::from_samples(Dataset::default_names(network.hidden.len()), samples.iter().map(moved))
    };
    let (hidden, up) = (in_hidden_space(&shown), (network.hidden.len() > 1).then_some(1));
    let all = run.predictions(run.data());
    let predictions = Arc::new(shown.iter().map(|&sample| all[sample]).collect());
    let canvas = Canvas::new(half, |columns| Frame::around([(0.0, 1.0); 2], columns, rows, true, true));
    let points = Points::new(canvas.frame, (0, up), (Layer { data: &hidden, predictions }, None), &Bins::default());
    let z = |spot: [f64; 2]| {
        let h =
            hidden.spreads().iter().enumerate().map(|(unit, spread)| spot.get(unit).copied().unwrap_or(spread.mean));
        network.output.score(&h.collect::<Vec<_>>(), 1.0)
    };
    let spot = subject.sample.map(|sample| plane::spot(&in_hidden_space(&[sample]), 0, 0, up));
    let right = finish(canvas, points, &z, spot, ["h1", up.map_or("y", |_| "h2")]);

    let titles =
        [lang.pick("   input space", "   输入空间"), lang.pick("   hidden space", "   隐藏空间")].map(Line::plain);
    let pairs = [(&titles[0], &titles[1])].into_iter().chain(left.iter().zip(&right));
    let lines = pairs.map(|(left, right)| left.clone().padded(half + 2).then(right)).chain(legend).collect();
    let description = tr!(
        lang,
        "Two plots: the samples by their inputs, and by the outputs of the hidden units, where the last neuron draws a straight line. {} of {} are wrong.",
        "两张图：左边按输入画样本，右边按隐藏神经元的输出画，最后一个神经元在右图里画一条直线。分错 {} 个，共 {} 个。",
        run.wrong(),
        run.data().len()
    );
    Picture { lines, description }
}
