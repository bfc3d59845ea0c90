//! What one sample costs for each p, with this sample on its curve.

use super::about::{About, gives_probabilities};
use super::parts::chart;
use crate::learning::neuron::{loss, sigmoid};
use crate::learning::number::Num;
use crate::picture::figure::{Axis, Entry, Figure, Fit, Ink, Key, Pen, Plot};
use crate::picture::frame::round_up;
use crate::picture::scene::Scene;
use crate::text::Lang;
use crate::text::numbers::{probability, show_float};
use crate::{msg, t};

pub const ABOUT: About = About::new(gives_probabilities, draw);

fn draw(scene: &Scene, lang: Lang) -> Figure {
    let cost = scene.verdict().map_or(0.0, |seen| loss(seen.z.float(), seen.y));
    let top = if cost <= 4.0 { 4.0 } else { round_up(cost) };
    let mut plot = Plot::new(Axis::new("p", (0.0, 1.0)), Axis::new("", (0.0, top)), Fit::Chart);
    let scores = || (-40..=40).map(|part| f64::from(part) / 5.0).chain([2.0 * top]);
    for (y, near, formula) in [(0, 0.78, "y=0: -ln(1-p)"), (1, 0.22, "y=1: -ln p")] {
        let wrongness = if y == 0 { 1.0 } else { -1.0 };
        plot.line(
            scores().map(|z| [sigmoid(z * wrongness), loss(z * wrongness, y)]).collect(),
            Pen::Solid(Ink::Class(y)),
        );
        plot.label([near, top * (0.65 + 0.25 * f64::from(y))], formula, Ink::Class(y));
    }
    let mut remarks = Vec::new();
    if let Some(seen) = scene.verdict() {
        let p = sigmoid(seen.z.float());
        plot.marker([p, cost], ["[o]", "[+]"][usize::from(seen.y)], Ink::Now);
        let text = t!(lang, "picture-sample-loss", p = probability(Num::Float(p), seen.z), loss = show_float(cost));
        remarks.push(Entry::new(Key::Marked, text));
    }
    chart(msg!("picture-cross-entropy-title"), plot, Vec::new(), remarks, lang)
}
