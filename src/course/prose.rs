//! Reads `en.md` and `zh.md`: the words of a lesson.

use super::files::Fault;
use super::lesson::{Choice, Page, Task};
use crate::text::wrap::join_soft_break;
use crate::text::{Lang, Words, quoted, typed};
use crate::{refuse, words};
use std::collections::BTreeMap;

pub struct Prose {
    pub lang: Lang,
    pub file: String,
    pub title: String,
    pub pages: BTreeMap<String, PageProse>,
}

#[derive(Clone, Default)]
pub struct PageProse {
    pub line: usize,
    pub title: String,
    pub body: Vec<Block>,
    pub prompt: Vec<Block>,
    pub options: Vec<Block>,
    pub hints: Vec<Block>,
    pub why: Vec<Block>,
}

#[derive(Clone, Default)]
pub struct Block {
    pub line: usize,
    pub shape: Shape,
    pub text: String,
    /// What to say to a learner who picks this option wrongly.
    pub reply: String,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Shape {
    #[default]
    Paragraph,
    Item,
    /// Indented by four spaces, and shown as typed.
    Verbatim,
}

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Body,
    Task,
    Hints,
    Why,
}

struct Parser {
    prose: Prose,
    page: Option<String>,
    section: Section,
    /// The last line was text, so the next may continue it.
    open: bool,
}

impl Prose {
    pub fn parse(text: &str, lang: Lang, file: String) -> Result<Prose, Fault> {
        let prose = Prose { lang, file, title: String::new(), pages: BTreeMap::new() };
        let mut parser = Parser { prose, page: None, section: Section::Body, open: false };
        for (index, line) in text.lines().enumerate() {
            parser.take(line.trim_end(), index + 1).map_err(|cause| parser.prose.fault(index + 1, cause))?;
        }
        if parser.prose.title.is_empty() {
            return Err(parser
                .prose
                .fault(1, words!("start with the lesson's title: # Title", "开头应是这一课的标题：# 标题")));
        }
        Ok(parser.prose)
    }

    pub fn fault(&self, line: usize, cause: Words) -> Fault {
        Fault { file: self.file.clone(), line, cause }
    }

    /// The same pages as `lesson.toml`, each with the words that its task needs.
    pub fn must_match(&self, pages: &[Page]) -> Result<(), Fault> {
        if let Some((id, prose)) = self.pages.iter().find(|(id, _)| !pages.iter().any(|page| page.id == **id)) {
            let id = quoted(id);
            return Err(
                self.fault(prose.line, words!("lesson.toml has no page {id}", "lesson.toml 里没有 {id} 这一页"))
            );
        }
        pages.iter().try_for_each(|page| match self.pages.get(&page.id) {
            Some(prose) => prose.must_suit(&page.task).map_err(|cause| self.fault(prose.line, cause)),
            None => Err(self
                .fault(1, words!("a page is missing: add \"## {}: Title\"", "缺少一页：请添加“## {}: 标题”", page.id))),
        })
    }
}

impl PageProse {
    fn must_suit(&self, task: &Task) -> Result<(), Words> {
        let options = self.options.len();
        match task {
            Task::Read if self.prompt.is_empty() && self.why.is_empty() => Ok(()),
            Task::Read => refuse!("lesson.toml gives this page no task", "lesson.toml 没有给这一页安排任务"),
            _ if self.prompt.is_empty() || self.why.is_empty() => {
                refuse!(
                    "a task needs words under \"### task\" and \"### why\"",
                    "任务需要“### task”和“### why”两节文字"
                )
            }
            Task::Choose(Choice::Fixed(right)) if *right < options && (2..10).contains(&options) => Ok(()),
            Task::Choose(Choice::Live(each)) if each.len() == options && (2..10).contains(&options) => Ok(()),
            Task::Choose(_) => refuse!(
                "{options} options do not match the answer in lesson.toml (a choice has 2 to 9)",
                "{options} 个选项与 lesson.toml 里的 answer 对不上（选项应有 2 到 9 个）"
            ),
            _ if options > 0 => refuse!("only a choose task has options", "只有 choose 任务才有选项"),
            _ => Ok(()),
        }
    }
}

impl Parser {
    fn take(&mut self, line: &str, number: usize) -> Result<(), Words> {
        let open = std::mem::replace(&mut self.open, false);
        let heading = line.trim_start_matches('#');
        match (line.len() - heading.len(), heading.trim()) {
            (0, "") => {}
            (0, _) => return self.take_text(line, number, open),
            (1, title) => self.prose.title = title.to_owned(),
            (2, heading) => {
                let Some((id, title)) = heading.split_once([':', '：']) else {
                    refuse!("write a page's heading as \"## id: Title\"", "页标题应写成“## id: 标题”");
                };
                let page = PageProse { line: number, title: title.trim().to_owned(), ..PageProse::default() };
                if self.prose.pages.insert(id.trim().to_owned(), page).is_some() {
                    refuse!("this page is here twice", "这一页出现了两次");
                }
                (self.page, self.section) = (Some(id.trim().to_owned()), Section::Body);
            }
            (_, name) => {
                self.section = match name.to_lowercase().as_str() {
                    "task" => Section::Task,
                    "hints" | "hint" => Section::Hints,
                    "why" => Section::Why,
                    _ => refuse!(
                        "a section is task, hints or why, not {}",
                        "小节只能是 task、hints 或 why，不能是 {}",
                        quoted(name)
                    ),
                }
            }
        }
        Ok(())
    }

    fn take_text(&mut self, line: &str, number: usize, open: bool) -> Result<(), Words> {
        let Some(page) = self.page.as_ref().and_then(|id| self.prose.pages.get_mut(id)) else {
            refuse!("text belongs under a page's heading, \"## id: Title\"", "文字应写在页标题“## id: 标题”之下");
        };
        let item = list_item(line);
        let blocks = match self.section {
            Section::Body => &mut page.body,
            Section::Task if item.is_some() || !page.options.is_empty() => &mut page.options,
            Section::Task => &mut page.prompt,
            Section::Hints => &mut page.hints,
            Section::Why => &mut page.why,
        };
        let block = |shape, text: &str| Block { line: number, shape, text: text.to_owned(), reply: String::new() };
        let last = blocks.last_mut().filter(|last| open && last.shape != Shape::Verbatim);
        match (item, last, line.trim().strip_prefix('>')) {
            (Some(text), ..) => blocks.push(block(Shape::Item, text)),
            (_, Some(last), Some(reply)) if self.section == Section::Task => {
                join_soft_break(&mut last.reply, reply.trim())
            }
            (_, Some(last), _) => join_soft_break(&mut last.text, line.trim()),
            _ => blocks.push(
                line.strip_prefix("    ")
                    .map_or(block(Shape::Paragraph, line.trim()), |text| block(Shape::Verbatim, text)),
            ),
        }
        self.open = true;
        Ok(())
    }
}

/// The text after "- " or "1. ".
fn list_item(line: &str) -> Option<&str> {
    let (marker, text) = line.split_once(' ')?;
    let numbered = typed::narrowed(marker).strip_suffix('.').is_some_and(|number| number.parse::<u8>().is_ok());
    (marker == "-" || numbered).then(|| text.trim())
}
