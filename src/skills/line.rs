//! `line`: give weights that part some points. No line through the origin will do, so the bias always matters.

use super::dice::Dice;
use super::points::{self, Point};
use super::problem::{Generator, Miss, NoAnswer, Part, Problem};
use crate::learning::dataset::Sample;
use crate::learning::number::Num;
use crate::msg;
use crate::text::Message;

/// By where the 1s lie.
pub const CASES: &[Generator] = &[
    ("above", |dice| problem(dice, &[[1, 1], [1, 2], [2, 1]])),
    ("below", |dice| problem(dice, &[[-1, -1], [-1, -2], [-2, -1]])),
    ("beside", |dice| problem(dice, &[[1, -1], [-1, 1], [2, -1], [-1, 2]])),
];

struct Line {
    points: Vec<Point>,
    /// The direction that they were made from.
    w: [i32; 2],
}

fn problem(dice: &mut Dice, directions: &[[i32; 2]]) -> Box<dyn Problem> {
    let w = dice.pick(directions);
    let points = dice.until(|dice| Some(points::parted_by(dice, w)).filter(|points| !points::need_no_bias(points)));
    Box::new(Line { points, w })
}

impl Line {
    fn samples(&self) -> Vec<Sample> {
        self.points.iter().map(|point| point.sample()).collect()
    }
}

impl Problem for Line {
    fn statement(&self) -> Vec<Message> {
        let class = |y: u8| {
            let points: Vec<String> = self.points.iter().filter(|point| point.y == y).map(|p| p.text()).collect();
            msg!("problem-class", y, points = points.join(" "))
        };
        vec![class(1), class(0)]
    }

    fn plot(&self) -> Option<Vec<Sample>> {
        Some(self.samples())
    }

    fn part(&self, earlier: &[Vec<Num>]) -> Option<Part> {
        earlier.is_empty().then(points::ask_for_line)
    }

    fn judge(&self, _earlier: &[Vec<Num>], given: &[Num]) -> Result<Option<Miss>, NoAnswer> {
        Ok(points::judge_line(&self.samples(), given))
    }

    fn key(&self) -> Vec<Vec<Num>> {
        vec![points::line_along(&self.points, self.w)]
    }

    fn hint(&self) -> Message {
        msg!("hint-line")
    }

    fn working(&self, _part: usize) -> Vec<Message> {
        points::line_working(&self.points, self.w)
    }
}
