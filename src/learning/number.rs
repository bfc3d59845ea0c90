//! Numbers as a pencil has them: exact decimals, which become floats only when the digits run out.

use super::neuron::Number;
use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Div, Mul, Neg, Sub};
use std::str::FromStr;

/// Every decimal with this many digits survives a trip through `f64`.
pub const FLOAT_DIGITS: u32 = 15;
const MOST_PLACES: u32 = 300;

#[derive(Clone, Copy, Debug)]
pub enum Num {
    /// `units` × 10^−`places`, with no trailing zero after the point.
    Exact {
        units: i128,
        places: u32,
    },
    Float(f64),
}

impl Num {
    pub const ZERO: Num = Num::Exact { units: 0, places: 0 };
    pub const ONE: Num = Num::Exact { units: 1, places: 0 };

    pub fn exact(mut units: i128, mut places: u32) -> Num {
        // Dividing 128 bits is slow, and most numbers fit 64.
        let tenth = |units: i128| match i64::try_from(units) {
            Ok(small) => (small % 10 == 0).then(|| i128::from(small / 10)),
            Err(_) => (units % 10 == 0).then_some(units / 10),
        };
        while places > 0
            && let Some(shorter) = tenth(units)
        {
            units = shorter;
            places -= 1;
        }
        Num::Exact { units, places }
    }

    /// The short decimal that `value` stands for (5.1 for 5.0999999999999996), if there is one.
    pub fn from_float(value: f64) -> Num {
        match Num::parse_exact(&format!("{value:e}")) {
            Some(short) if short.fits_a_float() => short,
            _ => Num::Float(value),
        }
    }

    pub fn rounded(value: f64, places: u32) -> Num {
        Num::parse_exact(&format!("{value:.*}", places as usize)).unwrap_or(Num::Float(value))
    }

    pub fn float(self) -> f64 {
        match self {
            Num::Float(value) => value,
            // Both sides are exact floats here, so the one division rounds correctly.
            Num::Exact { units, places } if units.abs() < 1 << 53 && places <= 18 => {
                units as i64 as f64 / 10i64.pow(places) as f64
            }
            Num::Exact { units, places } => format!("{units}e-{places}").parse().unwrap_or(f64::NAN),
        }
    }

    pub fn is_exact(self) -> bool {
        matches!(self, Num::Exact { .. })
    }

    /// Whether its float stands for this very number.
    pub fn fits_a_float(self) -> bool {
        matches!(self, Num::Exact { units, .. } if units.unsigned_abs() < 10u128.pow(FLOAT_DIGITS))
    }

    pub fn places(self) -> Option<u32> {
        match self {
            Num::Exact { places, .. } => Some(places),
            Num::Float(_) => None,
        }
    }

    /// How many units of 10^−`wanted` this is, if that is a whole number that fits.
    pub fn units_at(self, wanted: u32) -> Option<i128> {
        match self {
            Num::Exact { units: 0, .. } => Some(0),
            Num::Exact { units, places } => units.checked_mul(10i128.checked_pow(wanted.checked_sub(places)?)?),
            Num::Float(_) => None,
        }
    }

    pub fn abs(self) -> Num {
        if self < Num::ZERO { -self } else { self }
    }

    fn aligned(self, other: Num) -> Option<(i128, i128, u32)> {
        let places = self.places()?.max(other.places()?);
        Some((self.units_at(places)?, other.units_at(places)?, places))
    }

    fn parse_exact(text: &str) -> Option<Num> {
        let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let fraction = fraction.trim_end_matches('0');
        let units = format!("{whole}{fraction}0").parse::<i128>().ok()? / 10;
        let places = fraction.len() as i64 - i64::from(exponent.parse::<i32>().ok()?);
        match u32::try_from(places) {
            Ok(places) => (places <= MOST_PLACES).then(|| Num::exact(units, places)),
            Err(_) => Some(Num::exact(Num::exact(units, 0).units_at(u32::try_from(-places).ok()?)?, 0)),
        }
    }
}

/// The text is not a finite number.
#[derive(Debug, PartialEq)]
pub struct NotANumber;

impl FromStr for Num {
    type Err = NotANumber;
    fn from_str(text: &str) -> Result<Num, NotANumber> {
        let value = text.parse::<f64>().ok().filter(|value| value.is_finite()).ok_or(NotANumber)?;
        Ok(Num::parse_exact(text).unwrap_or(Num::Float(value)))
    }
}

