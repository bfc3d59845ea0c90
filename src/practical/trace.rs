//! What a program printed in one run, and where it leaves the rule.

use super::cases::Case;
use super::model::Model;
use crate::learning::number::Num;
use crate::learning::slip::Slip;

/// Room for single-precision floats and a short value of e, as a share of a number's size.
const ARITHMETIC_ERROR: f64 = 0.001;

pub struct Trace<'a> {
    pub case: &'a Case,
    /// The weights and bias after each sample. Never empty.
    pub rows: Vec<Vec<Num>>,
    /// What rounding for print may have changed.
    rounding: f64,
}

impl<'a> Trace<'a> {
    /// A trace for each run. Only all of them together show to how many decimals the program prints.
    pub fn of_each(runs: Vec<(&'a Case, Vec<Vec<Num>>)>) -> Vec<Trace<'a>> {
        let mut numbers = runs.iter().flat_map(|(_, rows)| rows).flatten();
        let one_decimal = numbers.all(|number| number.places().is_some_and(|places| places <= 1));
        let rounding = if one_decimal { 0.05 } else { 0.005 };
        runs.into_iter().map(|(case, rows)| Trace { case, rows, rounding }).collect()
    }

    pub fn last_row(&self) -> &[Num] {
        &self.rows[self.rows.len() - 1]
    }

    /// How many rows agree with `expected`, from the first on.
    pub fn agreeing(&self, expected: &[Vec<Num>]) -> usize {
        let is_close = |(printed, wanted): (&Num, &Num)| {
            let tolerance = self.rounding + ARITHMETIC_ERROR * (1.0 + wanted.float().abs());
            (printed.float() - wanted.float()).abs() <= tolerance
        };
        self.rows.iter().zip(expected).take_while(|(row, wanted)| row.iter().zip(*wanted).all(is_close)).count()
    }

    /// The first step at which this is not what the rule, or the rule with `slip`, would print.
    pub fn first_difference(&self, slip: Option<Slip>) -> Option<usize> {
        let expected = self.case.expected(slip);
        let agreeing = self.agreeing(&expected);
        if agreeing < self.rows.len() {
            return Some(agreeing);
        }
        let nothing_is_left = all_equal(&expected[agreeing - 1..]);
        if agreeing == expected.len() || (self.ends_at_rest() && nothing_is_left) { None } else { Some(agreeing) }
    }

    /// A perceptron may stop once a whole epoch has changed nothing.
    pub fn ends_at_rest(&self) -> bool {
        let last_epoch = self.rows.len().checked_sub(self.case.data.len());
        self.case.model == Model::Perceptron && last_epoch.is_some_and(|start| all_equal(&self.rows[start..]))
    }
}

fn all_equal(rows: &[Vec<Num>]) -> bool {
    rows.windows(2).all(|pair| pair[0] == pair[1])
}
