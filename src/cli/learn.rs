//! The bare command, `lesson` and `explore`: the three ways into the tutor.

use super::context::Context;
use super::{args, environment, train};
use crate::app::menu::Menu;
use crate::app::{App, Options};
use crate::session::Session;
use crate::text::{Lang, Words};
use crate::{plain, tui, words};
use anyhow::Result;
use clap::ArgMatches;
use std::io::{self, BufReader, IsTerminal};

pub fn resume(context: Context) -> Result<()> {
    // A lab server's locale is often not the learner's.
    let ask = context.locale.utf8
        && context.lang_given.is_none()
        && context.record.lang.is_none()
        && context.record.place.is_none();
    start(context, false, |app| {
        app.resume()?;
        if ask {
            app.open_menu(Menu::Language);
        }
        Ok(())
    })
}

pub fn lesson(context: Context, place: &str) -> Result<()> {
    let at = context.course.find(place)?;
    start(context, false, |app| app.open_page(at))
}

pub fn explore(context: Context, args: &ArgMatches) -> Result<()> {
    let recipe = args::recipe(args);
    let piped = recipe.data() == "-";
    let experiment = train::prepare(recipe)?;
    start(context, piped, |app| {
        app.open_sandbox(experiment);
        Ok(())
    })
}

/// With `data_was_piped`, standard input is used up and keys come from the terminal itself.
fn start(context: Context, data_was_piped: bool, open: impl FnOnce(&mut App) -> Result<(), Words>) -> Result<()> {
    let Context { course, record, store, locale, lang_given, glyphs, plain, restricted } = context;
    let mut app =
        App::new(course, record.clone(), Options { locale, glyphs, colours: crate::theme::Colours::Full, restricted });
    let saved_lang = record.lang.map(|(_, lang)| lang);
    if let Some(lang) = lang_given.filter(|&lang| Some(lang) != saved_lang) {
        app.set_lang(lang);
    }
    open(&mut app)?;
    if locale.is_ascii() && lang_given.is_none() && saved_lang != Some(Lang::En) {
        app.tell(words!(
            "For Chinese, set your terminal to UTF-8, then press L or use --lang zh.",
            "请把终端设为 UTF-8。"
        ));
    }
    let mut session = Session::new(app, store, record);
    let on_terminal = io::stdout().is_terminal();
    if !plain && !environment::is_dumb() && on_terminal && (data_was_piped || io::stdin().is_terminal()) {
        return Ok(tui::run(&mut session, environment::has_colour())?);
    }
    match (data_was_piped && on_terminal).then(|| std::fs::File::open("/dev/tty")).transpose()? {
        Some(terminal) => Ok(plain::run(&mut session, BufReader::new(terminal), io::stdout().lock())?),
        None => Ok(plain::run(&mut session, io::stdin().lock(), io::stdout().lock())?),
    }
}
