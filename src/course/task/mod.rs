//! The kinds of task. Each has a file with its keys in `lesson.toml`, its judging, its last hint and its solution.

mod choose;
mod kind;
mod number;
mod points;
mod until;
mod weights;

pub use kind::{Answering, Goal, Question, Task, TaskKind};

pub const KINDS: &[TaskKind] = &[choose::KIND, number::KIND, until::KIND, weights::KIND, points::KIND];
