//! Two layers of sigmoid neurons, trained by backpropagation.

use super::neuron::{Neuron, sigmoid};

#[derive(Clone, Debug)]
pub struct Network {
    pub hidden: Vec<Neuron<f64>>,
    pub output: Neuron<f64>,
}

/// What one sample did on its way through the network, and each hidden unit's share of the error.
#[derive(Default)]
pub struct Pass {
    h: Vec<f64>,
    pub z: f64,
    p: f64,
    blame: Vec<f64>,
}

impl Network {
    pub fn parameter_count(features: usize, hidden: usize) -> usize {
        hidden * (features + 1) + hidden + 1
    }

    /// Reads each hidden unit's weights and bias, then the output unit's.
    pub fn from_parameters(parameters: &[f64], features: usize, hidden: usize) -> Network {
        let (first, second) = parameters.split_at(hidden * (features + 1));
        let hidden = first.chunks(features + 1).map(Neuron::from_parameters).collect();
        Network { hidden, output: Neuron::from_parameters(second) }
    }

    pub fn parameters(&self) -> impl Iterator<Item = f64> {
        self.hidden.iter().chain([&self.output]).flat_map(Neuron::parameters)
    }

    /// The sample in hidden space.
    pub fn h(&self, x: &[f64]) -> impl Iterator<Item = f64> {
        self.hidden.iter().map(move |unit| sigmoid(unit.score(x, 1.0)))
    }

    /// Leaves the hidden units' outputs in `h`, and returns the output unit's z.
    pub fn forward(&self, x: &[f64], h: &mut Vec<f64>) -> f64 {
        h.clear();
        h.extend(self.h(x));
        self.output.score(h, 1.0)
    }

    /// Sends x forward, then sends the error y − p back through each output weight and each sigmoid's slope.
    pub fn backpropagate(&self, x: &[f64], y: f64, pass: &mut Pass) {
        pass.z = self.forward(x, &mut pass.h);
        pass.p = sigmoid(pass.z);
        let error = y - pass.p;
        pass.blame.clear();
        pass.blame.extend(self.output.w.iter().zip(&pass.h).map(|(w, h)| error * w * h * (1.0 - h)));
    }

    /// Every unit follows the neuron's own rule. A hidden unit has no label, so its blame stands in for y − p.
    pub fn update(&mut self, x: &[f64], y: f64, pass: &Pass, eta: f64) {
        self.output.update(&pass.h, 1.0, y, pass.p, eta);
        for (unit, &blame) in self.hidden.iter_mut().zip(&pass.blame) {
            unit.update(x, 1.0, blame, 0.0, eta);
        }
    }
}
