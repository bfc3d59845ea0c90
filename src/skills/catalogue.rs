//! The list of skills, and of the cases that each must be shown on.

use super::dice::{Dice, seed_from};
use super::problem::{Generator, Problem};
use super::{debug, descent, epoch, line, network, score, separable, units, update};
use crate::learning::rule::Rule;
use crate::text::Message;

/// In the order in which they are taught.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Skill {
    Score,
    Line,
    Update,
    Epoch,
    Separable,
    Network,
    Descent,
    Units,
    Debug,
}

impl Skill {
    pub const ALL: [Skill; 9] = {
        use Skill::*;
        [Score, Line, Update, Epoch, Separable, Network, Descent, Units, Debug]
    };

    fn about(self) -> (&'static str, &'static [Generator]) {
        match self {
            Skill::Score => ("score", score::CASES),
            Skill::Line => ("line", line::CASES),
            Skill::Update => ("update", update::CASES),
            Skill::Epoch => ("epoch", epoch::CASES),
            Skill::Separable => ("separable", separable::CASES),
            Skill::Network => ("network", network::CASES),
            Skill::Descent => ("descent", descent::CASES),
            Skill::Units => ("units", units::CASES),
            Skill::Debug => ("debug", debug::CASES),
        }
    }

    /// As in `lesson.toml`, on the command line and in reports.
    pub fn id(self) -> &'static str {
        self.about().0
    }

    pub fn named(id: &str) -> Option<Skill> {
        Skill::ALL.into_iter().find(|skill| skill.id() == id)
    }

    /// What someone who has it can do.
    pub fn title(self) -> Message {
        Message::new(format!("skill-title-{}", self.id()))
    }

    /// Whether its problems can be made for `rule`.
    pub fn can_follow(self, rule: Rule) -> bool {
        match self {
            Skill::Score | Skill::Update | Skill::Epoch | Skill::Units => true,
            Skill::Line | Skill::Separable | Skill::Network | Skill::Descent | Skill::Debug => rule == Rule::Chapter,
        }
    }

    pub fn cases(self) -> impl Iterator<Item = Case> + Clone {
        (0..self.about().1.len()).map(move |index| Case { skill: self, index })
    }
}

/// One sort of problem within a skill, such as an update on a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Case {
    pub skill: Skill,
    index: usize,
}

impl Case {
    fn generator(self) -> Generator {
        self.skill.about().1[self.index]
    }

    /// "tie"
    pub fn name(self) -> &'static str {
        self.generator().0
    }

    /// "score/tie"
    pub fn id(self) -> String {
        format!("{}/{}", self.skill.id(), self.name())
    }

    pub fn named(id: &str) -> Option<Case> {
        let (skill, name) = id.split_once('/')?;
        Skill::named(skill)?.cases().find(|case| case.name() == name)
    }

    pub fn problem(self, seed: u64) -> Box<dyn Problem> {
        self.problem_by(Rule::Chapter, seed)
    }

    /// Only for a rule that the skill [can follow](Skill::can_follow).
    pub fn problem_by(self, rule: Rule, seed: u64) -> Box<dyn Problem> {
        let (_, generate) = self.generator();
        generate(&mut Dice::for_rule(rule, seed ^ seed_from(&self.id())))
    }
}
