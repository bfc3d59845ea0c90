//! `report`: one learner's results, a file to hand in, or a class's results.

use super::args::{self, Format};
use super::context::Context;
use super::failure::Failure;
use super::output::{say, warn_of};
use crate::progress::profile::Profile;
use crate::report::{self, Class};
use crate::{errors, export, t};
use clap::ArgMatches;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

errors! {
    enum ReportError {
        NoneFound = "cli-report-none-found",
        NothingToHandIn = "cli-hand-in-empty",
        Exists { file: String } = "cli-hand-in-exists",
        CannotWrite { file: String, cause: ErrorKind } = "cli-hand-in-cannot-write",
    }
}

pub fn run(context: Context, args: &ArgMatches) -> Result<(), Failure> {
    let locale = context.locale;
    let paths: Vec<PathBuf> = args.get_many("paths").into_iter().flatten().cloned().collect();
    let is_own = paths.is_empty();
    if is_own {
        context.warn_of_unreadable_progress();
    }
    if let Some(path) = args.get_one::<PathBuf>("export") {
        return hand_in(context, path, args.get_one("name"));
    }
    let (records, left_out) =
        if is_own { (vec![context.record], Vec::new()) } else { report::gather(&paths, &context.course.id) };
    for file in &left_out {
        warn_of(locale, file.reason.clone());
    }
    if records.is_empty() {
        return Err(ReportError::NoneFound.into());
    }
    let class = Class::new(&context.course, &records);
    let mut out = BufWriter::new(io::stdout().lock());
    match args::format(args) {
        Format::Csv => report::write_csv(&mut out, &class)?,
        Format::Json => writeln!(out, "{}", report::json(&class, &left_out))?,
        Format::Text if is_own => say(locale, report::learner_text(&class, locale))?,
        Format::Text => say(locale, report::class_text(&class, locale))?,
    }
    Ok(out.flush()?)
}

fn hand_in(context: Context, path: &Path, name: Option<&String>) -> Result<(), Failure> {
    let Context { course, mut record, locale, .. } = context;
    if let Some(name) = name {
        record.name = Profile::new(name)?.name().to_owned();
    }
    if record.events.is_empty() {
        return Err(ReportError::NothingToHandIn.into());
    }
    let file = path.display().to_string();
    if let Err(error) = export::save(path, false, |out| Ok(serde_json::to_writer_pretty(out, &record)?)) {
        return Err(match error.kind() {
            ErrorKind::AlreadyExists => ReportError::Exists { file }.into(),
            cause => ReportError::CannotWrite { file, cause }.into(),
        });
    }
    let finished: usize = (0..course.lesson_count()).map(|lesson| course.tally(lesson, &record).0).sum();
    Ok(say(locale, [t!(locale.lang, "cli-hand-in-written", file, name = record.name, finished)])?)
}
