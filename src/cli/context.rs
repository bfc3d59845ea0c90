//! What every command starts from: the course, the learner and their language.

use super::args::Subcommand;
use super::failure::Failure;
use super::output::warn_of;
use super::prompt;
use crate::course::Course;
use crate::course::error::Fault;
use crate::progress::profile::{self, Profile};
use crate::progress::record::Record;
use crate::progress::store::Store;
use crate::text::{Lang, Locale};
use crate::theme::Glyphs;
use crate::{errors, t};
use clap::ArgMatches;
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::rc::Rc;

pub struct Context {
    pub course: Rc<Course>,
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
        NoName = "cli-no-name",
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
        let profile = match matches.get_one::<String>("profile") {
            Some(name) => Some(Profile::new(name)?),
            None if restricted && keeps_progress => Some(ask_who(locale)?),
            None => None,
        };
        let name = profile.as_ref().map_or_else(account_name, |profile| profile.name().to_owned());
        let mut record = Record::new(&name, &course.id);
        // With no home at all, saving fails as it would in a read-only one, and the learner is told once.
        let folder = profile::folder(profile.as_ref(), &course.id).unwrap_or_else(|| "/dev/null".into());
        let store = Store::open(folder, &mut record);
        if let Some((_, chosen_before)) = record.lang {
            locale.lang = lang_given.unwrap_or(if_showable(chosen_before, locale));
        }
        let glyphs = matches.get_one::<Glyphs>("glyphs").copied().unwrap_or_default();
        locale.utf8 |= glyphs != Glyphs::Ascii;
        let plain = matches.get_flag("plain");
        Ok(Context { course: course.into(), record, store, locale, lang_given, glyphs, plain, restricted })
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

fn account_name() -> String {
    std::env::var("USER").or_else(|_| std::env::var("LOGNAME")).unwrap_or_else(|_| "learner".to_owned())
}

pub fn report_faults(faults: Vec<Fault>, locale: Locale) -> Failure {
    for fault in faults {
        warn_of(locale, fault);
    }
    Failure::Explained
}

fn ask_who(locale: Locale) -> Result<Profile, Failure> {
    // The learner's language is not known yet, so ask with the Chinese prompt, which has the English beside it.
    let question = t!(if locale.is_ascii() { Lang::En } else { Lang::Zh }, "cli-name-prompt") + " ";
    loop {
        let name = prompt::ask(&question, io::stdout())?.ok_or(ContextError::NoName)?;
        match Profile::new(&name) {
            Ok(profile) => return Ok(profile),
            Err(refusal) => warn_of(locale, refusal),
        }
    }
}
