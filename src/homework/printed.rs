//! What a paper or its key says, ready for `assets/homework/paper.html`.

use super::file::Homework;
use super::paper::Question;
use super::plot;
use crate::learning::number::Num;
use crate::picture::write_svg;
use crate::progress::profile::Profile;
use crate::skills::problem::{Form, Part};
use crate::skills::{Skill, wording};
use crate::text::markdown::RichText;
use crate::text::numbers::show;
use crate::text::{Lang, Message};
use crate::{msg, t};
use serde::Serialize;
use std::io;

#[derive(Clone, Copy, PartialEq)]
pub enum Edition {
    Paper,
    Key,
}

#[derive(Serialize)]
pub struct Printed {
    title: String,
    name: String,
    rule: Words,
    pub problems: Vec<PrintedProblem>,
}

#[derive(Serialize)]
pub struct PrintedProblem {
    number: usize,
    title: String,
    marks: String,
    statement: Vec<Words>,
    heading: Vec<String>,
    rows: Vec<Vec<Cell>>,
    asks: Vec<Ask>,
    working: Vec<Vec<Words>>,
    /// SVG, or nothing.
    plot: String,
}

/// A paragraph, in stretches of one emphasis.
type Words = Vec<Stretch>;

#[derive(Serialize)]
struct Stretch {
    text: String,
    strong: bool,
    code: bool,
}

#[derive(Serialize)]
struct Ask {
    prompt: Words,
    cells: Vec<Cell>,
}

#[derive(Default, Serialize)]
struct Cell {
    name: String,
    text: String,
    is_answer: bool,
}

fn words(message: &Message, lang: Lang) -> Words {
    let stretches = RichText::parse(&message.text(lang)).0.into_iter();
    stretches.map(|(text, emphasis)| Stretch { text, strong: emphasis.strong, code: emphasis.code }).collect()
}

impl Printed {
    pub fn new(
        homework: &Homework,
        student: &Profile,
        questions: &[Question],
        edition: Edition,
        lang: Lang,
    ) -> io::Result<Printed> {
        let title = match edition {
            Edition::Paper => homework.title.clone(),
            Edition::Key => t!(lang, "homework-key-title", title = &homework.title),
        };
        let mut problems = Vec::new();
        for (question, number) in questions.iter().zip(1..) {
            let mut problem = PrintedProblem::new(question, number, edition, lang);
            if let Some(samples) = question.problem.plot() {
                let line = if edition == Edition::Key { solving_line(question) } else { None };
                let mut svg = Vec::new();
                write_svg(&mut svg, &plot::figure(&samples, line.as_deref(), homework.form, lang), "")?;
                problem.plot = String::from_utf8_lossy(&svg).into_owned();
            }
            problems.push(problem);
        }
        let rule = words(&wording::rule(homework.form), lang);
        Ok(Printed { title, name: student.name().to_owned(), rule, problems })
    }
}

impl PrintedProblem {
    pub fn new(question: &Question, number: usize, edition: Edition, lang: Lang) -> PrintedProblem {
        let problem = &question.problem;
        let key = problem.key();
        let paragraphs = |messages: Vec<Message>| messages.iter().map(|message| words(message, lang)).collect();
        let mut printed = PrintedProblem {
            number,
            title: question.case.skill.title().text(lang),
            marks: t!(lang, "homework-marks", count = key.len()),
            statement: paragraphs(problem.statement()),
            heading: Vec::new(),
            rows: Vec::new(),
            asks: Vec::new(),
            working: Vec::new(),
            plot: String::new(),
        };
        if let Some(table) = problem.table() {
            let given = |text| Cell { text, ..Cell::default() };
            printed.heading = table.heading;
            printed.rows = table.rows.into_iter().map(|row| row.into_iter().map(given).collect()).collect();
        }
        match edition {
            Edition::Paper => blank_parts(question).iter().for_each(|part| printed.ask(part, &[], lang)),
            Edition::Key => {
                for (index, (part, line)) in solved_parts(question).iter().zip(&key).enumerate() {
                    printed.ask(part, line, lang);
                    printed.working.push(paragraphs(problem.working(index)));
                }
            }
        }
        printed
    }

    /// With no `answer`, the cells are left empty.
    fn ask(&mut self, part: &Part, answer: &[Num], lang: Lang) {
        let cell = |(place, name): (usize, &String)| Cell {
            name: name.clone(),
            text: answer.get(place).copied().map(show).unwrap_or_default(),
            is_answer: true,
        };
        let cells = part.names.iter().enumerate().map(cell);
        match part.form {
            Form::Row(row) => self.rows[row].extend(cells),
            Form::Numbers | Form::Line => {
                self.asks.push(Ask { prompt: words(&part.prompt, lang), cells: cells.collect() });
            }
        }
    }

    /// The statement, the table and what is asked, as lines of plain text.
    pub fn text(&self) -> String {
        let plain = |words: &Words| words.iter().map(|stretch| stretch.text.as_str()).collect::<String>();
        let mut lines: Vec<String> = self.statement.iter().map(plain).collect();
        if !self.heading.is_empty() {
            lines.push(self.heading.join("\t"));
        }
        for row in &self.rows {
            lines.push(row.iter().map(|cell| cell.text.as_str()).collect::<Vec<_>>().join("\t"));
        }
        for ask in &self.asks {
            lines.push(plain(&ask.prompt));
            let named = ask.cells.iter().filter(|cell| !cell.name.is_empty());
            lines.extend(named.map(|cell| format!("{} = ?", cell.name)).reduce(|all, next| format!("{all}, {next}")));
        }
        lines.join("\n")
    }
}

/// What is asked of someone who gets every part right.
fn solved_parts(question: &Question) -> Vec<Part> {
    let key = question.problem.key();
    (0..key.len()).filter_map(|index| question.part(&key[..index])).collect()
}

/// Paper shows every part at once, so the words of a later part must not give an earlier answer away.
fn blank_parts(question: &Question) -> Vec<Part> {
    let after = |choice: Num, prompt: Message| Some(Part { prompt, ..question.part(&[vec![choice]])? });
    let conflict = if question.problem.form().has_bias {
        msg!("homework-ask-if-inseparable")
    } else {
        msg!("homework-ask-if-inseparable-no-bias")
    };
    let parts = match question.case.skill {
        Skill::Separable => {
            vec![question.part(&[]), after(Num::ONE, msg!("homework-ask-if-separable")), after(Num::ZERO, conflict)]
        }
        Skill::Debug => vec![question.part(&[]), after(Num::ONE, msg!("homework-ask-mended-row"))],
        Skill::Score | Skill::Line | Skill::Update | Skill::Epoch | Skill::Network | Skill::Descent | Skill::Units => {
            return solved_parts(question);
        }
    };
    parts.into_iter().flatten().collect()
}

fn solving_line(question: &Question) -> Option<Vec<Num>> {
    let mut answered = solved_parts(question).into_iter().zip(question.problem.key());
    answered.find(|(part, _)| part.form == Form::Line).map(|(_, line)| line)
}
