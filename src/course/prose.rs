//! The words of a lesson, in one language.

use super::error::Fault;
use crate::text::markdown::RichText;
use crate::text::{Lang, Message};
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
    pub text: RichText,
    /// What to say to a learner who picks this option wrongly.
    pub reply: RichText,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Shape {
    #[default]
    Paragraph,
    /// With its number, if it has one.
    Item(Option<u64>),
    /// A line of a code block or a table, shown as typed.
    Verbatim,
}

impl Prose {
    pub fn fault(&self, line: usize, cause: impl Into<Message>) -> Fault {
        Fault::new(&self.file, line, cause)
    }
}
