//! `debug`: find the first wrong row of someone's table, and put it right.

use super::dice::Dice;
use super::epoch::WeightTable;
use super::problem::{Generator, Miss, NoAnswer, Part, Problem, Table, place_among};
use super::step::{self, WHOLE_STEP};
use crate::learning::number::Num;
use crate::learning::rule;
use crate::learning::slip::{Exercise, Slip};
use crate::msg;
use crate::text::numbers::show;
use crate::text::{Message, names};

pub const CASES: &[Generator] = &[
    ("tie", |dice| problem(dice, Slip::TieAsZero)),
    ("sign", |dice| problem(dice, Slip::SignReversed)),
    ("bias", |dice| problem(dice, Slip::BiasNotUpdated)),
];

const ROWS: usize = 4;

struct Debug {
    run: WeightTable,
    /// As they were written down. Those after the wrong row follow from it by the rule.
    rows: Vec<Vec<Num>>,
    wrong_row: usize,
    slip: Slip,
}

fn problem(dice: &mut Dice, slip: Slip) -> Box<dyn Problem> {
    let wrong_row = dice.whole(0..=ROWS as i32 - 1) as usize;
    Box::new(dice.until(|dice| {
        let run = WeightTable::random(dice, ROWS);
        let mut rows = Vec::new();
        for row in 0..ROWS {
            let slip = if row == wrong_row { Some(slip) } else { None };
            rows.push(step::answer(rule::Form::CHAPTER, &run.step_after(&rows), &WHOLE_STEP, slip));
        }
        // With several updates, the wrong row is not just the one in which something happens.
        let is_busy = run.updates() >= 2;
        let problem = Debug { run, rows, wrong_row, slip };
        let miss = step::judge(rule::Form::CHAPTER, &problem.wrong_step(), &WHOLE_STEP, &problem.rows[wrong_row])?;
        (is_busy && miss.slip == Some(slip)).then_some(problem)
    }))
}

impl Debug {
    fn wrong_step(&self) -> Exercise {
        self.run.step_after(&self.rows[..self.wrong_row])
    }
}

impl Problem for Debug {
    fn statement(&self) -> Vec<Message> {
        vec![self.run.opening(), msg!("problem-debug")]
    }

    fn table(&self) -> Option<Table> {
        let mut table = self.run.blank();
        for (cells, row) in table.rows.iter_mut().zip(&self.rows) {
            cells.extend(row.iter().copied().map(show));
        }
        Some(table)
    }

    fn part(&self, earlier: &[Vec<Num>]) -> Option<Part> {
        match earlier {
            [] => Some(Part::numbers(msg!("problem-ask-wrong-row"), &[""])),
            [row] => {
                let prompt = msg!("problem-ask-mended-row", row = show(row[0]));
                Some(Part::numbers(prompt, &["z", "ŷ", "w1", "w2", "b"]))
            }
            _ => None,
        }
    }

    fn judge(&self, earlier: &[Vec<Num>], given: &[Num]) -> Result<Option<Miss>, NoAnswer> {
        if !earlier.is_empty() {
            return Ok(step::judge(rule::Form::CHAPTER, &self.wrong_step(), &WHOLE_STEP, given));
        }
        let row = place_among(given[0], ROWS).ok_or(NoAnswer::NotARow { rows: ROWS })?;
        Ok(if row == self.wrong_row { None } else { Some(Miss::saying(msg!("advice-row-is-sound", row = row + 1))) })
    }

    fn key(&self) -> Vec<Vec<Num>> {
        vec![
            vec![Num::from(self.wrong_row + 1)],
            step::answer(rule::Form::CHAPTER, &self.wrong_step(), &WHOLE_STEP, None),
        ]
    }

    fn hint(&self) -> Message {
        msg!("hint-debug")
    }

    fn working(&self, part: usize) -> Vec<Message> {
        if part == 0 {
            vec![msg!("working-wrong-row", row = self.wrong_row + 1, slip = names::slip(self.slip))]
        } else {
            step::worked(rule::Form::CHAPTER, &self.wrong_step(), &WHOLE_STEP)
        }
    }
}
