//! `task = "checkpoint"`: fresh problems until each case of some skills is proved.

use super::kind::{Problems, Task, TaskKind};
use crate::course::fields::Fields;
use crate::course::scope::Scope;
use crate::skills::series::Series;
use crate::skills::{Case, Skill};
use crate::text::Message;

pub const KIND: TaskKind = TaskKind { name: "checkpoint", keys: &["skill", "cases"], read };

struct Checkpoint(Vec<Case>);

fn read(fields: &Fields) -> Result<Task, Message> {
    fields.needed("skill")?;
    Ok(Task::Problems(Box::new(Checkpoint(fields.cases()?))))
}

impl Problems for Checkpoint {
    fn series(&self, _scope: Scope, _course_skills: &[Skill]) -> Result<Series, Message> {
        Ok(Series::UntilProved(self.0.clone()))
    }

    fn cases(&self) -> &[Case] {
        &self.0
    }
}
