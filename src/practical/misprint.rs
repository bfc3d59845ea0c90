//! The rule's own numbers, printed at the wrong time or in the wrong order.

use super::trace::Trace;
use crate::errors;
use crate::learning::number::Num;

errors! {
    pub enum Misprint {
        ExtraLines { steps: usize } = "check-extra-lines",
        StopsEarly { steps: usize } = "check-stops-early",
        BiasFirst = "check-bias-first",
        LinesMissing = "check-lines-missing",
        BeforeUpdate = "check-before-update",
    }
}

/// Whether every run is right or only misprinted. One run can agree by chance.
pub fn all_follow_the_rule(traces: &[Trace]) -> bool {
    traces.iter().all(|trace| trace.first_difference(None).is_none() || find(trace).is_some())
}

/// The misprint that explains a trace which differs from the rule's.
pub fn find(trace: &Trace) -> Option<Misprint> {
    let right = trace.case.expected(None);
    let steps = right.len();
    let samples = trace.case.data.len();
    let printed = trace.rows.len();
    let is_start_of = |rows: &[Vec<Num>]| trace.agreeing(rows) == printed;
    let is_all_of = |rows: &[Vec<Num>]| is_start_of(rows) && printed == rows.len();
    // Less than an epoch shows too little of the rule to be praised.
    let is_an_epoch_of = |rows: &[Vec<Num>]| is_start_of(rows) && printed >= samples;

    let from_start = [vec![trace.case.start()], right.clone()].concat();
    let mut bias_first = right.clone();
    bias_first.iter_mut().for_each(|row| row.rotate_right(1));
    let changes: Vec<_> = from_start.windows(2).filter(|pair| pair[0] != pair[1]).map(|pair| pair[1].clone()).collect();
    let epoch_ends: Vec<_> = right.iter().skip(samples - 1).step_by(samples).cloned().collect();

    if trace.agreeing(&right) == steps {
        Some(Misprint::ExtraLines { steps })
    } else if is_an_epoch_of(&right) {
        Some(Misprint::StopsEarly { steps })
    } else if is_an_epoch_of(&bias_first) {
        Some(Misprint::BiasFirst)
    } else if is_all_of(&changes) || is_start_of(&epoch_ends) || is_all_of(&right[steps - 1..]) {
        Some(Misprint::LinesMissing)
    } else if is_an_epoch_of(&from_start) {
        Some(Misprint::BeforeUpdate)
    } else {
        None
    }
}
