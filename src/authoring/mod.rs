//! For teachers: a course to start from, and a proof that a course works, with no person at the keys.

mod check;
mod new;

pub use check::{check, solution_keys};
pub use new::{write_built_in_course, write_new_course};
