//! A page's text pane: its words and task, or afterwards the verdict and the explanation.

use super::page::OpenPage;
use crate::app::content::{Content, Text};
use crate::app::context::Context;
use crate::app::paragraphs::{self, Standing, answer_line, as_task, blocks, labelled, markdown, spaced};
use crate::course::task::{Answering, Purpose, Task};
use crate::skills::Skill;
use crate::skills::mastery::{Level, Mastery};
use crate::t;
use crate::text::paragraph::Paragraph;
use crate::theme::{Look, Theme};
use ratatui::text::{Line, Span};

fn prompt(page: &OpenPage, theme: &Theme) -> Text {
    let standing = match page.was_right() {
        None => Standing::Open,
        Some(_) if page.page().purpose == Purpose::Guess => Standing::Closed,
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
    if page.open_question().is_some_and(|question| question.answering() != Answering::Option) {
        task.push(answer_line(&content.answer, theme));
    }
    let body = blocks(&page.prose.body, theme);
    let hint = hints_shown.checked_sub(1).and_then(|index| hint(page, index, content.look));
    let miss = page.first_miss.as_ref().map(|miss| paragraphs::remarks(&miss.first_miss, content.look));
    if let Some(aside) = hint.map(|hint| vec![hint]).or(miss) {
        return vec![spaced(&[&body, &task, &aside]), spaced(&[&task, &aside])];
    }
    let mut forms = vec![spaced(&[&body, &task])];
    if page.page().purpose == Purpose::Guess {
        let note = Paragraph::new(Span::styled(t!(content.look.locale.lang, "page-just-guess"), theme.faint));
        forms.insert(0, spaced(&[&body, &task, &vec![note]]));
    }
    forms
}

/// Puts what the learner has shown, and what is left, above each form of a page's text.
pub fn with_summary(forms: Vec<Text>, context: &Context) -> Vec<Text> {
    let lang = context.lang();
    let theme = context.theme();
    let skills = context.course.skills();
    let mastery = Mastery::of(&context.record);
    let (shown, left): (Vec<Skill>, Vec<Skill>) =
        skills.iter().partition(|&&skill| mastery.level(skill) == Level::Shown);
    let summary = |name: &dyn Fn(&Skill) -> String| {
        let list = |skills: &[Skill]| skills.iter().map(name).collect::<Vec<_>>().join(&t!(lang, "summary-separator"));
        let mut lines = vec![mastery.summary(&skills).text(lang)];
        if !shown.is_empty() {
            lines.push(t!(lang, "summary-shown", skills = list(&shown)));
        }
        if !left.is_empty() {
            lines.push(t!(lang, "summary-left", skills = list(&left)));
        }
        lines.iter().map(|line| Paragraph::new(markdown(line, theme))).collect::<Text>()
    };
    let full = summary(&|skill| skill.title().text(lang));
    let brief = summary(&|skill| skill.id().to_owned());
    let mut all: Vec<Text> = Vec::new();
    for summary in [&full, &brief] {
        all.extend(forms.iter().map(|form| spaced(&[summary, form])));
    }
    // On a small screen the blank lines go too.
    let packed = all.last().into_iter().flatten().filter(|&paragraph| *paragraph != Paragraph::default());
    all.push(packed.cloned().collect());
    all
}

/// After the page's own hints comes the answer.
fn hint(page: &OpenPage, index: usize, look: Look) -> Option<Paragraph> {
    let theme = look.theme();
    let lang = look.locale.lang;
    if let Some(hint) = page.prose.hints.get(index) {
        return Some(labelled(t!(lang, "page-hint"), theme.strong, theme.styled(&hint.text)));
    }
    let answer = match &page.page().task {
        Task::Read | Task::Problems(_) => return None,
        Task::Question(_) if page.page().purpose == Purpose::Guess => {
            return Some(Paragraph::new(t!(lang, "page-just-guess")));
        }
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
        // "Press Enter to start" is no task to tick off.
        let has_problems = page.page().task.problems().is_some();
        return if has_problems { vec![why] } else { vec![spaced(&[&prompt, &why]), why] };
    };
    let is_guess = page.page().purpose == Purpose::Guess;
    let remarks = paragraphs::remarks(if is_guess { &verdict.as_guess } else { &verdict.remarks }, look);
    let mut forms = vec![spaced(&[&prompt, &remarks, &why]), spaced(&[&remarks, &why])];
    // A named slip explains the miss by itself.
    if verdict.slip.is_some() && !is_guess {
        forms.push(remarks);
    }
    forms
}
