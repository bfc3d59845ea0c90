//! The plot, with w as an arrow that stands on the line.

use super::about::{About, is_one_neuron};
use super::plane::Plane;
use crate::data::experiment::Experiment;
use crate::picture::figure::{Entry, Figure, Ink, Key, Spot};
use crate::picture::scene::{Scene, plotted_names};
use crate::text::Lang;
use crate::{msg, t};

pub const ABOUT: About = About { shows_points: true, ..About::new(suits, draw) };

fn suits(experiment: &Experiment) -> bool {
    let problem = &experiment.problem;
    is_one_neuron(experiment) && !problem.features.is_curved() && plotted_names(problem).len() > 1
}

fn draw(scene: &Scene, lang: Lang) -> Figure {
    let plane = Plane::of(scene, lang);
    let mut plot = plane.blank();
    plane.sides(&mut plot);
    // Only where the plot is true to scale does w look perpendicular.
    if !plane.is_true_to_scale() {
        return plane.finish(plot, [Entry::words(t!(lang, "picture-arrow-unlike-scales"))], None);
    }
    let Some([foot, tip]) = place(&plane) else { return plane.finish(plot, None, None) };
    plot.arrow(foot, tip, Ink::GREEN);
    plot.label(tip, " w ", Ink::GREEN);
    let entry = Entry::new(Key::Marker("->", Ink::GREEN), t!(lang, "picture-arrow"));
    plane.finish(plot, [entry], Some(msg!("picture-says-arrow")))
}

/// Of a few places along the line, the one where the arrow is most in view and clear of the points.
fn place(plane: &Plane) -> Option<[Spot; 2]> {
    let ranges = plane.data_ranges();
    let [x, y] = ranges.map(|(low, high)| (low + high) / 2.0);
    let length = 0.4 * (ranges[0].1 - ranges[0].0).max(ranges[1].1 - ranges[1].0);
    let z = plane.scores(plane.scene.model())(&[[x, y], [x + length, y], [x, y + length]]);
    let rise = (z[1] - z[0]).hypot(z[2] - z[0]);
    if rise == 0.0 || !rise.is_finite() {
        return None;
    }
    let w = [z[1] - z[0], z[2] - z[0]].map(|part| part / rise * length);
    let at = |along: f64, out: f64| {
        [x + w[0] * (out - z[0] / rise) - w[1] * along, y + w[1] * (out - z[0] / rise) + w[0] * along]
    };
    let clearance = |along: f64| {
        let room_at = |out: f64| {
            let spot = at(along, out);
            let to_point = |sample: usize| (plane.spot(sample)[0] - spot[0]).hypot(plane.spot(sample)[1] - spot[1]);
            let to_edge = |axis: usize| (spot[axis] - ranges[axis].0).min(ranges[axis].1 - spot[axis]) + 0.4 * length;
            (0..plane.data.len().min(50)).map(to_point).fold(to_edge(0).min(to_edge(1)), f64::min)
        };
        [0.0, 0.33, 0.67, 1.0].map(room_at).into_iter().fold(f64::INFINITY, f64::min)
    };
    let along = (-5..=5).map(|notch| f64::from(notch) / 5.0).max_by(|&a, &b| clearance(a).total_cmp(&clearance(b)))?;
    Some([at(along, 0.0), at(along, 1.0)])
}
