//! Naming columns in an option: by heading, by number from 1, or as a range such as `3:32` or `age:income`.

use crate::text::typed;
use std::ops::RangeInclusive;

pub const COMMAS: [char; 2] = [',', '，'];

/// Whether two column names are the same to a person.
pub fn same_name(a: &str, b: &str) -> bool {
    fn key(name: &str) -> impl Iterator<Item = char> {
        let letters = name.trim().chars().map(typed::narrow).flat_map(char::to_lowercase);
        letters.map(|c| if c == ' ' || c == '.' { '_' } else { c })
    }
    key(a).eq(key(b))
}

pub fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(COMMAS).map(str::trim)
}

/// A heading wins over a number, since headings can be numbers too.
pub fn column(wanted: &str, names: &[String]) -> Option<usize> {
    let exactly = names.iter().position(|name| name == wanted);
    let loosely = || names.iter().position(|name| same_name(name, wanted));
    let by_number = || typed::narrowed(wanted).trim().parse::<usize>().ok()?.checked_sub(1);
    exactly.or_else(loosely).or_else(by_number).filter(|&place| place < names.len())
}

/// The places that one item of a list stands for.
pub fn columns(item: &str, names: &[String]) -> Option<RangeInclusive<usize>> {
    if let Some(place) = column(item, names) {
        return Some(place..=place);
    }
    // A heading may hold a colon itself, so each is tried.
    item.match_indices([':', '：']).find_map(|(at, colon)| {
        let first = column(&item[..at], names)?;
        let last = column(&item[at + colon.len()..], names)?;
        if first <= last { Some(first..=last) } else { None }
    })
}
