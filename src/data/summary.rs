//! An experiment in sentences.

use super::experiment::Experiment;
use crate::learning::setup::Kind;
use crate::learning::trainer::Outcome;
use crate::msg;
use crate::text::numbers::show;
use crate::text::{Message, names};

impl Experiment {
    /// "and: 4 samples, 2 features; perceptron, η = 1"
    pub fn heading(&self) -> Message {
        let data = self.run.data();
        msg!(
            "train-heading",
            name = self.settings.data(),
            samples = data.len(),
            features = data.features(),
            model = names::model(self.kind()),
            eta = show(self.run.now().eta),
        )
    }

    /// How the run ended, if it has.
    pub fn outcome(&self) -> Option<Message> {
        let epoch = self.run.epoch();
        Some(match self.run.now().outcome? {
            Outcome::Converged => msg!("train-converged", updates = self.run.now().updates, epoch),
            Outcome::Cycle { since: 0 } => msg!("train-cycle-to-start", epoch),
            Outcome::Cycle { since } => msg!("train-cycle", since, epoch),
            Outcome::EpochLimit if self.kind() == Kind::Perceptron => msg!("train-stopped", epoch),
            Outcome::EpochLimit => msg!("train-ran", epoch),
            Outcome::Diverged => msg!("train-diverged"),
        })
    }
}
