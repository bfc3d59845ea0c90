//! The integration tests, in one binary so that they are linked once.
#![allow(clippy::unwrap_used)]

mod authoring;
mod catalogues;
mod checks;
mod commands;
mod course;
mod course_files;
mod docs;
mod figures;
mod files;
mod homework;
mod lab;
mod large;
mod layering;
mod learners;
mod lost_work;
mod maths;
mod other_books;
mod plain;
mod practical;
mod programs;
mod progress;
mod random_keys;
mod report;
mod results;
mod roster;
mod sandbox;
mod screens;
mod shell;
mod slips;
mod ssh;
mod support;
mod tasks;
mod terminals;
mod watch;
mod who;
