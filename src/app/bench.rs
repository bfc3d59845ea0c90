//! A run as the learner handles it: stepping, long jobs, adjusting by hand, and which picture is up.

use crate::course::action::Action;
use crate::data::experiment::Experiment;
use crate::data::problem::Problem;
use crate::learning::number::Num;
use crate::learning::run::Run;
use crate::learning::setup::Setup;
use crate::learning::trainer::Step;
use crate::text::{Words, quoted, typed};
use crate::view::arithmetic::Shown;
use crate::view::plane::{plotted, telling_axes};
use crate::view::{Bins, Detail, Subject, View, status};
use crate::{refuse, words};
use std::sync::Arc;
use std::time::Duration;

/// About this many multiplications are done between looks at the keyboard: a few milliseconds' worth.
const SLICE: u64 = 2_000_000;
/// However cheap its sums, a step in shuffled order waits for memory.
const MOST_STEPS_IN_A_SLICE: u64 = 20_000;
const PLAY_PACE: Duration = Duration::from_millis(300);
const SOLVER_PACE: Duration = Duration::from_millis(100);

fn steps_in_a_slice(step_cost: u64) -> u64 {
    (SLICE / step_cost).clamp(1, MOST_STEPS_IN_A_SLICE)
}

#[derive(Clone)]
pub struct Bench {
    pub experiment: Experiment,
    /// As it was opened.
    pub opening: Experiment,
    pub views: Vec<View>,
    pub view: usize,
    pub axes: [usize; 2],
    /// Which weight, or η, the arrows adjust.
    pub knob: usize,
    pub nudge: Option<Num>,
    /// A mistake is shown first, and its update on the next key.
    pub slow: bool,
    pub hidden: Vec<Detail>,
    /// Anything but `Update` means that the next step is on the screen, this far.
    pub shown: Shown,
    /// How many rows back the table is scrolled.
    pub scroll: u64,
    pub compare: Vec<Num>,
    pub oddity: Option<Words>,
    /// The points before each edit, and the one that was in hand.
    pub earlier_points: Vec<(Problem, usize)>,
    pub job: Option<Job>,
    rivals: Vec<Run>,
    solving: bool,
    bins: Bins,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Job {
    /// Run until there have been more mistakes than this.
    Mistake(u64),
    Until(u64),
    Play,
}

impl Bench {
    pub fn new(experiment: Experiment, views: Vec<View>) -> Bench {
        Bench {
            axes: telling_axes(&experiment.problem),
            opening: experiment.clone(),
            experiment,
            views,
            view: 0,
            knob: 0,
            nudge: None,
            slow: false,
            hidden: Vec::new(),
            shown: Shown::Update,
            scroll: 0,
            compare: Vec::new(),
            oddity: None,
            earlier_points: Vec::new(),
            job: None,
            rivals: Vec::new(),
            solving: false,
            bins: Bins::default(),
        }
    }

    pub fn current_view(&self) -> Option<View> {
        self.views.get(self.view).copied()
    }

    /// How many features the plot can choose its axes from.
    pub fn plotted_names(&self) -> &[String] {
        let problem = &self.experiment.problem;
        &plotted(&problem.training, problem.features.is_curved()).names
    }

    /// The step that the screen is about: the next if it is half shown, or else the last, unless the weights have
    /// been changed by hand since.
    pub fn step_on_show(&self) -> Option<Arc<Step>> {
        let experiment = &self.experiment;
        if self.shown != Shown::Update {
            return experiment.next_step().map(Arc::new);
        }
        experiment.last_step().filter(|_| experiment.looks.is_some() || !experiment.run.was_just_changed())
    }

    /// `point` is the one being edited, if any.
    pub fn subject(&self, point: Option<usize>) -> Subject<'_> {
        let (experiment, pending) = (&self.experiment, self.shown != Shown::Update);
        let step = self.step_on_show();
        let seen = step.as_ref().and_then(|step| step.seen.clone());
        // The step before a page opened was not the learner's, so its old line would only puzzle.
        let theirs = !pending && experiment.steps() != self.opening.steps();
        let moved = step.filter(|step| theirs && step.before.parameters() != step.after.parameters());
        Subject {
            experiment,
            axes: self.axes,
            first: Some(&self.opening.problem.training),
            sample: point
                .or(seen.as_ref().map(|seen| seen.sample))
                .filter(|&sample| sample < experiment.run.data().len()),
            seen: seen.filter(|_| self.shown != Shown::Sample),
            before: moved.map(|step| step.before.clone()),
            mark_wrong: self.shown != Shown::Sample,
            rivals: &self.rivals,
            bins: &self.bins,
        }
    }

    pub fn is_over(&self) -> bool {
        self.experiment.run.data().is_empty() || (self.experiment.looks.is_none() && self.experiment.run.is_over())
    }

    pub fn act(&mut self, action: Action) {
        let (steps, run) = (self.experiment.steps(), &self.experiment.run);
        let (knobs, per_epoch) = (status::knobs(&self.experiment, &self.hidden).len(), run.trainer.steps_per_epoch());
        match action {
            Action::Step => self.step(),
            Action::Back if self.shown == Shown::Verdict => self.go_to(steps),
            Action::Back => self.go_to(steps.saturating_sub(1)),
            Action::Mistake => self.job = Some(Job::Mistake(run.now().mistakes)),
            Action::Epoch => self.job = Some(Job::Until((steps + 1).next_multiple_of(per_epoch))),
            Action::Finish => self.job = Some(Job::Until(u64::MAX)),
            Action::Play => self.job = Some(Job::Play),
            Action::Up => self.knob = (self.knob + knobs - 1) % knobs,
            Action::Down => self.knob = (self.knob + 1) % knobs,
            Action::Left | Action::Right => self.set_knob(self.nudged(action == Action::Right)),
            Action::View => self.view = (self.view + 1) % self.views.len().max(1),
            Action::Older => self.scroll = (self.scroll + 1).min(run.steps()),
            Action::Newer => self.scroll = self.scroll.saturating_sub(1),
            _ => {}
        }
    }

