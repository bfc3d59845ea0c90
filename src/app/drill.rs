//! Questions that the tutor makes up itself: predicting the next step of any run, and like problems after a miss.

use super::App;
use super::bench::Bench;
use crate::course::question::{Quantity, Question, Verdict};
use crate::data::experiment::Experiment;
use crate::learning::neuron::step;
use crate::learning::number::Num;
use crate::learning::setup::Kind;
use crate::learning::slip::Slip;
use crate::progress::record::What;
use crate::text::Words;
use crate::text::numbers::{show, vector};
use crate::view::arithmetic::Shown;
use crate::view::{Detail, View, arithmetic, output_symbol};
use crate::words;

/// With more features than this, only the first weights are asked for.
const MOST_WEIGHTS_ASKED: usize = 3;

#[derive(Clone)]
pub struct Drill {
    /// A like problem has a run of its own.
    pub bench: Option<Box<Bench>>,
    pub asks: Vec<Ask>,
    /// One for each ask that has been answered.
    pub verdicts: Vec<Verdict>,
}

#[derive(Clone)]
pub struct Ask {
    pub prompt: Words,
    pub question: Question,
}

impl Drill {
    pub fn open_ask(&self) -> Option<&Ask> {
        self.asks.get(self.verdicts.len())
    }
}

impl Ask {
    fn about_step(question: Question) -> Ask {
        let names = question.about.iter().flat_map(|(exercise, quantities)| {
            quantities.iter().map(|quantity| match quantity {
                Quantity::Score => "z".to_owned(),
                Quantity::Output => output_symbol(exercise.kind).to_owned(),
                Quantity::Error => format!("y-{}", output_symbol(exercise.kind)),
                Quantity::Weight(index) => format!("w{}", index + 1),
                Quantity::Bias => "b".to_owned(),
            })
        });
        let names = names.collect::<Vec<_>>().join(", ");
        let prompt = match names.starts_with(['w', 'b']) {
            true => words!("Type `{names}` after this step.", "这一步之后，`{names}` 是多少？"),
            false => words!("Type `{names}` for this sample.", "对这个样本，`{names}` 是多少？"),
        };
        Ask { prompt, question }
    }
}

fn predictions(experiment: &Experiment) -> Option<Vec<Ask>> {
    if let Some(exercise) = experiment.exercise() {
        let weights =
            (0..exercise.x.len().min(MOST_WEIGHTS_ASKED)).map(Quantity::Weight).chain([Quantity::Bias]).collect();
        let rounds = [vec![Quantity::Score], vec![Quantity::Output], weights].into_iter();
        let rounds = rounds.take(if experiment.looks.is_some() { 2 } else { 3 });
        return Some(rounds.map(|asked| Ask::about_step(Question::about_step(exercise.clone(), asked))).collect());
    }
    let next = experiment.next_step()?;
    let (prompt, wanted) = match next.seen {
        Some(seen) => (
            words!(
                "Type `ŷ` for this sample: 1 if `p ≥ 0.5`, else 0.",
                "对这个样本，`ŷ` 是多少？（`p ≥ 0.5` 时为 1，否则为 0）"
            ),
            step(seen.z).into(),
        ),
        None => {
            (words!("Type `b` after this step.", "这一步之后，`b` 是多少？"), next.after.output_parameters().pop()?)
        }
    };
    Some(vec![Ask { prompt, question: Question { wanted: vec![wanted], tolerance: None, about: None } }])
}

impl App {
    pub(super) fn start_prediction(&mut self) {
        let Some(bench) = self.bench_mut() else { return };
        // The run cannot go on, and an ordinary step will say why.
        let Some(asks) = predictions(&bench.experiment) else { return bench.act(crate::course::action::Action::Step) };
        (bench.shown, bench.scroll) = (Shown::Sample, 0);
        self.overlay.drill = Some(Drill { bench: None, asks, verdicts: Vec::new() });
        self.reading = true;
    }

    /// The question to practise, and the slip that it drew: the latest miss, or else the latest answer.
    pub(super) fn practisable(&self) -> Option<(&Question, Option<Slip>)> {
        let latest = match &self.overlay.drill {
            Some(drill) if drill.open_ask().is_some() => return None,
            Some(drill) => {
                let mut answered = drill.asks.iter().zip(&drill.verdicts);
                let (ask, verdict) = answered.clone().rfind(|(_, verdict)| !verdict.right).or(answered.next_back())?;
                (&ask.question, verdict.slip)
            }
            None => self
                .visit()
                .filter(|visit| visit.result.is_some())
                .and_then(|v| Some((v.question.as_ref()?, v.slip())))?,
        };
        latest.0.about.is_some().then_some(latest)
    }

    pub(super) fn start_practice(&mut self) {
        self.practised += 1;
        let seed = self.practised + 1000 * self.record.events.len() as u64;
        let Some((experiment, question)) = self.practisable().and_then(|(question, slip)| question.like(slip, seed))
        else {
            return;
        };
        let Some((exercise, _)) = &question.about else { return };
        let given = |values: &[Num]| vector(values, 2);
        let (w, b, eta) = (given(&exercise.neuron.w), show(exercise.neuron.b), show(exercise.eta));
        let (x, y, smooth) = (given(&exercise.x), exercise.y, exercise.kind != Kind::Perceptron);
        let looking = self.bench().is_some_and(|bench| bench.experiment.looks.is_some());
        let hidden = self.bench().map(|bench| bench.hidden.clone()).unwrap_or_default();
        let eta = if looking || hidden.contains(&Detail::Eta) { String::new() } else { format!("`η = {eta}`, ") };
        let numbers = format!("`w = {w}`, `b = {b}`, {eta}`x = {x}`, `y = {y}`");
        let mut ask = Ask::about_step(question);
        let Words { en, zh } = ask.prompt;
        ask.prompt = match smooth {
            true => words!("{numbers}. {en} Two decimals will do.", "{numbers}。{zh}保留两位小数即可。"),
            false => words!("{numbers}. {en}", "{numbers}。{zh}"),
        };
        let mut bench = Bench::new(experiment, vec![View::Plot]);
        (bench.experiment.looks, bench.shown, bench.hidden) = (looking.then_some(0), Shown::Sample, hidden);
        self.overlay.drill = Some(Drill { bench: Some(bench.into()), asks: vec![ask], verdicts: Vec::new() });
        self.reading = true;
    }

    pub(super) fn answer_drill(&mut self, verdict: Verdict) {
        let Some(drill) = &mut self.overlay.drill else { return };
        let slip = verdict.slip;
        drill.verdicts.push(verdict);
        let (answered, finished) = (drill.verdicts.len(), drill.open_ask().is_none());
        match self.bench_mut() {
            Some(bench) if finished => bench.go_to(bench.experiment.steps() + 1),
            Some(bench) if answered == 2 => bench.shown = Shown::Verdict,
            _ => {}
        }
        if slip.is_some() {
            self.note(What::Slip, slip);
        }
    }

    pub(super) fn hint_in_drill(&mut self) {
        let Some(experiment) = self.bench().map(|bench| &bench.experiment) else { return };
        let rule = |lang| arithmetic::in_letters(experiment.run.setup(), experiment.looks.is_none(), lang);
        self.tell(Words::each(|lang| rule(lang).iter().map(|line| line.text()).collect::<Vec<_>>().join("    ")));
    }

    pub(super) fn close_drill(&mut self) {
        if self.overlay.drill.take().is_some_and(|drill| drill.bench.is_none())
            && let Some(bench) = self.bench_mut()
        {
            bench.shown = Shown::Update;
        }
    }
}
