//! Finds a few samples that no line separates, and proves it in whole numbers.
//!
//! If shares λ ≥ 0 that sum to 1 make Σ λ·±(x, 1) = 0, then the same mix of any line's signed scores is 0 too,
//! so they cannot all be positive. On XOR, that mix is the spot where the diagonals cross.
//!
//! Where values were rounded, the true mix may miss 0 by a little. The proof then stands only if the shares can make
//! up for any such miss and still not be negative.

use super::geometry::{sign, uncertainty};
use super::solver::{Space, solve};
use crate::learning::dataset::Dataset;
use crate::learning::random::{Purpose, Random};
use clarabel::algebra::CscMatrix;
use clarabel::solver::SupportedConeT;
use num_bigint::{BigInt, Sign};
use num_traits::Signed;

pub fn find(space: &Space, candidates: &[usize]) -> Option<Vec<usize>> {
    let data = space.data;
    // One spot with both labels is the plainest witness of all, unless rounding put them there.
    if !data.is_rounded()
        && let Some((first, second)) = data.select(candidates).contradiction(0..candidates.len())
    {
        return Some(vec![candidates[first], candidates[second]]);
    }
    (0..4).find_map(|attempt| {
        let shares = propose(space, candidates, attempt)?;
        let mut ranked: Vec<(f64, usize)> = shares.into_iter().zip(candidates.iter().copied()).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        let likeliest: Vec<usize> = ranked.iter().take(data.features() + 2).map(|&(_, sample)| sample).collect();
        verify(data, &likeliest)
    })
}

/// Random costs make the cheapest mix a corner of all mixes, and a corner uses at most d + 2 samples.
fn propose(space: &Space, candidates: &[usize], attempt: u64) -> Option<Vec<f64>> {
    let count = candidates.len();
    let equations = space.data.features() + 2;
    let mut starts = vec![0];
    let mut rows = Vec::new();
    let mut values = Vec::new();
    for (column, &sample) in candidates.iter().enumerate() {
        rows.extend((0..equations).chain([equations + column]));
        values.extend(space.signed(sample).into_iter().chain([1.0, -1.0]));
        starts.push(rows.len());
    }
    let mut random = Random::new(attempt, Purpose::Practice);
    let costs: Vec<f64> = (0..count).map(|_| random.between(0.0, 1.0)).collect();
    let totals: Vec<f64> = (0..equations + count).map(|row| f64::from(row == equations - 1)).collect();
    let cones = [SupportedConeT::ZeroConeT(equations), SupportedConeT::NonnegativeConeT(count)];
    let matrix = CscMatrix::new(equations + count, count, starts, rows, values);
    solve(&CscMatrix::zeros((count, count)), &costs, &matrix, &totals, &cones)
}

/// Solves for the shares exactly, by Bareiss elimination. Returns the samples that have one, if none is negative.
fn verify(data: &Dataset, samples: &[usize]) -> Option<Vec<usize>> {
    let mut rows = equations(data, samples)?;
    let mut pivots = Vec::new();
    let mut previous = BigInt::from(1);
    for column in 0..samples.len() {
        let top = pivots.len();
        let Some(found) = (top..rows.len()).find(|&row| rows[row][column].sign() != Sign::NoSign) else { continue };
        rows.swap(top, found);
        let pivot_row = rows[top].clone();
        for (_, row) in rows.iter_mut().enumerate().filter(|&(index, _)| index != top) {
            let factor = row[column].clone();
            for (entry, above) in row.iter_mut().zip(&pivot_row).skip(column) {
                *entry = (&*entry * &pivot_row[column] - &factor * above) / &previous;
            }
        }
        previous = pivot_row[column].clone();
        pivots.push(samples[column]);
    }
    // Each share is now its row's total divided by the last pivot, give or take the entries after the total.
    let mut witness = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let share = if previous.is_negative() { -&row[samples.len()] } else { row[samples.len()].clone() };
        let doubt: BigInt = row[samples.len() + 1..].iter().map(BigInt::abs).sum();
        if share < doubt {
            return None;
        }
        if share.is_positive() {
            // A row without a pivot says 0 = total, so with any other total there is no solution.
            witness.push(*pivots.get(index)?);
        }
    }
    witness.sort_unstable();
    Some(witness)
}

/// One row for each feature, one for the constant input and one for Σλ = 1. After the samples' columns stand the
/// totals, and then a column for each rounded feature with how far its total may be off.
fn equations(data: &Dataset, samples: &[usize]) -> Option<Vec<Vec<BigInt>>> {
    let rounded: Vec<usize> = (0..data.features()).filter(|&feature| data.rounded[feature]).collect();
    let mut rows = Vec::new();
    for feature in 0..data.features() {
        let mut row: Vec<f64> = samples.iter().map(|&i| sign(data, i) * data.float(i, feature)).collect();
        let doubt = row.iter().copied().map(uncertainty).fold(0.0, f64::max);
        // A short decimal keeps the whole numbers short.
        let doubt: f64 = format!("{:.0e}", 2.0 * doubt).parse().ok()?;
        row.push(0.0);
        row.extend(rounded.iter().map(|&other| if other == feature { doubt } else { 0.0 }));
        rows.push(row);
    }
    rows.push(samples.iter().map(|&i| sign(data, i)).chain([0.0]).collect());
    rows.push(vec![1.0; samples.len() + 1]);
    for row in &mut rows {
        row.resize(samples.len() + 1 + rounded.len(), 0.0);
    }
    rows.into_iter().map(|row| whole_numbers(row.into_iter())).collect()
}

/// The values' shortest decimals, all multiplied by one power of ten.
fn whole_numbers(values: impl Iterator<Item = f64>) -> Option<Vec<BigInt>> {
    let texts: Vec<String> = values.map(|value| value.to_string()).collect();
    let parts: Vec<(&str, &str)> = texts.iter().map(|text| text.split_once('.').unwrap_or((text, ""))).collect();
    let places = parts.iter().map(|(_, fraction)| fraction.len()).max()?;
    parts.iter().map(|(whole, fraction)| format!("{whole}{fraction:0<places$}").parse().ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learning::dataset::Sample;

    #[test]
    fn a_false_witness_is_refused() {
        let gate = |labels: [u8; 4]| {
            let sample = |row: usize| Sample { x: vec![(row / 2).into(), (row % 2).into()], y: labels[row] };
            Dataset::from_samples(Dataset::default_names(2), (0..4).map(sample))
        };
        assert_eq!(verify(&gate([0, 1, 1, 0]), &[3, 1, 2, 0]), Some(vec![0, 1, 2, 3]));
        assert_eq!(verify(&gate([0, 1, 1, 0]), &[0, 1, 2]), None);
        assert_eq!(verify(&gate([0, 0, 0, 1]), &[0, 1, 2, 3]), None);
    }
}
