//! Why data could not be made ready to train on.

use super::features::FeatureError;
use super::file::{FileError, TableError};
use super::limits::LimitError;
use super::settings::SettingError;
use crate::errors;

errors! {
    pub enum DataError {
        Setting { cause: SettingError } = "data-refused",
        Limit { cause: LimitError } = "data-refused",
        File { cause: FileError } = "data-refused",
        Features { cause: FeatureError } = "data-refused",
        Table { place: String, message: TableError } = "at-place",
        OnlyForGenerators { name: &'static str } = "data-only-for-generators",
        OnlyForTables { name: &'static str } = "data-only-for-tables",
        HoldoutLeavesNone { count: usize, text: String } = "data-holdout-leaves-none",
        HoldoutLeavesOneClass { count: usize, text: String } = "data-holdout-leaves-one-class",
        Overflow = "data-overflow",
    }
}

impl DataError {
    /// Whether the way forward is an option for reading the file, such as `--label`.
    pub fn needs_option(&self) -> bool {
        matches!(self, DataError::Table { message, .. } if message.needs_option())
    }
}

impl From<SettingError> for DataError {
    fn from(cause: SettingError) -> DataError {
        DataError::Setting { cause }
    }
}

impl From<LimitError> for DataError {
    fn from(cause: LimitError) -> DataError {
        DataError::Limit { cause }
    }
}
