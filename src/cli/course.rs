//! `course new` and `course check`.

use super::args::{self, CourseCommand, PROGRAM};
use super::context::{Context, report_faults};
use super::failure::Failure;
use super::output::say;
use crate::course::Course;
use crate::data::command_line::shell_word;
use crate::text::Locale;
use crate::{authoring, t};
use clap::ArgMatches;
use std::path::{Path, PathBuf};
use std::rc::Rc;

pub fn run(context: &Context, args: &ArgMatches) -> Result<(), Failure> {
    let (command, args) = args::subcommand(args).expect("clap has checked that there is one");
    let folder: PathBuf = args::required(args, "folder");
    match command {
        CourseCommand::New => new(&folder, args.get_flag("copy"), context.locale),
        CourseCommand::Check => check(&folder, context.locale),
    }
}

fn new(folder: &Path, copy: bool, locale: Locale) -> Result<(), Failure> {
    if copy {
        authoring::write_built_in_course(folder)?;
    } else {
        authoring::write_new_course(folder)?;
    }
    let folder = folder.display().to_string();
    let word = shell_word(&folder);
    let lines = [
        t!(locale.lang, "cli-course-written", folder),
        format!("  {PROGRAM} course check {word}"),
        format!("  {PROGRAM} --course {word}"),
    ];
    Ok(say(locale, lines)?)
}

fn check(folder: &Path, locale: Locale) -> Result<(), Failure> {
    let course = Rc::new(Course::open(folder).map_err(|faults| report_faults(faults, locale))?);
    let faults = authoring::check(&course);
    if !faults.is_empty() {
        return Err(report_faults(faults, locale));
    }
    let folder = folder.display().to_string();
    let lessons = course.lesson_count();
    let pages = course.positions().count();
    Ok(say(locale, [t!(locale.lang, "cli-course-sound", folder, lessons, pages)])?)
}
