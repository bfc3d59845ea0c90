//! Settings as unchecked text, for the callers that do not use [`Settings`] yet.

use super::experiment::Experiment;
use super::limits::Limits;
use super::problem::Source;
use super::setting::Setting;
use super::settings::{SettingError, Settings, learning_rate};
use crate::learning::number::Num;
use crate::learning::setup::Setup;
use crate::text::Words;
use std::collections::BTreeMap;

pub use super::settings::shell_word;

#[derive(Clone, Debug, Default)]
pub struct Recipe {
    texts: BTreeMap<Setting, String>,
    pub limits: Limits,
}

impl Recipe {
    pub fn get(&self, setting: Setting) -> Option<&str> {
        self.texts.get(&setting).map(String::as_str)
    }

    pub fn set(&mut self, setting: Setting, value: impl Into<String>) {
        self.texts.insert(setting, value.into());
    }

    pub fn clear(&mut self, which: impl Fn(Setting) -> bool) {
        self.texts.retain(|&setting, _| !which(setting));
    }

    pub fn given(&self) -> impl Iterator<Item = Setting> {
        self.texts.keys().copied()
    }

    pub fn data(&self) -> &str {
        self.get(Setting::Data).unwrap_or("and")
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) == Some("true")
    }

    pub fn settings(&self) -> Result<Settings, SettingError> {
        let mut settings = Settings { limits: self.limits, ..Settings::default() };
        for (&setting, text) in &self.texts {
            settings.set(setting, text)?;
        }
        Ok(settings)
    }

    pub fn eta(&self) -> Result<Num, Words> {
        Ok(self.get(Setting::Eta).map_or(Ok(Num::ONE), learning_rate)?)
    }

    pub fn setup(&self, features: usize) -> Result<Setup, Words> {
        Ok(self.settings()?.setup(1, features)?)
    }

    pub fn command_parts(&self) -> Vec<String> {
        self.settings().unwrap_or_default().command_parts()
    }

    pub fn command_line(&self) -> String {
        self.command_parts().join(" ")
    }

    fn starting_from(&self, setup: &Setup) -> Recipe {
        let mut settings = self.settings().unwrap_or_default();
        settings.start_from(setup);
        Recipe::from(&settings)
    }
}

impl From<&Settings> for Recipe {
    fn from(settings: &Settings) -> Recipe {
        let texts = settings.given().filter_map(|setting| Some((setting, settings.text(setting)?))).collect();
        Recipe { texts, limits: settings.limits }
    }
}

impl Experiment {
    pub fn new(source: Source, recipe: Recipe) -> Result<Experiment, Words> {
        Ok(Experiment::open(source, recipe.settings()?)?)
    }

    pub fn recipe_from_origin(&self) -> Recipe {
        self.recipe.starting_from(&self.run.setup_from_origin())
    }

    pub fn recipe_in_force(&self) -> Recipe {
        self.recipe.starting_from(&Setup { eta: self.run.now().eta, ..self.run.setup_from_origin() })
    }
}
