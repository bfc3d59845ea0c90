//! Where in a program's output its weights may be.
//!
//! Counters, samples and losses are printed too, so we do not guess. Each place gives one table, a row for each line,
//! and a program is right if one table is the rule's from top to bottom. No row is ever left out for being wrong.

use super::cases::Case;
use super::lines::{Line, Name, Number};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A line with more numbers than this is a dump of something else.
const MOST_NUMBERS: usize = 40;

/// The weights, then the bias if there is one.
#[derive(Clone)]
pub struct Row {
    pub numbers: Vec<Number>,
    /// Its place among the lines.
    pub line: usize,
}

impl Row {
    pub fn is_zero(&self) -> bool {
        self.numbers.iter().all(|number| number.value == 0.0)
    }
}

/// Never empty.
pub type Table = Vec<Row>;

/// The likeliest comes first.
pub fn find(lines: &[Line], case: &Case, has_bias: bool) -> Vec<Table> {
    let features = case.data.features();
    let mut tables = by_place(lines, features + usize::from(has_bias));
    let named = by_name(lines, features, has_bias);
    let Some(last) = named.last() else { return tables };

    // A closing line, such as "final w = ...", is the program's answer, so it belongs to every table.
    let is_said_once = lines.iter().filter(|line| line.words == lines[last.line].words).count() == 1;
    if is_said_once && case.epochs > 1 {
        for table in tables.iter_mut().filter(|table| table[table.len() - 1].line < last.line) {
            table.push(last.clone());
        }
    }
    // Two named rows may be only the start and the end.
    let place = if named.len() > 2 { 0 } else { tables.partition_point(|table| table.len() > named.len()) };
    tables.insert(place, named);
    tables
}

/// The numbers called weights and bias, in any order, on one line or on several.
fn by_name(lines: &[Line], features: usize, has_bias: bool) -> Table {
    let mut table = Vec::new();
    let mut weights: Vec<Number> = Vec::new();
    let mut biases: Vec<Number> = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let called = |name| line.numbers.iter().copied().filter(move |number| number.name == name);
        if weights.len() >= features && called(Name::Weight).next().is_some() {
            weights.clear();
        }
        weights.extend(called(Name::Weight));
        if called(Name::Bias).next().is_some() {
            biases = called(Name::Bias).collect();
        }
        // A line may give the old values and then the new.
        let sets = if has_bias { biases.len() } else { weights.len() / features };
        if sets > 0 && weights.len() == sets * features {
            let mut numbers = weights.split_off(weights.len() - features);
            if has_bias {
                numbers.push(biases[sets - 1]);
            }
            table.push(Row { numbers, line: index });
            weights.clear();
            biases.clear();
        }
    }
    table
}

/// Each stretch of `width` numbers, in each group of lines that look alike.
fn by_place(lines: &[Line], width: usize) -> Vec<Table> {
    // One `print` may vary its words, so lines are grouped by their count of numbers alone, too.
    let mut groups: BTreeMap<(usize, Option<&[String]>), Vec<usize>> = BTreeMap::new();
    for (index, line) in lines.iter().enumerate() {
        let count = line.numbers.len();
        if (width..=MOST_NUMBERS).contains(&count) {
            groups.entry((count, Some(&line.words))).or_default().push(index);
            groups.entry((count, None)).or_default().push(index);
        }
    }
    let mut tables: Vec<Table> = Vec::new();
    for ((count, _), group) in groups {
        // From the right, since counters come in front.
        for start in (0..=count - width).rev() {
            let row = |&line: &usize| Row { numbers: lines[line].numbers[start..start + width].to_vec(), line };
            tables.push(group.iter().map(row).collect());
        }
    }
    tables.sort_by_key(|table| Reverse(table.len()));
    tables
}
