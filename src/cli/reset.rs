//! `reset`: forgets progress, after asking.

use super::context::Context;
use super::{say, warn};
use crate::plain::read_line;
use crate::progress::record::What;
use crate::text::{quoted, typed};
use crate::{refuse, tr};
use anyhow::Result;
use clap::ArgMatches;

pub fn run(mut context: Context, args: &ArgMatches) -> Result<()> {
    let (course, locale) = (context.course.clone(), context.locale);
    let lesson = match args.get_one::<String>("lesson") {
        Some(page) if typed::narrowed(page).contains('.') => {
            refuse!(
                "reset takes a whole lesson, not the page {}",
                "reset 只能清除整课，不能只清除 {} 这一页",
                quoted(page)
            )
        }
        Some(place) => course.lesson_id(course.find(place)?.lesson),
        None => "",
    };
    let what = if lesson.is_empty() {
        tr!(locale.lang, "all progress", "全部进度")
    } else {
        tr!(locale.lang, "the progress in {lesson}", " {lesson} 这一课的进度")
    };
    if !args.get_flag("yes") {
        warn(
            locale,
            &tr!(locale.lang, "Forget {what} of {}? [y/N]", "要清除 {} 的{what}吗？[y/N]", context.record.name),
        );
        let answer = read_line(&mut std::io::stdin().lock())?.unwrap_or_default();
        if !["y", "yes", "是"].contains(&typed::narrowed(&answer).trim().to_lowercase().as_str()) {
            refuse!("nothing was changed. Answer y, or pass --yes", "没有做任何改动。请回答 y，或加上 --yes");
        }
    }
    context.record.add(What::Reset, lesson, "", None);
    context.save()?;
    Ok(say(locale, [tr!(locale.lang, "Forgot {what}.", "已清除{what}。")])?)
}
