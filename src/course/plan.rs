//! Reads `lesson.toml`: the set-ups and tasks, which both languages share.

use super::action::Script;
use super::expression::Expression;
use super::files::{Fault, Files, line_of};
use super::lesson::{Choice, Lesson, OWN_POINTS, Page, Panel, Solution, Stage, Task};
use crate::data::builtin;
use crate::data::problem::Source;
use crate::data::recipe::Recipe;
use crate::data::setting::Setting;
use crate::learning::dataset::{Dataset, Sample};
use crate::learning::number::Num;
use crate::text::{Words, listed, quoted, typed};
use crate::view::{Detail, View};
use crate::{refuse, words};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::Arc;
use toml::{Spanned, Value};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Plan {
    minutes: u32,
    #[serde(default)]
    setup: BTreeMap<Spanned<String>, BTreeMap<String, Value>>,
    page: Vec<PagePlan>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PagePlan {
    id: Spanned<String>,
    #[serde(default)]
    optional: bool,
    setup: Option<String>,
    at: Option<Value>,
    views: Option<Vec<View>>,
    panels: Option<Vec<Panel>>,
    #[serde(default)]
    hide: Vec<Detail>,
    #[serde(default)]
    look: bool,
    #[serde(default)]
    slow: bool,
    task: Option<TaskKind>,
    answer: Option<Value>,
    tolerance: Option<f64>,
    goal: Option<String>,
    solution: Option<Value>,
    reveal: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum TaskKind {
    Choose,
    Number,
    Until,
    Weights,
    Points,
}

pub fn read(files: &Files, folder: &str) -> Result<Lesson, Fault> {
    let file = format!("{folder}/lesson.toml");
    let (plan, text): (Plan, _) = files.toml(&file)?;
    let line = |name: &Spanned<String>| line_of(&text, name.span().start);
    let mut stages = BTreeMap::new();
    for (name, table) in &plan.setup {
        let stage = read_stage(table, files, folder).map_err(|cause| files.fault(&file, line(name), cause))?;
        stages.insert(name.get_ref().clone(), stage);
    }
    let mut pages: Vec<Page> = Vec::new();
    for page in &plan.page {
        let fault = |cause| files.fault(&file, line(&page.id), cause);
        if pages.iter().any(|earlier| earlier.id == *page.id.get_ref()) {
            return Err(fault(words!("two pages have this id", "有两页使用了同一个 id")));
        }
        pages.push(page.read(line(&page.id), &stages).map_err(fault)?);
    }
    if pages.is_empty() {
        return Err(files.fault(&file, 1, words!("a lesson needs a [[page]]", "每课至少要有一个 [[page]]")));
    }
    Ok(Lesson { file: files.path(&file), minutes: plan.minutes, stages, pages, prose: Vec::new() })
}

/// A value as it would be written on the command line.
fn spelt(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Integer(number) => number.to_string(),
        Value::Float(number) => number.to_string(),
        Value::Boolean(on) => on.to_string(),
        Value::Array(items) => items.iter().map(spelt).collect::<Vec<_>>().join(","),
        Value::Datetime(_) | Value::Table(_) => value.type_str().to_owned(),
    }
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

fn numbers(value: &Value) -> Result<Vec<Num>, Words> {
    let text = spelt(value);
    typed::numbers(&text).ok_or_else(|| words!("{} is not a list of numbers", "{} 不是一组数", quoted(&text)))
}

fn read_points(rows: &Value, names: Option<&Value>) -> Result<Arc<Dataset>, Words> {
    let rows: Vec<Vec<Num>> = items(rows).iter().map(numbers).collect::<Result<_, _>>()?;
    let features = rows.first().map_or(0, |row| row.len().saturating_sub(1));
    let names =
        names.map_or_else(|| Dataset::default_names(features), |names| items(names).iter().map(spelt).collect());
    let samples: Option<Vec<Sample>> = rows.into_iter().map(|row| Sample::from_row(row, names.len())).collect();
    match samples {
        Some(samples) if features > 0 => Ok(Arc::new(Dataset::from_samples(names, samples))),
        _ => refuse!(
            "each point is a value for each feature and then 0 or 1, such as [2, 0.5, 1]",
            "每个点应先写各特征的值，再写 0 或 1，例如 [2, 0.5, 1]"
        ),
    }
}

fn read_stage(table: &BTreeMap<String, Value>, files: &Files, folder: &str) -> Result<Stage, Words> {
    let mut recipe = Recipe::default();
    for (key, value) in table {
        match Setting::named(key) {
            Some(setting) => recipe.set(setting, spelt(value)),
            None if ["points", "unseen", "names", "compare", "nudge"].contains(&key.as_str()) => {}
            None => refuse!("{} is not a setting", "{} 不是有效的设置", quoted(key)),
        }
    }
    let points = |key: &str| table.get(key).map(|rows| read_points(rows, table.get("names"))).transpose();
    let source = match (points("points")?, points("unseen")?, Source::built_in(recipe.data())) {
        (Some(training), Some(unseen), _) if training.features() != unseen.features() => {
            refuse!("points and unseen must have the same features", "points 和 unseen 的特征数必须相同")
        }
        (Some(training), held_out, _) => {
            recipe.set(Setting::Data, OWN_POINTS);
            Source::Points { training, held_out }
        }
        (None, Some(_), _) => refuse!("unseen needs points", "unseen 需要配合 points"),
        (None, None, Some(source)) => source,
        (None, None, None) => {
            let file = format!("{folder}/{}", recipe.data());
            recipe.set(Setting::Data, files.path(&file));
            Source::File(Arc::new(files.text(&file).map_err(Fault::words)?.into_owned()))
        }
    };
    let positive = |key: &str| match table.get(key).map(numbers).transpose()?.unwrap_or_default() {
        values if values.iter().all(|&value| value > Num::ZERO) => Ok(values),
        _ => Err(words!("{key} must be above 0", "{key} 必须大于 0")),
    };
    let stage = Stage { source, recipe, compare: positive("compare")?, nudge: positive("nudge")?.pop() };
    // The built-in course is proved by CI, and need not be proved again at every start.
    if let Files::Folder(_) = files {
        stage.experiment()?;
    }
    Ok(stage)
}

impl PagePlan {
    fn read(&self, line: usize, stages: &BTreeMap<String, Stage>) -> Result<Page, Words> {
        let stage = match &self.setup {
            Some(name) => stages.get(name).cloned().ok_or_else(|| {
                let (name, known) = (quoted(name), listed(stages.keys()));
                words!(
                    "there is no [setup] called {name}; there are {known}",
                    "没有名为 {name} 的 [setup]；现有：{known}"
                )
            })?,
            None => {
                let source = Source::points(builtin::gate([0, 0, 0, 1]));
                Stage { source, recipe: Recipe::default(), compare: Vec::new(), nudge: None }
            }
        };
        let at = match self.at.as_ref().map(spelt).as_deref() {
            None => 0,
            Some("end") => u64::MAX,
            Some(steps) => {
                steps.parse().map_err(|_| words!("at is a number of steps, or \"end\"", "at 应为步数或 \"end\""))?
            }
        };
        let has_run = self.setup.is_some();
        let task = self.read_task()?;
        if !has_run && (self.views.is_some() || self.panels.is_some() || matches!(task, Task::Reach { .. })) {
            refuse!("this page needs a setup", "这一页需要 setup");
        }
        Ok(Page {
            id: self.id.get_ref().clone(),
            line,
            optional: self.optional,
            stage,
            at,
            views: self.views.clone().unwrap_or_else(|| Vec::from_iter(has_run.then_some(View::Plot))),
            panels: self.panels.clone().unwrap_or_else(|| if has_run { Panel::ALL.into() } else { Vec::new() }),
            look: self.look || self.task == Some(TaskKind::Weights),
            hide: self.hide.clone(),
            slow: self.slow,
            task,
            reveal: Script::parse(self.reveal.as_deref().unwrap_or_default())?,
        })
    }

    fn read_task(&self) -> Result<Task, Words> {
        let formulas = |value: &Value| {
            items(value).iter().map(|item| Expression::parse(&spelt(item))).collect::<Result<Vec<_>, _>>()
        };
        Ok(match (self.task, &self.answer, &self.goal, &self.solution) {
            (None, None, None, None) => Task::Read,
            (Some(TaskKind::Choose), Some(Value::Integer(number @ 1..)), None, None) => {
                Task::Choose(Choice::Fixed(*number as usize - 1))
            }
            (Some(TaskKind::Choose), Some(conditions @ Value::Array(_)), None, None) => {
                Task::Choose(Choice::Live(formulas(conditions)?))
            }
            (Some(TaskKind::Number), Some(answer), None, None) if !items(answer).is_empty() => {
                Task::Number { answer: formulas(answer)?, tolerance: self.tolerance.map(Num::from_float) }
            }
            (
                Some(kind @ (TaskKind::Until | TaskKind::Weights | TaskKind::Points)),
                None,
                Some(goal),
                Some(solution),
            ) => {
                let solution = match kind {
                    TaskKind::Weights => Solution::Weights(numbers(solution)?),
                    TaskKind::Points => Solution::Points(Script::parse(&spelt(solution))?),
                    _ => Solution::Steps(Script::parse(&spelt(solution))?),
                };
                Task::Reach { goal: Expression::parse(goal)?, solution }
            }
            (None, ..) => refuse!(
                "say what kind of task this is, such as task = \"choose\"",
                "请写明任务的类型，例如 task = \"choose\""
            ),
            (Some(TaskKind::Choose), ..) => refuse!(
                "a choose task takes just an answer: an option's number from 1, without quotes, or a list of conditions",
                "choose 任务只需要 answer：选项的序号（从 1 数起，不加引号），或一组条件"
            ),
            (Some(TaskKind::Number), ..) => refuse!(
                "a number task takes an answer, and no goal or solution",
                "number 任务需要 answer，不需要 goal 和 solution"
            ),
            _ => refuse!(
                "this task takes a goal and a solution, and no answer",
                "这种任务需要 goal 和 solution，不需要 answer"
            ),
        })
    }
}
