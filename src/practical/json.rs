//! A marking as JSON, for autograders. Field names are the same in every language.

use super::diagnosis::Cause;
use super::marking::{CaseResult, Marking};
use super::path::Pace;
use serde_json::{Value, json};

pub fn json(marking: &Marking) -> Value {
    let mut json = json!({
        "passed": marking.failure.is_none(),
        "model": marking.model.name(),
        "rule": marking.form.rule.name(),
        "bias": marking.form.has_bias,
        "cases": marking.results.iter().map(|result| case(marking, result)).collect::<Value>(),
    });
    if marking.failure.is_none() {
        json["prints"] = marking.style.schedule.name().into();
        json["batch"] = if marking.style.method.pace == Pace::Mean { "full" } else { "sample" }.into();
    }
    if let Some(cause) = &marking.cause {
        json["cause"] = cause.name().into();
    }
    if let Some(form) = marking.other_book {
        json["follows"] = json!({"rule": form.rule.name(), "bias": form.has_bias});
    }
    json
}

fn case(marking: &Marking, result: &CaseResult) -> Value {
    let case = result.case;
    let mut json = json!({"name": format!("{} {} {}", case.file, case.eta, case.epochs), "passed": result.passed});
    let fault = result.fault(marking.form).map(|fault| fault.reason.name());
    let cause = match &marking.cause {
        Some(cause @ (Cause::IgnoresArguments | Cause::IgnoresFile | Cause::OtherBook)) => Some(cause.name()),
        // One run's fault says nothing about another run.
        Some(Cause::Fault(_)) | None => fault,
        Some(cause @ (Cause::UnusedBias | Cause::Slip(_) | Cause::Bug(_) | Cause::Misprint(_))) => {
            fault.or(Some(cause.name()))
        }
    };
    if !result.passed
        && let Some(cause) = cause
    {
        json["cause"] = cause.into();
    }
    json
}
