//! The chapter as code, with no input or output. Start with [`neuron`]: the update rule is there.

pub mod dataset;
pub mod exact;
pub mod history;
pub mod model;
pub mod network;
pub mod neuron;
pub mod number;
pub mod parallel;
pub mod random;
pub mod run;
pub mod separability;
pub mod setup;
pub mod slip;
pub mod survey;
pub mod trainer;
