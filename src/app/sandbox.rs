//! Free play: any data, model and features, and saving what comes of it.

use super::bench::Bench;
use super::menu::Menu;
use super::{App, Effect, Overlay};
use crate::data::experiment::Experiment;
use crate::data::problem::Source;
use crate::data::setting::Setting;
use crate::export::{self, Export};
use crate::text::{Words, quoted};
use crate::view::View;
use crate::{refuse, words};
use std::io;

fn sandbox_bench(experiment: Experiment, view: Option<View>) -> Bench {
    let views = View::all_for(experiment.kind());
    let view = views.iter().position(|&other| Some(other) == view).unwrap_or(0);
    let mut bench = Bench::new(experiment, views);
    bench.view = view;
    bench
}

impl App {
    pub fn open_sandbox(&mut self, experiment: Experiment) {
        if let Source::File(_) = experiment.source {
            self.own_file = Some((experiment.recipe.clone(), experiment.source.clone()));
        }
        let view = self.bench().and_then(Bench::current_view);
        (self.sandbox, self.overlay, self.reading) = (Some(sandbox_bench(experiment, view)), Overlay::default(), false);
        self.prepare_view();
    }

    pub(super) fn toggle_sandbox(&mut self) {
        self.close_drill();
        match (self.sandbox.take(), &self.visit) {
            (None, Some(visit)) => {
                let mut experiment = visit.bench.experiment.clone();
                experiment.looks = None;
                self.open_sandbox(experiment);
            }
            _ => (self.overlay, self.reading) = (Overlay::default(), true),
        }
    }

    /// Starts again with one setting changed; an empty value means the default. A refusal changes nothing.
    pub(super) fn change_setting(&mut self, setting: Setting, value: &str) -> Result<(), Words> {
        let Some(bench) = &self.sandbox else { return Ok(()) };
        let mut experiment = bench.experiment.clone();
        let replaces_points = setting == Setting::Data || setting.is_for_generators() || setting.is_for_tables();
        if experiment.unsaved_points && !replaces_points && setting.shapes_data() {
            experiment.adopt_points(crate::course::lesson::OWN_POINTS);
        }
        let mut recipe = experiment.recipe.clone();
        recipe.start_from(&experiment.run.setup_from_origin());
        recipe.clear(|other| other == setting || outdates(setting, other));
        if !value.is_empty() {
            recipe.set(setting, value);
        }
        if let Some((first, _)) =
            self.own_file.as_ref().filter(|(first, _)| setting == Setting::Data && first.data() == value)
        {
            let for_reading = first.given().filter(|&other| other.is_for_tables() || other == Setting::Features);
            for_reading.for_each(|other| recipe.set(other, first.get(other).unwrap_or_default()));
        }
        if setting.shapes_data() {
            let source = if setting == Setting::Data { self.source_named(recipe.data())? } else { experiment.source };
            let unsaved_points = experiment.unsaved_points && !replaces_points;
            experiment = Experiment::new(source, recipe)?;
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
        (self.sandbox, self.overlay.point) = (Some(new), None);
        Ok(())
    }

    fn source_named(&self, name: &str) -> Result<Source, Words> {
        match (Source::built_in(name), &self.own_file) {
            (Some(source), _) => Ok(source),
            (None, Some((recipe, source))) if recipe.data() == name => Ok(source.clone()),
            _ if self.options.restricted || name == "-" => {
                refuse!("{} cannot be opened here.", "这里不能打开 {}。", quoted(name))
            }
            _ => Source::open(name),
        }
    }

    pub(super) fn tell_command(&mut self) {
        let Some(experiment) = self.bench().map(|bench| &bench.experiment) else { return };
        let (command, changed) = (experiment.command_line(), experiment.run.changes().any(|change| change.steps > 0));
        self.tell(match (experiment.unsaved_points, changed) {
            (true, _) => words!(
                "These points are in no file yet. Save them with s, and the command will name it.",
                "这些点还没有存成文件。先按 s 保存，命令里才能引用它们。"
            ),
            (false, true) => {
                words!("Without your changes after step 0: {command}", "不含第 0 步之后的手动改动：{command}")
            }
            (false, false) => words!("{command}", "{command}"),
        });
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
        self.effects.push(Effect::Export { what, path: path.to_owned(), replace });
        Ok(())
    }

    /// Hears how an [`Effect::Export`] went.
    pub fn exported(&mut self, what: Export, path: String, result: io::Result<()>) {
        self.overlay.menu = None;
        match result {
            Ok(()) => {
                if let Some(bench) =
                    self.sandbox.as_mut().filter(|bench| what == Export::Points && bench.experiment.unsaved_points)
                {
                    bench.experiment.adopt_points(&if Source::built_in(&path).is_some() {
                        format!("./{path}")
                    } else {
                        path.clone()
                    });
                    bench.experiment.unsaved_points = false;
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
            other.is_for_generators() || other.is_for_tables() || matches!(other, Setting::Features | Setting::Init)
        }
        Setting::Model => matches!(other, Setting::Init | Setting::Hidden | Setting::Batch),
        Setting::Label => matches!(other, Setting::Positive | Setting::Negative | Setting::Features | Setting::Init),
        Setting::Features | Setting::Hidden => other == Setting::Init,
        _ => false,
    }
}
