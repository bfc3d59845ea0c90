//! `task = "problem"`: fresh problems for a skill, until one is solved.

use super::kind::{Problems, Task, TaskKind};
use crate::course::fields::Fields;
use crate::course::scope::Scope;
use crate::skills::series::Series;
use crate::skills::{Case, Skill};
use crate::text::Message;

pub const KIND: TaskKind = TaskKind { name: "problem", keys: &["skill", "cases"], read };

struct Problem(Vec<Case>);

fn read(fields: &Fields) -> Result<Task, Message> {
    fields.needed("skill")?;
    Ok(Task::Problems(Box::new(Problem(fields.cases()?))))
}

impl Problems for Problem {
    fn series(&self, _scope: Scope, _course_skills: &[Skill]) -> Result<Series, Message> {
        Ok(Series::UntilSolved(self.0.clone()))
    }

    fn cases(&self) -> &[Case] {
        &self.0
    }
}
