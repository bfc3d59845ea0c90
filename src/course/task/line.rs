//! `task = "line"`: place a line with the arrows, or type its weights, and then commit to it with Enter.

use super::kind::{Answering, Question, Task, TaskKind};
use crate::course::answer::{Typo, as_typed, read_numbers};
use crate::course::expression::Expression;
use crate::course::fields::{Fields, as_numbers};
use crate::course::prose::PageProse;
use crate::course::scope::Scope;
use crate::course::verdict::{Remark, Verdict};
use crate::learning::number::Num;
use crate::skills::judge_line;
use crate::text::markdown::RichText;
use crate::text::numbers::{show, vector};
use crate::text::symbols::parameter_name;
use crate::text::{Lang, Message, quoted};
use crate::{errors, msg, t};

pub const KIND: TaskKind = TaskKind { name: "line", keys: &["goal", "solution", "skill", "cases"], read };

errors! {
    enum LineError {
        Count { count: usize } = "weights-count",
    }
}

struct Line {
    /// `None` for every sample on its own side.
    goal: Option<Expression>,
    /// The weights, and then any bias.
    solution: Vec<Num>,
}

fn read(fields: &Fields) -> Result<Task, Message> {
    fields.needed("setup")?;
    let goal = if fields.value("goal").is_some() { Some(fields.formula("goal")?) } else { None };
    Ok(Task::Question(Box::new(Line { goal, solution: as_numbers(fields.needed("solution")?)? })))
}

fn has_bias(scope: Scope) -> bool {
    scope.start.run.setup().has_bias
}

/// Of the weights, and of the bias if there is one.
fn names(scope: Scope) -> Vec<String> {
    let run = &scope.start.run;
    let count = run.now().model.parameters().len() - usize::from(!has_bias(scope));
    (0..count).map(|index| parameter_name(run, index)).collect()
}

/// The weights and the bias. Where there is none it is 0, and may be left out.
fn read_line(text: &str, scope: Scope) -> Option<Vec<Num>> {
    let mut names = names(scope);
    if has_bias(scope) {
        return read_numbers(text, &names);
    }
    let weights = read_numbers(text, &names).map(|weights| [weights, vec![Num::ZERO]].concat());
    names.push("b".to_owned());
    read_numbers(text, &names).or(weights).filter(|line| line.last() == Some(&Num::ZERO))
}

fn in_words(line: &[Num], scope: Scope) -> String {
    let (w, b) = line.split_at(line.len() - 1);
    let weights = format!("`w = {}`", vector(w, w.len()));
    if has_bias(scope) { format!("{weights}, `b = {}`", show(b[0])) } else { weights }
}

impl Line {
    fn solution(&self, scope: Scope) -> Result<Vec<Num>, LineError> {
        read_line(&as_typed(&self.solution), scope).ok_or(LineError::Count { count: names(scope).len() })
    }
}

impl Question for Line {
    fn answering(&self) -> Answering {
        Answering::Line
    }

    fn judge(&self, answer: &str, scope: Scope, _prose: &PageProse, lang: Lang) -> Result<Verdict, Message> {
        let typo = || Typo::NotNumbers { text: quoted(answer.trim()), count: names(scope).len() };
        let line = read_line(answer, scope).ok_or_else(typo)?;
        let mut placed = scope.start.clone();
        placed.run.change(&line, scope.start.run.now().eta);
        let (right, advice) = match &self.goal {
            Some(goal) => (Scope { now: &placed, ..scope }.holds(goal)?, vec![msg!("line-goal-missed")]),
            None => {
                let miss =
                    judge_line(placed.run.setup().form(), &placed.run.data().samples().collect::<Vec<_>>(), &line);
                (placed.run.wrong() == 0, miss.map(|miss| miss.advice).unwrap_or_default())
            }
        };
        let samples = placed.run.data().len();
        let yours =
            t!(lang, "line-yours", line = in_words(&line, scope), right = samples - placed.run.wrong(), samples);
        let yours = RichText::parse(&yours);
        let remarks = if right {
            vec![Remark::Right(yours.clone())]
        } else {
            vec![
                Remark::Wrong(yours.clone()),
                Remark::Answer(RichText::parse(&in_words(&self.solution(scope)?, scope))),
            ]
        };
        Ok(Verdict {
            answer: as_typed(&line),
            right,
            slip: None,
            remarks,
            first_miss: Remark::advice(&advice, lang),
            as_guess: vec![Remark::Plain(yours)],
        })
    }

    fn right_answer(&self, scope: Scope) -> Result<String, Message> {
        Ok(as_typed(&self.solution(scope)?[..names(scope).len()]))
    }

    /// The solution with its sides swapped.
    fn answers_to_try(&self, _scope: Scope, _prose: &PageProse) -> Result<Vec<String>, Message> {
        Ok(vec![as_typed(&self.solution.iter().map(|&value| -value).collect::<Vec<_>>())])
    }
}
