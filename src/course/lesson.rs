//! A lesson: its set-ups, its pages and their tasks.

use super::action::Script;
use super::expression::Expression;
use super::files::{Fault, Files};
use super::plan;
use super::prose::{PageProse, Prose};
use super::question::{Quantity, Question};
use super::scope::Scope;
use crate::data::experiment::Experiment;
use crate::data::problem::Source;
use crate::data::recipe::Recipe;
use crate::learning::number::Num;
use crate::text::{Lang, Words};
use crate::view::{Detail, View};
use crate::{refuse, words};
use std::collections::BTreeMap;

/// What a set-up's data is called when the lesson lists the points itself.
pub const OWN_POINTS: &str = "points";

pub struct Lesson {
    /// The path of `lesson.toml`.
    pub file: String,
    pub minutes: u32,
    pub stages: BTreeMap<String, Stage>,
    pub pages: Vec<Page>,
    /// One for each language that the lesson is written in. Never empty.
    pub prose: Vec<Prose>,
}

/// A set-up: data and settings that pages start from.
#[derive(Clone)]
pub struct Stage {
    pub source: Source,
    pub recipe: Recipe,
    /// The learning rates of the `rates` view.
    pub compare: Vec<Num>,
    /// How far an arrow key moves a weight.
    pub nudge: Option<Num>,
}

impl Stage {
    pub fn experiment(&self) -> Result<Experiment, Words> {
        let mut experiment = Experiment::new(self.source.clone(), self.recipe.clone())?;
        experiment.unsaved_points = self.recipe.data() == OWN_POINTS;
        Ok(experiment)
    }
}

pub struct Page {
    pub id: String,
    pub line: usize,
    pub optional: bool,
    pub stage: Stage,
    /// Steps already taken when the page opens.
    pub at: u64,
    pub views: Vec<View>,
    pub panels: Vec<Panel>,
    pub hide: Vec<Detail>,
    /// Space looks at a sample without learning from it.
    pub look: bool,
    /// Space shows a mistake first, and its update on the next press.
    pub slow: bool,
    pub task: Task,
    /// What runs once a question has been answered.
    pub reveal: Script,
}

#[derive(Clone, Copy, PartialEq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Panel {
    Weights,
    Arithmetic,
    Table,
}

impl Panel {
    pub const ALL: [Panel; 3] = [Panel::Weights, Panel::Arithmetic, Panel::Table];
}

pub enum Task {
    Read,
    Choose(Choice),
    Number {
        answer: Vec<Expression>,
        tolerance: Option<Num>,
    },
    /// Step, set weights or edit points until `goal` holds.
    Reach {
        goal: Expression,
        solution: Solution,
    },
}

pub enum Choice {
    /// Counted from 0.
    Fixed(usize),
    /// A condition on the run for each option.
    Live(Vec<Expression>),
}

pub enum Solution {
    Steps(Script),
    Weights(Vec<Num>),
    /// Starts in the point editor.
    Points(Script),
}

impl Choice {
    pub fn right_option(&self, scope: Scope) -> Result<usize, Words> {
        let conditions = match self {
            Choice::Fixed(option) => return Ok(*option),
            Choice::Live(conditions) => conditions,
        };
        let truths: Vec<bool> = conditions.iter().map(|condition| scope.holds(condition)).collect::<Result<_, _>>()?;
        match truths.iter().filter(|&&holds| holds).count() {
            1 => Ok(truths.iter().take_while(|&&holds| !holds).count()),
            count => refuse!(
                "{count} options are true on this run; exactly one must be",
                "有 {count} 个选项成立，而应当恰好一个"
            ),
        }
    }
}

impl Task {
    pub fn is_question(&self) -> bool {
        matches!(self, Task::Choose(_) | Task::Number { .. })
    }

    /// Whether its page opens in the point editor.
    pub fn edits_points(&self) -> bool {
        matches!(self, Task::Reach { solution: Solution::Points(_), .. })
    }

    pub fn question(&self, scope: Scope) -> Result<Option<Question>, Words> {
        let Task::Number { answer, tolerance } = self else { return Ok(None) };
        let wanted = answer.iter().map(|formula| scope.value(formula)).collect::<Result<_, _>>()?;
        let quantities: Option<Vec<Quantity>> = answer.iter().map(Quantity::behind).collect();
        Ok(Some(Question { wanted, tolerance: *tolerance, about: scope.now.exercise().zip(quantities) }))
    }
}

impl Page {
    pub fn opening(&self) -> Result<Experiment, Words> {
        let mut experiment = self.stage.experiment()?;
        experiment.looks = self.look.then_some(0);
        experiment.seek(self.at);
        Ok(experiment)
    }

    /// Whether anything of the run is on the screen.
    pub fn shows_run(&self) -> bool {
        !self.views.is_empty() || !self.panels.is_empty()
    }
}

impl Lesson {
    pub fn read(files: &Files, folder: &str) -> Result<Lesson, Fault> {
        let mut lesson = plan::read(files, folder)?;
        for lang in Lang::ALL {
            let file = format!("{folder}/{}.md", lang.code());
            if files.has(&file) {
                let prose = Prose::parse(&files.text(&file)?, lang, files.path(&file))?;
                prose.must_match(&lesson.pages)?;
                lesson.prose.iter().try_for_each(|other| prose.must_agree_with(other))?;
                lesson.prose.push(prose);
            }
        }
        if lesson.prose.is_empty() {
            let cause = words!("this lesson has neither en.md nor zh.md", "这一课既没有 en.md，也没有 zh.md");
            return Err(Fault { file: lesson.file, line: 1, cause });
        }
        Ok(lesson)
    }

    pub fn stage(&self, name: &str) -> Option<&Stage> {
        self.stages.get(name)
    }

    /// In `lang`, or else in the one language that there is.
    pub fn prose(&self, lang: Lang) -> &Prose {
        self.prose.iter().find(|prose| prose.lang == lang).unwrap_or(&self.prose[0])
    }

    pub fn page_prose(&self, page: usize, lang: Lang) -> &PageProse {
        &self.prose(lang).pages[&self.pages[page].id]
    }
}
