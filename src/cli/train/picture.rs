//! The picture of a finished run: which one, and saving it as SVG.

use crate::data::experiment::Experiment;
use crate::picture::{self, Cache, Figure, Scene, View};
use crate::text::Lang;
use crate::{errors, export};
use std::io::ErrorKind;
use std::path::Path;

errors! {
    pub enum PictureError {
        Unsuited { name: &'static str, others: String } = "train-view-unsuited",
        NotSvg { path: String } = "train-plot-not-svg",
        CannotSave { path: String, cause: ErrorKind } = "save-failed",
    }
}

/// The view that was asked for, or else the one that suits the data best.
pub fn choose(wanted: Option<View>, experiment: &Experiment) -> Result<View, PictureError> {
    let views = View::for_experiment(experiment);
    match wanted {
        None => Ok(views[0]),
        Some(view) if views.contains(&view) => Ok(view),
        Some(view) => {
            let others = views.iter().map(|view| view.name()).collect::<Vec<_>>().join(", ");
            Err(PictureError::Unsuited { name: view.name(), others })
        }
    }
}

/// A plot replaces an older one, so a slip of the hand must not let it replace the data.
pub fn check_name(path: &Path) -> Result<(), PictureError> {
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg")) {
        Ok(())
    } else {
        Err(PictureError::NotSvg { path: path.display().to_string() })
    }
}

pub fn draw(view: View, experiment: &Experiment, lang: Lang) -> Figure {
    if view.needs_solver() {
        experiment.findings();
    }
    let run = &experiment.run;
    let mut rivals = Vec::new();
    if view.needs_rivals() {
        rivals.extend(run.rates_around().map(|eta| run.restarted_with(eta)));
        rivals.iter_mut().for_each(|rival| rival.seek(run.steps()));
    }
    let step = if view.is_about_one_step() { experiment.last_step() } else { None };
    let cache = Cache::default();
    view.figure(&Scene { step, rivals: &rivals, ..Scene::at_rest(experiment, &cache) }, lang)
}

pub fn save(path: &Path, figure: Figure, experiment: &Experiment, lang: Lang) -> Result<(), PictureError> {
    export::save(path, true, |out| picture::write_slide(out, figure, experiment, lang))
        .map_err(|error| PictureError::CannotSave { path: path.display().to_string(), cause: error.kind() })
}
