//! `course new` and `course check`.

use super::context::{Context, report_faults};
use super::say;
use crate::course::Course;
use crate::{authoring, tr};
use anyhow::Result;
use clap::ArgMatches;
use std::path::PathBuf;
use std::rc::Rc;

pub fn run(context: &Context, args: &ArgMatches) -> Result<()> {
    let (locale, lang) = (context.locale, context.locale.lang);
    let Some((command, Some(folder))) = args.subcommand().map(|(name, args)| (name, args.get_one::<PathBuf>("folder")))
    else {
        return Ok(());
    };
    let shown = folder.display();
    if command == "new" {
        authoring::write_new_course(folder)?;
        let wrote = tr!(
            lang,
            "Wrote a course to {shown}. Edit it, then check it and take it:",
            "已在 {shown} 生成一门课程。修改之后，可以这样验证和试学："
        );
        return Ok(say(
            locale,
            [wrote, format!("  perceptron-tutor course check {shown}"), format!("  perceptron-tutor --course {shown}")],
        )?);
    }
    let course = Rc::new(Course::open(folder).map_err(|faults| report_faults(faults, locale))?);
    let faults = authoring::check(&course);
    if !faults.is_empty() {
        return Err(report_faults(faults, locale).into());
    }
    let (lessons, pages) = (course.lesson_count(), course.positions().count());
    Ok(say(
        locale,
        [tr!(
            lang,
            "{shown} is sound. Lessons: {lessons}. Pages: {pages}.",
            "{shown} 没有问题：{lessons} 课，{pages} 页。"
        )],
    )?)
}
