//! The scatter plot as SVG, for a lab report.

use super::axis::{Axis, Frame};
use super::contour::Surface;
use super::plane::Plane;
use super::{Subject, summary};
use crate::learning::dataset::Dataset;
use crate::text::{Lang, is_control};
use crate::tr;
use std::collections::BTreeSet;
use std::io::{self, Write};

const SIDE: usize = 480;
const LEFT: usize = 70;
const TOP: usize = 50;

fn escaped(text: &str) -> String {
    let text: String = text.chars().filter(|&c| !is_control(c) && !matches!(c, '\u{fffe}' | '\u{ffff}')).collect();
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn text(out: &mut impl Write, (x, y): (usize, usize), anchor: &str, words: &str) -> io::Result<()> {
    writeln!(out, r#"<text x="{x}" y="{y}" text-anchor="{anchor}">{}</text>"#, escaped(words))
}

/// One cell for each pixel, true to scale where the features' spans are alike.
fn frame(plane: &Plane) -> Frame {
    let ranges = plane.ranges();
    let spans = ranges.map(|(low, high)| if high > low { high - low } else { 1.0 });
    let alike = plane.up.is_some() && spans[0].max(spans[1]) <= 4.0 * spans[0].min(spans[1]);
    let [across, up] = [0, 1].map(|axis| {
        let reach = 0.65 * if alike { spans[0].max(spans[1]) } else { spans[axis] };
        let middle = ranges[axis].0 / 2.0 + ranges[axis].1 / 2.0;
        Axis::spanning((middle - reach, middle + reach), SIDE)
    });
    Frame::new(across, up)
}

pub fn write(out: &mut impl Write, subject: &Subject, lang: Lang) -> io::Result<()> {
    let (experiment, plane) = (subject.experiment, Plane::of(subject));
    let (frame, model, bottom) = (frame(&plane), &experiment.run.now().model, TOP + SIDE);
    let (width, height, middle) = (LEFT + SIDE + 50, bottom + 110, LEFT + SIDE / 2);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="13">"#
    )?;
    writeln!(out, r#"<rect width="{width}" height="{height}" fill="white"/>"#)?;
    writeln!(out, r#"<g transform="translate({LEFT}.5 {}.5) scale(1 -1)" fill="none">"#, bottom - 1)?;
    write_boundary(out, &frame, &plane.surface(model.field()))?;
    let mut write_points = |data: &Dataset, predictions: &[u8], opacity: f32| {
        let mark =
            |sample: usize| Some((frame.cell(plane.spot(data, sample))?, data.labels[sample], predictions[sample]));
        // Points on one pixel are drawn once, so the file stays small however many there are.
        (0..data.len()).filter_map(mark).collect::<BTreeSet<_>>().into_iter().try_for_each(
            |((x, y), label, prediction)| {
                let (shape, colour) = if label == 1 {
                    ("m-5 0h10m-5-5v10", "#0072b2")
                } else {
                    ("m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0", "#aa3377")
                };
                writeln!(out, r#"<path d="M{x} {y}{shape}" stroke="{colour}" stroke-width="2" opacity="{opacity}"/>"#)?;
                if label != prediction {
                    writeln!(out, r##"<path d="M{x} {y}m-8-8h16v16h-16z" stroke="#d00"/>"##)?;
                }
                io::Result::Ok(())
            },
        )
    };
    write_points(plane.data, &experiment.run.predictions(experiment.run.data()), 1.0)?;
    if let Some((data, part)) = plane.held_out.zip(experiment.problem.held_out.as_ref()) {
        write_points(data, &experiment.run.predictions(&part.inputs), 0.35)?;
    }
    writeln!(out, r#"<rect x="-1" y="-1" width="{0}" height="{0}" stroke="gray"/></g>"#, SIDE + 1)?;
    for (cell, label) in frame.across.ticks(60.0) {
        text(out, (LEFT + cell, bottom + 18), "middle", &label)?;
    }
    for (cell, label) in frame.up.ticks(60.0) {
        text(out, (LEFT - 8, bottom + 4 - cell), "end", &label)?;
    }
    let [across, up] = plane.names();
    let (steps, wrong) = (experiment.run.steps(), experiment.run.wrong());
    let key = tr!(
        lang,
        "Step {steps}. Cross: y = 1. Circle: y = 0. Boxed: wrong ({wrong}). Shaded: ŷ = 1.",
        "第 {steps} 步。十字：y = 1；圆圈：y = 0；方框：分错（{wrong} 个）；阴影：ŷ = 1。"
    );
    let more = plane.held_out.map(|_| lang.pick("Pale: unseen points.", "浅色：未见过的点。").to_owned());
    let more: Vec<String> = more.into_iter().chain(plane.slice_note(lang)).collect();
    text(out, (middle, 20), "middle", &summary::heading(experiment, lang))?;
    text(out, (LEFT, TOP - 8), "start", &up)?;
    text(out, (LEFT + SIDE, bottom + 38), "end", &across)?;
    text(out, (middle, bottom + 66), "middle", &key)?;
    text(out, (middle, bottom + 86), "middle", &more.join(" "))?;
    writeln!(out, "</svg>")
}

/// Shades the side that predicts 1 a row of pixels at a time, and darkens the pixels where the side changes.
fn write_boundary(out: &mut impl Write, frame: &Frame, z: Surface) -> io::Result<()> {
    let sides: Vec<bool> = frame.cells().map(|(column, row)| z(frame.middle_of(column, row)) >= 0.0).collect();
    write!(out, r##"<path stroke="#e3f0f8" shape-rendering="crispEdges" d=""##)?;
    for (row, sides) in sides.chunks(SIDE).enumerate() {
        let mut column = 0;
        for stretch in sides.chunk_by(|a, b| a == b) {
            if stretch[0] {
                write!(out, "M{column} {row}h{}", stretch.len())?;
            }
            column += stretch.len();
        }
    }
    write!(out, r#""/><path stroke="black" stroke-width="2" stroke-linecap="round" d=""#)?;
    for (column, row) in frame.cells().filter(|&(column, row)| column > 0 && row > 0) {
        let here = sides[frame.index(column, row)];
        if here != sides[frame.index(column - 1, row)] || here != sides[frame.index(column, row - 1)] {
            write!(out, "M{column} {row}h.1")?;
        }
    }
    writeln!(out, r#""/>"#)
}
