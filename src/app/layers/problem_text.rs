//! A problem's text pane: its statement and table, the cells to fill, and what is said about an answer.

use crate::app::content::{Content, Text};
use crate::app::paragraphs::{Standing, answer_line, as_task, labelled, markdown, spaced};
use crate::course::verdict::sentences;
use crate::learning::number::Num;
use crate::skills::problem::{Form, Part, Table};
use crate::skills::sheet::{End, Sheet};
use crate::skills::wording;
use crate::text::Message;
use crate::text::numbers::show;
use crate::text::paragraph::{Paragraph, unbreakable};
use crate::theme::Look;
use crate::{msg, t};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

/// Columns keep still as they are filled, unless a number is wider than this.
const CELL_WIDTH: usize = 3;

/// From the fullest to the tightest. `consequence` is a last word on a problem that has ended.
pub fn forms(sheet: &Sheet, consequence: Option<Message>, content: &Content) -> Vec<Text> {
    let look = content.look;
    let mut statement = said(sheet.problem.statement(), look);
    statement.extend(said(wording::difference(sheet.problem.form()), look));
    let table = sheet.problem.table().map(|table| table_text(table, sheet, look)).unwrap_or_default();
    let task = task(sheet, content);
    let feedback = feedback(sheet, look);
    let help = help(sheet, look);
    let last_word = said(consequence, look);
    let all = [&statement, &table, &task, &feedback, &help, &last_word];
    let packed = |parts: &[&Text]| parts.iter().copied().flatten().cloned().collect::<Text>();
    let tightest = if sheet.end.is_some() { [&table, &feedback, &help] } else { [&table, &task, &help] };
    vec![spaced(&all), packed(&all), packed(&all[..5]), packed(&all[1..5]), packed(&tightest)]
}

pub fn said(messages: impl IntoIterator<Item = Message>, look: Look) -> Text {
    let paragraph = |message: Message| Paragraph::new(markdown(&message.text(look.locale.lang), look.theme()));
    messages.into_iter().map(paragraph).collect()
}

/// What the learner has put, or has still to put, in each cell of a part.
fn cells(sheet: &Sheet, index: usize, part: &Part, look: Look) -> Vec<Span<'static>> {
    let theme = look.theme();
    let filled = |numbers: &[Num]| numbers.iter().map(|&n| Span::styled(show(n), theme.strong)).collect::<Vec<_>>();
    if let Some(line) = sheet.lines.get(index) {
        return filled(line);
    }
    if let (Some(End::Failed), Some((line, miss))) = (sheet.end, &sheet.miss) {
        let mut spans = filled(line);
        spans[miss.first_wrong].style = theme.wrong_chip;
        return spans;
    }
    let mut spans = filled(&sheet.cells);
    if sheet.end.is_none() {
        spans.push(Span::styled("[?]", theme.selected));
    }
    spans.resize(part.names.len(), Span::styled("_", theme.faint));
    spans
}

/// The parts that have been reached, each with its place.
fn parts(sheet: &Sheet) -> impl Iterator<Item = (usize, Part)> {
    (0..=sheet.lines.len()).filter_map(|index| Some((index, sheet.problem.part(&sheet.lines[..index])?)))
}

fn table_text(table: Table, sheet: &Sheet, look: Look) -> Text {
    let mut filled = Vec::new();
    for (index, part) in parts(sheet) {
        if let Form::Row(row) = part.form {
            filled.push((row, cells(sheet, index, &part, look)));
        }
    }
    aligned(table, filled, look)
}

/// The table in columns. `filled` has the learner's cells, each lot with the row that it finishes.
pub fn aligned(table: Table, filled: Vec<(usize, Vec<Span<'static>>)>, look: Look) -> Text {
    let theme = look.theme();
    let spans = |row: &Vec<String>, style: Style| -> Vec<Span<'static>> {
        row.iter().map(|cell| Span::styled(look.locale.displayable(cell).into_owned(), style)).collect()
    };
    let mut rows = vec![spans(&table.heading, theme.band)];
    rows.extend(table.rows.iter().map(|row| spans(row, Style::new())));
    for (row, cells) in filled {
        rows[row + 1].extend(cells);
    }
    let widest = |column| rows.iter().filter_map(|row| row.get(column)).map(|cell: &Span| cell.content.width()).max();
    let widths: Vec<usize> = (0..table.heading.len()).map(|c| widest(c).unwrap_or(0).max(CELL_WIDTH) + 1).collect();
    let line = |(number, row): (usize, &Vec<Span<'static>>)| {
        let gap = if number == 0 { theme.band } else { Style::new() };
        let padded = |(cell, width): (&Span<'static>, &usize)| {
            [Span::styled(" ".repeat(width - cell.content.width()), gap), cell.clone()]
        };
        Paragraph::new(row.iter().zip(&widths).flat_map(padded).collect::<Line>())
    };
    rows.iter().enumerate().map(line).collect()
}

