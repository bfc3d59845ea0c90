//! What a command line, a lesson file or the sandbox asks for. Text is checked once, in [`Settings::set`].

use super::limits::{LimitError, Limits};
use super::setting::{SETTINGS, Setting};
use crate::errors;
use crate::learning::number::Num;
use crate::learning::rule::Rule;
use crate::learning::setup::{Keep, Kind, Setup};
use crate::text::{quoted, typed};
use std::ops::RangeInclusive;

const MOST_SAMPLES: u64 = 10_000_000;
const MOST_EPOCHS: u64 = 1_000_000_000;
const MOST_HIDDEN: u64 = 64;

/// `None` and `false` stand for a setting that was not given.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub data: Option<String>,
    pub samples: Option<u64>,
    pub gap: Option<Num>,
    pub noise: Option<Num>,
    pub label: Option<String>,
    pub positive: Option<String>,
    pub negative: Option<String>,
    pub drop: Option<String>,
    pub missing: Option<Missing>,
    /// Kept as written, since it means something only beside a table's column names.
    pub features: Option<String>,
    pub standardize: bool,
    pub holdout: Option<Num>,
    pub test: Option<String>,
    pub model: Option<Kind>,
    pub eta: Option<Num>,
    pub init: Option<Vec<Num>>,
    pub epochs: Option<u64>,
    pub shuffle: bool,
    pub seed: Option<u64>,
    pub batch: Option<Batch>,
    pub hidden: Option<u64>,
    pub rule: Option<Rule>,
    pub no_bias: bool,
    pub keep: Option<Keep>,
    pub limits: Limits,
    /// Where `eta` is not given, a smooth model takes one that suits the data. Otherwise it takes 1, as lessons expect.
    pub suits_eta: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Batch {
    Sample,
    Full,
}

/// What to do about a row with a missing cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missing {
    Refuse,
    Drop,
}

