//! Free play: entering and leaving it, and keeping the files and edited points that it has had.

use super::bench::Bench;
use super::{App, Overlay};
use crate::course::lesson::OWN_POINTS;
use crate::data::experiment::Experiment;
use crate::data::problem::Source;
use crate::learning::dataset::Dataset;
use crate::view::View;
use crate::words;

/// What the data is called once points have been edited in the sandbox.
pub(super) const EDITED: &str = "edited points";

/// There is no shell here to expand `~`.
pub(super) fn from_home(path: &str) -> String {
    let expanded = path.strip_prefix("~/").zip(std::env::var("HOME").ok()).map(|(rest, home)| format!("{home}/{rest}"));
    expanded.unwrap_or_else(|| path.to_owned())
}

pub(super) fn sandbox_bench(experiment: Experiment, view: Option<View>) -> Bench {
    let views = View::all_for(experiment.kind());
    let view = views.iter().position(|&other| Some(other) == view).unwrap_or(0);
    let mut bench = Bench::new(experiment, views);
    bench.view = view;
    bench
}

impl App {
    pub fn open_sandbox(&mut self, experiment: Experiment) {
        let view = self.bench().and_then(Bench::current_view);
        (self.sandbox, self.overlay, self.reading) = (Some(sandbox_bench(experiment, view)), Overlay::default(), false);
        self.prepare_view();
    }

    /// Whether the next key could start more work than a frame holds: on large data, or by asking for other data.
    pub fn may_take_long(&self) -> bool {
        self.sandbox.as_ref().is_some_and(|bench| {
            let run = &bench.experiment.run;
            let choosing = self.overlay.menu.is_some() || self.overlay.field.is_some();
            choosing || run.data().len() * run.setup().parameter_count(run.data().features()) > 10_000
        })
    }

    pub(super) fn close_sandbox(&mut self) {
        self.keep_own_data();
        self.sandbox = None;
    }

    /// Call this before the sandbox's data is replaced, so that neither a file nor edited points are lost.
    pub(super) fn keep_own_data(&mut self) {
        let Some(bench) = &self.sandbox else { return };
        let mut kept = bench.experiment.clone();
        if bench.has_edits() {
            self.remember(bench.opening.clone());
            kept.adopt_points(EDITED);
            self.tell(words!(
                "Your edited points are kept in the sandbox's data menu.",
                "改过的点还在，可以从沙盒的数据菜单里找回。"
            ));
        }
        self.remember(kept);
    }

    pub(super) fn remember(&mut self, experiment: Experiment) {
        let name = experiment.recipe.data();
        if Source::built_in(name).is_none() && name != OWN_POINTS {
            self.own_data.retain(|known| known.recipe.data() != name);
            self.own_data.push(experiment);
        }
    }

    /// The latest edited points that are in no file.
    pub fn unsaved_edits(&mut self) -> Option<&Dataset> {
        self.keep_own_data();
        let edited = self.own_data.iter().find(|known| known.recipe.data() == EDITED)?;
        Some(&edited.problem.training.columns)
    }

    pub(super) fn toggle_sandbox(&mut self) {
        self.close_drill();
        match (&self.sandbox, &self.visit) {
            (None, Some(visit)) => {
                let mut experiment = visit.bench.experiment.clone();
                experiment.looks = None;
                self.open_sandbox(experiment);
            }
            _ => {
                self.close_sandbox();
                (self.overlay, self.reading) = (Overlay::default(), true);
            }
        }
    }
}
