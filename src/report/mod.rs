//! The results of one learner or a class.

mod class;
mod csv;
mod files;
mod json;
mod learners;
mod text;

pub use class::Class;
pub use csv::write_csv;
pub use files::gather;
pub use json::json;
pub use text::{class_text, learner_text, skills_text};
