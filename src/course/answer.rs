//! Reading numbers as a learner types them: `2, 1, -3`, `w = (2, 1), b = -3`, `b=-3 w1=2 w2=1` or `z = 2*3+2-5`.

use super::expression::Expression;
use crate::errors;
use crate::learning::number::Num;
use crate::skills::problem::{Form, Part};
use crate::text::{quoted, typed};

errors! {
    /// What was typed is no answer at all.
    pub enum Typo {
        NotNumbers { text: String, count: usize } = "answer-not-numbers",
        NotCells { text: String, most: usize } = "answer-not-cells",
    }
}

/// The line that gives these numbers.
pub fn as_typed(numbers: &[Num]) -> String {
    numbers.iter().map(Num::to_string).collect::<Vec<_>>().join(", ")
}

/// The whole of a problem's part, or else as many of its cells as were typed, after the `filled` ones.
pub fn read_cells(text: &str, part: &Part, filled: usize) -> Result<Vec<Num>, Typo> {
    if let Some(whole) = read_numbers(text, &part.names) {
        return Ok(whole);
    }
    let left = &part.names[filled..];
    if part.form == Form::Line || left.len() == 1 {
        let typo = Typo::NotNumbers { text: quoted(text.trim()), count: left.len() };
        return read_numbers(text, left).ok_or(typo);
    }
    // "b = 2" must not land in the cell for z.
    let tight = typed::narrowed(text).to_lowercase().replace(' ', "");
    let is_named = |name: &String| !name.is_empty() && tight.contains(&format!("{}=", name.to_lowercase()));
    let fewest = left.iter().rposition(is_named).map_or(1, |last| last + 1);
    let cells = (fewest..=left.len()).rev().find_map(|count| read_numbers(text, &left[..count]));
    cells.ok_or_else(|| Typo::NotCells { text: quoted(text.trim()), most: left.len() })
}

/// One number for each of `names`, in their order. A number that is typed with one of those names goes to its place.
pub fn read_numbers(text: &str, names: &[String]) -> Option<Vec<Num>> {
    let text = typed::narrowed(text).to_lowercase().replace(['×', '·'], "*").replace('÷', "/").replace('≈', "=");
    let by_commas = text.split([',', ';']).map(str::to_owned).collect();
    // Without commas, "2 1 -3" is three numbers where three are wanted, and "2 -3" a sum where one is.
    let tight = text.split('=').map(str::trim).collect::<Vec<_>>().join("=");
    let by_spaces = tight.split([',', ';', ' ']).map(str::to_owned).collect();
    [by_commas, by_spaces].into_iter().find_map(|parts: Vec<String>| {
        let parts = parts.iter().map(|part| part.trim()).filter(|part| !part.trim_matches(is_bracket).is_empty());
        in_order(parts.map(read_part).collect::<Option<_>>()?, names)
    })
}

fn is_bracket(c: char) -> bool {
    "()[]".contains(c)
}

/// The name, which may be empty, and the value of "w1 = 1 + 1 = 2".
fn read_part(part: &str) -> Option<(&str, Num)> {
    let name = part.split_once('=').map_or("", |(name, _)| name.trim_start_matches(is_bracket).trim());
    let mut sum = part.rsplit('=').next()?.trim().trim_matches(['[', ']']);
    // A bracket of a list, such as "(2, 1)", has its partner in another part.
    let opened = sum.matches('(').count();
    let closed = sum.matches(')').count();
    if opened != closed {
        sum = if opened > closed { sum.strip_prefix('(')? } else { sum.strip_suffix(')')? };
    }
    Some((name, typed::number(sum).or_else(|| work_out(sum))?))
}

/// Only + - * / and brackets: a function such as `sigmoid` would do the learner's work.
fn work_out(sum: &str) -> Option<Num> {
    if !sum.chars().all(|c| c.is_ascii_digit() || "+-*/(). ".contains(c)) {
        return None;
    }
    let value = Expression::parse(sum).ok()?.value(&|_| Err(())).ok()?;
    value.float().is_finite().then_some(value)
}

fn in_order(parts: Vec<(&str, Num)>, names: &[String]) -> Option<Vec<Num>> {
    if parts.len() != names.len() {
        return None;
    }
    let mut numbers = vec![None; names.len()];
    let mut others = Vec::new();
    for (name, value) in parts {
        let is_free =
            |place: &usize| !name.is_empty() && names[*place].to_lowercase() == name && numbers[*place].is_none();
        match (0..names.len()).find(is_free) {
            Some(place) => numbers[place] = Some(value),
            None => others.push(value),
        }
    }
    let mut others = others.into_iter();
    numbers.into_iter().map(|number| number.or_else(|| others.next())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str, names: &str) -> Option<Vec<Num>> {
        read_numbers(text, &names.split(' ').map(String::from).collect::<Vec<_>>())
    }

    #[test]
    fn weights_are_read_however_they_are_written() {
        for text in [
            "2 1 -3",
            "( 2, 1, -3 )",
            "[2;1;-3]",
            "w1 = 2, w2 = 1, b = -3",
            "w1 = 2 w2 = 1 b = -3",
            "b=-3, W2=1, w1=2",
            "b = -3, w = (2, 1)",
            "(3 - 1, (1+1)/2), -2 - 1",
            "ｗ１＝２，１，－３",
        ] {
            assert_eq!(read(text, "w1 w2 b"), typed::numbers("2 1 -3"), "{text}");
        }
        assert_eq!(read("2, 1", "w1 w2 b"), None);
    }

    #[test]
    fn a_sum_is_worked_out_but_a_function_is_not() {
        for text in ["2*3+2-5", "z = 2×3 + 1×2 + (-5)", "z = 6 - 3 = 3", "8 -5", "300%", "3e0"] {
            assert_eq!(read(text, "z"), typed::numbers("3"), "{text}");
        }
        for text in ["sigmoid(0)", "1 < 2", "1/0", "3 4", "3q", ""] {
            assert_eq!(read(text, "z"), None, "{text}");
        }
    }
}
