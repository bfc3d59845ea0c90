//! The keys that solve a page, and those of the wrong answers that it must be able to explain.

use crate::app::visit::Visit;
use crate::course::action::{Action, Key, Script};
use crate::course::lesson::{Solution, Task};
use crate::learning::number::Num;
use crate::learning::slip::Slip;
use crate::refuse;
use crate::text::Words;
use crate::text::numbers::show;

fn typing(text: &str) -> Vec<Key> {
    text.chars().map(Key::Char).chain([Key::Enter]).collect()
}

fn typing_numbers(numbers: &[Num]) -> Vec<Key> {
    typing(&numbers.iter().map(|&number| show(number)).collect::<Vec<_>>().join(","))
}

/// From the page as it opens.
pub fn solution_keys(visit: &Visit) -> Result<Vec<Key>, Words> {
    Ok(match (&visit.page().task, &visit.question, visit.right_option) {
        (_, Some(question), _) => typing_numbers(&question.wanted),
        (_, _, Some(option)) => typing(&(option + 1).to_string()),
        (Task::Reach { solution: Solution::Steps(script) | Solution::Points(script), .. }, ..) => {
            script.actions().map(Action::key).collect()
        }
        (Task::Reach { solution: Solution::Weights(weights), .. }, ..) => adjusting(visit, weights)?,
        _ => Vec::new(),
    })
}

/// Arrow keys only, which proves that a learner can get there with them.
fn adjusting(visit: &Visit, weights: &[Num]) -> Result<Vec<Key>, Words> {
    let (start, nudge) = (visit.bench.opening.run.now().model.parameters(), visit.bench.weight_nudge());
    if weights.len() != start.len() {
        refuse!(
            "the solution needs {} numbers: the weights, then the bias",
            "solution 需要 {} 个数：先是权重，再是偏置",
            start.len()
        );
    }
    let mut keys = Vec::new();
    for (&wanted, start) in weights.iter().zip(start) {
        let presses = ((wanted - Num::from_float(start.float())) / nudge).units_at(0);
        let Some(presses) = presses.filter(|presses| presses.unsigned_abs() <= Script::MOST_REPEATS as u128) else {
            refuse!(
                "arrows that move by {nudge} cannot reach {wanted}; set nudge",
                "方向键每次调 {nudge}，调不到 {wanted}；请设置 nudge"
            );
        };
        keys.extend(vec![if presses < 0 { Key::Left } else { Key::Right }; presses.unsigned_abs() as usize]);
        keys.push(Key::Down);
    }
    Ok(keys)
}

/// Every option, or a far-off number and what each slip gives.
pub fn wrong_answers(visit: &Visit) -> Vec<Vec<Key>> {
    let Some(question) = &visit.question else {
        return (1..=visit.prose.options.len()).map(|option| typing(&option.to_string())).collect();
    };
    let far_off = question.wanted.iter().map(|&value| value + Num::from(100)).collect();
    let slips = Slip::possible_in(visit.bench.opening.kind()).filter_map(|slip| question.answer_with(slip));
    slips.chain([far_off]).map(|numbers: Vec<Num>| typing_numbers(&numbers)).collect()
}
