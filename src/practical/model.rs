//! The two programs that the practical asks for.

use crate::learning::setup::Kind;

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Model {
    Perceptron,
    Logistic,
}

impl Model {
    pub const ALL: [Model; 2] = [Model::Perceptron, Model::Logistic];

    /// As saved progress and reports name it.
    pub fn name(self) -> &'static str {
        match self {
            Model::Perceptron => "perceptron",
            Model::Logistic => "logistic",
        }
    }

    pub fn kind(self) -> Kind {
        match self {
            Model::Perceptron => Kind::Perceptron,
            Model::Logistic => Kind::Logistic,
        }
    }
}
