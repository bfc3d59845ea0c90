//! A run as plain settings: what a command line, a lesson file or the sandbox asks for, checked in one place.

use super::setting::{Setting, Takes};
use crate::learning::number::Num;
use crate::learning::setup::{Kind, Setup};
use crate::text::numbers::show;
use crate::text::{Words, quoted, typed};
use crate::{refuse, words};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

const MOST_EPOCHS: u64 = 1_000_000_000;
const MOST_HIDDEN: u64 = 64;

#[derive(Clone, Debug, Default)]
pub struct Recipe(BTreeMap<Setting, String>);

impl Recipe {
    pub fn get(&self, setting: Setting) -> Option<&str> {
        self.0.get(&setting).map(String::as_str)
    }

    pub fn set(&mut self, setting: Setting, value: impl Into<String>) {
        self.0.insert(setting, value.into());
    }

    pub fn clear(&mut self, which: impl Fn(Setting) -> bool) {
        self.0.retain(|&setting, _| !which(setting));
    }

    pub fn given(&self) -> impl Iterator<Item = Setting> {
        self.0.keys().copied()
    }

    pub fn data(&self) -> &str {
        self.get(Setting::Data).unwrap_or("and")
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) == Some("true")
    }

    /// The setting's number, which must keep the rule.
    pub fn number(&self, setting: Setting, rule: Words, keeps: impl Fn(Num) -> bool) -> Result<Option<Num>, Words> {
        let Some(text) = self.get(setting) else { return Ok(None) };
        let (name, Words { en, zh }) = (setting.name(), rule);
        match typed::number(text).filter(|&value| keeps(value)) {
            Some(value) => Ok(Some(value)),
            None => refuse!("--{name} must be {en}, not {}", "--{name} 必须是{zh}，不能是 {}", quoted(text)),
        }
    }

    pub fn whole(&self, setting: Setting, range: RangeInclusive<u64>) -> Result<Option<u64>, Words> {
        let whole = |value: Num| u64::try_from(value.units_at(0)?).ok().filter(|value| range.contains(value));
        let rule = words!("a whole number from {} to {}", " {} 到 {} 之间的整数", range.start(), range.end());
        Ok(self.number(setting, rule, |value| whole(value).is_some())?.and_then(whole))
    }

    fn choice(&self, setting: Setting) -> Result<usize, Words> {
        let (Takes::OneOf(choices), Some(text)) = (setting.about().takes, self.get(setting)) else { return Ok(0) };
        let (name, all, shown) = (setting.name(), choices.join(", "), quoted(text));
        let chosen = choices.iter().position(|choice| choice.eq_ignore_ascii_case(text));
        chosen.ok_or_else(|| {
            words!("--{name} must be one of {all}, not {shown}", "--{name} 只能是 {all} 之一，不能是 {shown}")
        })
    }

    pub fn seed(&self) -> Result<u64, Words> {
        Ok(self.whole(Setting::Seed, 0..=u64::MAX)?.unwrap_or(0))
    }

    pub fn eta(&self) -> Result<Num, Words> {
        let rule = words!("a finite number above 0 (the learning rate η)", "大于 0 的有限数（学习率 η）");
        Ok(self.number(Setting::Eta, rule, |eta| eta > Num::ZERO)?.unwrap_or(Num::ONE))
    }

    /// How to train on data with this many features.
    pub fn setup(&self, features: usize) -> Result<Setup, Words> {
        let mut setup = self.setup_without_start()?;
        let Some(text) = self.get(Setting::Init) else { return Ok(setup) };
        let (count, shown) = (setup.parameter_count(features), quoted(text));
        setup.init = typed::numbers(text).filter(|numbers| numbers.len() == count);
        match (&setup.init, setup.kind) {
            (Some(_), _) => Ok(setup),
            (None, Kind::Network) => refuse!(
                "--init needs {count} finite numbers (each hidden unit's weights and bias, then the output's), not {shown}",
                "--init 需要 {count} 个有限的数（先是各隐藏神经元的权重和偏置，再是输出神经元的），不能是 {shown}"
            ),
            (None, _) => refuse!(
                "--init needs {count} finite numbers (a weight for each feature, then the bias), not {shown}",
                "--init 需要 {count} 个有限的数（每个特征一个权重，最后是偏置），不能是 {shown}"
            ),
        }
    }

    /// Everything that can be checked before the data is read.
    pub fn setup_without_start(&self) -> Result<Setup, Words> {
        let default = Setup::default();
        let setup = Setup {
            kind: [Kind::Perceptron, Kind::Logistic, Kind::Network][self.choice(Setting::Model)?],
            eta: self.eta()?,
            init: None,
            epochs: self.whole(Setting::Epochs, 1..=MOST_EPOCHS)?.unwrap_or(default.epochs),
            shuffle: self.is_on(Setting::Shuffle),
            seed: self.seed()?,
            full_batch: self.choice(Setting::Batch)? == 1,
            hidden: self.whole(Setting::Hidden, 1..=MOST_HIDDEN)?.map_or(default.hidden, |hidden| hidden as usize),
        };
        if setup.full_batch && setup.kind == Kind::Perceptron {
            refuse!(
                "--batch full needs --model logistic or network: the perceptron learns from one sample at a time",
                "--batch full 需要配合 --model logistic 或 network：感知机每次只学一个样本"
            );
        }
        if self.get(Setting::Hidden).is_some() && setup.kind != Kind::Network {
            refuse!("--hidden needs --model network", "--hidden 需要配合 --model network");
        }
        Ok(setup)
    }

    /// Takes over a start that the learner set by hand.
    pub fn start_from(&mut self, setup: &Setup) {
        self.clear(|setting| matches!(setting, Setting::Eta | Setting::Init));
        if setup.eta != Num::ONE {
            self.set(Setting::Eta, setup.eta.to_string());
        }
        if let Some(init) = &setup.init {
            self.set(Setting::Init, init.iter().map(Num::to_string).collect::<Vec<_>>().join(","));
        }
    }

    /// The command that trains this way.
    pub fn command_line(&self) -> String {
        self.command_parts().join(" ")
    }

    /// The same, in the pieces between which a line may be broken.
    pub fn command_parts(&self) -> Vec<String> {
        let data = self.data();
        let data = if data.starts_with('-') && data != "-" { format!("./{data}") } else { data.to_owned() };
        let mut command = vec!["perceptron-tutor train".to_owned(), shell_word(&data)];
        for (&setting, value) in self.0.iter().filter(|(setting, _)| **setting != Setting::Data) {
            match setting.about().takes {
                Takes::Nothing if !self.is_on(setting) => {}
                Takes::Nothing => command.push(format!("--{}", setting.name())),
                _ => command.push(format!("--{} {}", setting.name(), shell_word(value))),
            }
        }
        command
    }

    /// A setting of a generator: a number within `range`.
    pub fn amount(&self, setting: Setting, range: RangeInclusive<f64>) -> Result<Option<Num>, Words> {
        let (low, high) = (show(Num::Float(*range.start())), show(Num::Float(*range.end())));
        let rule = words!("a number from {low} to {high}", " {low} 到 {high} 之间的数");
        self.number(setting, rule, |value| range.contains(&value.float()))
    }
}

pub fn shell_word(text: &str) -> String {
    let harmless = !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "-_./,+".contains(c));
    if harmless { text.to_owned() } else { format!("'{}'", text.replace('\'', r"'\''")) }
}
