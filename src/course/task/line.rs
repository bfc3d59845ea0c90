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
    /// The weights, and then the bias.
    solution: Vec<Num>,
}

fn read(fields: &Fields) -> Result<Task, Message> {
    fields.needed("setup")?;
    let goal = if fields.value("goal").is_some() { Some(fields.formula("goal")?) } else { None };
    Ok(Task::Question(Box::new(Line { goal, solution: as_numbers(fields.needed("solution")?)? })))
}

fn names(scope: Scope) -> Vec<String> {
    let run = &scope.start.run;
    (0..run.now().model.parameters().len()).map(|index| parameter_name(run, index)).collect()
}

fn in_words(line: &[Num]) -> String {
    let (w, b) = line.split_at(line.len() - 1);
    format!("`w = {}`, `b = {}`", vector(w, w.len()), show(b[0]))
}

impl Question for Line {
    fn answering(&self) -> Answering {
        Answering::Line
    }

    fn judge(&self, answer: &str, scope: Scope, _prose: &PageProse, lang: Lang) -> Result<Verdict, Message> {
        let names = names(scope);
        let typo = || Typo::NotNumbers { text: quoted(answer.trim()), count: names.len() };
        let line = read_numbers(answer, &names).ok_or_else(typo)?;
        let mut placed = scope.start.clone();
        placed.run.change(&line, scope.start.run.now().eta);
        let (right, advice) = match &self.goal {
            Some(goal) => (Scope { now: &placed, ..scope }.holds(goal)?, vec![msg!("line-goal-missed")]),
            None => {
                let miss = judge_line(&placed.run.data().samples().collect::<Vec<_>>(), &line);
                (placed.run.wrong() == 0, miss.map(|miss| miss.advice).unwrap_or_default())
            }
        };
        let samples = placed.run.data().len();
        let yours = t!(lang, "line-yours", line = in_words(&line), right = samples - placed.run.wrong(), samples);
        let yours = RichText::parse(&yours);
        let remarks = if right {
            vec![Remark::Right(yours.clone())]
        } else {
            vec![Remark::Wrong(yours.clone()), Remark::Answer(RichText::parse(&in_words(&self.solution)))]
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
        let count = names(scope).len();
        if self.solution.len() == count { Ok(as_typed(&self.solution)) } else { Err(LineError::Count { count }.into()) }
    }

    /// The solution with its sides swapped.
    fn answers_to_try(&self, _scope: Scope, _prose: &PageProse) -> Result<Vec<String>, Message> {
        Ok(vec![as_typed(&self.solution.iter().map(|&value| -value).collect::<Vec<_>>())])
    }
}
