//! A problem's points on squared paper, for a student to draw on.

use crate::learning::dataset::Sample;
use crate::learning::number::Num;
use crate::learning::rule::Rule;
use crate::picture::figure::{
    Axis, Entry, Figure, Fit, Ink, Key, Panel, Pen, Plot, Point, Points, Shape, Ticks, surface,
};
use crate::t;
use crate::text::Lang;

/// Problems keep both features between 0 and this.
const GRID: u8 = 5;

/// `line` is w1, w2 and b of a solution to draw.
pub fn figure(samples: &[Sample], line: Option<&[Num]>, rule: Rule, lang: Lang) -> Figure {
    let end = f64::from(GRID);
    let numbers = Ticks::Named((0..=GRID).map(|value| (value.into(), value.to_string())).collect());
    let axis = |name| Axis::new(name, (0.0, end)).with(numbers.clone());
    let mut plot = Plot::new(axis("x1"), axis("x2"), Fit::Around(0.9));
    for value in (0..=GRID).map(f64::from) {
        plot.line(vec![[value, 0.0], [value, end]], Pen::Dotted(Ink::Faint));
        plot.line(vec![[0.0, value], [end, value]], Pen::Dotted(Ink::Faint));
    }
    if let Some(&[w1, w2, b]) = line {
        let z = surface(move |[x1, x2]| w1.float() * x1 + w2.float() * x2 + b.float());
        plot.shapes.push(Shape::Contour { surface: z, pen: Pen::Solid(Ink::Plain), if_absent: None });
    }
    let point =
        |Sample { x, y }: &Sample| Point { at: [x[0].float(), x[1].float()], y: *y, prediction: *y, held_out: false };
    plot.shapes.push(Shape::Points(Points { all: samples.iter().map(point).collect(), ..Points::default() }));
    // The paper enlarges the letters, so an entry needs room after it.
    let entry = |class| Entry::new(Key::Class(class), format!("y = {:<6}", rule.label(class).to_string()));
    Figure {
        panels: vec![Panel::Plot(plot)],
        legend: vec![entry(1), entry(0)],
        description: t!(lang, "homework-plot"),
        ..Figure::default()
    }
}