    pub fn go_to(&mut self, steps: u64) {
        self.experiment.seek(steps);
        (self.shown, self.scroll) = (Shown::Update, 0);
    }

    fn step(&mut self) {
        let errs = || self.experiment.next_step().and_then(|step| step.seen).is_some_and(|seen| seen.is_mistake());
        if self.slow && self.shown == Shown::Update && errs() {
            (self.shown, self.scroll) = (Shown::Verdict, 0);
        } else {
            self.go_to(self.experiment.steps().saturating_add(1));
        }
    }

    pub fn is_eta_selected(&self) -> bool {
        self.knob == self.experiment.run.setup().parameter_count(self.experiment.run.data().features())
    }

    /// How far an arrow moves a weight.
    pub fn weight_nudge(&self) -> Num {
        self.nudge.unwrap_or(Num::exact(5, 1))
    }

    /// η climbs a ladder of 1, 2, 5, 10, so that it never reaches 0.
    fn nudged(&self, up: bool) -> Num {
        let value = status::knobs(&self.experiment, &self.hidden)[self.knob];
        if !self.is_eta_selected() {
            return if up { value + self.weight_nudge() } else { value - self.weight_nudge() };
        }
        let mut ladder = (0..13).flat_map(|power| [1, 2, 5].map(|digit| Num::exact(digit * 10i128.pow(power), 6)));
        if up { ladder.find(|&rung| rung > value) } else { ladder.rfind(|&rung| rung < value) }.unwrap_or(value)
    }

    pub fn type_knob(&mut self, text: &str) -> Result<(), Words> {
        let shown = quoted(text);
        let value =
            typed::number(text).ok_or_else(|| words!("{shown} is not a finite number.", "{shown} 不是有限的数。"))?;
        if self.is_eta_selected() && value <= Num::ZERO {
            refuse!("η must be above 0, not {shown}.", "η 必须大于 0，不能是 {shown}。");
        }
        self.set_knob(value);
        Ok(())
    }

    fn set_knob(&mut self, value: Num) {
        let now = self.experiment.run.now();
        let (mut parameters, mut eta) = (now.model.parameters(), now.eta);
        *parameters.get_mut(self.knob).unwrap_or(&mut eta) = value;
        self.experiment.run.change(&parameters, eta);
        (self.shown, self.scroll) = (Shown::Update, 0);
    }

    /// Does one slice of the job. With a `goal`, it stops on the very step that meets it.
    pub fn work(&mut self, goal: Option<&dyn Fn(&Experiment) -> bool>) {
        let Some(job) = self.job else { return };
        let (trainer, steps) = (&self.experiment.run.trainer, self.experiment.steps());
        let cost = trainer.step_cost() * if goal.is_some() { trainer.steps_per_epoch() } else { 1 };
        let slice = steps_in_a_slice(cost);
        let end = match job {
            Job::Until(end) => end.min(steps + slice),
            Job::Mistake(_) => steps + slice,
            Job::Play => steps + (trainer.steps_per_epoch() / 8).clamp(1, slice),
        };
        let one_by_one = goal.is_some() || matches!(job, Job::Mistake(_));
        while self.job.is_some() && self.experiment.steps() < end {
            self.go_to(if one_by_one { self.experiment.steps() + 1 } else { end });
            let done = match job {
                Job::Mistake(before) => self.experiment.run.now().mistakes > before,
                Job::Until(end) => self.experiment.steps() >= end,
                Job::Play => false,
            };
            self.job
                .take_if(|_| done || self.experiment.run.is_over() || goal.is_some_and(|met| met(&self.experiment)));
        }
    }

    /// Does one slice of what the present picture needs beyond the run itself.
    pub fn prepare_view(&mut self) {
        let view = self.current_view();
        self.solving = view.is_some_and(View::needs_solver) && self.experiment.findings_if_ready().is_none();
        if view != Some(View::Rates) {
            return self.rivals.clear();
        }
        let run = &self.experiment.run;
        let setup = run.setup_from_origin();
        let around = [Num::exact(1, 1), Num::ONE, Num::from(10)].map(|factor| factor * setup.eta);
        let rates = if self.compare.is_empty() { &around[..] } else { &self.compare };
        let current = |(rival, &eta): (&Run, &Num)| {
            rival.setup().eta == eta && rival.setup().init == setup.init && Arc::ptr_eq(rival.data(), run.data())
        };
        if self.rivals.is_empty() || !self.rivals.iter().zip(rates).all(current) {
            self.rivals =
                rates.iter().map(|&eta| Run::new(run.data().clone(), Setup { eta, ..setup.clone() })).collect();
        }
        let slice = steps_in_a_slice(run.trainer.step_cost());
        self.rivals.iter_mut().for_each(|rival| rival.seek(run.steps().min(rival.steps() + slice)));
    }

    /// How soon there is more to do without a key.
    pub fn next_work(&self) -> Option<Duration> {
        let behind = |rival: &Run| rival.steps() < self.experiment.run.steps() && !rival.is_over();
        match self.job {
            Some(Job::Play) => Some(PLAY_PACE),
            Some(_) => Some(Duration::ZERO),
            None if self.rivals.iter().any(behind) => Some(Duration::ZERO),
            None => self.solving.then_some(SOLVER_PACE),
        }
    }
}
