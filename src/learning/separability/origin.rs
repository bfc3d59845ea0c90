//! The same questions without a bias, where a line must pass through the origin.
//!
//! Such a line also parts the samples' mirror images, −x with the other label. And if any line parts the samples and
//! their images together, so does the parallel one through the origin. So the usual solver can answer.

use super::geometry::{clearance, length};
use super::{Diagnosis, Proof, shrink};
use crate::learning::dataset::Dataset;
use crate::learning::neuron::Neuron;

/// A sample on the line counts as not separated, though a rule's tie may get it right.
pub fn diagnose(data: &Dataset) -> Diagnosis {
    match super::diagnose(&with_mirror_images(data)) {
        Diagnosis::Separable(proof) => {
            let line = through_origin(proof.line);
            let radius = data.rows().map(|x| length(x.iter().copied())).fold(0.0, f64::max);
            Diagnosis::Separable(Proof { radius, margin: clearance(&line, data), line })
        }
        Diagnosis::Inseparable { witness } => {
            let mut witness: Vec<usize> = witness.into_iter().map(|sample| sample % data.len()).collect();
            witness.sort_unstable();
            witness.dedup();
            Diagnosis::Inseparable { witness }
        }
        Diagnosis::Undecided => Diagnosis::Undecided,
    }
}

fn with_mirror_images(data: &Dataset) -> Dataset {
    let values = data.rows().flatten().copied().chain(data.rows().flatten().map(|x| -x)).collect();
    let labels = data.labels.iter().copied().chain(data.labels.iter().map(|y| 1 - y)).collect();
    Dataset::new(data.names.clone(), values, labels, data.rounded.clone())
}

fn through_origin(line: Neuron<f64>) -> Neuron<f64> {
    let size = length(line.w.iter().copied());
    shrink(&Neuron { w: line.w, b: 0.0 }, size)
}
