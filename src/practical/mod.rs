//! Marks a learner's own perceptron or logistic regression, in any language. `docs/practical.md` has the protocol.

mod cases;
mod explain;
mod fault;
pub mod interrupt;
mod misprint;
pub mod model;
mod observe;
mod output;
mod program;
mod trace;

use crate::learning::slip::Slip;
use crate::t;
use crate::text::{Lang, Message};
use crate::theme::Look;
use cases::Case;
use interrupt::Interrupt;
use model::Model;
use program::Program;
use std::ffi::OsString;
use std::io;
use trace::Trace;

pub fn starter(lang: Lang) -> &'static str {
    match lang {
        Lang::En => include_str!("../../assets/starter.py"),
        Lang::Zh => include_str!("../../assets/starter.zh.py"),
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Passed,
    /// Failed, and this one slip explains all of the output.
    Slipped(Slip),
    Failed,
}

pub struct Marking {
    pub verdict: Verdict,
    pub lines: Vec<String>,
}

/// Runs `command` on every case. An error means that there is no verdict.
pub fn mark(model: Model, command: &[OsString], interrupt: &Interrupt, look: Look) -> io::Result<Marking> {
    let lang = look.locale.lang;
    let program = Program::new(command, interrupt)?;
    let cases = cases::all(model);
    let mut runs = Vec::new();
    let mut broken_run = None;
    // Every case runs even after one has differed: only together do they tell one slip from another.
    for case in &cases {
        match program.run(case)?.and_then(|printed| output::rows(&printed, case.data.features() + 1)) {
            Ok(rows) => runs.push((case, rows)),
            Err(fault) => {
                broken_run = Some((case, fault));
                break;
            }
        }
    }
    let traces = Trace::of_each(runs);
    let difference = traces.iter().find_map(|trace| Some((trace, trace.first_difference(None)?)));
    let is_only_misprinted = misprint::all_follow_the_rule(&traces);

    // Numbers that are wrong matter most, then a run that broke, and last how the right numbers were printed.
    if let Some((trace, step)) = difference
        && !is_only_misprinted
    {
        let explains = |slip| traces.iter().all(|trace| trace.first_difference(Some(slip)).is_none());
        let slip = Slip::only_one(model.kind(), explains);
        let verdict = slip.map_or(Verdict::Failed, Verdict::Slipped);
        return Ok(failure(verdict, trace.case, explain::difference(trace, step, slip, lang), lang));
    }
    if let Some((case, fault)) = broken_run {
        return Ok(failure(Verdict::Failed, case, explain::fault(fault, lang), lang));
    }
    if let Some((trace, _)) = difference {
        let advice = misprint::find(trace).map(|misprint| Message::from(misprint).text(lang));
        return Ok(failure(Verdict::Failed, trace.case, advice, lang));
    }
    let mut lines: Vec<String> = cases.iter().map(|case| t!(lang, "check-ok", case = case.title())).collect();
    lines.extend([t!(lang, "check-passed"), String::new()]);
    lines.extend(observe::observations(model, &traces, look));
    Ok(Marking { verdict: Verdict::Passed, lines })
}

fn failure(verdict: Verdict, case: &Case, reasons: impl IntoIterator<Item = String>, lang: Lang) -> Marking {
    let mut lines = vec![t!(lang, "check-fail", case = case.title())];
    lines.extend(reasons);
    Marking { verdict, lines }
}
