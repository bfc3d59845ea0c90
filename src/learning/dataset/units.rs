//! The whole numbers that exact values are kept as.

use std::ops::Range;

#[derive(Clone, Debug)]
pub(super) enum Units {
    Wide(Vec<i64>),
    /// Most tables fit half the memory, and training on a large one mostly waits for memory.
    Narrow(Vec<i32>),
}

pub enum UnitSlice<'a> {
    Wide(&'a [i64]),
    Narrow(&'a [i32]),
}

/// The same code for a list of either width.
macro_rules! either_width {
    ($units:expr, $list:ident => $code:expr) => {
        match $units {
            #[allow(clippy::useless_conversion)]
            Units::Wide($list) => $code,
            Units::Narrow($list) => $code,
        }
    };
}
pub(super) use either_width;

impl Units {
    /// A copy in the least memory, given that no number is further from 0 than `largest`.
    pub fn packed(list: &[i64], largest: i64) -> Units {
        match i32::try_from(largest) {
            Ok(_) => Units::Narrow(list.iter().map(|&units| units as i32).collect()),
            Err(_) => Units::Wide(list.to_vec()),
        }
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> i64 {
        either_width!(self, list => list[index].into())
    }

    #[inline(always)]
    pub fn copy_to(&self, range: Range<usize>, wide: &mut Vec<i64>) {
        either_width!(self, list => wide.extend(list[range].iter().map(|&units| i64::from(units))));
    }

    pub fn slice_from(&self, first: usize) -> UnitSlice<'_> {
        match self {
            Units::Wide(list) => UnitSlice::Wide(&list[first..]),
            Units::Narrow(list) => UnitSlice::Narrow(&list[first..]),
        }
    }

    /// For changing them.
    #[inline(always)]
    pub fn wide(&mut self) -> &mut Vec<i64> {
        if let Units::Narrow(list) = self {
            *self = Units::Wide(list.iter().map(|&units| units.into()).collect());
        }
        let Units::Wide(list) = self else { unreachable!() };
        list
    }
}