/// "z = 3   ŷ = [?]"
pub fn with_names(part: &Part, cells: Vec<Span<'static>>) -> Paragraph {
    let mut line = Line::default();
    for (name, cell) in part.names.iter().zip(cells) {
        if !name.is_empty() {
            line.push_span(unbreakable(&format!("{name} = ")));
        }
        line.spans.extend([cell, Span::raw("   ")]);
    }
    Paragraph::marked("  ", line)
}

fn task(sheet: &Sheet, content: &Content) -> Text {
    let look = content.look;
    let theme = look.theme();
    let mut text = Text::new();
    for (index, part) in parts(sheet) {
        let standing = match sheet.end {
            _ if index < sheet.lines.len() => Standing::Right,
            Some(End::Failed) => Standing::Wrong,
            Some(End::Looked | End::Solved) => Standing::Closed,
            None => Standing::Open,
        };
        let is_open = standing == Standing::Open;
        let is_row = matches!(part.form, Form::Row(_));
        if is_open || !is_row {
            text.extend(as_task(said([part.prompt.clone()], look), standing, theme));
        }
        if part.form == Form::Numbers && (part.names.len() > 1 || !is_open) {
            text.push(with_names(&part, cells(sheet, index, &part, look)));
        }
        if is_open {
            text.extend(how_to_type(&part, sheet.cells.len(), look));
            text.push(answer_line(&content.answer, theme));
        }
    }
    text
}

fn how_to_type(part: &Part, filled: usize, look: Look) -> Option<Paragraph> {
    let left = &part.names[filled..];
    if part.form == Form::Line || left[0].is_empty() {
        return None;
    }
    let words = t!(look.locale.lang, "problems-type", next = &left[0], all = left.join(", "), count = left.len());
    Some(Paragraph::marked("  ", markdown(&words, look.theme()).style(look.theme().faint)))
}

fn feedback(sheet: &Sheet, look: Look) -> Text {
    let theme = look.theme();
    let lang = look.locale.lang;
    match (sheet.end, &sheet.miss) {
        (Some(End::Solved), _) => vec![labelled(t!(lang, "problems-right"), theme.right_chip, Line::default())],
        (Some(End::Looked), _) | (_, None) => Text::new(),
        (Some(End::Failed) | None, Some((line, miss))) => {
            let mut advice = miss.advice.clone();
            if sheet.end.is_none() {
                // The wrong cells have been emptied, and the learner will want to compare.
                if line.len() > 1 && sheet.open_part().is_some_and(|part| part.form != Form::Line) {
                    let given: Vec<String> = line.iter().copied().map(show).collect();
                    advice.insert(0, msg!("problems-you-gave", given = given.join(", ")));
                }
                advice.push(msg!("page-try-again"));
            }
            let body = markdown(&sentences(advice, lang), theme);
            vec![labelled(t!(lang, "verdict-wrong"), theme.wrong_chip, body)]
        }
    }
}

fn help(sheet: &Sheet, look: Look) -> Text {
    let theme = look.theme();
    let lang = look.locale.lang;
    match sheet.end {
        Some(End::Failed | End::Looked) => {
            let title = Paragraph::new(Span::styled(t!(lang, "problems-working"), theme.strong));
            let lines = said(sheet.working(), look).into_iter().map(|line| Paragraph::marked("  ", line.body));
            [title].into_iter().chain(lines).collect()
        }
        None if sheet.hinted => {
            vec![labelled(t!(lang, "page-hint"), theme.strong, markdown(&sheet.problem.hint().text(lang), theme))]
        }
        Some(End::Solved) | None => Text::new(),
    }
}
