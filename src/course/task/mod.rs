//! The kinds of task. Each has a file with its keys in `lesson.toml`, its judging, its last hint and its solution.

mod checkpoint;
mod choose;
mod kind;
mod line;
mod number;
mod problem;
mod review;
mod table;
mod until;
mod weights;

pub use kind::{Answering, Goal, Problems, Purpose, Question, Task, TaskKind};

pub const KINDS: &[TaskKind] = &[
    choose::KIND,
    number::KIND,
    until::KIND,
    weights::KIND,
    until::POINTS,
    line::KIND,
    table::KIND,
    problem::KIND,
    checkpoint::KIND,
    review::KIND,
];
