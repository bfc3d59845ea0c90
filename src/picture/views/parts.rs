//! Small parts that many pictures have.

use crate::learning::dataset::Dataset;
use crate::learning::history::measured_samples;
use crate::picture::figure::{Entry, Figure, Fill, Key, Panel, Plot, Shape, Surface};
use crate::picture::scene::Scene;
use crate::text::{Lang, Message};
use crate::{msg, t};

/// Whole sentences, one after another.
pub fn sentences(said: impl IntoIterator<Item = Message>, lang: Lang) -> String {
    let joined = said.into_iter().reduce(|first, second| msg!("picture-two-sentences", first, second));
    joined.map_or_else(String::new, |all| all.text(lang))
}

/// A titled plot that is described by its title and then its legend.
pub fn chart(title: Message, plot: Plot, legend: Vec<Entry>, remarks: Vec<Entry>, lang: Lang) -> Figure {
    let title = title.text(lang);
    let told = [&title].into_iter().chain(remarks.iter().chain(&legend).map(|entry| &entry.text));
    let description = sentences(told.map(|remark| msg!("picture-says", remark)), lang);
    Figure { title, panels: vec![Panel::Plot(plot)], legend, remarks: Some(remarks), description }
}

/// Says so where a curve is measured on only some of the samples.
pub fn estimate_note(data: &Dataset, lang: Lang) -> Option<Entry> {
    let count = measured_samples(data).len();
    (count < data.len()).then(|| Entry::words(t!(lang, "picture-estimated", count)))
}

/// Tints and names the two sides of `z`, unless they would give the answer away.
pub fn sides(plot: &mut Plot, scene: &Scene, z: Surface) {
    if scene.shows_answers() {
        let bands = vec![(f64::NEG_INFINITY, Some(Fill::Side(0))), (0.0, Some(Fill::Side(1)))];
        plot.shapes.push(Shape::Area { surface: z.clone(), bands });
        let names = scene.class_names().unwrap_or_else(|| [0, 1].map(|side| format!("ŷ = {side}")));
        plot.shapes.push(Shape::SideNames { surface: z, names });
    }
}

/// What the marks of points mean.
pub fn point_legend(scene: &Scene, lang: Lang) -> Vec<Entry> {
    let [zeros, ones] = scene.class_names().unwrap_or_else(|| [0, 1].map(|y| format!("y={y}")));
    let mut legend = vec![
        Entry::new(Key::Class(1), ones),
        Entry::new(Key::Class(0), zeros),
        Entry::new(Key::Wrong, t!(lang, "picture-wrong")),
        Entry::new(Key::Mix, t!(lang, "picture-both")).optional(),
    ];
    if scene.experiment.problem.held_out.is_some() {
        legend.push(Entry::new(Key::HeldOut, t!(lang, "picture-unseen")));
    }
    legend
}
