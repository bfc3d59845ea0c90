//! `task = "until"`: step through the run until a goal holds.

use super::kind::{Goal, Task, TaskKind};
use crate::course::expression::Expression;
use crate::course::fields::Fields;
use crate::course::scope::Scope;
use crate::keys::{Action, Key, Script};
use crate::learning::number::Num;
use crate::t;
use crate::text::{Lang, Message};

pub const KIND: TaskKind = TaskKind { name: "until", keys: &["goal", "solution"], read };

struct Until {
    goal: Expression,
    solution: Script,
}

fn read(fields: &Fields) -> Result<Task, Message> {
    Ok(Task::Goal(Box::new(Until { goal: fields.formula("goal")?, solution: fields.script("solution")? })))
}

/// "press r twice to start afresh, then Space 3 times, f."
pub(super) fn keys_in_words(script: &Script, lang: Lang) -> String {
    let presses = |&(action, times): &(Action, usize)| t!(lang, "until-presses", key = action.key().label(lang), times);
    let presses: Vec<String> = script.0.iter().map(presses).collect();
    t!(lang, "until-solution", keys = presses.join(&t!(lang, "list-separator")))
}

impl Goal for Until {
    fn condition(&self) -> &Expression {
        &self.goal
    }

    fn solution(&self, _scope: Scope, _nudge: Num) -> Result<Vec<Key>, Message> {
        Ok(self.solution.actions().map(Action::key).collect())
    }

    fn solution_in_words(&self, _scope: Scope, lang: Lang) -> String {
        keys_in_words(&self.solution, lang)
    }

    fn useful_actions(&self) -> Vec<Action> {
        [Action::Step].into_iter().chain(self.solution.0.iter().map(|&(action, _)| action)).collect()
    }
}
