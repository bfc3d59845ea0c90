//! What every command starts from: the course, the learner and their language.

use super::args::{self, HomeworkCommand, Subcommand};
use super::entry::Entry;
use super::failure::Failure;
use super::output::warn_of;
use crate::course::Course;
use crate::course::error::Fault;
use crate::errors;
use crate::progress::learner::Learner;
use crate::progress::profile::Profile;
use crate::progress::record::Record;
use crate::progress::roster::{Roster, RosterError};
use crate::progress::store::Store;
use crate::text::{Lang, Locale};
use crate::theme::Glyphs;
use clap::ArgMatches;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::rc::Rc;

pub struct Context {
    pub course: Rc<Course>,
    pub learner: Learner,
    pub record: Record,
    pub store: Store,
    pub locale: Locale,
    /// From `--lang`.
    pub lang_given: Option<Lang>,
    pub glyphs: Glyphs,
    pub plain: bool,
    pub restricted: bool,
}

errors! {
    pub enum ContextError {
        CannotSave { cause: ErrorKind } = "cli-cannot-save",
    }
}

impl Context {
    pub fn new(matches: &ArgMatches, subcommand: Option<Subcommand>, mut locale: Locale) -> Result<Context, Failure> {
        let restricted = matches.get_flag("restricted");
        let lang_given = matches.get_one::<Lang>("lang").copied();
        let mut course = Course::built_in();
        if let Some(folder) = matches.get_one::<PathBuf>("course") {
            course = Course::open(folder).map_err(|faults| report_faults(faults, locale))?;
            if let [only] = course.languages()[..] {
                locale.lang = lang_given.unwrap_or(if_showable(only, locale));
            }
        }
        let keeps_progress = !matches!(subcommand, Some(Subcommand::Train | Subcommand::Diagnose));
        let learner = match matches.get_one::<String>("profile") {
            Some(name) => Learner::named(&Profile::new(name)?, &roster(matches)?),
            None if restricted && keeps_progress => {
                Entry { roster: &roster(matches)?, locale, lang_given }.ask_who()?
            }
            None => Learner::of_account(),
        };
        let (record, mut store) = learner.open(&course.id);
        if opens_the_course(matches) {
            store.announce(&record);
        }
        if let Some((_, chosen_before)) = record.lang {
            locale.lang = lang_given.unwrap_or(if_showable(chosen_before, locale));
        }
        let glyphs = matches.get_one::<Glyphs>("glyphs").copied().unwrap_or_default();
        locale.utf8 |= glyphs != Glyphs::Ascii;
        let plain = matches.get_flag("plain");
        Ok(Context { course: course.into(), learner, record, store, locale, lang_given, glyphs, plain, restricted })
    }

    pub fn warn_of_unreadable_progress(&self) {
        for warning in &self.store.warnings {
            warn_of(self.locale, warning.clone());
        }
    }

    pub fn save(&mut self) -> Result<(), ContextError> {
        let saved = self.store.save(&self.record).and_then(|()| self.store.settle());
        saved.map_err(|error| ContextError::CannotSave { cause: error.kind() })
    }
}

/// `lang`, or English on a terminal that has only ASCII.
fn if_showable(lang: Lang, locale: Locale) -> Lang {
    if locale.utf8 { lang } else { Lang::En }
}

fn opens_the_course(matches: &ArgMatches) -> bool {
    match args::subcommand(matches) {
        Some((Subcommand::Homework, args)) => matches!(args::subcommand(args), Some((HomeworkCommand::Take, _))),
        Some((other, _)) => matches!(other, Subcommand::Lesson | Subcommand::Practice),
        None => true,
    }
}

/// Empty without `--roster`.
pub fn roster(args: &ArgMatches) -> Result<Roster, RosterError> {
    args.get_one::<PathBuf>("roster").map_or_else(|| Ok(Roster::default()), |path| Roster::read(path))
}

pub fn report_faults(faults: Vec<Fault>, locale: Locale) -> Failure {
    for fault in faults {
        warn_of(locale, fault);
    }
    Failure::Explained
}
