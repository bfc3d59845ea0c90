//! Looks for a separating line with Clarabel, on a working set that grows by the samples the last line failed on.

use super::geometry::{length, sign, signed_scores, uncertainty};
use crate::learning::dataset::Dataset;
use crate::learning::neuron::Neuron;
use clarabel::algebra::CscMatrix;
use clarabel::solver::{DefaultSettings, DefaultSolver, IPSolver, SolverStatus, SupportedConeT};

/// The data with every feature centred and scaled to about ±1.
pub struct Space<'a> {
    pub data: &'a Dataset,
    centre: Vec<f64>,
    scale: Vec<f64>,
}

impl Space<'_> {
    pub fn new(data: &Dataset) -> Space<'_> {
        let reach = |low: f64, high: f64| if high > low { high / 2.0 - low / 2.0 } else { 1.0 };
        Space {
            data,
            centre: data.spreads().iter().map(|s| s.mean).collect(),
            scale: data.spreads().iter().map(|s| reach(s.low, s.high)).collect(),
        }
    }

    /// ±(x, 1): a line separates the data when its score on each of these is positive.
    pub fn signed(&self, sample: usize) -> Vec<f64> {
        let x = self.data.floats(sample).iter().zip(&self.centre).zip(&self.scale).map(|((x, c), s)| (x - c) / s);
        x.chain([1.0]).map(|value| value * sign(self.data, sample)).collect()
    }

    fn in_original_units(&self, solution: &[f64]) -> Neuron<f64> {
        let w: Vec<f64> = solution.iter().zip(&self.scale).map(|(u, s)| u / s).collect();
        let b = solution[w.len()] - w.iter().zip(&self.centre).map(|(w, c)| w * c).sum::<f64>();
        Neuron { w, b }
    }
}

/// Which length of the weights to make smallest. `near` is a known answer, which sets the scale.
#[derive(Clone, Copy)]
pub enum Objective<'a> {
    Standard,
    Folded { near: &'a Neuron<f64> },
    Geometric { near: &'a Neuron<f64> },
}

pub struct Search<'a> {
    space: &'a Space<'a>,
    working: Vec<usize>,
}

impl<'a> Search<'a> {
    pub fn new(space: &'a Space) -> Search<'a> {
        let data = space.data;
        let stride = data.len().div_ceil(2 * data.features() + 16);
        Search { space, working: (0..data.len()).step_by(stride).collect() }
    }

    pub fn working_set(&self) -> &[usize] {
        &self.working
    }

    /// The shortest weights that give every sample a signed score of at least 1, verified on every sample.
    pub fn separate(&mut self, objective: Objective) -> Option<Neuron<f64>> {
        let data = self.space.data;
        loop {
            let line = self.solve_working_set(objective)?;
            let scores = signed_scores(&line, data).zip(0..);
            let mut short: Vec<(f64, usize)> =
                scores.filter(|&(score, i)| score < 1.0 - 1e-9 && self.working.binary_search(&i).is_err()).collect();
            if short.is_empty() {
                return surely_separates(&line, data).then_some(line);
            }
            let batch = 2 * data.features() + 16;
            if short.len() > batch {
                short.select_nth_unstable_by(batch, |a, b| a.0.total_cmp(&b.0));
            }
            self.working.extend(short.iter().take(batch).map(|&(_, i)| i));
            self.working.sort_unstable();
        }
    }

    fn solve_working_set(&self, objective: Objective) -> Option<Neuron<f64>> {
        let size = self.space.data.features() + 1;
        let unit = |index: usize| -> Vec<f64> { (0..size).map(|other| f64::from(other == index)).collect() };
        let measured = |index: usize| match objective {
            Objective::Standard => unit(index),
            Objective::Folded { near } => {
                let scale = length(near.parameters());
                self.space.in_original_units(&unit(index)).parameters().map(|part| part / scale).collect()
            }
            Objective::Geometric { near } => {
                let scale = length(near.w.iter().copied());
                self.space.in_original_units(&unit(index)).w.iter().map(|part| part / scale).collect()
            }
        };
        let columns: Vec<Vec<f64>> = (0..size).map(measured).collect();
        let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
        let quadratic: Vec<Vec<f64>> = columns.iter().map(|a| columns.iter().map(|b| dot(a, b)).collect()).collect();
        let rows: Vec<Vec<f64>> =
            self.working.iter().map(|&i| self.space.signed(i).iter().map(|value| -value).collect()).collect();
        let solution = solve(
            &CscMatrix::from(&quadratic).to_triu(),
            &vec![0.0; size],
            &CscMatrix::from(&rows),
            &vec![-1.0; rows.len()],
            &[SupportedConeT::NonnegativeConeT(rows.len())],
        )?;
        let holds = rows.iter().all(|row| dot(row, &solution) < 0.0);
        holds.then(|| self.space.in_original_units(&solution))
    }
}

/// Minimises ½ vᵀPv + qᵀv where b − Av lies in the cones. A solver that stalls still returns its best try.
pub fn solve(p: &CscMatrix, q: &[f64], a: &CscMatrix, b: &[f64], cones: &[SupportedConeT<f64>]) -> Option<Vec<f64>> {
    let settings = DefaultSettings {
        verbose: false,
        tol_gap_abs: 1e-12,
        tol_gap_rel: 1e-12,
        tol_feas: 1e-12,
        tol_infeas_rel: 1e-12,
        static_regularization_constant: 1e-12,
        ..DefaultSettings::default()
    };
    let mut solver = DefaultSolver::new(p, q, a, b, cones, settings).ok()?;
    solver.solve();
    let solution = solver.solution;
    (solution.status != SolverStatus::PrimalInfeasible && solution.x.iter().all(|v| v.is_finite()))
        .then_some(solution.x)
}

/// Every signed score is further above 0 than rounding could have moved it, so the exact decimals are separated too.
fn surely_separates(line: &Neuron<f64>, data: &Dataset) -> bool {
    let rounding = (data.features() + 4) as f64 * f64::EPSILON;
    signed_scores(line, data).zip(data.rows()).all(|(score, x)| {
        let mut doubt = rounding * line.b.abs();
        for ((w, &x), &rounded) in line.w.iter().zip(x).zip(&data.rounded) {
            doubt += rounding * (w * x).abs();
            if rounded {
                doubt += w.abs() * uncertainty(x);
            }
        }
        score > doubt
    })
}
