//! What each kind of plot draws under the points and the line.

use super::canvas::{BLANK, Canvas};
use super::contour::{self, Stroke, Surface};
use super::legend::entry;
use super::plane::Plane;
use super::{Subject, View};
use crate::learning::neuron::sigmoid;
use crate::learning::separability::Diagnosis;
use crate::text::Lang;
use crate::text::line::{Line, Tone};
use crate::text::numbers::{show, significant};
use crate::tr;

const SHADES: [char; 5] = [' ', '.', ':', '~', '='];

pub struct Overlay<'a> {
    pub subject: &'a Subject<'a>,
    pub plane: &'a Plane<'a>,
    pub z: Surface<'a>,
    pub lang: Lang,
}

/// Dots on the side that predicts 1.
pub fn shade_side(canvas: &mut Canvas, z: Surface) {
    let frame = canvas.frame;
    for (column, row) in frame.cells().filter(|(column, _)| column % 4 == 1) {
        if z(frame.middle_of(column, row)) >= 0.0 {
            canvas.put(column, row, ('.', Tone::Faint));
        }
    }
}

impl Overlay<'_> {
    /// How many legend rows `draw` may fill. It is fixed, so that the axes stay still.
    pub fn legend_rows(view: View) -> usize {
        if view == View::Margin { 2 } else { 1 }
    }

    /// Draws, and returns the legend's entries.
    pub fn draw(&self, view: View, canvas: &mut Canvas, line: &[Stroke]) -> Vec<Line> {
        match view {
            View::Probability => self.probability(canvas),
            View::Margin => self.margin(canvas, line),
            View::Conflict => self.conflict(canvas),
            _ => {
                shade_side(canvas, self.z);
                let side = entry(".", Tone::Faint, self.lang.pick("predicted 1", "预测为 1"));
                let more = if view == View::Arrow { self.arrow(canvas, line) } else { self.line_before(canvas) };
                [side].into_iter().chain(more).collect()
            }
        }
    }

    fn line_before(&self, canvas: &mut Canvas) -> Option<Line> {
        let (before, lang) = (self.subject.before.as_ref()?, self.lang);
        Some(match contour::draw(canvas, &self.plane.surface(before.field()), ':', Tone::Plain) {
            true => entry(":", Tone::Plain, lang.pick("line before", "更新前的直线")),
            false if before.has_no_line() => Line::plain(lang.pick("(no line before)", "（之前没有直线）")),
            false => Line::plain(lang.pick("(old line off plot)", "（旧直线在图外）")),
        })
    }

    /// Only where the plot is true to scale does w look perpendicular.
    fn arrow(&self, canvas: &mut Canvas, line: &[Stroke]) -> Option<Line> {
        let frame = canvas.frame;
        let middle = line.get(line.len() / 2).filter(|_| frame.true_to_scale && !self.plane.is_curved())?;
        let [x, y] = frame.middle_of(middle.column, middle.row);
        let here = (self.z)([x, y]);
        let w = [(self.z)([x + 1.0, y]) - here, (self.z)([x, y + 1.0]) - here];
        let reach = frame.up.per_cell * (frame.up.cells as f64 / 3.0).max(2.0) / w[0].hypot(w[1]);
        let (cells, _) = contour::segment(&frame, [x, y], [x + w[0] * reach, y + w[1] * reach]);
        for (index, &(column, row)) in cells.iter().enumerate() {
            canvas.put(column, row, (if index + 1 == cells.len() { 'w' } else { '*' }, Tone::Good));
        }
        Some(entry("**w", Tone::Good, self.lang.pick("where w points", "w 的方向")))
    }

    fn probability(&self, canvas: &mut Canvas) -> Vec<Line> {
        let frame = canvas.frame;
        for (column, row) in frame.cells().filter(|(column, _)| column % 2 == 1) {
            let band = (sigmoid((self.z)(frame.middle_of(column, row))) * 5.0) as usize;
            canvas.put(column, row, if band == 0 { BLANK } else { (SHADES[band.min(4)], Tone::Faint) });
        }
        let bands = (1..5).map(|band| entry(&SHADES[band].to_string(), Tone::Faint, format!("0.{}+", 2 * band)));
        [Line::plain("p")].into_iter().chain(bands).collect()
    }

    fn waiting(&self) -> Vec<Line> {
        vec![Line::plain(self.lang.pick("Working it out...", "正在计算……"))]
    }

    fn margin(&self, canvas: &mut Canvas, line: &[Stroke]) -> Vec<Line> {
        let (experiment, lang) = (self.subject.experiment, self.lang);
        let Some(findings) = experiment.findings_if_ready() else { return self.waiting() };
        let Some((ref widest, margin)) = findings.widest else {
            return vec![Line::plain(lang.pick("No line with a margin was found.", "没有找到留有间隔的直线。"))];
        };
        let distance = self.plane.surface(Box::new(|x| widest.score(x, 1.0)));
        for edge in [-margin, margin] {
            contour::draw(canvas, &|spot| distance(spot) - edge, '.', Tone::Good);
        }
        contour::draw(canvas, &distance, '=', Tone::Good);
        let own = match experiment.margin() {
            Some(own) => tr!(lang, "this line: margin {}", "当前直线：间隔 {}", show(significant(own))),
            None => tr!(lang, "this line: no margin yet", "当前直线：还没有间隔"),
        };
        let best = tr!(lang, "widest line: margin {}", "间隔最宽的直线：{}", show(significant(margin)));
        vec![
            entry(".=.", Tone::Good, best),
            entry(&format!(" {} ", line.first().map_or(' ', |stroke| stroke.glyph)), Tone::Strong, own),
        ]
    }

    /// Joins the conflicting samples of each class. No line can part two shapes that touch.
    fn conflict(&self, canvas: &mut Canvas) -> Vec<Line> {
        let (experiment, lang) = (self.subject.experiment, self.lang);
        let Some(findings) = experiment.findings_if_ready() else { return self.waiting() };
        let witness = match &findings.diagnosis {
            Diagnosis::Inseparable { witness } => witness,
            Diagnosis::Separable(_) => {
                return vec![Line::plain(lang.pick("No conflict: this is separable.", "没有冲突：数据线性可分。"))];
            }
            Diagnosis::Undecided => {
                return vec![Line::plain(lang.pick("Separable or not: undecided.", "是否线性可分：无法判定。"))];
            }
        };
        let (data, frame) = (self.plane.data, canvas.frame);
        let pairs = witness.iter().flat_map(|&a| witness.iter().map(move |&b| (a, b)));
        for (a, b) in pairs.filter(|&(a, b)| a < b && data.labels[a] == data.labels[b] && !self.plane.is_slice()) {
            let tone = [Tone::ClassZero, Tone::ClassOne][usize::from(data.labels[a])];
            let (cells, glyph) = contour::segment(&frame, self.plane.spot(data, a), self.plane.spot(data, b));
            for (column, row) in cells {
                let crosses = canvas.get(column, row).is_some_and(|other| other != BLANK && other.1 != tone);
                canvas.put(column, row, if crosses { ('*', Tone::Strong) } else { (glyph, tone) });
            }
        }
        let numbers: Vec<String> = witness.iter().map(|&i| experiment.problem.sample_number(i).to_string()).collect();
        let conflict = match numbers.join(", ") {
            list if list.len() <= 14 => tr!(lang, "samples {list} conflict", "样本 {list} 互相冲突"),
            _ => tr!(lang, "these {} samples conflict", "这 {} 个样本互相冲突", numbers.len()),
        };
        vec![entry("[ ]", Tone::Strong, conflict)]
    }
}
