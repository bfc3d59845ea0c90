//! Seeded chance. ChaCha's stream is fixed, so a seed means the same run in every release.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Each use of a seed draws from its own stream, so that turning one on does not change another.
pub enum Purpose {
    Points,
    Holdout,
    StartWeights,
    Practice,
    Order { epoch: u64 },
}

pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64, purpose: Purpose) -> Random {
        let mut source = ChaCha8Rng::seed_from_u64(seed);
        source.set_stream(match purpose {
            Purpose::Points => 0,
            Purpose::Holdout => 1,
            Purpose::StartWeights => 2,
            Purpose::Practice => 3,
            Purpose::Order { epoch } => 16 + epoch,
        });
        Random(source)
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.0.next_u64()) * count as u128) >> 64) as usize
    }

    /// A standard normal value, by the Box–Muller method.
    pub fn normal(&mut self) -> f64 {
        (-2.0 * self.between(1.0, 0.0).ln()).sqrt() * self.between(0.0, std::f64::consts::TAU).cos()
    }

    /// 0, 1, …, `count` − 1 in random order. Small numbers shuffle faster, as more of them fit in the cache.
    pub fn shuffled(&mut self, count: usize) -> Vec<u32> {
        let mut order: Vec<u32> = (0..count as u32).collect();
        for last in (1..count).rev() {
            order.swap(last, self.below(last + 1));
        }
        order
    }
}
