//! What every command starts from: the course, the learner and their language.

use super::warn;
use crate::course::Course;
use crate::course::files::Fault;
use crate::plain::read_line;
use crate::progress::profile::{self, Profile};
use crate::progress::record::Record;
use crate::progress::store::Store;
use crate::text::{Lang, Locale};
use crate::view::Glyphs;
use crate::{refuse, words};
use anyhow::Result;
use clap::ArgMatches;
use std::io::{self, Write};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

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

impl Context {
    pub fn new(matches: &ArgMatches, command: &str, mut locale: Locale) -> Result<Context> {
        let restricted = matches.get_flag("restricted");
        if restricted {
            // A caught signal stops nothing, so there is no way out to a shell.
            signal_hook::flag::register(signal_hook::consts::SIGTSTP, Arc::default())?;
        }
        let course = match matches.get_one::<PathBuf>("course") {
            Some(folder) => Course::open(folder).map_err(|faults| report_faults(faults, locale))?,
            None => Course::built_in(),
        };
        let profile = match matches.get_one::<String>("profile") {
            Some(name) => Some(Profile::new(name).map_err(crate::text::Words::from)?),
            None if restricted && !matches!(command, "train" | "diagnose") => Some(ask_who(locale)?),
            None => None,
        };
        let account =
            || std::env::var("USER").or_else(|_| std::env::var("LOGNAME")).unwrap_or_else(|_| "learner".to_owned());
        let mut record =
            Record::new(&profile.as_ref().map_or_else(account, |profile| profile.name().to_owned()), &course.id);
        // With no home at all, saving fails as it would in a read-only one, and the learner is told once.
        let folder = profile::folder(profile.as_ref(), &course.id).unwrap_or_else(|| "/dev/null".into());
        let store = Store::open(folder, &mut record);
        let lang_given = matches.get_one::<Lang>("lang").copied();
        let saved = record.lang.map(|(_, lang)| lang).filter(|_| locale.utf8);
        locale.lang = lang_given.or(saved).unwrap_or(locale.lang);
        let glyphs = matches.get_one::<Glyphs>("glyphs").copied().unwrap_or_default();
        locale.utf8 |= glyphs != Glyphs::Ascii;
        Ok(Context {
            course: course.into(),
            record,
            store,
            locale,
            lang_given,
            glyphs,
            plain: matches.get_flag("plain"),
            restricted,
        })
    }

    pub fn warn_of_unreadable_progress(&self) {
        self.store.warnings.iter().for_each(|warning| warn(self.locale, warning.get(self.locale.lang)));
    }

    pub fn save(&mut self) -> Result<()> {
        let saved = self.store.save(&self.record).and_then(|()| self.store.settle());
        Ok(saved.map_err(|error| words!("cannot save progress", "无法保存进度").because(&error))?)
    }
}

pub fn report_faults(faults: Vec<Fault>, locale: Locale) -> super::Failed {
    faults.into_iter().for_each(|fault| warn(locale, fault.words().get(locale.lang)));
    super::Failed
}

fn ask_who(locale: Locale) -> Result<Profile> {
    loop {
        let prompt = if locale.is_ascii() { "Your name: " } else { "你的名字 / Your name: " };
        io::stdout().write_all(prompt.as_bytes()).and_then(|()| io::stdout().flush())?;
        let Some(line) = read_line(&mut io::stdin().lock())? else {
            refuse!("no name was given", "没有输入名字")
        };
        // The terminal erases on only one of the two Backspace codes, and passes the other on.
        let name = line.chars().fold(String::new(), |mut name, c| {
            if matches!(c, '\x08' | '\x7f') {
                _ = name.pop()
            } else {
                name.push(c)
            }
            name
        });
        match Profile::new(&name) {
            Ok(profile) => return Ok(profile),
            Err(refusal) => warn(locale, &crate::text::Message::from(refusal).text(locale.lang)),
        }
    }
}
