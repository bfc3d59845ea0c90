//! `check`: marks a learner's own program.

use super::args;
use super::context::Context;
use super::failure::Failure;
use super::output::{say, warn_of};
use crate::msg;
use crate::practical::interrupt::Interrupt;
use crate::practical::model::Model;
use crate::practical::{self, Verdict};
use crate::progress::record::What;
use crate::theme::{Colours, Look};
use clap::ArgMatches;
use std::ffi::OsString;

pub fn run(mut context: Context, args: &ArgMatches) -> Result<(), Failure> {
    let locale = context.locale;
    let model: Model = args::required(args, "model");
    let command: Vec<OsString> = args.get_many("program").into_iter().flatten().cloned().collect();
    let look = Look { locale, glyphs: context.glyphs, colours: Colours::None };

    let interrupt = Interrupt::catch()?;
    let marking = practical::mark(model, &command, &interrupt, look);
    if let Some(signal) = interrupt.release() {
        warn_of(locale, msg!("check-interrupted"));
        // A shell stops its loop only if the command died by the signal.
        signal_hook::low_level::emulate_default_handler(signal)?;
    }
    let marking = marking.map_err(|error| msg!("check-could-not-run", cause = error.kind()))?;

    match marking.verdict {
        Verdict::Passed => record(&mut context, What::Passed, model, None),
        Verdict::Slipped(slip) => record(&mut context, What::Slip, model, Some(slip.name())),
        Verdict::Failed => {}
    }
    let printed = say(locale, marking.lines);
    // A failure stands even if nobody reads why.
    if marking.verdict == Verdict::Passed { Ok(printed?) } else { Err(Failure::Explained) }
}

fn record(context: &mut Context, what: What, model: Model, slip: Option<&str>) {
    context.record.add(what, "", model.name(), slip);
    if let Err(error) = context.save() {
        warn_of(context.locale, error);
    }
}
