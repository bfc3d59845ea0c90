//! What one cell holds.

use crate::learning::number::{FLOAT_DIGITS, Num};
use crate::text::typed;

/// How a number marks its decimals.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    None,
    Point,
    Comma,
    /// 1,234: a decimal comma or a thousands separator.
    Doubtful,
}

/// A finite number as a program writes it, such as -12.5 or 1e-3.
#[inline]
pub fn plain_number(cell: &[u8]) -> Option<f64> {
    fast_float2::parse(cell).ok().filter(|value: &f64| value.is_finite())
}

fn finite(text: &str) -> Option<f64> {
    plain_number(text.as_bytes())
}

/// Whether reading `cell` as `value` may have lost digits: it has too many, or is too near 0.
#[inline]
pub fn is_rounded(cell: &[u8], value: f64) -> bool {
    if cell.len() <= FLOAT_DIGITS as usize && value.is_normal() {
        return false;
    }
    let digits = cell.iter().take_while(|byte| !b"eE".contains(byte)).filter(|byte| byte.is_ascii_digit());
    let room = if value.is_normal() { FLOAT_DIGITS as usize } else { 0 };
    digits.skip_while(|&&digit| digit == b'0').skip(room).any(|&digit| digit != b'0')
}

/// Any number, even a long one, with an exponent, a decimal comma, thousands separators or full-width digits.
pub fn any_number(cell: &str) -> Option<(f64, Mark)> {
    let point = |text: &str| if text.contains('.') { Mark::Point } else { Mark::None };
    if let Some(value) = finite(cell) {
        return Some((value, point(cell)));
    }
    let text = typed::narrowed(cell);
    let text = text.trim();
    let whole_part = |point: char| text.split(point).next().unwrap_or(text);
    match (text.matches(',').count(), text.contains('.')) {
        (0, _) => Some((finite(text)?, point(text))),
        (1, false) => {
            let mark = if is_grouped(text, ',') { Mark::Doubtful } else { Mark::Comma };
            Some((finite(&text.replace(',', "."))?, mark))
        }
        _ if is_grouped(whole_part('.'), ',') => Some((finite(&text.replace(',', ""))?, Mark::Point)),
        _ if is_grouped(whole_part(','), '.') => Some((finite(&text.replace('.', "").replace(',', "."))?, Mark::Comma)),
        _ => None,
    }
}

/// Digits in thousands, such as 12,345,678.
fn is_grouped(text: &str, separator: char) -> bool {
    let Some((first, rest)) = text.trim_start_matches(['-', '+']).split_once(separator) else { return false };
    let digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let leads = (1..=3).contains(&first.len()) && digits(first) && !first.starts_with('0');
    leads && rest.split(separator).all(|group| group.len() == 3 && digits(group))
}

pub fn is_number(cell: &str) -> bool {
    any_number(cell).is_some()
}

pub fn is_missing(cell: &str) -> bool {
    ["", "?", "？", "nan", "na", "n/a", "#n/a", "null", "<na>"]
        .iter()
        .any(|mark| cell.trim().eq_ignore_ascii_case(mark))
}

/// A label in the form that makes "Yes" and "yes", or 1 and 1.0, the same.
pub fn label_key(cell: &str) -> String {
    match any_number(cell.trim()) {
        Some((value, _)) => Num::Float(value).to_string(),
        None => typed::narrowed(cell).trim().to_lowercase(),
    }
}
