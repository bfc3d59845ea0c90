//! The text pane of homework: a problem with the answers given so far, or the summary.

use super::problem_text::{aligned, said, with_names};
use crate::app::content::{Content, Text};
use crate::app::paragraphs::{Standing, answer_line, as_task, spaced};
use crate::homework::paper::Question;
use crate::learning::number::Num;
use crate::msg;
use crate::skills::problem::{Form, Part};
use crate::text::Message;
use crate::text::numbers::show;
use crate::text::paragraph::Paragraph;
use crate::theme::{Look, Theme};
use ratatui::text::Span;

/// From the fullest form to the tightest. `open` is the part that typing answers.
pub fn problem(question: &Question, lines: &[Vec<Num>], open: usize, rule: Message, content: &Content) -> Vec<Text> {
    let look = content.look;
    let theme = look.theme();
    let mut rows = Vec::new();
    let mut every_part = Text::new();
    let mut open_part = Text::new();
    for index in 0..=lines.len() {
        let Some(part) = question.part(&lines[..index]) else { break };
        let is_open = index == open;
        let standing = if is_open { Standing::Open } else { Standing::Closed };
        let mut text = as_task(said([part.prompt.clone()], look), standing, theme);
        let cells = cells(&part, lines.get(index), is_open, theme);
        match part.form {
            Form::Row(row) => {
                rows.push((row, cells));
                if !is_open {
                    continue;
                }
            }
            Form::Numbers | Form::Line => text.push(with_names(&part, cells)),
        }
        if is_open {
            text.extend(faint(how_to_type(&part, index < lines.len()), look));
            text.push(answer_line(&content.answer, theme));
            open_part = text.clone();
        }
        every_part.extend(text);
    }
    let statement = said(question.problem.statement(), look);
    let table = question.problem.table().map(|table| aligned(table, rows, look)).unwrap_or_default();
    let rule = faint(Some(rule), look);
    vec![
        spaced(&[&statement, &table, &every_part, &rule]),
        spaced(&[&statement, &table, &every_part]),
        [&statement[..], &table, &every_part].concat(),
        [&statement[..], &table, &open_part].concat(),
    ]
}

fn cells(part: &Part, line: Option<&Vec<Num>>, is_open: bool, theme: &Theme) -> Vec<Span<'static>> {
    let style = if is_open { theme.selected } else { theme.strong };
    match line {
        Some(line) => line.iter().map(|&number| Span::styled(show(number), style)).collect(),
        None => vec![Span::styled(if is_open { "?" } else { "_" }, style); part.names.len()],
    }
}

fn how_to_type(part: &Part, is_answered: bool) -> Option<Message> {
    if is_answered {
        Some(msg!("homework-keep-or-change"))
    } else if part.form == Form::Line || part.names[0].is_empty() {
        None
    } else {
        Some(msg!("homework-type-line", names = part.names.join(", ")))
    }
}

fn faint(message: Option<Message>, look: Look) -> Text {
    let faint = |paragraph: Paragraph| Paragraph::marked("  ", paragraph.body.style(look.theme().faint));
    said(message, look).into_iter().map(faint).collect()
}

pub fn summary(messages: Vec<Message>, look: Look) -> Vec<Text> {
    let paragraphs: Vec<Text> = messages.into_iter().map(|message| said([message], look)).collect();
    vec![paragraphs.join(&Paragraph::default()), paragraphs.concat()]
}
