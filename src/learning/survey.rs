//! Questions about every sample at once. A rough score settles most rows, and the others are scored in full, so the
//! answers are always those of [`Model::score`].

use super::dataset::{Block, Cursor, Dataset, Estimate};
use super::model::Model;
use super::network::Network;
use super::neuron::Neuron;
use std::ops::Range;

/// ŷ for every sample.
pub fn predictions(model: &Model, data: &Dataset) -> Vec<u8> {
    let line = model.deciding_line(data);
    let of_block = |block: &Block, samples: Range<usize>| {
        let Estimate { z, slack } = match model {
            Model::Network(network) => estimate_network(network, block, samples.len()),
            _ => block.estimate(&line),
        };
        const UNSURE: u8 = 2;
        let rough = |&z: &f32| {
            if z >= slack {
                1
            } else if z < -slack {
                0
            } else {
                UNSURE
            }
        };
        let mut predictions: Vec<u8> = z.iter().map(rough).collect();
        let unsure: Vec<usize> = memchr::memchr_iter(UNSURE, &predictions).collect();
        let sure = model.predictions(data, unsure.iter().map(|row| samples.start + row));
        unsure.into_iter().zip(sure).for_each(|(row, prediction)| predictions[row] = prediction);
        predictions
    };
    data.map_blocks(|block, samples| of_block(block, samples)).concat()
}

fn estimate_network(network: &Network, block: &Block, rows: usize) -> Estimate {
    let output = &network.output;
    let size: f64 = output.parameters().map(f64::abs).sum();
    let mut sums = vec![output.b as f32; rows];
    let mut slack = (output.w.len() + 8) as f64 * f64::from(f32::EPSILON) * size;
    for (unit, &w) in network.hidden.iter().zip(&output.w) {
        let hidden = block.estimate(unit);
        sums.iter_mut().zip(hidden.z).for_each(|(sum, z)| *sum += w as f32 * rough_sigmoid(z));
        // A sigmoid's slope is at most a quarter.
        slack += w.abs() * (f64::from(hidden.slack) / 4.0 + SIGMOID_SLACK);
    }
    Estimate::new(sums, slack, size)
}

const SIGMOID_SLACK: f64 = 1e-4;

/// Within [`SIGMOID_SLACK`] of the sigmoid, and in plain arithmetic, which the processor does for several rows at once.
fn rough_sigmoid(z: f32) -> f32 {
    let x = z.clamp(-16.0, 16.0) / -16.0;
    let sixteenth_root = 1.0 + x * (1.0 + x * (1.0 / 2.0 + x * (1.0 / 6.0 + x * (1.0 / 24.0))));
    1.0 / (1.0 + (0..4).fold(sixteenth_root, |power, _| power * power))
}

/// Every sample whose true |z| on `line` is at most `reach`, which is asked for each block, and a few others.
fn near(line: &Neuron<f64>, data: &Dataset, reach: impl Fn(&Estimate) -> f32 + Sync) -> Vec<usize> {
    let each = data.map_blocks(|block, samples| {
        let estimate = block.estimate(line);
        let limit = reach(&estimate) + estimate.slack;
        samples.zip(estimate.z).filter(|(_, z)| z.abs() <= limit).map(|(sample, _)| sample).collect::<Vec<_>>()
    });
    each.concat()
}

/// The sample with the least |z| on `line`.
pub fn nearest(line: &Neuron<f64>, data: &Dataset) -> Option<usize> {
    // Floats that are not negative have the order of their bits, and whole numbers compare faster.
    let least = |estimate: &Estimate| estimate.z.iter().map(|z| z.abs().to_bits()).min().map_or(0.0, f32::from_bits);
    let mut rows = Cursor::new(data);
    let nearest_at_most = |estimate: &Estimate| least(estimate) + estimate.slack;
    let candidates = near(line, data, nearest_at_most).into_iter();
    let distances = candidates.map(|sample| (line.score(rows.floats(sample), 1.0).abs(), sample));
    distances.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, sample)| sample)
}

/// Two samples at one spot with different labels, one of them among `suspects`.
pub fn contradiction(data: &Dataset, mut suspects: Range<usize>) -> Option<(usize, usize)> {
    // A line through the suspect passes through its twins too. With this odd slant it meets few other samples.
    let slant = |(feature, spread): (usize, &super::dataset::Spread)| {
        (feature as f64 + 2.0).sqrt() / if spread.high > spread.low { spread.high - spread.low } else { 1.0 }
    };
    let mut line = Neuron { w: data.spreads().iter().enumerate().map(slant).collect(), b: 0.0 };
    let mut rows = Cursor::new(data);
    suspects.find_map(|suspect| {
        let x = data.row(suspect);
        line.b = 0.0;
        line.b = -line.score(&x, 1.0);
        let is_twin = |&other: &usize| data.labels[other] != data.labels[suspect] && rows.floats(other) == x;
        let other = near(&line, data, |_| 0.0).into_iter().find(is_twin)?;
        Some((suspect.min(other), suspect.max(other)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learning::dataset::Sample;
    use crate::learning::neuron::sigmoid;
    use crate::learning::number::Num;

    /// One far sample makes the rough copy coarse, and a steep unit makes the most of that.
    #[test]
    fn a_network_is_estimated_as_closely_as_it_says() {
        let sample = |x: f64| Sample { x: vec![Num::Float(x)], y: 0 };
        let samples = (0..1000).map(|step| f64::from(step) / 5000.0).chain([1000.0]).map(sample);
        let data = Dataset::from_samples(Dataset::default_names(1), samples);
        let network = Network::from_parameters(&[20.0, -2.0, -3.0, 1.0], 1, 1);
        let Estimate { z, slack } = estimate_network(&network, data.blocks().next().unwrap().0, data.len());
        let errors = (0..data.len())
            .map(|sample| (network.forward(&data.row(sample), &mut Vec::new()) - f64::from(z[sample])).abs());
        let share_of_slack = errors.fold(0.0, f64::max) / f64::from(slack);
        assert!((0.5..1.0).contains(&share_of_slack), "{share_of_slack}");
    }

    #[test]
    fn the_rough_sigmoid_is_as_close_as_it_says() {
        for z in (-40_000..=40_000).map(|thousandths| thousandths as f32 / 1000.0).chain([-1e37, 1e37]) {
            assert!((f64::from(rough_sigmoid(z)) - sigmoid(z.into())).abs() < SIGMOID_SLACK / 2.0, "{z}");
        }
    }
}
