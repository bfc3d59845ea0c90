//! Marks a learner's own perceptron or logistic regression, in any language. `docs/practical.md` has the protocol.

mod cases;
pub mod model;
mod observe;
pub mod program;
mod trace;

use crate::learning::setup::Kind;
use crate::learning::slip::Slip;
use crate::text::numbers::{show, vector};
use crate::text::{Lang, Words};
use crate::tr;
use crate::view::{Easel, slips};
use cases::Case;
use program::Program;
use trace::Trace;

pub fn starter(lang: Lang) -> &'static str {
    lang.pick(include_str!("../../assets/starter.py"), include_str!("../../assets/starter.zh.py"))
}

pub struct Marking {
    pub passed: bool,
    pub slip: Option<Slip>,
    pub lines: Vec<String>,
}

pub fn mark(kind: Kind, program: &Program, easel: Easel) -> Result<Marking, Words> {
    let (cases, lang) = (cases::for_marking(kind), easel.locale.lang);
    let (mut lines, mut traces) = (Vec::new(), Vec::new());
    let mut run = |case: &Case| {
        let trace = program.run(case).and_then(|output| Trace::read(&output, case));
        trace.map_err(|failure| {
            lines.push(tr!(lang, "FAIL {}", "未通过 {}", case.title(lang)));
            lines.extend(
                [failure.words.get(lang).to_owned()]
                    .into_iter()
                    .chain(failure.quoted.iter().map(|line| format!("  | {line}"))),
            );
        })
    };
    // Every case runs even after one has differed: only together do they tell one slip from another.
    traces.extend(cases.iter().map_while(|case| run(case).ok()));
    let agrees = |slip| cases.iter().zip(&traces).all(|(case, trace)| trace.first_difference(case, slip).is_none());
    let mut differences =
        cases.iter().zip(&traces).filter_map(|(case, trace)| Some((case, trace, trace.first_difference(case, None)?)));
    if let Some((case, trace, step)) = differences.next() {
        let slip = Slip::only_one(kind, |slip| agrees(Some(slip)));
        return Ok(Marking { passed: false, slip, lines: explain(case, trace, step, slip, lang) });
    }
    let sweep = cases::rate_sweep(kind);
    let swept: Vec<Trace> =
        sweep.iter().take_while(|_| traces.len() == cases.len()).map_while(|case| run(case).ok()).collect();
    if swept.len() < sweep.len() {
        return Ok(Marking { passed: false, slip: None, lines });
    }
    lines.extend(cases.iter().map(|case| tr!(lang, "ok   {}", "通过 {}", case.title(lang))));
    lines.push(tr!(
        lang,
        "Passed: every step agrees with the rule. Three things to see in your own output:",
        "全部通过：每一步都与规则一致。从你自己程序的输出里，可以看到三件事："
    ));
    lines.extend(observe::observations(&cases, &traces, &sweep, &swept, easel));
    Ok(Marking { passed: true, slip: None, lines })
}

/// The first step that differs, worked by the rule, beside what the program printed.
fn explain(case: &Case, trace: &Trace, step: usize, slip: Option<Slip>, lang: Lang) -> Vec<String> {
    let mut lines = vec![tr!(lang, "FAIL {}", "未通过 {}", case.title(lang))];
    if let Some(misprint) = trace.misprint(case).filter(|_| slip.is_none()) {
        lines.push(tr!(
            lang,
            "Your numbers follow the rule, but {}.",
            "你算出的数符合规则，但是{}。",
            misprint.get(lang)
        ));
        return lines;
    }
    let (exercises, count, number) = (case.exercises(None), trace.rows.len(), step + 1);
    if let Some(exercise) = exercises.get(step) {
        let (epoch, x, y) = (step / case.data.len() + 1, vector(&exercise.x, 3), exercise.y);
        let spelt = |numbers: &[crate::learning::number::Num]| {
            numbers.iter().map(|&n| format!("{:>9}", show(n))).collect::<String>()
        };
        let expected: Vec<_> = exercise.work(None).after.parameters().collect();
        lines.push(tr!(
            lang,
            "Step {number} (epoch {epoch}) is the first that differs. The sample is x = {x}, y = {y}.",
            "第 {number} 步（第 {epoch} 个 epoch）开始不一致。这一步的样本是 x = {x}，y = {y}。"
        ));
        lines.extend(slips::worked(exercise).iter().map(|line| format!("  {line}")));
        lines.push(tr!(lang, "expected {}", "应当输出 {}", spelt(&expected)));
        lines.push(tr!(
            lang,
            "printed  {}",
            "实际输出 {}",
            trace.rows.get(step).map_or(lang.pick("nothing", "（没有）").to_owned(), |row| spelt(row))
        ));
        if let Some(slip) = slip {
            let [rule, yours] = slips::parting(exercise, slip);
            lines.push(tr!(
                lang,
                "Your whole output is what this slip would give: {}.",
                "你的全部输出，正好符合这种失误：{}。",
                slips::name(slip, lang)
            ));
            lines.extend([
                tr!(lang, "  rule   {rule}", "  规则  {rule}"),
                tr!(lang, "  yours  {yours}", "  你的  {yours}"),
            ]);
        }
    }
    if count != exercises.len() && slip.is_none() {
        lines.push(tr!(
            lang,
            "Your program printed {count} lines of numbers, and there are {} steps. Print one line after every sample, changed or not.",
            "你的程序输出了 {count} 行数字，而一共有 {} 步。每处理一个样本就输出一行，不管权重有没有变。",
            exercises.len()
        ));
    }
    lines
}
