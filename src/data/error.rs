//! Why data could not be made ready to train on.

use super::limits::LimitError;
use super::settings::SettingError;
use crate::errors;
use crate::text::Message;

errors! {
    pub enum DataError {
        Setting { cause: SettingError } = "data-refused",
        Limit { cause: LimitError } = "data-refused",
        Features { cause: Message } = "data-refused",
        Table { place: String, message: Message } = "at-place",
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
        matches!(self, DataError::Table { .. } | DataError::Features { .. })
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
