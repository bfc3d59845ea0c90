//! `list`: the lessons and how far the learner is.

use super::context::Context;
use super::say;
use crate::text::line::{Line, Tone};
use crate::tr;
use anyhow::Result;

pub fn run(context: &Context) -> Result<()> {
    let (course, record, lang) = (&context.course, &context.record, context.locale.lang);
    context.warn_of_unreadable_progress();
    let here = record.place.as_ref().and_then(|place| course.position_of(&place.lesson, &place.page));
    let row = |index: usize| {
        let (lesson, (finished, required)) = (course.lesson(index), course.tally(index, record));
        let state = match here.filter(|here| here.lesson == index) {
            _ if finished == required => tr!(lang, "  finished", "  已完成"),
            Some(here) => tr!(lang, "  you are on page {here}", "  学到第 {here} 页"),
            None => String::new(),
        };
        let name =
            Line::plain(format!("{:>2} {:<12} {}", index + 1, course.lesson_id(index), lesson.prose(lang).title));
        name.padded(47)
            .and(
                tr!(
                    lang,
                    " {:>2} min {finished:>2}/{required}{state}",
                    " {:>2} 分钟 {finished:>2}/{required}{state}",
                    lesson.minutes
                ),
                Tone::Plain,
            )
            .text()
    };
    Ok(say(context.locale, (0..course.lesson_count()).map(row))?)
}
