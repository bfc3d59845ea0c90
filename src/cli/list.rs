//! `list`: the lessons, the skills and how far the learner is.

use super::context::Context;
use super::output::say;
use crate::skills::mastery::Mastery;
use crate::text::width::padded;
use crate::{report, t};
use std::io;

const NAME_WIDTH: usize = 47;

pub fn run(context: &Context) -> io::Result<()> {
    context.warn_of_unreadable_progress();
    let lessons = (0..context.course.lesson_count()).map(|index| row(context, index));
    let skills = report::skills_text(&context.course.skills(), &Mastery::of(&context.record), context.locale);
    say(context.locale, lessons.chain([String::new()]).chain(skills))
}

fn row(context: &Context, index: usize) -> String {
    let Context { course, record, .. } = context;
    let lang = context.locale.lang;
    let lesson = course.lesson(index);
    let (finished, required) = course.tally(index, record);
    let name = format!("{:>2} {:<12} {}", index + 1, course.lesson_id(index), lesson.prose(lang).title);
    let minutes = t!(lang, "cli-list-minutes", minutes = format!("{:>2}", lesson.minutes));
    let tally = if required == 0 { t!(lang, "lessons-optional") } else { format!("{finished:>2}/{required}") };
    let row = format!("{} {minutes} {tally}", padded(&name, NAME_WIDTH));
    let here = record.place.as_ref().and_then(|place| course.position_of(&place.lesson, &place.page));
    if required > 0 && finished == required {
        format!("{row}  {}", t!(lang, "cli-list-finished"))
    } else if let Some(here) = here.filter(|here| here.lesson == index) {
        format!("{row}  {}", t!(lang, "cli-list-here", page = here.to_string()))
    } else {
        row
    }
}
