//! Reports for people to read.

use super::{Class, Learner};
use crate::course::Position;
use crate::text::Lang;
use crate::text::line::{Line, Tone, shortened};
use crate::tr;
use crate::view::slips;
use unicode_width::UnicodeWidthStr;

const MOST_LISTED: usize = 5;

/// Cells in columns as wide as their widest.
fn aligned(rows: &[Vec<String>]) -> Vec<String> {
    let widest = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows[0].len()).map(widest).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).map(|(cell, width)| Line::new(cell, Tone::Plain).padded(width + 2).text());
        cells.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

fn section(title: &str, entries: impl Iterator<Item = String>) -> Vec<String> {
    let entries: Vec<String> = entries.map(|entry| format!("  {entry}")).collect();
    if entries.is_empty() { entries } else { [vec![String::new(), title.to_owned()], entries].concat() }
}

fn page_title(class: &Class, at: Position, lang: Lang) -> String {
    format!("{at} {}", class.course.lesson(at.lesson).page_prose(at.page, lang).title)
}

pub fn learner_text(class: &Class, lang: Lang) -> Vec<String> {
    let (learner, course) = (&class.learners[0], class.course);
    let (name, finished, required) = (&learner.record.name, learner.finished, class.required());
    let (right, attempted) = (learner.right_first_time, learner.attempted);
    let mut rows = vec![
        lang.pick(["lesson", "finished", "right first time"], ["课", "已完成", "一次答对"]).map(String::from).to_vec(),
    ];
    for lesson in 0..course.lesson_count() {
        let here = class
            .pages
            .iter()
            .zip(&learner.standings)
            .filter(|(at, standing)| at.lesson == lesson && standing.attempted);
        let first_time =
            format!("{}/{}", here.clone().filter(|(_, standing)| standing.right_first_time).count(), here.count());
        let (finished, required) = course.tally(lesson, learner.record);
        rows.push(vec![
            format!("{} {}", lesson + 1, course.lesson(lesson).prose(lang).title),
            format!("{finished}/{required}"),
            first_time,
        ]);
    }
    let summary = tr!(
        lang,
        "{name}: {finished} of {required} pages finished; {right} of {attempted} tasks right first time.",
        "{name}：完成 {finished} 页（共 {required} 页）；做过的 {attempted} 个任务里，一次答对 {right} 个。"
    );
    let slips = class
        .slips()
        .into_iter()
        .map(|count| tr!(lang, "{} x {}", "{} 次：{}", count.times, slips::name(count.slip, lang)));
    [
        vec![summary, String::new()],
        aligned(&rows),
        section(
            lang.pick("Worth another look:", "值得再看一遍："),
            class.hardest().iter().map(|task| page_title(class, task.at, lang)),
        ),
        section(lang.pick("Slips:", "出现过的失误："), slips),
        section(
            lang.pick("Programs that passed:", "通过检查的程序："),
            learner.practicals().into_iter().map(String::from),
        ),
    ]
    .concat()
}

pub fn class_text(class: &Class, lang: Lang) -> Vec<String> {
    let header = lang.pick(
        ["name", "page", "last active", "finished", "first time", "practical"],
        ["姓名", "所在页", "最近活动", "已完成", "一次答对", "编程练习"],
    );
    let row = |learner: &Learner| {
        vec![
            shortened(&learner.record.name, 24),
            learner.page.map_or("-".to_owned(), |at| at.to_string()),
            learner.last_activity("%Y-%m-%d %H:%M").unwrap_or("-".to_owned()),
            format!("{}/{}", learner.finished, class.required()),
            format!("{}/{}", learner.right_first_time, learner.attempted),
            learner.practicals().join(" "),
        ]
    };
    let rows: Vec<Vec<String>> =
        [header.map(String::from).to_vec()].into_iter().chain(class.learners.iter().map(row)).collect();
    let hardest = class
        .hardest()
        .into_iter()
        .take(MOST_LISTED)
        .map(|task| format!("{}/{}  {}", task.missed, task.attempted, page_title(class, task.at, lang)));
    let slips = class
        .slips()
        .into_iter()
        .take(MOST_LISTED)
        .map(|count| format!("{}, {}  {}", count.learners, count.times, slips::name(count.slip, lang)));
    [
        aligned(&rows),
        section(
            lang.pick(
                "Hardest tasks (not right first time / tried):",
                "最难的任务（没有一次答对的人数 / 做过的人数）：",
            ),
            hardest,
        ),
        section(lang.pick("Commonest slips (learners, times):", "最常见的失误（人数，次数）："), slips),
    ]
    .concat()
}
