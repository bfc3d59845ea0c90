//! `report`: one learner's results, a file to hand in, or a class's results.

use super::context::Context;
use super::{args, say, warn};
use crate::progress::profile::Profile;
use crate::report::{self, Class};
use crate::{export, refuse, tr};
use anyhow::Result;
use clap::ArgMatches;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

pub fn run(context: Context, args: &ArgMatches) -> Result<()> {
    let (locale, lang) = (context.locale, context.locale.lang);
    let paths: Vec<PathBuf> = args.get_many("paths").into_iter().flatten().cloned().collect();
    if paths.is_empty() {
        context.warn_of_unreadable_progress();
    }
    if let Some(path) = args.get_one::<PathBuf>("export") {
        return hand_in(context, path, args.get_one("name"));
    }
    let (records, unreadable) = match paths.is_empty() {
        true => (vec![context.record.clone()], Vec::new()),
        false => report::gather(&paths, &context.course.id),
    };
    for file in &unreadable {
        warn(locale, &crate::text::Message::from(file.reason.clone()).text(lang));
    }
    if records.is_empty() {
        refuse!("found no progress files or hand-ins there", "在那里没有找到进度文件或上交的文件");
    }
    let (class, mut out) = (Class::new(&context.course, &records), BufWriter::new(io::stdout().lock()));
    match args::text(args, "format") {
        "csv" => report::write_csv(&mut out, &class)?,
        "json" => writeln!(out, "{}", report::json(&class, &unreadable))?,
        _ if paths.is_empty() => say(locale, report::learner_text(&class, locale))?,
        _ => say(locale, report::class_text(&class, locale))?,
    }
    Ok(out.flush()?)
}

fn hand_in(mut context: Context, path: &Path, name: Option<&String>) -> Result<()> {
    if let Some(name) = name {
        context.record.name = Profile::new(name).map_err(crate::text::Words::from)?.name().to_owned();
    }
    let (shown, name, course) = (path.display(), &context.record.name, &context.course);
    if context.record.events.is_empty() {
        refuse!(
            "there is nothing to hand in. Did you learn with another --profile or --course?",
            "还没有可以上交的内容。学习时是不是用了别的 --profile 或 --course？"
        );
    }
    let finished: usize = (0..course.lesson_count()).map(|lesson| course.tally(lesson, &context.record).0).sum();
    match export::save(path, false, |out| Ok(serde_json::to_writer_pretty(out, &context.record)?)) {
        Ok(()) => Ok(say(
            context.locale,
            [tr!(
                context.locale.lang,
                "Wrote {shown}, to hand in. Name: {name} (--name changes it). Pages finished: {finished}.",
                "已写入 {shown}，请上交这个文件。署名：{name}（可用 --name 修改）。已完成 {finished} 页。"
            )],
        )?),
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
            refuse!(
                "{shown} already exists. Choose another name, or delete it first",
                "{shown} 已经存在。请换个文件名，或先删除它"
            )
        }
        Err(error) => Err(crate::words!("cannot write {shown}", "无法写入 {shown}").because(&error).into()),
    }
}
