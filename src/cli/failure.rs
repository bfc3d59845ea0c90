//! Why a command ends with exit code 1.

use crate::data::error::DataError;
use crate::data::file::Refusal;
use crate::text::Message;
use std::io;

#[derive(Debug)]
pub enum Failure {
    Refused(Message),
    /// A file cannot be read as a table.
    Table(Box<Refusal>),
    Io(io::Error),
    /// The command's own output has already said why.
    Explained,
}

impl Failure {
    /// Keeps a table's refusal whole, so that it can be told a line at a time.
    pub fn of_data(error: DataError) -> Failure {
        if let DataError::Table { cause } = error { Failure::Table(cause) } else { error.into() }
    }
}

impl<E: Into<Message>> From<E> for Failure {
    fn from(error: E) -> Failure {
        Failure::Refused(error.into())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Io(error)
    }
}
