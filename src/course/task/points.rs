//! `task = "points"`: edit the points, and train on them, until a goal holds.

use super::kind::{Goal, Task, TaskKind};
use super::until::keys_in_words;
use crate::course::expression::Expression;
use crate::course::fields::Fields;
use crate::course::scope::Scope;
use crate::keys::{Action, Key, Script};
use crate::learning::number::Num;
use crate::text::{Lang, Message};

pub const KIND: TaskKind = TaskKind { name: "points", keys: &["goal", "solution"], read };

struct Points {
    goal: Expression,
    solution: Script,
}

fn read(fields: &Fields) -> Result<Task, Message> {
    Ok(Task::Goal(Box::new(Points { goal: fields.formula("goal")?, solution: fields.script("solution")? })))
}

impl Goal for Points {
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
        vec![Action::Edit, Action::Step, Action::Finish]
    }

    fn edits_points(&self) -> bool {
        true
    }
}
