//! The first half of the proof: the projection of w on w* never falls below Mγ.

use super::about::{About, is_perceptron};
use super::parts::chart;
use super::theorem::Theorem;
use crate::picture::figure::{Axis, Figure, Fill, Fit, Ink, Pen, Plot, Shape, Ticks, surface};
use crate::picture::scene::Scene;
use crate::text::Lang;
use crate::{msg, t};

pub const ABOUT: About = About { needs_solver: true, ..About::new(is_perceptron, draw) };

fn draw(scene: &Scene, lang: Lang) -> Figure {
    let theorem = match Theorem::of(scene) {
        Ok(theorem) => theorem,
        Err(why) => return Figure::note(why.text(lang)),
    };
    let margin = theorem.proof.margin;
    let now = theorem.now();
    let updates = (theorem.proof.bound() * 0.6).max(now.updates).max(2.0);
    let highest = theorem.stages.iter().map(|stage| stage.projection).fold(updates * margin, f64::max);
    let across = Axis::new("M", (0.0, updates)).with(Ticks::WholeNumbers);
    let mut plot = Plot::new(across, Axis::new("", (0.0, highest)), Fit::Chart);
    plot.region(surface(move |[m, height]| m * margin - height), Fill::Pale(Ink::GREEN));
    plot.function(|m| m * margin, Pen::Dotted(Ink::GREEN));
    plot.label([updates * 0.8, updates * margin * 0.5], t!(lang, "picture-floor"), Ink::GREEN);
    plot.marker([now.updates, now.projection], "P", Ink::Now);
    for stage in theorem.stages.iter().rev().skip(1) {
        let at = [stage.updates, stage.projection];
        plot.shapes.push(Shape::Marker { at, text: "P".to_owned(), ink: Ink::GREEN, optional: true });
    }
    chart(msg!("picture-projection-title"), plot, Vec::new(), vec![theorem.projection_entry(lang)], lang)
}
