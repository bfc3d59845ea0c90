//! `task = "choose"`: pick one of the page's options.

use super::kind::{Answering, Question, Task, TaskKind};
use crate::course::expression::Expression;
use crate::course::fields::Fields;
use crate::course::prose::PageProse;
use crate::course::scope::Scope;
use crate::course::verdict::{Remark, Verdict};
use crate::errors;
use crate::text::{Lang, Message, quoted};
use toml::Value;

pub const KIND: TaskKind = TaskKind { name: "choose", keys: &["answer", "skill", "cases"], read };

errors! {
    enum ChooseError {
        BadAnswer = "choose-bad-answer",
        OptionCount { options: usize } = "choose-option-count",
        KeyDisagrees { number: usize } = "choose-key-disagrees",
        ConditionCount { options: usize, conditions: usize } = "choose-condition-count",
        NotOneTrue { count: usize } = "choose-not-one-true",
        NotAnOption { answer: String, options: usize } = "choose-not-an-option",
    }
}

enum Choose {
    /// The right option, counted from 0.
    Fixed(usize),
    /// A condition on the run for each option.
    Conditions(Vec<Expression>),
}

fn read(fields: &Fields) -> Result<Task, Message> {
    let choose = match fields.needed("answer")? {
        Value::Integer(number @ 1..) => Choose::Fixed(*number as usize - 1),
        Value::Array(_) => Choose::Conditions(fields.formulas("answer")?),
        _ => return Err(ChooseError::BadAnswer.into()),
    };
    Ok(Task::Question(Box::new(choose)))
}

impl Choose {
    fn right_option(&self, scope: Scope) -> Result<usize, Message> {
        let conditions = match self {
            Choose::Fixed(option) => return Ok(*option),
            Choose::Conditions(conditions) => conditions,
        };
        let mut true_options = Vec::new();
        for (option, condition) in conditions.iter().enumerate() {
            if scope.holds(condition)? {
                true_options.push(option);
            }
        }
        match true_options[..] {
            [only] => Ok(only),
            _ => Err(ChooseError::NotOneTrue { count: true_options.len() }.into()),
        }
    }
}

impl Question for Choose {
    fn answering(&self) -> Answering {
        Answering::Option
    }

    fn judge(&self, answer: &str, scope: Scope, prose: &PageProse, lang: Lang) -> Result<Verdict, Message> {
        let options = &prose.options;
        let number = answer.parse::<usize>().ok().filter(|number| (1..=options.len()).contains(number));
        let number =
            number.ok_or_else(|| ChooseError::NotAnOption { answer: quoted(answer), options: options.len() })?;
        let right_option = self.right_option(scope)?;
        let right_text = options[right_option].text.clone();
        let right = number - 1 == right_option;
        let reply = &options[number - 1].reply;
        let mut verdict = Verdict {
            answer: number.to_string(),
            right,
            slip: None,
            remarks: vec![Remark::Right(right_text.clone())],
            first_miss: Vec::new(),
            as_guess: vec![Remark::Foreseen(right_text.clone())],
        };
        if !right {
            verdict.remarks = vec![Remark::Wrong(reply.clone()), Remark::Answer(right_text.clone())];
            verdict.first_miss = Remark::advice(&[], lang);
            verdict.as_guess = vec![Remark::Surprise(reply.clone()), Remark::Answer(right_text)];
            if !reply.is_empty() {
                verdict.first_miss.push(Remark::Plain(reply.clone()));
            }
        }
        Ok(verdict)
    }

    /// With two options, it would be no try at all.
    fn has_second_try(&self, prose: &PageProse) -> bool {
        prose.options.len() > 2
    }

    fn right_answer(&self, scope: Scope) -> Result<String, Message> {
        Ok((self.right_option(scope)? + 1).to_string())
    }

    fn answers_to_try(&self, _scope: Scope, prose: &PageProse) -> Result<Vec<String>, Message> {
        Ok((1..=prose.options.len()).map(|number| number.to_string()).collect())
    }

    fn check_words(&self, prose: &PageProse) -> Result<(), Message> {
        let options = prose.options.len();
        let error = match self {
            // One digit must be enough to pick any option.
            _ if !(2..=9).contains(&options) => ChooseError::OptionCount { options },
            Choose::Fixed(right) if prose.options.get(*right).is_none_or(|option| !option.reply.is_empty()) => {
                ChooseError::KeyDisagrees { number: right + 1 }
            }
            Choose::Conditions(conditions) if conditions.len() != options => {
                ChooseError::ConditionCount { options, conditions: conditions.len() }
            }
            Choose::Fixed(_) | Choose::Conditions(_) => return Ok(()),
        };
        Err(error.into())
    }
}
