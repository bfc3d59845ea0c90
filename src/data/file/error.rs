//! Why a file could not be read, or its text is no table.

use crate::data::features::FeatureError;
use crate::data::limits::LimitError;
use crate::errors;
use std::io::ErrorKind;

errors! {
    pub enum FileError {
        TooLarge { name: String } = "data-file-too-large",
        NotFound { name: String, built_in: String } = "data-file-not-found",
        Unreadable { name: String, cause: ErrorKind } = "data-file-unreadable",
        Workbook { name: String } = "data-file-workbook",
        NotText { name: String } = "data-file-not-text",
        StrayByte { name: String, line: usize, encoding: &'static str } = "data-file-stray-byte",
    }
}

errors! {
    pub enum TableError {
        NoRows = "data-no-rows",
        TooManyColumns { limit: usize } = "data-too-many-columns",
        Limit { cause: LimitError } = "data-refused",
        Features { cause: FeatureError } = "data-refused",
        NoFeature = "data-no-feature",
        NoSuchLabelColumn { wanted: String, names: String } = "data-no-such-label-column",
        SeveralLabelColumns { names: String } = "data-several-label-columns",
        NoSuchLabel { option: &'static str, wanted: String, column: String, found: String } = "data-no-such-label",
        OneClass { column: String, found: String } = "data-one-class",
        SameClass = "data-same-class",
        SeveralClasses { column: String, count: usize, found: String } = "data-several-classes",
        TooManyClasses { line: usize, column: String, limit: usize, found: String, names: String } = "data-too-many-classes",
        OpenQuote { line: usize } = "data-open-quote",
        LongCell { line: usize, limit: usize } = "data-long-cell",
        Ragged { line: usize, column: usize, found: usize, width: usize } = "data-ragged",
        NotARowNumber { line: usize, column: usize, text: String } = "data-not-a-row-number",
        Missing { line: usize, column: usize, name: String, text: String } = "data-missing",
        NotANumber { line: usize, column: usize, name: String, text: String } = "data-not-a-number",
        MixedMarks { line: usize, with_comma: String, with_point: String, point_line: usize } = "data-mixed-marks",
        DoubtfulComma { line: usize, text: String } = "data-doubtful-comma",
    }
}

impl TableError {
    /// Whether its sentence points to an option, such as `--label`.
    pub fn needs_option(&self) -> bool {
        use TableError::*;
        match self {
            Features { .. }
            | NoSuchLabelColumn { .. }
            | SeveralLabelColumns { .. }
            | NoSuchLabel { .. }
            | OneClass { .. }
            | SameClass
            | SeveralClasses { .. }
            | TooManyClasses { .. }
            | NotANumber { .. } => true,
            NoRows
            | TooManyColumns { .. }
            | Limit { .. }
            | NoFeature
            | OpenQuote { .. }
            | LongCell { .. }
            | Ragged { .. }
            | NotARowNumber { .. }
            | Missing { .. }
            | MixedMarks { .. }
            | DoubtfulComma { .. } => false,
        }
    }
}
