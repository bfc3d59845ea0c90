//! One problem being worked, cell by cell. The first miss earns a second try, and the second miss the working.

use super::problem::{Form, Miss, NoAnswer, Part, Problem};
use crate::learning::number::Num;
use crate::progress::record::What;
use crate::text::{Message, typed};

pub struct Sheet {
    pub problem: Box<dyn Problem>,
    /// The parts that are done.
    pub lines: Vec<Vec<Num>>,
    /// What there is so far of the next.
    pub cells: Vec<Num>,
    /// The line that was last wrong, until its part is put right.
    pub miss: Option<(Vec<Num>, Miss)>,
    pub has_missed: bool,
    pub hinted: bool,
    pub end: Option<End>,
    /// Everything that was done, from which [`Sheet::replay`] makes the same sheet again.
    pub moves: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Solved,
    Failed,
    Looked,
}

const ERASE: &str = "erase";
const HELP: &str = "help";

impl Sheet {
    pub fn new(problem: Box<dyn Problem>) -> Sheet {
        Sheet {
            problem,
            lines: Vec::new(),
            cells: Vec::new(),
            miss: None,
            has_missed: false,
            hinted: false,
            end: None,
            moves: Vec::new(),
        }
    }

    pub fn replay(&mut self, moves: &[String]) {
        for text in moves {
            match text.as_str() {
                ERASE => self.erase(),
                HELP => _ = self.help(),
                numbers => _ = self.enter(&typed::numbers(numbers).unwrap_or_default()),
            }
        }
    }

    /// The part that waits for an answer.
    pub fn open_part(&self) -> Option<Part> {
        if self.end.is_none() { self.problem.part(&self.lines) } else { None }
    }

    /// Fills the next cells, or with enough numbers the whole part, and judges it once it is full. Returns what to record.
    pub fn enter(&mut self, numbers: &[Num]) -> Result<Option<What>, NoAnswer> {
        let Some(part) = self.open_part() else { return Ok(None) };
        let mut line = if numbers.len() == part.names.len() { Vec::new() } else { self.cells.clone() };
        line.extend(numbers);
        line.truncate(part.names.len());
        let is_full = line.len() == part.names.len();
        self.moves.push(numbers.iter().map(Num::to_string).collect::<Vec<_>>().join(" "));
        // If the line turns out to be no answer, it is begun again.
        self.cells.clear();
        let miss = if is_full { self.problem.judge(&self.lines, &line)? } else { None };
        Ok(match miss {
            Some(miss) => Some(self.take_miss(line, miss)),
            None if is_full => self.take_right(line),
            None => {
                self.cells = line;
                None
            }
        })
    }

    fn take_miss(&mut self, line: Vec<Num>, miss: Miss) -> What {
        self.cells = line[..miss.first_wrong].to_vec();
        self.miss = Some((line, miss));
        if self.has_missed {
            self.end = Some(End::Failed);
        }
        self.has_missed = true;
        What::Missed
    }

    fn take_right(&mut self, line: Vec<Num>) -> Option<What> {
        self.lines.push(line);
        self.cells.clear();
        self.miss = None;
        if self.open_part().is_some() {
            return None;
        }
        self.end = Some(End::Solved);
        Some(if self.has_missed { What::SecondTry } else { What::Right })
    }

    /// Takes back the last cell of a part that is not yet full.
    pub fn erase(&mut self) {
        if self.end.is_none() && self.cells.pop().is_some() {
            self.moves.push(ERASE.to_owned());
        }
    }

    /// First the hint, and then the working.
    pub fn help(&mut self) -> What {
        self.moves.push(HELP.to_owned());
        if self.hinted {
            self.end.get_or_insert(End::Looked);
            return What::SawAnswer;
        }
        self.hinted = true;
        What::Hint
    }

    /// From the part that was not done to the end. Of a table, that one row is enough.
    pub fn working(&self) -> Vec<Message> {
        let first = self.lines.len();
        let is_row = self.problem.part(&self.lines).is_some_and(|part| matches!(part.form, Form::Row(_)));
        let end = if is_row { first + 1 } else { self.problem.key().len() };
        (first..end).flat_map(|part| self.problem.working(part)).collect()
    }
}
