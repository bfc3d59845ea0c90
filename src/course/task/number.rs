//! `task = "number"`: type one number or several, each given by a formula.

use super::kind::{Answering, Question, Task, TaskKind};
use crate::course::error::PlanError;
use crate::course::expression::Expression;
use crate::course::fields::Fields;
use crate::course::prose::PageProse;
use crate::course::question::NumberQuestion;
use crate::course::scope::{Scope, numbered};
use crate::course::verdict::Verdict;
use crate::learning::number::Num;
use crate::learning::slip::{Exercise, Slip};
use crate::skills::step::Quantity;
use crate::text::numbers::show;
use crate::text::{Lang, Message};

pub const KIND: TaskKind = TaskKind { name: "number", keys: &["answer", "tolerance", "skill", "cases"], read };

struct Number {
    answer: Vec<Expression>,
    tolerance: Option<Num>,
}

fn read(fields: &Fields) -> Result<Task, Message> {
    let answer = fields.formulas("answer")?;
    if answer.is_empty() {
        return Err(PlanError::MissingKey { task: KIND.name.into(), key: "answer".into() }.into());
    }
    let tolerance = fields.get("tolerance")?.map(Num::from_float);
    Ok(Task::Question(Box::new(Number { answer, tolerance })))
}

impl Number {
    /// With the formulas worked out.
    fn question(&self, scope: Scope) -> Result<NumberQuestion, Message> {
        let wanted = self.answer.iter().map(|formula| scope.value(formula)).collect::<Result<_, _>>()?;
        let quantities: Option<Vec<Quantity>> = self.answer.iter().map(quantity_behind).collect();
        let about = scope.now.exercise().zip(quantities);
        Ok(NumberQuestion {
            wanted,
            names: self.names(),
            tolerance: self.tolerance,
            about,
            form: scope.now.run.setup().form(),
        })
    }

    /// "w1" for `next.w1`. A formula that is more than a name has none.
    fn names(&self) -> Vec<String> {
        let name = |formula: &Expression| match formula {
            Expression::Name(path) => path.rsplit('.').next().unwrap_or_default().to_owned(),
            _ => String::new(),
        };
        self.answer.iter().map(name).collect()
    }
}

/// Recognises `next.z` and its kin.
fn quantity_behind(formula: &Expression) -> Option<Quantity> {
    let Expression::Name(name) = formula else { return None };
    quantity_named(name)
}

fn quantity_named(name: &str) -> Option<Quantity> {
    Some(match numbered(name.strip_prefix("next.")?) {
        ("z", None) => Quantity::Score,
        ("output", None) => Quantity::Output,
        ("error", None) => Quantity::Error,
        ("w", Some(number)) => Quantity::Weight(number.checked_sub(1)?),
        ("b", None) => Quantity::Bias,
        _ => return None,
    })
}

fn as_shown(numbers: &[Num]) -> String {
    numbers.iter().map(|&number| show(number)).collect::<Vec<_>>().join(", ")
}

impl Question for Number {
    fn answering(&self) -> Answering {
        Answering::Typed
    }

    fn judge(&self, answer: &str, scope: Scope, _prose: &PageProse, lang: Lang) -> Result<Verdict, Message> {
        Ok(self.question(scope)?.judge(answer, lang)?)
    }

    fn right_answer(&self, scope: Scope) -> Result<String, Message> {
        Ok(as_shown(&self.question(scope)?.wanted))
    }

    /// What each slip gives, and numbers that are far off.
    fn answers_to_try(&self, scope: Scope, _prose: &PageProse) -> Result<Vec<String>, Message> {
        let question = self.question(scope)?;
        let far_off = question.wanted.iter().map(|&value| value + Num::from(100)).collect();
        let slips = Slip::possible_in(question.form, scope.now.kind()).filter_map(|slip| question.answer_with(slip));
        Ok(slips.chain([far_off]).map(|numbers| as_shown(&numbers)).collect())
    }

    fn is_about_next_step(&self) -> bool {
        self.answer.iter().any(|formula| formula.uses(|name| quantity_named(name).is_some()))
    }

    fn first_letters(&self) -> Vec<char> {
        self.names().iter().filter_map(|name| name.chars().next()).collect()
    }

    fn as_step(&self, scope: Scope) -> Option<(Exercise, Vec<Quantity>)> {
        self.question(scope).ok()?.about
    }
}
