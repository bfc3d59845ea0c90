//! From a table's columns to a model's inputs: picking, multiplying and standardising.

use crate::learning::dataset::{Builder, Cursor, Dataset, MOST_FEATURES, Spread};
use crate::learning::number::Num;
use crate::refuse;
use crate::text::{Words, listed, quoted, typed};
use std::sync::Arc;

/// A constant times some columns, such as x1*x2 or 100*x1.
#[derive(Clone, Debug)]
struct Term {
    name: String,
    factor: Num,
    columns: Vec<usize>,
}

#[derive(Clone, Debug, Default)]
pub struct Features {
    /// Empty when the columns are used as they are.
    terms: Vec<Term>,
    /// Each input's mean and standard deviation on the training set, once standardised.
    standard: Vec<(f64, f64)>,
}

/// Whether two column names are the same to a person.
pub fn same_name(a: &str, b: &str) -> bool {
    let key = |name: &str| typed::narrowed(name).trim().to_lowercase().replace([' ', '.'], "_");
    key(a) == key(b)
}

impl Features {
    /// Reads a `--features` list against `names`. Also returns the columns that it uses; terms count within those.
    pub fn parse(list: &str, names: &[String]) -> Result<(Features, Vec<usize>), Words> {
        let (mut terms, mut used) = (Vec::new(), Vec::new());
        for text in list.split([',', '，']).map(str::trim) {
            let mut term = Term::parse(text, names)?;
            for column in &mut term.columns {
                if !used.contains(column) {
                    used.push(*column);
                }
                *column = used.iter().take_while(|other| *other != column).count();
            }
            terms.push(term);
        }
        if terms.len() > MOST_FEATURES {
            refuse!("--features names more than {MOST_FEATURES} features", "--features 超过了 {MOST_FEATURES} 个特征");
        }
        if terms.iter().enumerate().all(|(index, term)| term.columns == [index] && term.factor == Num::ONE) {
            terms.clear();
        }
        Ok((Features { terms, standard: Vec::new() }, used))
    }

    /// How many inputs these make of a table with this many columns.
    pub fn count(&self, columns: usize) -> usize {
        if self.terms.is_empty() { columns } else { self.terms.len() }
    }

    /// As `--features` would give them, unless they are just the columns.
    pub fn list(&self) -> Option<String> {
        let names: Vec<&str> = self.terms.iter().map(|term| term.name.as_str()).collect();
        (!names.is_empty()).then(|| names.join(","))
    }

    /// Whether a line among the inputs is a curve among the columns.
    pub fn is_curved(&self) -> bool {
        self.terms.iter().any(|term| term.columns.len() > 1)
    }

    /// The column that input `input` is made from, or the first of several.
    pub fn column_of(&self, input: usize) -> usize {
        self.terms.get(input).map_or(input, |term| term.columns[0])
    }

    /// Measures the means and deviations on `training`, which alone may decide them.
    pub fn standardize(&mut self, training: &Arc<Dataset>) {
        self.standard.clear();
        let inputs = self.apply(training);
        let (means, mut rows, mut squares) = (inputs.means(), Cursor::new(&inputs), vec![0.0; inputs.features()]);
        for sample in 0..inputs.len() {
            for ((sum, value), mean) in squares.iter_mut().zip(rows.floats(sample)).zip(&means) {
                *sum += (value - mean).powi(2);
            }
        }
        let measure = |((spread, mean), squares): ((&Spread, f64), f64)| match spread.low == spread.high {
            true => (spread.low, 1.0),
            false => (mean, (squares / inputs.len() as f64).sqrt()),
        };
        self.standard = inputs.spreads().iter().zip(means).zip(squares).map(measure).collect();
    }

    pub fn is_standardized(&self) -> bool {
        !self.standard.is_empty()
    }

    pub fn apply(&self, columns: &Arc<Dataset>) -> Arc<Dataset> {
        if self.terms.is_empty() && self.standard.is_empty() {
            return Arc::clone(columns);
        }
        let names = match self.terms.is_empty() {
            true => columns.names.clone(),
            false => self.terms.iter().map(|term| term.name.clone()).collect(),
        };
        let blocks = columns.map_blocks(|_, samples| {
            let (mut values, mut rows, mut inputs) = (Builder::new(names.len()), Cursor::new(columns), Vec::new());
            for sample in samples {
                if self.is_standardized() {
                    self.apply_to_spot(rows.floats(sample), &mut inputs);
                    inputs.iter().for_each(|&value| values.push_float(value));
                    values.end_row();
                } else {
                    let product =
                        |term: &Term| term.columns.iter().fold(term.factor, |p, &c| p * columns.value(sample, c));
                    values.push_row(self.terms.iter().map(product));
                }
            }
            values.finish()
        });
        Arc::new(Dataset::new(names, blocks.into_iter().flatten().collect(), columns.labels.clone()))
    }

    /// The inputs for any spot among the columns.
    pub fn apply_to_spot(&self, spot: &[f64], inputs: &mut Vec<f64>) {
        inputs.clear();
        if self.terms.is_empty() {
            inputs.extend(spot);
        }
        inputs.extend(self.terms.iter().map(|term| term.columns.iter().fold(term.factor.float(), |p, &c| p * spot[c])));
        for (value, (mean, deviation)) in inputs.iter_mut().zip(&self.standard) {
            *value = (*value - mean) / deviation;
        }
    }
}

impl Term {
    fn parse(text: &str, names: &[String]) -> Result<Term, Words> {
        if let Some(column) = find_column(text, names) {
            return Ok(Term { name: names[column].clone(), factor: Num::ONE, columns: vec![column] });
        }
        let mut term = Term { name: String::new(), factor: Num::ONE, columns: Vec::new() };
        let mut understood = true;
        for part in typed::narrowed(text).split(['*', '×', '·']) {
            let (base, power) = part.split_once('^').unwrap_or((part, "1"));
            match (find_column(base, names), power.trim().parse::<usize>(), typed::number(part)) {
                (Some(column), Ok(power @ 1..=9), _) => term.columns.extend(vec![column; power]),
                (_, _, Some(factor)) => term.factor = term.factor * factor,
                _ => understood = false,
            }
        }
        if !understood || term.columns.is_empty() {
            refuse!(
                "--features: {} is not a column or a product of columns. The columns are {}",
                "--features：{} 既不是某一列，也不是列的乘积。现有的列：{}",
                quoted(text),
                listed(names)
            );
        }
        let factor = (term.factor != Num::ONE).then(|| term.factor.to_string());
        term.name = factor
            .into_iter()
            .chain(term.columns.iter().map(|&column| names[column].clone()))
            .collect::<Vec<_>>()
            .join("*");
        Ok(term)
    }
}

/// By name, or as x1, x2, … by position unless columns have such names of their own.
fn find_column(wanted: &str, names: &[String]) -> Option<usize> {
    let is_x = |name: &str, number: usize| same_name(name, &format!("x{number}"));
    let own_names =
        || names.iter().any(|name| name.strip_prefix(['x', 'X']).is_some_and(|rest| rest.parse::<usize>().is_ok()));
    let by_position = || (0..names.len()).find(|column| is_x(wanted, column + 1)).filter(|_| !own_names());
    let exactly = names.iter().position(|name| name == wanted);
    exactly.or_else(|| names.iter().position(|name| same_name(name, wanted))).or_else(by_position)
}
