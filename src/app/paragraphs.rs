//! Lesson prose and verdicts as styled paragraphs.

use super::content::Text;
use crate::course::prose::{Block, Shape};
use crate::course::verdict::{Remark, Verdict};
use crate::t;
use crate::text::Lang;
use crate::text::markdown::RichText;
use crate::text::paragraph::Paragraph;
use crate::theme::{Look, Theme};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use std::mem::discriminant;

/// The parts that are not empty, with a blank line between them.
pub fn spaced(parts: &[&Text]) -> Text {
    let parts: Vec<Text> = parts.iter().filter(|part| !part.is_empty()).map(|&part| part.clone()).collect();
    parts.join(&Paragraph::default())
}

pub fn blocks(blocks: &[Block], theme: &Theme) -> Text {
    let mut text = Text::new();
    for (index, block) in blocks.iter().enumerate() {
        let continues = |earlier: &Block| discriminant(&earlier.shape) == discriminant(&block.shape);
        if blocks[..index].last().is_some_and(|earlier| block.shape == Shape::Paragraph || !continues(earlier)) {
            text.push(Paragraph::default());
        }
        let body = theme.styled(&block.text);
        text.push(match block.shape {
            Shape::Paragraph => Paragraph::new(body),
            Shape::Item(None) => Paragraph::marked("- ", body),
            Shape::Item(Some(number)) => Paragraph::marked(format!("{number}. "), body),
            Shape::Verbatim => Paragraph::marked("  ", body.style(theme.strong)),
        });
    }
    text
}

/// How a task stands.
#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    Open,
    Right,
    Wrong,
    /// Over, and neither right nor wrong.
    Closed,
}

impl Standing {
    pub fn of(verdict: &Verdict) -> Standing {
        if verdict.right { Standing::Right } else { Standing::Wrong }
    }
}

/// Sets a task off from the prose with a bar. While it is open it is the boldest text; afterwards it recedes.
pub fn as_task(mut text: Text, standing: Standing, theme: &Theme) -> Text {
    let (mark, bar, body) = match standing {
        Standing::Open => ('>', theme.task_bar, theme.strong),
        Standing::Right => ('+', theme.right_chip, theme.faint),
        Standing::Wrong => ('-', theme.wrong_chip, theme.faint),
        Standing::Closed => ('=', theme.band, theme.faint),
    };
    let beside = |mark: char| Line::from(vec![Span::styled(mark.to_string(), bar), Span::raw(" ")]);
    for (index, paragraph) in text.iter_mut().enumerate() {
        paragraph.marker = beside(if index == 0 { mark } else { ' ' });
        paragraph.indent = beside(' ');
        paragraph.body.style = body;
    }
    text
}

/// A paragraph that opens on a label, such as "Hint:".
pub fn labelled(label: String, style: Style, mut body: Line<'static>) -> Paragraph {
    body.spans.splice(0..0, [Span::styled(label, style), Span::raw(" ")]);
    Paragraph::new(body)
}

pub fn markdown(text: &str, theme: &Theme) -> Line<'static> {
    theme.styled(&RichText::parse(text))
}

pub fn answer_line(typed: &Line<'static>, theme: &Theme) -> Paragraph {
    Paragraph::marked(Span::styled("  > ", theme.strong), typed.clone())
}

pub fn remarks(remarks: &[Remark], look: Look) -> Text {
    remarks.iter().flat_map(|each| remark(each, look.theme(), look.locale.lang)).collect()
}

fn remark(remark: &Remark, theme: &Theme, lang: Lang) -> Text {
    let working = |label: String, style, line: &String| Paragraph::marked(Span::styled(label, style), line.clone());
    match remark {
        Remark::Right(text) => vec![labelled(t!(lang, "verdict-right"), theme.right_chip, theme.styled(text))],
        Remark::Wrong(text) => vec![labelled(t!(lang, "verdict-wrong"), theme.wrong_chip, theme.styled(text))],
        Remark::Answer(text) => vec![labelled(t!(lang, "verdict-answer"), theme.strong, theme.styled(text))],
        Remark::Foreseen(text) => vec![labelled(t!(lang, "verdict-foreseen"), theme.task_bar, theme.styled(text))],
        Remark::Surprise(text) => vec![labelled(t!(lang, "verdict-surprise"), theme.task_bar, theme.styled(text))],
        Remark::Plain(text) => vec![Paragraph::new(theme.styled(text))],
        Remark::Parting { rule, yours } => vec![
            working(t!(lang, "verdict-rule"), theme.good, rule),
            working(t!(lang, "verdict-yours"), theme.bad, yours),
        ],
    }
}
