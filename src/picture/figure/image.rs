//! A sample or its weights, seen as pixels.

use crate::theme::picture::{Fill, GREYS, WEIGHTS};

/// A square of pixels, row by row from the top.
#[derive(Clone)]
pub struct Image {
    pub title: String,
    /// Stands between this image and the one before, when all are shown.
    pub sign: &'static str,
    pub side: usize,
    /// Ink from 0 to 1, or weights from -1 to 1. With none, the image only keeps its room.
    pub pixels: Vec<f64>,
    pub is_weights: bool,
    pub pen: Option<usize>,
    /// Left out where there is no room for all.
    pub optional: bool,
}

impl Image {
    /// Only 0 itself is blank.
    pub fn fill(&self, value: f64) -> Fill {
        let strength = |bands: usize| ((value.abs() * bands as f64).ceil() as usize).min(bands);
        if !self.is_weights {
            Fill::Grey(strength(GREYS - 1))
        } else if value < 0.0 {
            Fill::Weight(WEIGHTS / 2 - strength(WEIGHTS / 2))
        } else {
            Fill::Weight(WEIGHTS / 2 + strength(WEIGHTS / 2))
        }
    }
}