errors! {
    pub enum SettingError {
        NotAFlag { name: &'static str, text: String } = "settings-not-a-flag",
        NotAChoice { name: &'static str, choices: String, text: String } = "settings-not-a-choice",
        NotWhole { name: &'static str, low: u64, high: u64, text: String } = "settings-not-whole",
        OutOfRange { name: &'static str, low: String, high: String, text: String } = "settings-out-of-range",
        Eta { text: String } = "settings-bad-eta",
        Holdout { text: String } = "settings-bad-holdout",
        InitNotNumbers { text: String } = "settings-init-not-numbers",
        InitCount { count: usize, text: String } = "settings-init-count",
        InitCountForNetwork { count: usize, text: String } = "settings-init-count-network",
        TestAndHoldout = "settings-test-and-holdout",
        BatchForPerceptron = "settings-batch-for-perceptron",
        HiddenWithoutNetwork = "settings-hidden-without-network",
        InitCountWithoutBias { count: usize, text: String } = "settings-init-count-no-bias",
        RuleWithoutPerceptron = "settings-rule-without-perceptron",
        NetworkWithoutBias = "settings-network-without-bias",
        Limit { cause: LimitError } = "settings-beyond-limit",
    }
}

impl Settings {
    /// A refusal changes nothing.
    pub fn set(&mut self, setting: Setting, text: &str) -> Result<(), SettingError> {
        match setting {
            Setting::Data => self.data = Some(text.to_owned()),
            Setting::Samples => self.samples = Some(whole(setting, text, 2..=MOST_SAMPLES)?),
            Setting::Gap => self.gap = Some(amount(setting, text, 0.001..=1000.0)?),
            Setting::Noise => self.noise = Some(amount(setting, text, 0.0..=1000.0)?),
            Setting::Label => self.label = Some(text.to_owned()),
            Setting::Positive => self.positive = Some(text.to_owned()),
            Setting::Negative => self.negative = Some(text.to_owned()),
            Setting::Drop => self.drop = Some(text.to_owned()),
            Setting::Missing => self.missing = Some(choice(setting, text, &[Missing::Refuse, Missing::Drop])?),
            Setting::Test => self.test = Some(text.to_owned()),
            Setting::Features => self.features = Some(text.to_owned()),
            Setting::Standardize => self.standardize = flag(setting, text)?,
            Setting::Holdout => self.holdout = Some(share(text)?),
            Setting::Model => self.model = Some(choice(setting, text, &Kind::ALL)?),
            Setting::Eta => self.eta = Some(learning_rate(text)?),
            Setting::Init => self.init = Some(start(text)?),
            Setting::Epochs => self.epochs = Some(whole(setting, text, 1..=MOST_EPOCHS)?),
            Setting::Shuffle => self.shuffle = flag(setting, text)?,
            Setting::Seed => self.seed = Some(whole(setting, text, 0..=u64::MAX)?),
            Setting::Batch => self.batch = Some(choice(setting, text, &[Batch::Sample, Batch::Full])?),
            Setting::Hidden => self.hidden = Some(whole(setting, text, 1..=MOST_HIDDEN)?),
            Setting::Rule => self.rule = Some(choice(setting, text, &Rule::ALL)?),
            Setting::NoBias => self.no_bias = flag(setting, text)?,
            Setting::Keep => self.keep = Some(choice(setting, text, &[Keep::Last, Keep::Best])?),
        }
        Ok(())
    }

    /// Goes back to the default.
    pub fn clear(&mut self, setting: Setting) {
        match setting {
            Setting::Data => self.data = None,
            Setting::Samples => self.samples = None,
            Setting::Gap => self.gap = None,
            Setting::Noise => self.noise = None,
            Setting::Label => self.label = None,
            Setting::Positive => self.positive = None,
            Setting::Negative => self.negative = None,
            Setting::Drop => self.drop = None,
            Setting::Missing => self.missing = None,
            Setting::Test => self.test = None,
            Setting::Features => self.features = None,
            Setting::Standardize => self.standardize = false,
            Setting::Holdout => self.holdout = None,
            Setting::Model => self.model = None,
            Setting::Eta => self.eta = None,
            Setting::Init => self.init = None,
            Setting::Epochs => self.epochs = None,
            Setting::Shuffle => self.shuffle = false,
            Setting::Seed => self.seed = None,
            Setting::Batch => self.batch = None,
            Setting::Hidden => self.hidden = None,
            Setting::Rule => self.rule = None,
            Setting::NoBias => self.no_bias = false,
            Setting::Keep => self.keep = None,
        }
    }

    pub fn clear_where(&mut self, unwanted: impl Fn(Setting) -> bool) {
        for about in &SETTINGS {
            if unwanted(about.setting) {
                self.clear(about.setting);
            }
        }
    }

    /// The value as [`Settings::set`] would take it. `None` if it was not given, or is a flag that is off.
    pub fn text(&self, setting: Setting) -> Option<String> {
        match setting {
            Setting::Data => self.data.clone(),
            Setting::Samples => self.samples.map(|samples| samples.to_string()),
            Setting::Gap => self.gap.map(|gap| gap.to_string()),
            Setting::Noise => self.noise.map(|noise| noise.to_string()),
            Setting::Label => self.label.clone(),
            Setting::Positive => self.positive.clone(),
            Setting::Negative => self.negative.clone(),
            Setting::Drop => self.drop.clone(),
            Setting::Missing => self.missing.map(|missing| setting.choices()[missing as usize].to_owned()),
            Setting::Test => self.test.clone(),
            Setting::Features => self.features.clone(),
            Setting::Standardize | Setting::Shuffle | Setting::NoBias => self.is_on(setting).then(|| true.to_string()),
            Setting::Holdout => self.holdout.map(|share| share.to_string()),
            Setting::Model => self.model.map(|kind| setting.choices()[kind as usize].to_owned()),
            Setting::Eta => self.eta.map(|eta| eta.to_string()),
            Setting::Init => self.init.as_deref().map(with_commas),
            Setting::Epochs => self.epochs.map(|epochs| epochs.to_string()),
            Setting::Seed => self.seed.map(|seed| seed.to_string()),
            Setting::Batch => self.batch.map(|batch| setting.choices()[batch as usize].to_owned()),
            Setting::Hidden => self.hidden.map(|hidden| hidden.to_string()),
            Setting::Rule => self.rule.map(|rule| rule.name().to_owned()),
            Setting::Keep => self.keep.map(|keep| setting.choices()[keep as usize].to_owned()),
        }
    }

    /// Whether `setting` is a flag that is on.
    pub fn is_on(&self, setting: Setting) -> bool {
        (setting == Setting::Standardize && self.standardize)
            || (setting == Setting::Shuffle && self.shuffle)
            || (setting == Setting::NoBias && self.no_bias)
    }

    pub fn given(&self) -> impl Iterator<Item = Setting> {
        SETTINGS.iter().map(|about| about.setting).filter(|&setting| self.text(setting).is_some())
    }

    pub fn data(&self) -> &str {
        self.data.as_deref().unwrap_or("and")
    }

    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or(0)
    }

    /// Whether the settings agree with each other. This needs no data, so it can come before a long read.
    pub fn check(&self) -> Result<(), SettingError> {
        let kind = self.model.unwrap_or(Kind::Perceptron);
        if self.batch == Some(Batch::Full) && kind == Kind::Perceptron {
            return Err(SettingError::BatchForPerceptron);
        }
        if self.test.is_some() && self.holdout.is_some_and(|share| share > Num::ZERO) {
            return Err(SettingError::TestAndHoldout);
        }
        if self.hidden.is_some() && kind != Kind::Network {
            return Err(SettingError::HiddenWithoutNetwork);
        }
        if self.rule.unwrap_or_default() != Rule::Chapter && kind != Kind::Perceptron {
            return Err(SettingError::RuleWithoutPerceptron);
        }
        if self.no_bias && kind == Kind::Network {
            return Err(SettingError::NetworkWithoutBias);
        }
        Ok(())
    }

    /// How to train on a table of this size.
    pub fn setup(&self, rows: usize, features: usize) -> Result<Setup, SettingError> {
        self.check()?;
        let usual = Setup::default();
        let mut setup = Setup {
            kind: self.model.unwrap_or(usual.kind),
            rule: self.rule.unwrap_or(usual.rule),
            has_bias: !self.no_bias,
            keep: self.keep.unwrap_or(usual.keep),
            eta: self.eta.unwrap_or(usual.eta),
            init: self.init.clone(),
            epochs: self.epochs.unwrap_or(usual.epochs),
            shuffle: self.shuffle,
            seed: self.seed(),
            full_batch: self.batch == Some(Batch::Full),
            hidden: self.hidden.map_or(usual.hidden, |hidden| hidden as usize),
        };
        let count = setup.parameter_count(features);
        self.limits.check_run(rows, count, setup.epochs).map_err(|cause| SettingError::Limit { cause })?;
        if let Some(init) = &mut setup.init
            && self.no_bias
        {
            // The weights alone, or with a bias of 0 after them.
            if init.len() == features {
                init.push(Num::ZERO);
            } else if init.len() != count || init[features] != Num::ZERO {
                return Err(SettingError::InitCountWithoutBias { count: features, text: quoted(&with_commas(init)) });
            }
        }
        if let Some(init) = &setup.init
            && init.len() != count
        {
            let text = quoted(&with_commas(init));
            return Err(match setup.kind {
                Kind::Network => SettingError::InitCountForNetwork { count, text },
                Kind::Perceptron | Kind::Logistic => SettingError::InitCount { count, text },
            });
        }
        Ok(setup)
    }

    /// Takes over a start that the learner set by hand. An η of 1 that was given stays given.
    pub fn start_from(&mut self, setup: &Setup) {
        if self.eta.is_some() || setup.eta != Num::ONE {
            self.eta = Some(setup.eta);
        }
        self.init = setup.init.clone();
    }
}

fn with_commas(numbers: &[Num]) -> String {
    numbers.iter().map(Num::to_string).collect::<Vec<_>>().join(",")
}

fn flag(setting: Setting, text: &str) -> Result<bool, SettingError> {
    text.parse().map_err(|_| SettingError::NotAFlag { name: setting.name(), text: quoted(text) })
}

/// `values` are in the order of [`Setting::choices`].
fn choice<T: Copy>(setting: Setting, text: &str, values: &[T]) -> Result<T, SettingError> {
    let choices = setting.choices();
    match choices.iter().position(|choice| choice.eq_ignore_ascii_case(text)) {
        Some(index) => Ok(values[index]),
        None => Err(SettingError::NotAChoice { name: setting.name(), choices: choices.join(", "), text: quoted(text) }),
    }
}

fn whole(setting: Setting, text: &str, range: RangeInclusive<u64>) -> Result<u64, SettingError> {
    match typed::number(text).and_then(|value| u64::try_from(value.units_at(0)?).ok()) {
        Some(value) if range.contains(&value) => Ok(value),
        _ => Err(SettingError::NotWhole {
            name: setting.name(),
            low: *range.start(),
            high: *range.end(),
            text: quoted(text),
        }),
    }
}

fn amount(setting: Setting, text: &str, range: RangeInclusive<f64>) -> Result<Num, SettingError> {
    match typed::number(text) {
        Some(value) if range.contains(&value.float()) => Ok(value),
        _ => Err(SettingError::OutOfRange {
            name: setting.name(),
            low: range.start().to_string(),
            high: range.end().to_string(),
            text: quoted(text),
        }),
    }
}

fn share(text: &str) -> Result<Num, SettingError> {
    let share = typed::number(text).filter(|share| (Num::ZERO..Num::ONE).contains(share));
    share.ok_or_else(|| SettingError::Holdout { text: quoted(text) })
}

pub fn learning_rate(text: &str) -> Result<Num, SettingError> {
    typed::number(text).filter(|&eta| eta > Num::ZERO).ok_or_else(|| SettingError::Eta { text: quoted(text) })
}

fn start(text: &str) -> Result<Vec<Num>, SettingError> {
    typed::numbers(text).ok_or_else(|| SettingError::InitNotNumbers { text: quoted(text) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::setting::Takes;

    #[test]
    fn each_setting_is_set_shown_and_cleared_by_itself() {
        for about in &SETTINGS {
            let text = match about.takes {
                Takes::Nothing => "true",
                Takes::OneOf(choices) => choices[1],
                Takes::Value(_) if about.setting == Setting::Holdout => "0.5",
                Takes::Value(_) => "3",
            };
            let mut settings = Settings::default();
            settings.set(about.setting, text).unwrap();
            assert_eq!(settings.given().collect::<Vec<_>>(), [about.setting]);
            assert_eq!(settings.text(about.setting).as_deref(), Some(text));
            settings.clear(about.setting);
            assert_eq!(settings, Settings::default());
        }
    }

    #[test]
    fn a_flag_is_true_or_false() {
        let refusal = Settings::default().set(Setting::Shuffle, "yes");
        assert_eq!(refusal, Err(SettingError::NotAFlag { name: "shuffle", text: quoted("yes") }));
    }
}
