//! Changing the sandbox's data, model and features.

use super::App;
use super::sandbox::{EDITED, from_home, sandbox_bench};
use crate::course::lesson::OWN_POINTS;
use crate::data::experiment::Experiment;
use crate::data::problem::Source;
use crate::data::recipe::Recipe;
use crate::data::setting::Setting;
use crate::text::{Words, quoted};
use crate::{refuse, words};

impl App {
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
        let (value, options) = if setting == Setting::Data { name_and_options(value) } else { (value, Vec::new()) };
        if !value.is_empty() {
            recipe.set(setting, value);
        }
        if setting == Setting::Data {
            experiment = self.open_data(recipe, &options)?;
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

    fn open_data(&self, mut recipe: Recipe, options: &[(Setting, &str)]) -> Result<Experiment, Words> {
        let name = recipe.data().to_owned();
        let known = self.own_data.iter().find(|known| known.recipe.data() == name);
        if let Some(known) = known.filter(|_| options.is_empty()) {
            let for_reading = known.recipe.given().filter(|&setting| is_for_reading(setting));
            for_reading.for_each(|setting| recipe.set(setting, known.recipe.get(setting).unwrap_or_default()));
        }
        options.iter().for_each(|&(setting, value)| recipe.set(setting, value));
        if let Some(known) = known {
            let mut experiment = Experiment::new(known.source.clone(), recipe)?;
            experiment.unsaved_points = known.unsaved_points;
            return Ok(experiment);
        }
        if Source::built_in(&name).is_none() && (self.options.restricted || name == "-") {
            refuse!("{} cannot be opened here.", "这里不能打开 {}。", quoted(&name));
        }
        recipe.set(Setting::Data, from_home(&name));
        Experiment::new(Source::open(recipe.data())?, recipe).map_err(|refusal| match refusal.en.contains(" --") {
            true => {
                let Words { en, zh } = refusal;
                words!("{en}. Type the option after the file's name.", "{zh}。把选项写在文件名后面即可。")
            }
            false => refusal,
        })
    }
}

fn is_for_reading(setting: Setting) -> bool {
    setting.is_for_tables() || setting == Setting::Features
}

/// A file may not open at all without an option, so those can follow its name: `pets.csv --positive dog`.
fn name_and_options(text: &str) -> (&str, Vec<(Setting, &str)>) {
    let option = text.rsplit_once(" --").and_then(|(rest, option)| {
        let (name, value) = option.split_once([' ', '='])?;
        let setting = Setting::named(name).filter(|&setting| is_for_reading(setting))?;
        Some((rest, (setting, value.trim().trim_matches(['\'', '"']))))
    });
    let Some((rest, option)) = option else { return (text.trim_end(), Vec::new()) };
    let (name, mut options) = name_and_options(rest);
    options.push(option);
    (name, options)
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
