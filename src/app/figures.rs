//! What a task changes in the plot of the points.

use crate::learning::number::Num;
use crate::picture::figure::{Entry, Figure, Key, Panel, Pen, Shape};
use crate::t;
use crate::text::Lang;
use std::rc::Rc;

/// Takes out the line, its sides, and any word on which points are wrong.
pub fn keep_only_points(figure: &mut Figure, lang: Lang) {
    let [Panel::Plot(plot)] = &mut figure.panels[..] else { return };
    plot.shapes.retain(|shape| matches!(shape, Shape::Points(_)));
    if let [Shape::Points(points)] = &mut plot.shapes[..] {
        points.show_wrong = false;
        points.on_their_sides = false;
    }
    figure.legend.retain(|entry| entry.key != Key::Wrong);
    figure.description = t!(lang, "figure-only-points");
}

/// Draws the line that the learner guessed, where it has two weights and a bias.
pub fn add_own_line(figure: &mut Figure, line: &[Num], lang: Lang) {
    let ([Panel::Plot(plot)], &[w1, w2, b]) = (&mut figure.panels[..], line) else { return };
    let surface = Rc::new(move |spots: &[[f64; 2]]| {
        spots.iter().map(|[x1, x2]| w1.float() * x1 + w2.float() * x2 + b.float()).collect()
    });
    // One dashed line is enough, so the line before the last update makes way. The points stay on top.
    plot.shapes.retain(|shape| !matches!(shape, Shape::Contour { pen: Pen::Dashed, .. }));
    plot.shapes.insert(plot.shapes.len() - 1, Shape::Contour { surface, pen: Pen::Dashed, if_absent: None });
    let remarks = figure.remarks.get_or_insert_default();
    remarks.retain(|entry| entry.key != Key::Line(Pen::Dashed));
    remarks.insert(0, Entry::new(Key::Line(Pen::Dashed), t!(lang, "figure-own-line")));
}
