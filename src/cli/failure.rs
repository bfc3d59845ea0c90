//! Why a command ends with exit code 1.

use crate::text::Message;
use std::io;

#[derive(Debug)]
pub enum Failure {
    Refused(Message),
    Io(io::Error),
    /// The command's own output has already said why.
    Explained,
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