/// Every digit, in a form that JSON, CSV and `from_str` all read.
impl fmt::Display for Num {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Num::Float(0.0) => f.write_str("0"),
            Num::Float(value) if (1e-6..1e16).contains(&value.abs()) => write!(f, "{value}"),
            Num::Float(value) => write!(f, "{value:e}"),
            Num::Exact { units, places: 0 } => write!(f, "{units}"),
            Num::Exact { units, places } => {
                let mut buffer = itoa::Buffer::new();
                let digits = buffer.format(units.unsigned_abs());
                let (whole, fraction) = digits.split_at(digits.len().saturating_sub(places as usize));
                let start = [if units < 0 { "-" } else { "" }, if whole.is_empty() { "0" } else { whole }, "."];
                let zeros = std::iter::repeat_n("0", places as usize - fraction.len());
                start.into_iter().chain(zeros).chain([fraction]).try_for_each(|part| f.write_str(part))
            }
        }
    }
}

impl Default for Num {
    fn default() -> Num {
        Num::ZERO
    }
}

macro_rules! from_integers {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Num {
            fn from(value: $integer) -> Num {
                Num::Exact { units: value as i128, places: 0 }
            }
        }
    )*};
}
from_integers!(bool, u8, i32, i64, u64, usize);

impl PartialEq for Num {
    fn eq(&self, other: &Num) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl PartialOrd for Num {
    fn partial_cmp(&self, other: &Num) -> Option<Ordering> {
        match self.aligned(*other) {
            Some((left, right, _)) => Some(left.cmp(&right)),
            None => self.float().partial_cmp(&other.float()),
        }
    }
}

impl Neg for Num {
    type Output = Num;
    fn neg(self) -> Num {
        self * Num::from(-1)
    }
}

impl Add for Num {
    type Output = Num;
    fn add(self, other: Num) -> Num {
        let exact = self.aligned(other).and_then(|(a, b, places)| Some(Num::exact(a.checked_add(b)?, places)));
        exact.unwrap_or_else(|| Num::Float(self.float() + other.float()))
    }
}

impl Sub for Num {
    type Output = Num;
    fn sub(self, other: Num) -> Num {
        self + -other
    }
}

impl Mul for Num {
    type Output = Num;
    fn mul(self, other: Num) -> Num {
        if let (Num::Exact { units: a, places: p }, Num::Exact { units: b, places: q }) = (self, other)
            && let Some(units) = a.checked_mul(b)
            && p + q <= MOST_PLACES
        {
            return Num::exact(units, p + q);
        }
        Num::Float(self.float() * other.float())
    }
}

impl Div for Num {
    type Output = Num;
    fn div(self, other: Num) -> Num {
        let ends = self.aligned(other).and_then(|(a, b, _)| {
            let scaled = a.checked_mul(10i128.pow(FLOAT_DIGITS))?;
            (scaled.checked_rem(b)? == 0).then(|| Num::exact(scaled / b, FLOAT_DIGITS))
        });
        ends.unwrap_or_else(|| Num::Float(self.float() / other.float()))
    }
}

impl Number for Num {
    type Score = Num;
    fn times(self, other: Num) -> Num {
        self * other
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn num(text: &str) -> Num {
        text.parse().unwrap()
    }

    #[test]
    fn decimals_add_as_on_paper() {
        assert_eq!((num("0.1") + num("0.2") - num("0.3")).to_string(), "0");
        assert_eq!((num("-.5") * num("1e-2")).to_string(), "-0.005");
        assert_eq!((num("3") / num("100")).to_string(), "0.03");
        assert_eq!(num("2.50E3").to_string(), "2500");
        assert!(num(".0").is_exact() && !(num("1") / num("3")).is_exact());
    }

    #[test]
    fn only_finite_numbers_parse() {
        for text in ["", "NaN", "inf", "1e999", "1.2.3", "--1", "."] {
            assert_eq!(text.parse::<Num>(), Err(NotANumber), "{text}");
        }
    }

    #[test]
    fn a_float_is_read_as_the_decimal_it_stands_for() {
        assert!(matches!(Num::from_float(5.1), Num::Exact { units: 51, places: 1 }));
        assert!(!Num::from_float(0.1 + 0.2).is_exact());
    }
}
