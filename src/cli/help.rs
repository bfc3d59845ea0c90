//! `--help` in the learner's language.

use crate::t;
use crate::text::{Lang, Message};
use clap::{Arg, ArgAction, Command};

pub fn in_language(command: Command, lang: Lang) -> Command {
    // clap's own headings and options are English.
    described(if lang == Lang::En { command } else { with_translated_headings(command, lang) }, lang)
}

/// Gives each argument that has no help yet its line from the catalogue.
fn described(command: Command, lang: Lang) -> Command {
    let describe = |mut arg: Arg| {
        if arg.get_help().is_none() {
            let help = Message::new(format!("cli-arg-{}", arg.get_id()));
            arg = arg.help(help.text(lang));
        }
        if lang == Lang::En { arg } else { with_translated_values(arg, lang) }
    };
    command.mut_args(describe).mut_subcommands(|subcommand| described(subcommand, lang))
}

/// In place of clap's "[default: text] [possible values: text, json]".
fn with_translated_values(arg: Arg, lang: Lang) -> Arg {
    let values: Vec<String> = arg
        .get_value_parser()
        .possible_values()
        .into_iter()
        .flatten()
        .map(|value| value.get_name().to_owned())
        .collect();
    if values.is_empty() || arg.is_hide_possible_values_set() {
        return arg;
    }
    let help = arg.get_help().map(ToString::to_string).unwrap_or_default();
    let values = values.join(", ");
    let help = match arg.get_default_values().first() {
        Some(default) => t!(lang, "cli-help-values-default", help, values, default = default.display().to_string()),
        None => t!(lang, "cli-help-values", help, values),
    };
    arg.help(help).hide_possible_values(true).hide_default_value(true)
}

fn with_translated_headings(mut command: Command, lang: Lang) -> Command {
    let with_heading = |arg: Arg| match arg.get_help_heading() {
        Some(_) => arg,
        None if arg.is_positional() => arg.help_heading(t!(lang, "cli-heading-arguments")),
        None => arg.help_heading(t!(lang, "cli-heading-options")),
    };
    command = command.arg(Arg::new("help").long("help").short('h').action(ArgAction::Help));
    if command.get_version().is_some() {
        command = command.arg(Arg::new("version").long("version").short('V').action(ArgAction::Version));
    }
    let usage = t!(lang, "cli-heading-usage", usage = "{usage}");
    command
        .help_template(["{about}", &usage, "{all-args}"].join("\n\n"))
        .subcommand_help_heading(t!(lang, "cli-heading-commands"))
        .disable_help_subcommand(true)
        .disable_help_flag(true)
        .disable_version_flag(true)
        .mut_args(with_heading)
        .mut_subcommands(|subcommand| with_translated_headings(subcommand, lang))
}
