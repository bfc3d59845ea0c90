//! `separable`: give a line, or name four samples that no line can part.

use super::dice::Dice;
use super::points::{self, COUNT, Point, simplest_direction};
use super::problem::{Generator, Miss, NoAnswer, Part, Problem, Table, place_among, yes_or_no};
use crate::learning::dataset::Sample;
use crate::learning::number::Num;
use crate::msg;
use crate::text::Message;

pub const CASES: &[Generator] = &[
    ("line", with_line),
    // The way between two 1s crosses the way between two 0s.
    ("crossing", |dice| with_conflict(dice, &[2])),
    // One sample lies inside a triangle of the other class.
    ("inside", |dice| with_conflict(dice, &[1, 3])),
];

/// Of the 15 sets of four, so that luck seldom names one. A sample inside a triangle always brings three.
const MOST_CONFLICTS: usize = 3;

struct Separable {
    points: Vec<Point>,
    truth: Truth,
}

enum Truth {
    Direction([i32; 2]),
    /// Places among the points.
    Conflict(Vec<usize>),
}

fn with_line(dice: &mut Dice) -> Box<dyn Problem> {
    let w = dice.pick(&[[1, 1], [-1, -1], [1, -1], [-1, 1], [1, 2], [2, 1]]);
    Box::new(Separable { points: points::parted_by(dice, w), truth: Truth::Direction(w) })
}

/// `ones` is how many of the four may have label 1.
fn with_conflict(dice: &mut Dice, ones: &[usize]) -> Box<dyn Problem> {
    Box::new(dice.until(|dice| {
        let points = points::scatter(dice, |dice, _| dice.pick(&[0, 1]))?;
        let conflicts: Vec<Vec<usize>> = sets_of(4).filter(|four| conflict(&points, four)).collect();
        // Three samples in a row can conflict too, but that is neither a crossing nor a triangle.
        if conflicts.len() > MOST_CONFLICTS || sets_of(3).any(|three| conflict(&points, &three)) {
            return None;
        }
        let suits = |four: &Vec<usize>| ones.contains(&four.iter().filter(|&&place| points[place].y == 1).count());
        let four = conflicts.into_iter().find(suits)?;
        Some(Separable { points, truth: Truth::Conflict(four) })
    }))
}

/// Every way to pick `size` of the points.
fn sets_of(size: u32) -> impl Iterator<Item = Vec<usize>> {
    let masks = (0..1_u32 << COUNT).filter(move |mask| mask.count_ones() == size);
    masks.map(|mask| (0..COUNT).filter(|place| mask >> place & 1 == 1).collect())
}

fn conflict(points: &[Point], places: &[usize]) -> bool {
    simplest_direction(&places.iter().map(|&place| points[place]).collect::<Vec<_>>()).is_none()
}

impl Separable {
    fn has_line(&self) -> bool {
        matches!(self.truth, Truth::Direction(_))
    }

    fn samples(&self) -> Vec<Sample> {
        self.points.iter().map(|point| point.sample()).collect()
    }

    fn judge_conflict(&self, given: &[Num]) -> Result<Option<Miss>, NoAnswer> {
        let mut places: Vec<usize> = given.iter().filter_map(|&number| place_among(number, COUNT)).collect();
        places.sort();
        places.dedup();
        if places.len() < given.len() {
            return Err(NoAnswer::NotSamples { samples: COUNT });
        }
        Ok(if conflict(&self.points, &places) { None } else { Some(Miss::saying(msg!("advice-no-conflict"))) })
    }

    fn explain_conflict(&self, four: &[usize]) -> Message {
        let class = |y: u8| four.iter().filter(|&&place| self.points[place].y == y).copied().collect::<Vec<_>>();
        let mut classes = [class(0), class(1)];
        classes.sort_by_key(Vec::len);
        let numbers = |places: &[usize]| places.iter().map(|p| (p + 1).to_string()).collect::<Vec<_>>().join(", ");
        let [few, many] = &classes;
        if few.len() == 1 {
            msg!("working-inside", one = numbers(few), others = numbers(many))
        } else {
            msg!("working-crossing", pair = numbers(few), others = numbers(many))
        }
    }
}

impl Problem for Separable {
    fn statement(&self) -> Vec<Message> {
        Vec::new()
    }

    fn table(&self) -> Option<Table> {
        let row = |name: &str, value: fn(&Point) -> i32| {
            [name.to_owned()].into_iter().chain(self.points.iter().map(|point| value(point).to_string())).collect()
        };
        let heading = [String::new()].into_iter().chain((1..=COUNT).map(|number| format!("{number})"))).collect();
        let rows = vec![row("x1", |point| point.x[0]), row("x2", |point| point.x[1]), row("y", |point| point.y.into())];
        Some(Table { heading, rows })
    }

    fn plot(&self) -> Option<Vec<Sample>> {
        Some(self.samples())
    }

    fn part(&self, earlier: &[Vec<Num>]) -> Option<Part> {
        match earlier {
            [] => Some(Part::numbers(msg!("problem-ask-separable"), &[""])),
            [said] if said[0] == Num::ONE => Some(points::ask_for_line()),
            [_] => Some(Part::numbers(msg!("problem-ask-conflict"), &[""; 4])),
            _ => None,
        }
    }

    fn judge(&self, earlier: &[Vec<Num>], given: &[Num]) -> Result<Option<Miss>, NoAnswer> {
        match earlier.first() {
            None if yes_or_no(given[0])? == self.has_line() => Ok(None),
            None if self.has_line() => Ok(Some(Miss::saying(msg!("advice-try-slanted")))),
            None => Ok(Some(Miss::saying(msg!("advice-try-joining")))),
            Some(said) if said[0] == Num::ONE => Ok(points::judge_line(&self.samples(), given)),
            Some(_) => self.judge_conflict(given),
        }
    }

    fn key(&self) -> Vec<Vec<Num>> {
        let proof = match &self.truth {
            Truth::Direction(w) => points::line_along(&self.points, *w),
            Truth::Conflict(four) => four.iter().map(|place| Num::from(place + 1)).collect(),
        };
        vec![vec![self.has_line().into()], proof]
    }

    fn hint(&self) -> Message {
        msg!("hint-separable")
    }

    fn working(&self, part: usize) -> Vec<Message> {
        match (&self.truth, part) {
            (Truth::Direction(_), 0) => vec![msg!("working-separable")],
            (Truth::Direction(w), _) => points::line_working(&self.points, *w),
            (Truth::Conflict(_), 0) => vec![msg!("working-inseparable")],
            (Truth::Conflict(four), _) => vec![self.explain_conflict(four)],
        }
    }
}
