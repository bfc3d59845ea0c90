//! The plot, shaded by p.

use super::about::{About, gives_probabilities};
use super::parts::marked_entry;
use super::plane::Plane;
use crate::msg;
use crate::picture::figure::{Entry, Figure, Fill, Key, Shape};
use crate::picture::scene::Scene;
use crate::text::Lang;
use crate::theme::picture::CHANCES;

pub const ABOUT: About = About { shows_points: true, ..About::new(gives_probabilities, draw) };

/// The p at which each band begins.
const BANDS: [f64; CHANCES] = [0.0, 0.1, 0.3, 0.5, 0.7, 0.9];

fn draw(scene: &Scene, lang: Lang) -> Figure {
    let plane = Plane::of(scene, lang);
    let mut plot = plane.blank();
    let fills: Vec<Fill> = (0..CHANCES).map(Fill::Chance).collect();
    if scene.shows_answers() {
        let bands = BANDS.iter().zip(&fills).map(|(p, &fill)| ((p / (1.0 - p)).ln(), Some(fill))).collect();
        let surface = plane.scores(scene.model());
        plot.shapes.push(Shape::Area { surface: surface.clone(), bands });
        plot.shapes.push(Shape::SideNames { surface, names: ["p < 0.5", "p ≥ 0.5"].map(String::from) });
    }
    let before = plane.line_before(&mut plot);
    let mut figure =
        plane.finish(plot, marked_entry(scene, lang).into_iter().chain(before), Some(msg!("picture-says-shading")));
    figure.legend.push(Entry::new(Key::Scale("p = 0".to_owned(), fills), "1"));
    figure
}
