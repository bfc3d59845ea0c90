//! `check`: marks a learner's own program.

use super::args::{self, Format, PROGRAM};
use super::context::Context;
use super::failure::Failure;
use super::output::{say, warn_of};
use crate::data::command_line::shell_word;
use crate::learning::rule::{Form, Rule};
use crate::msg;
use crate::practical::interrupt::Interrupt;
use crate::practical::marking::{self, Marking};
use crate::practical::model::Model;
use crate::practical::program::Program;
use crate::practical::{cases, explain, json};
use crate::progress::record::What;
use crate::theme::{Colours, Look};
use clap::ArgMatches;
use std::ffi::OsString;

pub fn run(mut context: Context, args: &ArgMatches) -> Result<(), Failure> {
    let locale = context.locale;
    let model: Model = args::required(args, "model");
    let command: Vec<OsString> = args.get_many("program").into_iter().flatten().cloned().collect();
    let form = args::form(args);
    if model == Model::Logistic && form.rule != Rule::Chapter {
        return Err(msg!("check-rule-for-logistic").into());
    }

    let cases = cases::all(model);
    let interrupt = Interrupt::catch()?;
    let marking = Program::new(&command, &interrupt).and_then(|program| marking::mark(&program, &cases, model, form));
    if let Some(signal) = interrupt.release() {
        warn_of(locale, msg!("check-interrupted"));
        // A shell stops its loop only if the command died by the signal.
        signal_hook::low_level::emulate_default_handler(signal)?;
    }
    let marking = marking.map_err(|error| msg!("check-could-not-run", cause = error.kind()))?;
    record(&mut context, &marking);

    let printed = if args::format(args) == Format::Json {
        say(locale, [json::json(&marking).to_string()])
    } else {
        let mut lines = explain::lines(&marking, Look { locale, glyphs: context.glyphs, colours: Colours::None });
        if let Some(form) = marking.other_book {
            lines.push(command_for(form, model, args));
        }
        say(locale, lines)
    };
    // A failure stands even if nobody reads why.
    if marking.failure.is_none() { Ok(printed?) } else { Err(Failure::Explained) }
}

/// The command that was given, with another form of the rule.
fn command_for(form: Form, model: Model, args: &ArgMatches) -> String {
    let given = |id| args.get_raw(id).into_iter().flatten().map(|word| shell_word(&word.to_string_lossy()));
    let mut words = vec![format!("{PROGRAM} check {}", model.name())];
    if form.rule != Rule::Chapter {
        words.push(format!("--rule {}", form.rule.name()));
    }
    if !form.has_bias {
        words.push("--no-bias".to_owned());
    }
    for id in ["lang", "profile", "course"] {
        words.extend(given(id).map(|value| format!("--{id}={value}")));
    }
    words.push("--".to_owned());
    words.extend(given("program"));
    words.join(" ")
}

fn record(context: &mut Context, marking: &Marking) {
    let model = marking.model.name();
    if marking.failure.is_none() {
        context.record.add(What::Passed, "", model, None);
    } else {
        let cause = marking.cause.as_ref().map_or("unknown", |cause| cause.name());
        context.record.add(What::Slip, "", model, Some(cause));
    }
    if let Err(error) = context.save() {
        warn_of(context.locale, error);
    }
}
