//! The chapter as code, with no input or output. Read [`neuron`] for the rule, then [`training`] for the loop that
//! applies it, then [`network`] for backpropagation. [`rule`] has what other books do differently.

pub mod best;
pub mod dataset;
pub mod exact;
pub mod history;
pub mod model;
pub mod network;
pub mod neuron;
pub mod number;
pub mod parallel;
pub mod random;
pub mod rate;
pub mod rule;
pub mod run;
pub mod separability;
pub mod setup;
pub mod slip;
pub mod tally;
pub mod trainer;
pub mod training;
