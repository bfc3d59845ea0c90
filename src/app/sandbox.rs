//! Free play: any data, model and features, and saving what comes of it.

use super::bench::Bench;
use super::menu::Menu;
use super::{App, Effect, Overlay};
use crate::course::lesson::OWN_POINTS;
use crate::data::experiment::Experiment;
use crate::data::problem::Source;
use crate::data::recipe::Recipe;
use crate::data::setting::Setting;
use crate::export::{self, Export};
use crate::learning::dataset::Dataset;
use crate::text::{Words, quoted};
use crate::view::View;
use crate::{refuse, words};
use std::io;
use unicode_width::UnicodeWidthStr;

/// What the data is called once points have been edited in the sandbox.
const EDITED: &str = "edited points";

/// There is no shell here to expand `~`.
fn from_home(path: &str) -> String {
    let expanded = path.strip_prefix("~/").zip(std::env::var("HOME").ok()).map(|(rest, home)| format!("{home}/{rest}"));
    expanded.unwrap_or_else(|| path.to_owned())
}

fn sandbox_bench(experiment: Experiment, view: Option<View>) -> Bench {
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

    fn remember(&mut self, experiment: Experiment) {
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

    /// Starts again with one setting changed; an empty value means the default. A refusal changes nothing.
    pub(super) fn change_setting(&mut self, setting: Setting, value: &str) -> Result<(), Words> {
        let Some(bench) = &self.sandbox else { return Ok(()) };
        let mut experiment = bench.experiment.clone();
        let replaces_points = setting == Setting::Data || setting.is_for_generators() || setting.is_for_tables();
        // Points may also have been edited on the lesson page that the sandbox was opened from.
        let edited = bench.has_edits() || (experiment.unsaved_points && experiment.recipe.data() != OWN_POINTS);
        if edited && !replaces_points {
            experiment.adopt_points(EDITED);
        }
        let mut recipe = experiment.recipe_in_force();
        recipe.clear(|other| other == setting || outdates(setting, other));
        if !value.is_empty() {
            recipe.set(setting, value);
        }
        if setting == Setting::Data {
            experiment = self.open_data(recipe)?;
        } else if setting.shapes_data() {
            let unsaved_points = experiment.unsaved_points && !replaces_points;
            experiment = Experiment::new(experiment.source, recipe)?;
            experiment.unsaved_points = unsaved_points;
        } else {
            experiment.restart(recipe.setup(experiment.run.data().features())?);
            experiment.recipe = recipe;
        }
        let (mut new, axes) = (sandbox_bench(experiment, bench.current_view()), bench.axes);
        if new.plotted_names() == bench.plotted_names() {
            new.axes = axes;
        }
        self.close_drill();
        if replaces_points {
            self.keep_own_data();
        } else if let Some(old) = self.sandbox.take() {
            self.remember(old.opening);
        }
        (self.sandbox, self.overlay.point) = (Some(new), None);
        Ok(())
    }

    fn open_data(&self, mut recipe: Recipe) -> Result<Experiment, Words> {
        let name = recipe.data().to_owned();
        if let Some(known) = self.own_data.iter().find(|known| known.recipe.data() == name) {
            let for_reading =
                known.recipe.given().filter(|&setting| setting.is_for_tables() || setting == Setting::Features);
            for_reading.for_each(|setting| recipe.set(setting, known.recipe.get(setting).unwrap_or_default()));
            let mut experiment = Experiment::new(known.source.clone(), recipe)?;
            experiment.unsaved_points = known.unsaved_points;
            return Ok(experiment);
        }
        if Source::built_in(&name).is_none() && (self.options.restricted || name == "-") {
            refuse!("{} cannot be opened here.", "这里不能打开 {}。", quoted(&name));
        }
        recipe.set(Setting::Data, from_home(&name));
        Experiment::new(Source::open(recipe.data())?, recipe)
    }

    pub(super) fn tell_command(&mut self) {
        let Some(experiment) = self.bench().map(|bench| &bench.experiment) else { return };
        let (unsaved, changed) = (experiment.unsaved_points, experiment.run.changes().any(|change| change.steps > 0));
        self.showing_command = !unsaved;
        self.tell(match (unsaved, changed) {
            (true, _) => words!(
                "These points are in no file yet. Save them with s, and the command will name it.",
                "这些点还没有存成文件。先按 s 保存，命令里才能引用它们。"
            ),
            (false, true) => words!(
                "This repeats the run, without your changes after step 0:",
                "这条命令可以重现这次训练（不含第 0 步之后的手动改动）："
            ),
            (false, false) => words!("This repeats the run:", "这条命令可以重现这次训练："),
        });
    }

    /// The command while it is shown, broken as a shell expects where it is wider than `width`.
    pub fn command_lines(&self, width: usize) -> Vec<String> {
        let parts = self
            .bench()
            .filter(|_| self.showing_command)
            .map(|bench| bench.experiment.recipe_from_origin().command_parts());
        let mut lines: Vec<String> = Vec::new();
        for part in parts.into_iter().flatten() {
            match lines.last_mut() {
                Some(last) if last.width() + part.width() + 3 <= width => *last += &format!(" {part}"),
                Some(last) => {
                    *last += " \\";
                    lines.push(part);
                }
                None => lines.push(part),
            }
        }
        lines
    }

    pub(super) fn export(&mut self, what: Export, path: &str, replace: bool) -> Result<(), Words> {
        if path.is_empty() {
            refuse!("Type a file name.", "请输入文件名。");
        }
        if what == Export::Trace
            && self.bench().is_some_and(|bench| bench.experiment.run.steps() > export::MOST_STEPS_SAVED)
        {
            refuse!(
                "Over {} steps: use train --format csv.",
                "超过 {} 步：请改用 train --format csv。",
                export::MOST_STEPS_SAVED
            );
        }
        self.effects.push(Effect::Export { what, path: from_home(path), replace });
        Ok(())
    }

    /// Hears that an [`Effect::Export`] will go on beside other keys.
    pub fn start_exporting(&mut self, path: &str) {
        self.exporting = Some(words!("Saving {path}...", "正在保存 {path}……"));
    }

    /// Hears how an [`Effect::Export`] went.
    pub fn exported(&mut self, what: Export, path: String, result: io::Result<()>) {
        self.exporting = None;
        match result {
            Ok(()) => {
                if let Some(bench) = self.sandbox.as_mut().filter(|_| what == Export::Points) {
                    let name = if Source::built_in(&path).is_some() { format!("./{path}") } else { path.clone() };
                    let (mut saved, old) = (bench.experiment.clone(), bench.opening.clone());
                    saved.adopt_points(&name);
                    saved.unsaved_points = false;
                    if bench.experiment.unsaved_points || old.recipe.data() == name {
                        (bench.experiment, bench.opening) = (saved.clone(), saved.clone());
                        self.remember(old);
                        self.own_data.retain(|known| known.recipe.data() != EDITED);
                    }
                    self.remember(saved);
                }
                self.tell(words!("Saved {path}.", "已保存 {path}。"));
            }
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => self.open_menu(Menu::Replace(what, path)),
            Err(error) => self.tell(words!("Could not save {path}", "无法保存 {path}").because(&error)),
        }
    }
}

/// Whether a new value of `changed` makes the value of `other` meaningless.
fn outdates(changed: Setting, other: Setting) -> bool {
    match changed {
        Setting::Data => {
            other.is_for_generators()
                || other.is_for_tables()
                || matches!(other, Setting::Features | Setting::Init | Setting::Holdout)
        }
        Setting::Model => matches!(other, Setting::Init | Setting::Hidden | Setting::Batch),
        Setting::Label => matches!(other, Setting::Positive | Setting::Negative | Setting::Features | Setting::Init),
        Setting::Features | Setting::Hidden => other == Setting::Init,
        _ => false,
    }
}
