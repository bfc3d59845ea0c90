//! The command line: [`args`] defines it, and each subcommand has a file.

pub mod args;
mod check;
mod context;
mod course;
mod diagnose;
mod entry;
mod environment;
mod failure;
mod help;
mod homework;
mod learn;
mod list;
mod output;
mod prompt;
mod report;
mod reset;
mod restricted;
mod shell;
mod train;
mod usage;

use crate::msg;
use crate::text::Locale;
use args::{PROGRAM, Subcommand};
use clap::ArgMatches;
use context::Context;
use failure::Failure;
use signal_hook::consts::SIGXFSZ;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;
use std::sync::Arc;

pub fn main() -> ExitCode {
    // Left alone, this signal kills a process that meets a file size limit. Caught, the write fails as on a full disk.
    _ = signal_hook::flag::register(SIGXFSZ, Arc::default());
    let mut locale = environment::locale();
    locale.lang = usage::lang_asked_for().unwrap_or(locale.lang);
    let matches = usage::parse_or_exit(locale);
    let message = match run(&matches, &mut locale) {
        Ok(()) => return ExitCode::SUCCESS,
        // The reader, such as `head`, has all that it wants.
        Err(Failure::Io(error)) if error.kind() == ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Explained) => return ExitCode::FAILURE,
        Err(Failure::Io(error)) => msg!("cli-io-failed", cause = error.kind()),
        Err(Failure::Refused(message)) => message,
        Err(Failure::Table(refusal)) => {
            for (index, line) in refusal.lines(matches.subcommand_name().unwrap_or_default()).into_iter().enumerate() {
                output::warn_of(locale, if index == 0 { line.at(PROGRAM) } else { line });
            }
            return ExitCode::FAILURE;
        }
    };
    output::warn_of(locale, message.at(PROGRAM));
    ExitCode::FAILURE
}

/// `locale` is kept up to date, so that an error is told in the learner's language.
fn run(matches: &ArgMatches, locale: &mut Locale) -> Result<(), Failure> {
    let (subcommand, args) = match args::subcommand(matches) {
        Some((subcommand, args)) => (Some(subcommand), args),
        None => (None, matches),
    };
    if matches.get_flag("restricted") {
        restricted::enforce(subcommand, args)?;
    }
    let context = Context::new(matches, subcommand, *locale)?;
    *locale = context.locale;
    match subcommand {
        None => learn::resume(context)?,
        Some(Subcommand::Lesson) => learn::lesson(context, args::text(args, "where"))?,
        Some(Subcommand::List) => list::run(&context)?,
        Some(Subcommand::Practice) => learn::practice(context, args)?,
        Some(Subcommand::Explore) => learn::explore(context, args)?,
        Some(Subcommand::Train) => train::run(&context, args)?,
        Some(Subcommand::Diagnose) => diagnose::run(&context, args)?,
        Some(Subcommand::Check) => check::run(context, args)?,
        Some(Subcommand::Starter) => io::stdout().write_all(crate::practical::starter(locale.lang).as_bytes())?,
        Some(Subcommand::Homework) => homework::run(context, args)?,
        Some(Subcommand::Report) => report::run(context, args)?,
        Some(Subcommand::Reset) => reset::run(context, args)?,
        Some(Subcommand::Course) => course::run(&context, args)?,
        Some(Subcommand::Completions) => shell::completions(locale.lang, args)?,
        Some(Subcommand::Man) => shell::manual(locale.lang)?,
    }
    Ok(io::stdout().flush()?)
}
