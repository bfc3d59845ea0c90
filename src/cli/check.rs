//! `check`: marks a learner's own program.

use super::context::Context;
use super::{Failed, args, say};
use crate::learning::setup::Kind;
use crate::practical::program::Program;
use crate::practical::{self, Marking};
use crate::progress::record::What;
use crate::view::Easel;
use anyhow::Result;
use clap::ArgMatches;

pub fn run(mut context: Context, args: &ArgMatches) -> Result<()> {
    let (model, locale) = (args::text(args, "model"), context.locale);
    let kind = if model == "logistic" { Kind::Logistic } else { Kind::Perceptron };
    let program = Program::new(args.get_many("program").into_iter().flatten().cloned().collect())?;
    let Marking { passed, slip, lines } =
        practical::mark(kind, &program, Easel { width: 64, height: 16, locale, glyphs: context.glyphs })?;
    if passed || slip.is_some() {
        context.record.add(if passed { What::Passed } else { What::Slip }, "", model, slip.map(|slip| slip.name()));
        if let Err(error) = context.save() {
            super::warn(locale, error.downcast::<crate::text::Words>()?.get(locale.lang));
        }
    }
    say(locale, lines)?;
    if passed { Ok(()) } else { Err(Failed.into()) }
}
