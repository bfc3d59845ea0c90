//! The integration tests, in one binary so that they are linked once.
#![allow(clippy::unwrap_used)]

mod authoring;
mod commands;
mod course;
mod docs;
mod files;
mod large;
mod maths;
mod pictures;
mod plain;
mod practical;
mod progress;
mod random_keys;
mod report;
mod sandbox;
mod slips;
mod ssh;
mod support;
mod tasks;
mod terminals;
