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
    pub zh_name: &'static str,
    pub takes: Takes,
    pub en: &'static str,
    pub zh: &'static str,
}

const fn about(
    setting: Setting,
    name: &'static str,
    zh_name: &'static str,
    takes: Takes,
    en: &'static str,
    zh: &'static str,
) -> About {
    About { setting, name, zh_name, takes, en, zh }
}

use Setting::*;
use Takes::*;

#[rustfmt::skip]
pub const SETTINGS: [About; 21] = [
    about(Data, "data", "数据", Value("DATA"), "and, or, nand, xor, blobs, noisy, circle, iris, digits, or a file", "and、or、nand、xor、blobs、noisy、circle、iris、digits 或一个文件"),
    about(Samples, "samples", "点数", Value("N"), "How many points a generator makes (40)", "生成多少个点（默认 40）"),
    about(Gap, "gap", "空隙", Value("N"), "The space a generator leaves between classes (1)", "生成的两类之间留多宽（默认 1）"),
    about(Noise, "noise", "噪声", Value("N"), "How far a generator scatters points (0; noisy: 1)", "生成的点散开多远（默认 0；noisy 为 1）"),
    about(Label, "label", "标签列", Value("COLUMN"), "The label column, by name or number (the last)", "标签列的列名或列号（默认最后一列）"),
    about(Positive, "positive", "正类", Value("VALUE"), "The label that counts as 1", "把哪个标签当作 1"),
    about(Negative, "negative", "负类", Value("VALUE"), "The label that counts as 0 (all the others)", "把哪个标签当作 0（默认其余全部）"),
    about(Features, "features", "特征", Value("LIST"), "Columns and products, such as x1,x2,x1*x2 (all)", "用哪些列或乘积，如 x1,x2,x1*x2（默认全部）"),
    about(Standardize, "standardize", "标准化", Nothing, "Give each feature mean 0 and spread 1", "把每个特征化为均值 0、标准差 1"),
    about(Holdout, "holdout", "留出", Value("SHARE"), "The share kept out of training, such as 0.3", "留出不参加训练的比例，如 0.3"),
    about(Model, "model", "模型", OneOf(&["perceptron", "logistic", "network"]), "What to train", "训练哪种模型"),
    about(Eta, "eta", "学习率", Value("N"), "The learning rate (1)", "学习率（默认 1）"),
    about(Init, "init", "初始值", Value("W1,W2,B"), "Start weights, then the bias (zeros; network: random)", "初始权重和偏置（默认全 0；网络为随机值）"),
    about(Epochs, "epochs", "轮数上限", Value("N"), "The most epochs to run (1000)", "最多训练多少个 epoch（默认 1000）"),
    about(Shuffle, "shuffle", "打乱", Nothing, "Take the samples in a new order in every epoch", "每个 epoch 都打乱样本顺序"),
    about(Seed, "seed", "种子", Value("N"), "Decides everything random (0)", "随机种子（默认 0）"),
    about(Batch, "batch", "批量", OneOf(&["sample", "full"]), "Update after each sample, or once per epoch", "每个样本更新一次，或每个 epoch 一次"),
    about(Hidden, "hidden", "隐藏层", Value("N"), "Hidden units of a network (2)", "网络的隐藏神经元个数（默认 2）"),
    about(Rule, "rule", "规则", OneOf(&rule::Rule::NAMES), "A tie predicts 1, predicts 0, or is a mistake (labels ±1)", "z = 0 时预测 1、预测 0，或总算分错（标签 ±1）"),
    about(NoBias, "no-bias", "无偏置", Nothing, "Leave b out: the line passes through the origin", "不用偏置 b：直线过原点"),
    about(Keep, "keep", "保留", OneOf(&["last", "best"]), "End on the last weights, or the best at an epoch's end", "保留最后的权重，或各 epoch 结束时最好的一组"),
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
        matches!(self, Label | Positive | Negative)
    }
}
