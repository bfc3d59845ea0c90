//! Where samples come from: built-in sets, generators and files, and the settings that turn them into a run.

pub mod builtin;
pub mod experiment;
pub mod features;
pub mod file;
pub mod problem;
pub mod recipe;
pub mod setting;
