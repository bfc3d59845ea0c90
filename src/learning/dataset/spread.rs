//! What a feature's values span.

/// All zero when there are no samples.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spread {
    pub low: f64,
    pub high: f64,
    /// Good for drawing. Its last digit depends on where blocks end, which [`super::Dataset::means`] does not.
    pub mean: f64,
}

impl Spread {
    /// From at least one row.
    pub(super) fn of_each_feature(values: &[f64], width: usize) -> Vec<Spread> {
        let share = width as f64 / values.len() as f64;
        let (mut lows, mut highs, mut means) = (values[..width].to_vec(), values[..width].to_vec(), vec![0.0; width]);
        for row in values.chunks_exact(width) {
            for (((low, high), mean), &value) in lows.iter_mut().zip(&mut highs).zip(&mut means).zip(row) {
                *low = if value < *low { value } else { *low };
                *high = if value > *high { value } else { *high };
                *mean += value * share;
            }
        }
        (0..width).map(|feature| Spread { low: lows[feature], high: highs[feature], mean: means[feature] }).collect()
    }

    /// From the spreads of some parts, each with its share of the rows.
    pub(super) fn of_parts(parts: impl Iterator<Item = (Spread, f64)>) -> Spread {
        let weighted = parts.map(|(part, share)| Spread { mean: part.mean * share, ..part });
        let join =
            |a: Spread, b: Spread| Spread { low: a.low.min(b.low), high: a.high.max(b.high), mean: a.mean + b.mean };
        weighted.reduce(join).unwrap_or_default()
    }
}
