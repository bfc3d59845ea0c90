//! What is known of one column of a file.

use crate::msg;
use crate::text::{Message, quoted};

/// A text column with more values than this makes too many features.
const MOST_CATEGORIES: usize = 20;
/// [`Column::values`] stops growing once it has more than this.
pub const MOST_VALUES: usize = 30;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Column {
    /// From 0.
    pub place: usize,
    /// Its heading, or one made up, such as x3.
    pub name: String,
    pub has_heading: bool,
    /// What `--label` or `--drop` can call it: its heading, or else its number.
    pub reference: String,
    /// Its different values in sorted order, or the first few that were met.
    pub values: Vec<String>,
    /// How many cells are of each sort.
    pub numbers: usize,
    pub words: usize,
    pub missing: usize,
    /// The line and text of the first cell that is a word.
    pub(super) first_word: Option<(usize, String)>,
    pub(super) record_numbers: Likelihood,
    pub(super) misspellings: Vec<Misspelling>,
}

/// A value that seems to be another one, misspelt.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Misspelling {
    pub line: usize,
    pub text: String,
    pub meant: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Likelihood {
    #[default]
    No,
    Perhaps,
    /// Judged by its values.
    Likely,
    /// Its heading says so.
    Certain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    /// Left out unless `--features` names it.
    RecordNumbers,
    Numbers,
    /// Text with a few values, which becomes 0/1 features.
    Categories,
    /// Text with many values, such as names. It cannot be a feature.
    Text,
    /// Numbers with some text among them, such as a typo. It cannot be a feature.
    NumbersAndText,
    Nothing,
}

impl Column {
    pub fn holds(&self) -> Holds {
        match self.record_numbers {
            Likelihood::Certain | Likelihood::Likely => Holds::RecordNumbers,
            Likelihood::Perhaps | Likelihood::No => self.cells_hold(),
        }
    }

    /// What it holds if it is used, even though it numbers the records.
    pub(super) fn cells_hold(&self) -> Holds {
        // Sizes such as 2, 3, 4 and "5more" are categories, but a few words among numbers are slips.
        let is_wordy = self.numbers == 0 || (self.words >= 5 && 4 * self.words >= self.numbers);
        if self.words == 0 {
            if self.numbers == 0 { Holds::Nothing } else { Holds::Numbers }
        } else if is_wordy && self.has_few_values() {
            Holds::Categories
        } else if self.numbers == 0 {
            Holds::Text
        } else {
            Holds::NumbersAndText
        }
    }

    fn has_few_values(&self) -> bool {
        let count = self.values.len();
        count <= 2 || (count <= MOST_CATEGORIES && 2 * count <= self.numbers + self.words)
    }

    /// Whether it is a feature only when `--features` lists it.
    pub fn must_be_listed(&self) -> bool {
        self.holds() == Holds::RecordNumbers || self.is_one_word() || !self.misspellings.is_empty()
    }

    pub fn is_mostly_missing(&self) -> bool {
        self.missing > self.numbers + self.words
    }

    /// Text that many rows go without, as a column of comments is.
    pub(super) fn is_patchy_text(&self) -> bool {
        self.cells_hold() == Holds::Categories && self.missing >= 3 && 4 * self.missing > self.numbers + self.words
    }

    /// As a feature it would be 1 in every row, and so a second bias.
    pub(super) fn is_one_word(&self) -> bool {
        self.holds() == Holds::Categories && self.values.len() == 1 && self.missing == 0
    }

    pub fn has_two_values(&self) -> bool {
        self.values.len() == 2
    }

    /// Whether its values look like classes: two of anything, a few words, or codes such as 1, 2, 3.
    /// With more than two, `--positive` has to pick one.
    pub fn could_be_label(&self) -> bool {
        let is_code = |value: &String| value.parse::<u8>().is_ok_and(|code| code <= 10);
        let starts_low = self.values.iter().any(|value| value == "0" || value == "1");
        let holds_codes = self.has_few_values() && starts_low && self.values.iter().all(is_code);
        match self.holds() {
            _ if self.is_mostly_missing() => false,
            Holds::Categories => self.values.len() >= 2,
            Holds::Numbers => self.has_two_values() || (self.values.len() > 2 && holds_codes),
            Holds::NumbersAndText => self.has_two_values(),
            Holds::RecordNumbers | Holds::Text | Holds::Nothing => false,
        }
    }

    /// `column "age"`, or `column 3` if it has no heading.
    pub fn called(&self) -> Message {
        if self.has_heading {
            msg!("data-column-named", name = quoted(&self.name))
        } else {
            msg!("data-column-numbered", number = self.place + 1)
        }
    }

    /// `"age"` or `3`, for a list of columns.
    pub(super) fn in_a_list(&self) -> String {
        if self.has_heading { quoted(&self.name) } else { (self.place + 1).to_string() }
    }
}

/// The first few of `columns`, by heading or number.
pub(super) fn listed_columns<'a>(columns: impl IntoIterator<Item = &'a Column>) -> String {
    let mut names: Vec<String> = columns.into_iter().take(11).map(Column::in_a_list).collect();
    if let Some(eleventh) = names.get_mut(10) {
        *eleventh = "...".to_owned();
    }
    names.join(", ")
}
