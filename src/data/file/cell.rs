//! What one cell holds.

use crate::learning::number::{FLOAT_DIGITS, Num};
use crate::text::typed;
use unicode_normalization::UnicodeNormalization;

/// How a number marks its decimals.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    None,
    Point,
    Comma,
    /// 1,234: a decimal comma or a thousands separator.
    Doubtful,
}

/// The usual cell, such as -12.5 or -12,5. Its digits fit a float, so one division gives the nearest float.
#[inline(always)]
pub fn short_decimal(cell: &[u8]) -> Option<(f64, Mark)> {
    const POWERS: [f64; 15] = [1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14];
    let is_negative = *cell.first()? == b'-';
    let digits = &cell[usize::from(is_negative)..];
    if digits.is_empty() || digits.len() > FLOAT_DIGITS as usize {
        return None;
    }
    let sign = if is_negative { -1 } else { 1 };
    let (whole, rest) = leading_digits(0, digits);
    let [point, fraction @ ..] = rest else { return Some(((sign * whole) as f64, Mark::None)) };
    let mark = match point {
        b'.' => Mark::Point,
        b',' if fraction.len() == 3 && digits.len() <= "123,456".len() && whole > 0 && digits[0] != b'0' => {
            Mark::Doubtful
        }
        b',' => Mark::Comma,
        _ => return None,
    };
    match leading_digits(whole, fraction) {
        (units, []) if !fraction.is_empty() => Some(((sign * units) as f64 / POWERS[fraction.len()], mark)),
        _ => None,
    }
}

/// `number` with the digits that `text` starts with written after it, and the rest of `text`.
fn leading_digits(mut number: i64, mut text: &[u8]) -> (i64, &[u8]) {
    while let [digit @ b'0'..=b'9', rest @ ..] = text {
        number = number * 10 + i64::from(digit - b'0');
        text = rest;
    }
    (number, text)
}

/// The same, or with more digits or an exponent.
#[inline]
pub fn long_decimal(cell: &[u8]) -> Option<(f64, Mark)> {
    if let Some(short) = short_decimal(cell) {
        return Some(short);
    }
    if let Some(value) = plain_number(cell) {
        return Some((value, if cell.contains(&b'.') { Mark::Point } else { Mark::None }));
    }
    // A sign and six digits are the most that one thousands separator can part.
    if cell.len() <= "+123,456".len() {
        return None;
    }
    let with_point: Vec<u8> = cell.iter().map(|&byte| if byte == b',' { b'.' } else { byte }).collect();
    Some((plain_number(&with_point)?, Mark::Comma))
}

/// A finite number as a program writes it, such as -12.5 or 1e-3.
#[inline(always)]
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
    if !cell.contains(char::is_numeric) {
        return None;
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
    ["", "?", "？", ".", "nan", "na", "n/a", "#n/a", "null", "<na>"]
        .iter()
        .any(|mark| cell.trim().eq_ignore_ascii_case(mark))
}

/// A label in the form that makes "Yes" and "yes", or 1 and 1.0, the same.
pub fn label_key(cell: &str) -> String {
    match any_number(cell.trim()) {
        Some((value, _)) => Num::Float(value).to_string(),
        None => {
            let words = typed::narrowed(cell).split_whitespace().collect::<Vec<_>>().join(" ");
            // An é may be saved as one character or as two.
            words.to_lowercase().nfc().collect()
        }
    }
}

/// The higher of two is the positive one: a word that says so, else the later in sorted order.
pub fn rank(value: &str) -> (bool, Option<f64>, &str) {
    const POSITIVE: [&str; 8] = ["1", "+", "true", "yes", "是", "正", "阳性", "对"];
    (POSITIVE.contains(&value), value.parse().ok(), value)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every text of up to five of these characters, bare and inside more digits.
    #[test]
    fn the_quick_ways_agree_with_the_general_one() {
        let mut texts = vec![String::new()];
        for _ in 0..5 {
            let longer: Vec<String> =
                texts.iter().flat_map(|text| "037-.,e".chars().map(move |c| format!("{text}{c}"))).collect();
            texts = [vec![String::new()], longer].concat();
        }
        for text in texts.iter().flat_map(|text| [text.clone(), format!("{text}123456789123"), format!("12{text}1")]) {
            for quick in [short_decimal(text.as_bytes()), long_decimal(text.as_bytes())].into_iter().flatten() {
                assert_eq!(Some(quick), any_number(&text), "{text}");
            }
        }
        assert_eq!(short_decimal(b"-1,25"), Some((-1.25, Mark::Comma)));
        assert_eq!(long_decimal(b"0,12345678901234568"), Some((0.12345678901234568, Mark::Comma)));
    }
}
