//! The mean loss through the run.

use super::about::{About, gives_probabilities};
use super::parts::estimate_note;
use super::timeline;
use crate::msg;
use crate::picture::figure::Figure;
use crate::picture::scene::Scene;
use crate::text::Lang;

pub const ABOUT: About =
    About::new(|experiment| gives_probabilities(experiment) && !experiment.run.data().is_empty(), draw);

fn draw(scene: &Scene, lang: Lang) -> Figure {
    let run = &scene.experiment.run;
    let legend = estimate_note(run.data(), lang).into_iter().collect();
    timeline::curve(msg!("picture-loss-title"), run, timeline::losses(run), legend, lang)
}
