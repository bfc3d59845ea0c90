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
    /// With its number, if it has one.
    Item(Option<u8>),
    /// Indented by four spaces, fenced or part of a table, and shown as typed.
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
    /// Between two lines of ```.
    fenced: bool,
}

impl Prose {
    pub fn parse(text: &str, lang: Lang, file: String) -> Result<Prose, Fault> {
        let prose = Prose { lang, file, title: String::new(), pages: BTreeMap::new() };
        let mut parser = Parser { prose, page: None, section: Section::Body, open: false, fenced: false };
        for (index, line) in without_comments(text).replace('｛', "{").replace('｝', "}").lines().enumerate() {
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

    /// One answer key serves every language.
    pub fn must_agree_with(&self, other: &Prose) -> Result<(), Fault> {
        let counts = self.pages.iter().map(|(id, page)| (page, page.options.len(), other.pages[id].options.len()));
        counts.filter(|(_, ours, theirs)| ours != theirs).take(1).try_for_each(|(page, ours, theirs)| {
            let code = other.lang.code();
            Err(self.fault(
                page.line,
                words!(
                    "this page has {ours} options, and {theirs} in {code}.md",
                    "这一页有 {ours} 个选项，而 {code}.md 里有 {theirs} 个"
                ),
            ))
        })
    }
}

impl PageProse {
    fn must_suit(&self, task: &Task) -> Result<(), Words> {
        let options = self.options.len();
        match task {
            Task::Read if self.prompt.is_empty() && self.why.is_empty() => Ok(()),
            Task::Read => refuse!("lesson.toml gives this page no task", "lesson.toml 没有给这一页安排任务"),
            _ if self.prompt.is_empty() => {
                refuse!("this page needs words under \"### task\"", "这一页缺少“### task”一节的文字")
            }
            _ if self.why.is_empty() => {
                refuse!("this page needs words under \"### why\"", "这一页缺少“### why”一节的文字")
            }
            Task::Choose(_) if !(2..10).contains(&options) => refuse!(
                "a choice needs 2 to 9 options under \"### task\", each on a line that starts like \"1. \", and this has {options}",
                "选择题需要在“### task”下列出 2 到 9 个选项，每行以“1. ”这样的序号开头，而这里有 {options} 个"
            ),
            Task::Choose(Choice::Fixed(right))
                if self.options.get(*right).is_none_or(|option| !option.reply.is_empty()) =>
            {
                refuse!(
                    "lesson.toml says that option {} (counting from 1) is right, but it is missing or has a reply for a wrong answer",
                    "lesson.toml 说第 {} 个选项（从 1 数起）是对的，但它不存在，或者带有答错时的回复",
                    right + 1
                )
            }
            Task::Choose(Choice::Live(each)) if each.len() != options => {
                refuse!(
                    "there are {options} options, and {} conditions in lesson.toml",
                    "这里有 {options} 个选项，而 lesson.toml 里有 {} 个条件",
                    each.len()
                )
            }
            Task::Choose(_) => Ok(()),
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
            _ if line.trim_start().starts_with("```") => self.fenced ^= true,
            _ if self.fenced => return self.take_text(line, number, false),
            (0, "") => {}
            (0, _) => return self.take_text(line, number, open),
            (1, title) if self.prose.title.is_empty() => self.prose.title = title.to_owned(),
            (1, _) => refuse!(
                "a lesson has one \"# Title\"; a page starts with \"## id: Title\"",
                "每课只有一个“# 标题”；页以“## id: 标题”开头"
            ),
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
        let asks = matches!(self.section, Section::Task | Section::Hints);
        let indented = line.strip_prefix("    ").filter(|_| !open && (!asks || list_item(line, asks).is_none()));
        let verbatim = if self.fenced || line.starts_with('|') { Some(line) } else { indented };
        let item = list_item(line, asks).filter(|_| verbatim.is_none());
        let blocks = match self.section {
            Section::Body => &mut page.body,
            Section::Task if item.is_some() || !page.options.is_empty() => &mut page.options,
            Section::Task => &mut page.prompt,
            Section::Hints => &mut page.hints,
            Section::Why => &mut page.why,
        };
        let block = |shape, text: &str| Block { line: number, shape, text: text.to_owned(), reply: String::new() };
        let reply = line.trim().strip_prefix(['>', '＞', '》']).filter(|_| self.section == Section::Task);
        match (verbatim, item, reply, blocks.last_mut()) {
            (Some(text), ..) => blocks.push(block(Shape::Verbatim, text)),
            (_, Some((number, text)), ..) => blocks.push(block(Shape::Item(number), text)),
            (_, _, Some(reply), Some(last)) => join_soft_break(&mut last.reply, reply.trim()),
            (.., Some(last)) if open && last.reply.is_empty() => join_soft_break(&mut last.text, line.trim()),
            (.., Some(last)) if open => join_soft_break(&mut last.reply, line.trim()),
            _ => blocks.push(block(Shape::Paragraph, line.trim())),
        }
        self.open = verbatim.is_none();
        Ok(())
    }
}

/// The number and the text of an item, as people type them: "- ", "* ", "1. ", "1)", "1、", and with `lettered` "A. ".
fn list_item(line: &str, lettered: bool) -> Option<(Option<u8>, &str)> {
    let line = line.trim_start();
    if let Some(text) = line.strip_prefix(['-', '*', '•']) {
        return text.starts_with(|c: char| c == ' ' || c >= '一').then(|| (None, text.trim()));
    }
    let (marker, text) = line.split_once(['.', '．', ')', '）', '、'])?;
    let number = typed::narrowed(marker).parse::<u8>().ok();
    let is_letter = lettered && marker.len() == 1 && marker.starts_with(|c: char| c.is_ascii_uppercase());
    // "3.5" starts a sentence, not an item.
    let is_decimal = line[marker.len()..].starts_with('.') && text.starts_with(|c: char| c.is_ascii_digit());
    ((number.is_some() || is_letter) && !is_decimal && !text.is_empty()).then(|| (number, text.trim()))
}

/// Drops `<!-- … -->`, and keeps its line breaks so that faults keep their line numbers.
fn without_comments(text: &str) -> String {
    let mut pieces = text.split("<!--");
    let opening = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(opening, |kept, piece| {
        let (comment, rest) = piece.split_once("-->").unwrap_or(("", piece));
        kept + &"\n".repeat(comment.matches('\n').count()) + rest
    })
}
