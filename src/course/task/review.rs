//! `task = "review"`: asks again, on fresh numbers, what this learner has missed.

use super::kind::{Problems, Task, TaskKind};
use crate::course::fields::Fields;
use crate::course::scope::Scope;
use crate::skills::Skill;
use crate::skills::series::{Series, cases_of};
use crate::text::Message;
use std::num::NonZeroUsize;

pub const KIND: TaskKind = TaskKind { name: "review", keys: &["count"], read };

const USUAL_COUNT: usize = 4;

struct Review {
    count: usize,
}

fn read(fields: &Fields) -> Result<Task, Message> {
    Ok(Task::Problems(Box::new(Review { count: fields.get("count")?.map_or(USUAL_COUNT, NonZeroUsize::get) })))
}

impl Problems for Review {
    fn series(&self, _scope: Scope, course_skills: &[Skill]) -> Result<Series, Message> {
        Ok(Series::Review { cases: cases_of(course_skills), count: self.count })
    }
}
