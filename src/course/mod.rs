//! Lesson files into pages and tasks, and judging answers. `docs/writing-lessons.md` describes the format.

pub mod answer;
mod contents;
pub mod error;
pub mod expression;
mod fields;
mod files;
pub mod lesson;
mod plan;
pub mod prose;
mod prose_reader;
pub mod question;
pub mod scope;
pub mod setup;
pub mod task;
mod tidy;
pub mod verdict;

pub use contents::{Course, Position, Term};
pub use files::BUILT_IN as BUILT_IN_FILES;
