//! Every command and option. Help, completions and the man page all come from here.
//!
//! Their descriptions are in `cli.ftl`, under `cli-command-NAME` and `cli-arg-ID`.

use super::help;
use crate::data::limits::Limits;
use crate::data::setting::{SETTINGS, Setting, Takes};
use crate::data::settings::{SettingError, Settings};
use crate::learning::rule::{Form, Rule};
use crate::picture::View;
use crate::practical::model::Model;
use crate::skills::Skill;
use crate::t;
use crate::text::{Lang, Message};
use crate::theme::Glyphs;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, ValueEnum, ValueHint, value_parser};
use std::ffi::OsString;
use std::path::PathBuf;

pub const PROGRAM: &str = "perceptron-tutor";

/// In the order of the help.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Subcommand {
    Lesson,
    List,
    Practice,
    Explore,
    Train,
    Diagnose,
    Check,
    Starter,
    Homework,
    Report,
    Reset,
    Course,
    Completions,
    Man,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum CourseCommand {
    New,
    Check,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum HomeworkCommand {
    New,
    Take,
    Print,
    Mark,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum PrintFormat {
    Html,
    Json,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    Csv,
}

/// `train` can also print its table for slides.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum RunFormat {
    Text,
    Json,
    Csv,
    Markdown,
    Latex,
}

/// The word that is typed for one of the values above.
pub fn name(value: impl ValueEnum) -> String {
    value.to_possible_value().expect("no variant is skipped").get_name().to_owned()
}

pub fn command(lang: Lang) -> Command {
    let anywhere = [
        option("lang", "LANG").value_parser(value_parser!(Lang)).ignore_case(true),
        option("glyphs", "GLYPHS").value_parser(value_parser!(Glyphs)),
        flag("plain"),
        option("profile", "NAME"),
        option("course", "DIR").value_parser(value_parser!(PathBuf)),
        flag("restricted"),
        option("roster", "NAMES").value_parser(value_parser!(PathBuf)),
    ];
    let program = Command::new(PROGRAM)
        .about(t!(lang, "cli-about"))
        .version(env!("CARGO_PKG_VERSION"))
        .args(anywhere.map(|arg| arg.global(true).help_heading(t!(lang, "cli-heading-anywhere"))))
        .subcommands(Subcommand::value_variants().iter().map(|&subcommand| define(subcommand, lang)));
    help::in_language(program, lang)
}

fn define(subcommand: Subcommand, lang: Lang) -> Command {
    let command = named(name(subcommand), &name(subcommand), lang);
    let every_format = [Format::Text, Format::Json, Format::Csv];
    match subcommand {
        Subcommand::List | Subcommand::Starter | Subcommand::Man => command,
        Subcommand::Lesson => command.arg(operand("where", "WHERE").required(true)),
        Subcommand::Practice => {
            let skill = operand("skill", "SKILL").value_parser(value_parser!(Skill)).ignore_case(true);
            command.arg(skill).args(setting_args(lang, is_about_form))
        }
        Subcommand::Explore => command.args(setting_args(lang, |_| true)),
        Subcommand::Train => command.args(setting_args(lang, |_| true).map(with_data_required)).args([
            option("format", "FORMAT").value_parser(value_parser!(RunFormat)).default_value("text"),
            option("view", "NAME").value_parser(view_parser()).hide_possible_values(true),
            option("plot", "FILE.svg").value_parser(value_parser!(PathBuf)),
        ]),
        Subcommand::Diagnose => command
            .args(setting_args(lang, Setting::shapes_data).map(with_data_required))
            .arg(format_option(&[Format::Text, Format::Json])),
        Subcommand::Check => command
            .arg(operand("model", "MODEL").required(true).value_parser(value_parser!(Model)))
            .arg(
                operand("program", "COMMAND")
                    .num_args(1..)
                    .required(true)
                    .trailing_var_arg(true)
                    .value_parser(value_parser!(OsString)),
            )
            .args(setting_args(lang, is_about_form))
            .arg(format_option(&[Format::Text, Format::Json])),
        Subcommand::Homework => command
            .subcommand_required(true)
            .subcommands(HomeworkCommand::value_variants().iter().map(|&what| define_homework(what, lang))),
        Subcommand::Report => command.args([
            operand("paths", "PATH").num_args(0..).value_parser(value_parser!(PathBuf)),
            format_option(&every_format),
            option("export", "FILE").conflicts_with("paths").value_parser(value_parser!(PathBuf)),
            option("name", "NAME").requires("export"),
            flag("watch").conflicts_with_all(["export", "format"]),
            flag("hide-names").requires("watch"),
        ]),
        Subcommand::Reset => command.args([operand("lesson", "ID"), flag("yes"), flag("pin").conflicts_with("lesson")]),
        Subcommand::Course => {
            let folder = operand("folder", "DIR").required(true).value_parser(value_parser!(PathBuf));
            let define = |&what| named(name(what), &format!("course-{}", name(what)), lang).arg(&folder);
            let command =
                command.subcommand_required(true).subcommands(CourseCommand::value_variants().iter().map(define));
            command.mut_subcommand(name(CourseCommand::New), |new| new.arg(flag("copy")))
        }
        Subcommand::Completions => {
            command.arg(operand("shell", "SHELL").required(true).value_parser(value_parser!(clap_complete::Shell)))
        }
    }
}

fn define_homework(what: HomeworkCommand, lang: Lang) -> Command {
    let path = |arg: Arg| arg.value_parser(value_parser!(PathBuf));
    let file = path(operand("homework", "FILE")).required(true);
    let command = named(name(what), &format!("homework-{}", name(what)), lang).arg(file);
    match what {
        HomeworkCommand::New | HomeworkCommand::Take => command,
        HomeworkCommand::Print => command.args([
            path(option("roster", "NAMES")).required(true),
            path(option("out", "DIR")).required(true),
            option("format", "FORMAT").value_parser(value_parser!(PrintFormat)).default_value("html"),
        ]),
        HomeworkCommand::Mark => command.args([
            path(operand("paths", "PATH")).num_args(1..).required(true),
            path(option("roster", "NAMES")),
            format_option(&[Format::Text, Format::Json, Format::Csv]),
        ]),
    }
}

fn named(name: String, key: &str, lang: Lang) -> Command {
    Command::new(name).about(Message::new(format!("cli-command-{key}")).text(lang))
}

fn operand(id: &'static str, value_name: &'static str) -> Arg {
    Arg::new(id).value_name(value_name)
}

fn option(id: &'static str, value_name: &'static str) -> Arg {
    operand(id, value_name).long(id)
}

fn flag(id: &'static str) -> Arg {
    Arg::new(id).long(id).action(ArgAction::SetTrue)
}

fn format_option(formats: &[Format]) -> Arg {
    let names = PossibleValuesParser::new(formats.iter().filter_map(Format::to_possible_value));
    option("format", "FORMAT").value_parser(names.try_map(|name| Format::from_str(&name, false))).default_value("text")
}

fn with_data_required(arg: Arg) -> Arg {
    let is_data = arg.get_id() == Setting::Data.name();
    arg.required(is_data)
}

fn is_about_form(setting: Setting) -> bool {
    matches!(setting, Setting::Rule | Setting::NoBias)
}

fn view_parser() -> impl TypedValueParser<Value = View> {
    let named = |name: String| View::ALL.into_iter().find(|view| view.name() == name).expect("clap has checked it");
    PossibleValuesParser::new(View::ALL.map(View::name)).map(named)
}

fn setting_args(lang: Lang, wanted: fn(Setting) -> bool) -> impl Iterator<Item = Arg> {
    SETTINGS.iter().filter(move |about| wanted(about.setting)).map(move |about| {
        let arg = Arg::new(about.name).help(about.setting.description().text(lang));
        match about.takes {
            Takes::Value(name) if about.setting == Setting::Data => {
                arg.value_name(name).value_hint(ValueHint::FilePath)
            }
            Takes::Value(name) => arg.long(about.name).value_name(name).allow_hyphen_values(true),
            Takes::OneOf(choices) => arg
                .long(about.name)
                .value_name(about.name.to_uppercase())
                .value_parser(PossibleValuesParser::new(choices))
                .ignore_case(true),
            Takes::Nothing => arg.long(about.name).action(ArgAction::Set).num_args(0).default_missing_value("true"),
        }
    })
}

/// The subcommand that was given, and its arguments.
pub fn subcommand<T: ValueEnum>(args: &ArgMatches) -> Option<(T, &ArgMatches)> {
    let (name, args) = args.subcommand()?;
    Some((T::from_str(name, false).ok()?, args))
}

/// A value that is required or has a default.
pub fn required<T: Clone + Send + Sync + 'static>(args: &ArgMatches, id: &str) -> T {
    args.get_one::<T>(id).expect("clap has checked that it is there").clone()
}

/// Such a value as it was typed.
pub fn text<'a>(args: &'a ArgMatches, id: &str) -> &'a str {
    args.get_raw(id).and_then(|mut words| words.next()?.to_str()).unwrap_or_default()
}

pub fn format(args: &ArgMatches) -> Format {
    required(args, "format")
}

/// What `--rule` and `--no-bias` ask for.
pub fn form(args: &ArgMatches) -> Form {
    let rule = args.get_one::<String>(Setting::Rule.name()).and_then(|name| Rule::named(name)).unwrap_or_default();
    Form { rule, has_bias: !args.contains_id(Setting::NoBias.name()) }
}

/// The settings of a run, with a shared account's limits under `--restricted`.
pub fn settings(args: &ArgMatches) -> Result<Settings, SettingError> {
    let mut settings = Settings { suits_eta: true, ..Settings::default() };
    if args.get_flag("restricted") {
        settings.limits = Limits::SHARED_ACCOUNT;
    }
    for about in &SETTINGS {
        if let Ok(Some(value)) = args.try_get_one::<String>(about.name) {
            settings.set(about.setting, value)?;
        }
    }
    Ok(settings)
}
