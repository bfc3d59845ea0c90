//! The chapter's three observations, read from the learner's own output.

use super::cases::Shows;
use super::model::Model;
use super::trace::Trace;
use crate::learning::neuron::{self, Neuron};
use crate::learning::number::Num;
use crate::learning::slip::Exercise;
use crate::text::Lang;
use crate::text::numbers::{show_float, vector};
use crate::theme::Look;
use crate::{picture, t};

/// How well some weights do on a case's data.
struct Fit {
    wrong: usize,
    mean_loss: f64,
}

fn fit(trace: &Trace, parameters: &[Num]) -> Fit {
    let case = trace.case;
    let mut fit = Fit { wrong: 0, mean_loss: 0.0 };
    for sample in case.data.samples() {
        let neuron = Neuron::from_parameters(parameters);
        let z = Exercise { kind: case.model.kind(), neuron, x: sample.x, y: sample.y, eta: case.eta }.work(None).z;
        fit.wrong += usize::from(neuron::step(z) != sample.y);
        fit.mean_loss += neuron::loss(z.float(), sample.y) / case.data.len() as f64;
    }
    fit
}

/// At the start, and after each epoch.
fn fit_by_epoch(trace: &Trace) -> Vec<Fit> {
    let samples = trace.case.data.len();
    let mut fits = vec![fit(trace, &trace.case.start())];
    fits.extend(trace.rows.iter().skip(samples - 1).step_by(samples).map(|row| fit(trace, row)));
    fits
}

pub fn observations(model: Model, traces: &[Trace], look: Look) -> Vec<String> {
    let lang = look.locale.lang;
    let showing = |what| traces.iter().filter(move |trace| trace.case.shows == what);
    let mut lines: Vec<String> = showing(Shows::Inseparable).map(|trace| xor_fails(trace, lang)).collect();
    lines.extend(showing(Shows::Separable).flat_map(|trace| and_is_learned(trace, lang)));
    let rates: Vec<&Trace> = showing(Shows::LearningRate).collect();
    lines.extend(match model {
        Model::Perceptron => rate_rescales(&rates, lang),
        Model::Logistic => rate_shapes_loss(&rates, look),
    });
    lines
}

fn xor_fails(trace: &Trace, lang: Lang) -> String {
    let fewest = fit_by_epoch(trace).iter().skip(1).map(|fit| fit.wrong).min().unwrap_or(0);
    t!(lang, "check-xor-fails", epochs = trace.case.epochs, fewest)
}

fn and_is_learned(trace: &Trace, lang: Lang) -> [String; 2] {
    let fits = fit_by_epoch(trace);
    let epoch = fits.iter().rposition(|fit| fit.wrong > 0).map_or(0, |epoch| epoch + 1);
    let weights = vector(trace.last_row(), 3);
    let ending = match trace.case.model {
        Model::Perceptron => t!(lang, "check-came-to-rest", weights),
        Model::Logistic => {
            let first = show_float(fits[0].mean_loss);
            let last = show_float(fits[fits.len() - 1].mean_loss);
            t!(lang, "check-loss-fell", first, last, weights)
        }
    };
    [t!(lang, "check-and-learned", epoch), format!("   {ending}")]
}

fn rate_rescales(traces: &[&Trace], lang: Lang) -> Vec<String> {
    let mut lines = vec![t!(lang, "check-rate-rescales")];
    for trace in traces {
        let eta = trace.case.eta.to_string();
        let weights = vector(trace.last_row(), 3);
        let wrong = fit(trace, trace.last_row()).wrong;
        lines.push(format!("   {}", t!(lang, "check-rate-result", eta, weights, wrong)));
    }
    lines.push(format!("   {}", t!(lang, "check-go-on")));
    lines
}

fn loss_curve(trace: &Trace) -> Vec<[f64; 2]> {
    fit_by_epoch(trace).iter().enumerate().map(|(epoch, fit)| [epoch as f64, fit.mean_loss]).collect()
}

fn rate_shapes_loss(traces: &[&Trace], look: Look) -> Vec<String> {
    let lang = look.locale.lang;
    let curves: Vec<_> = traces.iter().map(|trace| (trace.case.eta, loss_curve(trace))).collect();
    let mut lines = vec![t!(lang, "check-rate-shapes-loss")];
    lines.extend(picture::text_lines(&picture::rates_figure(&curves, lang), 64, 16, look.locale, look.glyphs));
    lines
}
