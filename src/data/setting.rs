//! Every setting of a run, described once for the command line, lesson files and the sandbox's menu.

use crate::learning::rule;
use crate::text::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Setting {
    Data,
    Samples,
    Gap,
    Noise,
    Label,
    Positive,
    Negative,
    Features,
    Standardize,
    Holdout,
    Test,
    Drop,
    Missing,
    Model,
    Eta,
    Init,
    Epochs,
    Shuffle,
    Seed,
    Batch,
    Hidden,
    Rule,
    NoBias,
    Keep,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Takes {
    /// On or off.
    Nothing,
    Value(&'static str),
    /// The first is the default.
    OneOf(&'static [&'static str]),
}

pub struct About {
    pub setting: Setting,
    pub name: &'static str,
    pub takes: Takes,
}

const fn about(setting: Setting, name: &'static str, takes: Takes) -> About {
    About { setting, name, takes }
}

use Setting::*;
use Takes::*;

pub const SETTINGS: [About; 24] = [
    about(Data, "data", Value("DATA")),
    about(Samples, "samples", Value("N")),
    about(Gap, "gap", Value("N")),
    about(Noise, "noise", Value("N")),
    about(Label, "label", Value("COLUMN")),
    about(Positive, "positive", Value("VALUE")),
    about(Negative, "negative", Value("VALUE")),
    about(Features, "features", Value("LIST")),
    about(Standardize, "standardize", Nothing),
    about(Holdout, "holdout", Value("SHARE")),
    about(Test, "test", Value("FILE")),
    about(Drop, "drop", Value("LIST")),
    about(Missing, "missing", OneOf(&["refuse", "drop"])),
    about(Model, "model", OneOf(&["perceptron", "logistic", "network"])),
    about(Eta, "eta", Value("N")),
    about(Init, "init", Value("W1,W2,B")),
    about(Epochs, "epochs", Value("N")),
    about(Shuffle, "shuffle", Nothing),
    about(Seed, "seed", Value("N")),
    about(Batch, "batch", OneOf(&["sample", "full"])),
    about(Hidden, "hidden", Value("N")),
    about(Rule, "rule", OneOf(&rule::Rule::NAMES)),
    about(NoBias, "no-bias", Nothing),
    about(Keep, "keep", OneOf(&["last", "best"])),
];

impl Setting {
    pub fn about(self) -> &'static About {
        &SETTINGS[self as usize]
    }

    pub fn name(self) -> &'static str {
        self.about().name
    }

    /// What a menu calls it.
    pub fn title(self) -> Message {
        Message::new(format!("settings-title-{}", self.name()))
    }

    /// One line of help.
    pub fn description(self) -> Message {
        Message::new(format!("settings-about-{}", self.name()))
    }

    /// The values that it takes, if it takes one of a few. The first is the default.
    pub fn choices(self) -> &'static [&'static str] {
        match self.about().takes {
            OneOf(choices) => choices,
            Nothing | Value(_) => &[],
        }
    }

    pub fn named(name: &str) -> Option<Setting> {
        SETTINGS.iter().find(|about| about.name == name).map(|about| about.setting)
    }

    /// Whether it changes the samples, and not just how they are trained on. The bias is a weight on one more input.
    pub fn shapes_data(self) -> bool {
        self < Model || self == Seed || self == NoBias
    }

    pub fn is_for_generators(self) -> bool {
        matches!(self, Samples | Gap | Noise)
    }

    pub fn is_for_tables(self) -> bool {
        matches!(self, Label | Positive | Negative | Drop | Missing | Test)
    }
}
