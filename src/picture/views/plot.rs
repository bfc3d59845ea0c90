//! The samples, the line, and which side of it is which.

use super::about::{About, always};
use super::parts::marked_entry;
use super::plane::Plane;
use crate::picture::figure::Figure;
use crate::picture::scene::Scene;
use crate::text::Lang;

pub const ABOUT: About = About { shows_points: true, ..About::new(always, draw) };

fn draw(scene: &Scene, lang: Lang) -> Figure {
    let plane = Plane::of(scene, lang);
    let mut plot = plane.blank();
    plane.sides(&mut plot);
    let before = plane.line_before(&mut plot);
    plane.finish(plot, marked_entry(scene, lang).into_iter().chain(before), None)
}
