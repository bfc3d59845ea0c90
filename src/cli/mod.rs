//! The command line: [`args`] defines it, and each subcommand has a file.

pub mod args;
mod check;
mod context;
mod course;
mod diagnose;
mod environment;
mod learn;
mod list;
mod report;
mod reset;
mod train;

use crate::text::{Lang, Locale, Words};
use crate::{refuse, words};
use anyhow::Result;
use clap::ArgMatches;
use context::Context;
use std::io::{self, Write};
use std::process::ExitCode;

/// Ends with exit code 1, where the output has already said why.
#[derive(Debug)]
struct Failed;

impl std::fmt::Display for Failed {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("failed")
    }
}

impl std::error::Error for Failed {}

pub fn main() -> ExitCode {
    let mut locale = environment::locale();
    locale.lang = args::lang_asked_for().unwrap_or(locale.lang);
    let matches = args::command(locale.lang).try_get_matches().unwrap_or_else(|error| {
        args::usage_error_in_chinese(&error).filter(|_| locale.lang == Lang::Zh).inspect(|line| warn(locale, line));
        error.exit()
    });
    locale.lang = matches.get_one("lang").copied().unwrap_or(locale.lang);
    let Err(error) = run(&matches, &mut locale) else { return ExitCode::SUCCESS };
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    if !error.is::<Failed>() {
        let words = error.downcast::<Words>().unwrap_or_else(|other| words!("{other:#}", "{other:#}"));
        warn(locale, &format!("perceptron-tutor: {}", words.get(locale.lang)));
    }
    ExitCode::FAILURE
}

/// `locale` is kept up to date, so that an error is told in the learner's language.
fn run(matches: &ArgMatches, locale: &mut Locale) -> Result<()> {
    let (name, args) = matches.subcommand().unwrap_or(("", matches));
    if matches.get_flag("restricted") {
        keep_to_the_course(name, args)?;
    }
    let context = Context::new(matches, name, *locale)?;
    *locale = context.locale;
    match name {
        "lesson" => learn::lesson(context, args::text(args, "where")),
        "explore" => learn::explore(context, args),
        "list" => list::run(&context),
        "train" => train::run(&context, args),
        "diagnose" => diagnose::run(&context, args),
        "check" => check::run(context, args),
        "starter" => Ok(io::stdout().write_all(crate::practical::starter(locale.lang).as_bytes())?),
        "report" => report::run(context, args),
        "reset" => reset::run(context, args),
        "course" => course::run(&context, args),
        "completions" => {
            // Into memory first: clap_complete panics if it cannot write.
            let (shell, mut script) = (args.get_one::<clap_complete::Shell>("shell"), Vec::new());
            shell.into_iter().for_each(|&shell| {
                clap_complete::generate(shell, &mut args::command(locale.lang), "perceptron-tutor", &mut script);
            });
            Ok(io::stdout().write_all(&script)?)
        }
        "man" => Ok(args::write_manual(locale.lang, &mut io::stdout().lock())?),
        _ => learn::resume(context),
    }
}

/// `--restricted` allows the course and built-in data, and nothing that reaches a file, a program or others' work.
fn keep_to_the_course(command: &str, args: &ArgMatches) -> Result<()> {
    if std::env::var_os("SSH_ORIGINAL_COMMAND").is_some() {
        refuse!(
            "this account only runs the tutor. Log in without a command",
            "这个账号只能运行教程。登录时请不要附带命令"
        );
    }
    match command {
        "" | "lesson" | "list" => Ok(()),
        "explore" | "train" | "diagnose"
            if crate::data::problem::Source::built_in(args::recipe(args).data()).is_some() =>
        {
            Ok(())
        }
        "explore" | "train" | "diagnose" => {
            refuse!("--restricted allows built-in data only", "--restricted 模式下只能使用内置数据")
        }
        _ => refuse!("--restricted does not allow {command}", "--restricted 模式下不能使用 {command}"),
    }
}

/// Writes lines of a result to standard output.
fn say<T: AsRef<str>>(locale: Locale, lines: impl IntoIterator<Item = T>) -> io::Result<()> {
    let text: String = lines.into_iter().map(|line| locale.printable(line.as_ref()) + "\n").collect();
    io::stdout().write_all(text.as_bytes())
}

/// Writes one line to standard error.
fn warn(locale: Locale, line: &str) {
    _ = writeln!(io::stderr(), "{}", locale.printable(line));
}
