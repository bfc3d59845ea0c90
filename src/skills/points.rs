//! A few points on a small grid, and the lines that part them.

use super::dice::Dice;
use super::problem::{Form, Miss, Part};
use crate::learning::dataset::Sample;
use crate::learning::neuron::{Neuron, step};
use crate::learning::number::Num;
use crate::msg;
use crate::text::Message;
use crate::text::numbers::{show, vector};

/// Both features run from 0 to this.
const GRID: i32 = 5;
pub const COUNT: usize = 6;

#[derive(Clone, Copy)]
pub struct Point {
    pub x: [i32; 2],
    pub y: u8,
}

impl Point {
    fn dot(self, w: [i32; 2]) -> i32 {
        w[0] * self.x[0] + w[1] * self.x[1]
    }

    pub fn sample(self) -> Sample {
        Sample { x: self.x.map(Num::from).to_vec(), y: self.y }
    }

    pub fn text(self) -> String {
        vector(&self.sample().x, 2)
    }
}

/// Different spots, three with each label. `None` if the dice gave anything else.
pub fn scatter(dice: &mut Dice, label: impl Fn(&mut Dice, [i32; 2]) -> u8) -> Option<Vec<Point>> {
    let mut points: Vec<Point> = Vec::new();
    for _ in 0..COUNT {
        let x = [dice.whole(0..=GRID), dice.whole(0..=GRID)];
        if points.iter().any(|other| other.x == x) {
            return None;
        }
        points.push(Point { x, y: label(dice, x) });
    }
    (points.iter().filter(|point| point.y == 1).count() == COUNT / 2).then_some(points)
}

/// Points that a line in the direction `w` parts with room to spare, and that no level or upright line does.
pub fn parted_by(dice: &mut Dice, w: [i32; 2]) -> Vec<Point> {
    dice.until(|dice| {
        let through = Point { x: [dice.whole(1..=GRID - 1), dice.whole(1..=GRID - 1)], y: 0 };
        let points = scatter(dice, |_, x| step(Point { x, y: 0 }.dot(w) - through.dot(w)))?;
        let (top_of_0, foot_of_1) = gap(&points, w);
        let is_easy = [[1, 0], [-1, 0], [0, 1], [0, -1]].into_iter().any(|w| parts(&points, w));
        (foot_of_1 - top_of_0 >= 2 && !is_easy).then_some(points)
    })
}

/// The highest w·x among the 0s, and the lowest among the 1s.
fn gap(points: &[Point], w: [i32; 2]) -> (i32, i32) {
    let dots = |y: u8| points.iter().filter(move |point| point.y == y).map(move |point| point.dot(w));
    (dots(0).max().unwrap_or(i32::MIN), dots(1).min().unwrap_or(i32::MAX))
}

fn parts(points: &[Point], w: [i32; 2]) -> bool {
    let (top_of_0, foot_of_1) = gap(points, w);
    top_of_0 < foot_of_1
}

fn directions(most: i32) -> impl Iterator<Item = [i32; 2]> {
    (-most..=most).flat_map(move |w1| (-most..=most).map(move |w2| [w1, w2]))
}

/// The smallest weights that part the points, if any do. The search misses nothing: the widest line's w lies along
/// or square to the way from one point to another, so it has whole numbers no larger than the grid.
pub fn simplest_direction(points: &[Point]) -> Option<[i32; 2]> {
    directions(GRID).filter(|&w| parts(points, w)).min_by_key(|w| w[0].abs() + w[1].abs())
}

/// Whether some line with b = 0 parts them. Between any two points' directions lies that of their sum.
pub fn need_no_bias(points: &[Point]) -> bool {
    directions(2 * GRID).any(|w| points.iter().all(|point| step(point.dot(w)) == point.y))
}

/// w1, w2 and b, half way across the gap.
pub fn line_along(points: &[Point], w: [i32; 2]) -> Vec<Num> {
    let (top_of_0, foot_of_1) = gap(points, w);
    vec![w[0].into(), w[1].into(), -Num::from(top_of_0 + foot_of_1) / Num::from(2)]
}

pub fn ask_for_line() -> Part {
    Part { form: Form::Line, ..Part::numbers(msg!("problem-ask-line"), &["w1", "w2", "b"]) }
}

pub fn judge_line(samples: &[Sample], line: &[Num]) -> Option<Miss> {
    let neuron = Neuron::from_parameters(line);
    let z = |sample: &Sample| neuron.score(&sample.x, Num::ONE);
    let wrong: Vec<&Sample> = samples.iter().filter(|sample| step(z(sample)) != sample.y).collect();
    let first = wrong.first()?;
    Some(Miss::saying(if neuron.w.iter().all(|&w| w == Num::ZERO) {
        msg!("advice-no-line")
    } else if wrong.len() == samples.len() {
        msg!("advice-sides-swapped")
    } else {
        msg!("advice-wrong-side", x = vector(&first.x, 2), y = first.y, z = show(z(first)), wrong = wrong.len())
    }))
}

pub fn line_working(points: &[Point], w: [i32; 2]) -> Vec<Message> {
    let (top_of_0, foot_of_1) = gap(points, w);
    let line = line_along(points, w);
    vec![
        msg!("working-direction", w = vector(&line[..2], 2)),
        msg!("working-gap", top = top_of_0.to_string(), foot = foot_of_1.to_string()),
        msg!("working-bias", middle = show(-line[2]), b = show(line[2])),
    ]
}
