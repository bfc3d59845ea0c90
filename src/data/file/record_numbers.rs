//! Telling a column that only numbers the records from a feature, by its heading and its first rows.

use super::cell::{Mark, any_number};
use super::column::Likelihood;
use super::shape::Shape;
use crate::data::list::same_name;
use std::collections::BTreeSet;

const NAMES: [&str; 8] = ["id", "no.", "index", "unnamed: 0", "rownames", "序号", "编号", "学号"];
/// These also end the names of features, such as "Room number", so the values must agree.
const ENDINGS: [&str; 10] = ["id", "no", "no.", "nr", "num", "number", "code", "#", "号", "编码"];
/// Features whose values are often large, whole and all different.
const AMOUNTS: [&str; 12] =
    ["income", "salary", "price", "cost", "population", "amount", "revenue", "收入", "工资", "价", "人口", "金额"];

pub fn likelihood(shape: &Shape, place: usize) -> Likelihood {
    if is_named_so(shape, place) {
        return Likelihood::Certain;
    }
    let cells = shape.first_rows.iter().filter_map(|row| row.cells.get(place));
    let Some(mut numbers) = cells.map(|cell| whole_number(cell)).collect::<Option<Vec<u64>>>() else {
        return Likelihood::No;
    };
    let count = numbers.len();
    let steps_of_one = numbers.windows(2).filter(|pair| pair[1].checked_sub(pair[0]) == Some(1)).count();
    let counts_up = steps_of_one + 1 == count;
    numbers.sort_unstable();
    let different = numbers.iter().collect::<BTreeSet<_>>().len();
    let heading = shape.names[place].to_lowercase();
    let has_heading = shape.has_heading(place);
    let name_hints = has_heading && ENDINGS.iter().any(|ending| ends_in_word(&shape.names[place], ending));
    // The count may start again with each group, as "Sample Number" does with each species.
    if name_hints && count >= 20 && steps_of_one * 10 >= count * 9 {
        return Likelihood::Likely;
    }
    // Some published tables repeat a few of their record numbers.
    if count < 4 || different * 10 < count * 9 || AMOUNTS.iter().any(|word| heading.contains(word)) {
        return Likelihood::No;
    }

    let median = numbers[count / 2];
    let round = numbers.iter().filter(|&number| number % 10 == 0).count();
    let is_large = median >= 10_000 && 2 * round <= count;
    let is_packed = count >= 20 && different == count && numbers[count - 1] - numbers[0] < 2 * count as u64;
    // A short table may well have a feature that counts up, such as hours of study.
    let counts_far = counts_up && count >= if has_heading { 20 } else { 8 };
    let leads_without_heading = place == 0 && !has_heading;
    if counts_far
        || (name_hints && (counts_up || is_packed || is_large))
        || (leads_without_heading && (is_packed || (is_large && median >= 500_000)))
    {
        Likelihood::Likely
    } else if is_packed || (place == 0 && (counts_up || is_large)) {
        Likelihood::Perhaps
    } else {
        Likelihood::No
    }
}

/// However it is spelt: 1154074, 1154074.0 or 1,154,074.
fn whole_number(cell: &str) -> Option<u64> {
    let (value, mark) = any_number(cell)?;
    if value >= 0.0 && value.fract() == 0.0 && mark != Mark::Doubtful { Some(value as u64) } else { None }
}

fn is_named_so(shape: &Shape, place: usize) -> bool {
    let lacks_heading = |place: usize| shape.has_header() && !shape.has_heading(place);
    let is_empty = || shape.first_rows.iter().all(|row| row.cells.get(place).is_none_or(String::is_empty));
    if lacks_heading(place) {
        return (0..place).all(lacks_heading) || is_empty();
    }
    let heading = &shape.names[place];
    // "Student ID" and "PassengerId", but not "LIPID".
    let before_id = ["ID", "Id", "_id", " id"].iter().find_map(|ending| heading.strip_suffix(ending));
    before_id.is_some_and(|rest| !rest.ends_with(char::is_uppercase))
        || NAMES.iter().any(|name| same_name(name, heading))
}

/// "Parcel no" and "ParcelNo" end in the word "no", but "Casino" does not.
fn ends_in_word(heading: &str, word: &str) -> bool {
    let Some((before, ending)) = heading.split_at_checked(heading.len().saturating_sub(word.len())) else {
        return false;
    };
    let continues_a_word =
        before.ends_with(|c: char| c.is_ascii_alphabetic()) && ending.starts_with(|c: char| c.is_ascii_lowercase());
    ending.eq_ignore_ascii_case(word) && !continues_a_word
}
