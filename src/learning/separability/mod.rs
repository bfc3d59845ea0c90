//! Can a line separate the data? A solver proposes an answer, and nothing is reported until it has been verified.

mod geometry;
pub mod origin;
mod solver;
mod witness;

use super::dataset::Dataset;
use super::neuron::Neuron;
use geometry::clearance;
pub use geometry::{gap, length};
use solver::{Objective, Search, Space};

/// Beyond this the exact check of a witness takes minutes.
pub const MOST_FEATURES: usize = 200;

#[derive(Clone, Debug)]
pub enum Diagnosis {
    Separable(Proof),
    /// At most d + 2 samples that no line separates even on their own.
    Inseparable {
        witness: Vec<usize>,
    },
    /// Neither answer could be verified: the classes come closer than floats can tell apart.
    Undecided,
}

/// The numbers of the convergence theorem, with the bias folded in as a constant input 1 if there is one.
#[derive(Clone, Debug)]
pub struct Proof {
    pub radius: f64,
    /// Measured on `line`, so never more than the true γ: the bound holds even where the solver stopped short.
    pub margin: f64,
    /// w*, of length 1 with its bias.
    pub line: Neuron<f64>,
}

impl Proof {
    pub fn bound(&self) -> f64 {
        (self.radius / self.margin).powi(2)
    }
}

pub fn diagnose(data: &Dataset) -> Diagnosis {
    if data.is_empty() || data.features() > MOST_FEATURES {
        return Diagnosis::Undecided;
    }
    let space = Space::new(data);
    let mut search = Search::new(&space);
    // Separability does not depend on units, so it is settled where the numbers suit the solver best.
    let Some(first) = search.separate(Objective::Standard) else {
        return match witness::find(&space, search.working_set()) {
            Some(witness) => Diagnosis::Inseparable { witness },
            None => Diagnosis::Undecided,
        };
    };
    let best = search.separate(Objective::Folded { near: &first });
    let radius = data.rows().map(|x| length(x.iter().copied().chain([1.0]))).fold(0.0, f64::max);
    let proofs = [Some(first), best].into_iter().flatten().map(|line| {
        let line = shrink(&line, length(line.parameters()));
        Proof { radius, margin: clearance(&line, data), line }
    });
    proofs.max_by(|a, b| a.margin.total_cmp(&b.margin)).map_or(Diagnosis::Undecided, Diagnosis::Separable)
}

/// The line with the widest gap in the plot's own geometry, where the bias costs nothing. Its w has length 1.
pub fn widest_line(data: &Dataset) -> Option<Neuron<f64>> {
    if !data.has_both_classes() || data.features() > MOST_FEATURES {
        return None;
    }
    let space = Space::new(data);
    let mut search = Search::new(&space);
    let first = search.separate(Objective::Standard)?;
    let widest = search.separate(Objective::Geometric { near: &first })?;
    Some(shrink(&widest, length(widest.w.iter().copied())))
}

fn shrink(line: &Neuron<f64>, by: f64) -> Neuron<f64> {
    Neuron { w: line.w.iter().map(|w| w / by).collect(), b: line.b / by }
}
