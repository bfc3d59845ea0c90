//! A page's text pane: its words and task, or afterwards the verdict and the explanation.

use super::page::OpenPage;
use crate::app::content::{Content, Text};
use crate::app::paragraphs::{self, Standing, answer_line, as_task, blocks, labelled, markdown, spaced};
use crate::course::task::{Answering, Task};
use crate::t;
use crate::text::paragraph::Paragraph;
use crate::theme::{Look, Theme};
use ratatui::text::{Line, Span};

fn prompt(page: &OpenPage, theme: &Theme) -> Text {
    let standing = match page.was_right() {
        None => Standing::Open,
        Some(true) => Standing::Right,
        Some(false) => Standing::Wrong,
    };
    as_task(blocks(&page.prose.prompt, theme), standing, theme)
}

/// The page as it first was, but without the means to answer.
pub fn reread(page: &OpenPage, theme: &Theme) -> Vec<Text> {
    vec![spaced(&[&blocks(&page.prose.body, theme), &prompt(page, theme)])]
}

pub fn asking(page: &OpenPage, chosen: Option<usize>, hints_shown: usize, content: &Content) -> Vec<Text> {
    let theme = content.look.theme();
    let mut task = prompt(page, theme);
    for (index, option) in page.prose.options.iter().enumerate() {
        let number = index + 1;
        let marker = if chosen == Some(index) {
            Line::from(vec![Span::styled(format!("> {number})"), theme.selected), Span::raw(" ")])
        } else {
            Line::from(format!("  {number}) "))
        };
        task.push(Paragraph::marked(marker, theme.styled(&option.text)));
    }
    if page.open_question().is_some_and(|question| question.answering() == Answering::Typed) {
        task.push(answer_line(&content.answer, theme));
    }
    let body = blocks(&page.prose.body, theme);
    match hints_shown.checked_sub(1).and_then(|index| hint(page, index, content.look)) {
        Some(hint) => vec![spaced(&[&body, &task, &vec![hint.clone()]]), spaced(&[&task, &vec![hint]])],
        None => vec![spaced(&[&body, &task])],
    }
}

/// After the page's own hints comes the answer.
fn hint(page: &OpenPage, index: usize, look: Look) -> Option<Paragraph> {
    let theme = look.theme();
    let lang = look.locale.lang;
    if let Some(hint) = page.prose.hints.get(index) {
        return Some(labelled(t!(lang, "page-hint"), theme.strong, theme.styled(&hint.text)));
    }
    let answer = match &page.page().task {
        Task::Read => return None,
        Task::Question(question) => format!("`{}`", question.right_answer(page.at_start()).ok()?),
        Task::Goal(goal) => goal.solution_in_words(page.at_start(), lang),
    };
    Some(labelled(t!(lang, "verdict-answer"), theme.strong, markdown(&answer, theme)))
}

pub fn explanation(page: &OpenPage, look: Look) -> Vec<Text> {
    let theme = look.theme();
    let prompt = prompt(page, theme);
    let mut why = blocks(&page.prose.why, theme);
    let Some(verdict) = page.verdict() else {
        why[0].body = labelled(t!(look.locale.lang, "page-done"), theme.right_chip, why[0].body.clone()).body;
        return vec![spaced(&[&prompt, &why]), why];
    };
    let remarks = paragraphs::verdict(verdict, look);
    let mut forms = vec![spaced(&[&prompt, &remarks, &why]), spaced(&[&remarks, &why])];
    // A named slip explains the miss by itself.
    if verdict.slip.is_some() {
        forms.push(remarks);
    }
    forms
}
