//! What each action does, and when it applies.

use super::menu::Menu;
use super::{App, Effect, Purpose};
use crate::course::action::Action::{self, *};
use crate::course::lesson::{Panel, Task};
use crate::view::summary;
use crate::words;
use std::time::Duration;

/// How often to look whether a file has been written.
const EXPORT_PACE: Duration = Duration::from_millis(50);

impl App {
    pub fn applies(&self, action: Action) -> bool {
        let (visit, Some(bench)) = (self.visit(), self.bench()) else { return action == Quit };
        let (editing, drill) = (self.overlay.point.is_some(), self.overlay.drill.as_ref());
        let shows_run = visit.is_none_or(|visit| visit.page().shows_run());
        let free = shows_run && !self.is_asking() && drill.is_none_or(|drill| drill.bench.is_none());
        let adjustable = free && self.shows(Panel::Weights);
        match action {
            Step => free || drill.is_some(),
            Back | Reset | Predict => free,
            Mistake | Epoch | Finish | Play => free && bench.experiment.looks.is_none(),
            Up | Down => {
                editing || adjustable || visit.is_some_and(|visit| visit.is_asking() && visit.right_option.is_some())
            }
            Left | Right => editing || adjustable,
            Type => adjustable && !editing,
            View => !editing && (bench.views.len() > 1 || (self.cramped && !bench.views.is_empty())),
            Older | Newer => self.shows(Panel::Table),
            Edit => free && !bench.views.is_empty(),
            NextPoint | Flip | Add | Remove | Earlier | Later => editing,
            Confirm => visit.is_some() || editing || drill.is_some(),
            Hint => drill.map_or(visit.is_some_and(|visit| !matches!(visit.page().task, Task::Read)), |drill| {
                drill.open_ask().is_some()
            }),
            Again => self.practisable().is_some(),
            Next => visit.is_some(),
            Previous => visit.is_some_and(|visit| visit.at != Default::default()),
            Sandbox => self.visit.is_some() && shows_run,
            Options | Command => self.sandbox.is_some(),
            Save => self.sandbox.is_some() && !self.options.restricted,
            Close => editing || drill.is_some() || visit.is_some_and(|visit| visit.hints_shown > 0),
            Lessons | Glossary | Language | Help | Quit => true,
        }
    }

    pub(super) fn perform(&mut self, action: Action) {
        let interrupted = self.bench_mut().and_then(|bench| bench.job.take()).is_some();
        if interrupted && matches!(action, Step | Play | Finish | Close) {
            return;
        }
        if !self.applies(action) {
            return self.explain_refusal(action);
        }
        match action {
            Confirm if self.overlay.drill.as_ref().is_some_and(|drill| drill.open_ask().is_some()) => {
                self.tell(words!(
                    "Type your answer first. Space shows the step.",
                    "请先输入答案。按空格可以直接看这一步。"
                ));
            }
            Confirm | Close if self.overlay.drill.is_some() => self.close_drill(),
            Confirm if self.overlay.point.is_some() && self.visit().is_none_or(|visit| visit.is_open()) => {
                self.overlay.point = None
            }
            Confirm => self.confirm_page(),
            Close if self.overlay.point.is_some() => self.overlay.point = None,
            Close => self.visit.iter_mut().for_each(|visit| visit.hints_shown = 0),
            Hint if self.overlay.drill.is_some() => self.hint_in_drill(),
            Hint => self.hint(),
            Again => self.start_practice(),
            Next => self.next_page(),
            Previous => {
                if let Some(previous) = self.visit.as_ref().and_then(|visit| self.course.before(visit.at)) {
                    self.turn_to(previous);
                }
            }
            Sandbox => self.toggle_sandbox(),
            Command => self.tell_command(),
            Lessons => self.open_menu(Menu::Lessons),
            Options => self.open_menu(Menu::Options),
            Save => self.open_menu(Menu::Save),
            Glossary => self.open_menu(Menu::Glossary),
            Help => self.open_menu(Menu::Help),
            Language => self.set_lang(self.options.locale.lang.other()),
            Quit => self.effects.push(Effect::Quit),
            Up | Down if self.is_asking() => self.move_choice(action == Down),
            View => self.next_view(),
            Older | Newer => self.bench_mut().into_iter().for_each(|bench| bench.act(action)),
            _ => self.handle_run(action),
        }
        self.work();
    }

    fn explain_refusal(&mut self, action: Action) {
        let on_run = matches!(
            action,
            Step | Back | Mistake | Epoch | Finish | Play | Reset | Predict | Left | Right | Type | Edit
        );
        if on_run && self.overlay.drill.is_none() && self.is_asking() {
            self.tell_what_is_asked();
        } else if matches!(action, Mistake | Epoch | Finish | Play)
            && self.applies(Step)
            && self.overlay.drill.is_none()
        {
            self.tell(words!(
                "On this page the weights are yours to set: nothing trains.",
                "这一页的权重由你来定，不会自动训练。"
            ));
        }
    }

    fn move_choice(&mut self, down: bool) {
        let Some(visit) = &mut self.visit else { return };
        let count = visit.prose.options.len();
        let first = if down { 0 } else { count - 1 };
        visit.chosen = Some(visit.chosen.map_or(first, |chosen| (chosen + if down { 1 } else { count - 1 }) % count));
        self.reading = true;
    }

    /// On a cramped screen the text takes its turn after the last picture.
    fn next_view(&mut self) {
        let (cramped, was_reading) = (self.cramped, std::mem::take(&mut self.reading));
        let Some(bench) = self.bench_mut().filter(|_| !(cramped && was_reading)) else { return };
        bench.act(View);
        self.reading = bench.view == 0;
    }

    /// The actions that change the run or its points.
    fn handle_run(&mut self, action: Action) {
        let drill = self.overlay.drill.as_ref();
        let (gave_up, practising) =
            (drill.is_some_and(|d| d.open_ask().is_some()), drill.is_some_and(|d| d.bench.is_some()));
        self.close_drill();
        self.reading = practising;
        let (point, predicting) = (self.overlay.point, self.predicting);
        let Some(bench) = self.bench_mut().filter(|_| !practising) else { return };
        match (action, point) {
            (Edit, _) => {
                let in_hand = bench.subject(None).sample.unwrap_or(0);
                bench.view = bench
                    .views
                    .iter()
                    .position(|view| view.shows_points())
                    .filter(|_| !bench.views[bench.view].shows_points())
                    .unwrap_or(bench.view);
                self.overlay.point = point.is_none().then_some(in_hand);
            }
            (Up | Down | Left | Right | NextPoint | Flip | Add | Remove | Earlier | Later | Back, Some(point)) => {
                self.overlay.point = Some(bench.edit(point, action));
            }
            (Type, _) => self.open_field(Purpose::Knob, ""),
            (Reset, _) => self.reset(),
            (Predict, _) => {
                self.predicting ^= true;
                self.tell(match self.predicting {
                    true => words!(
                        "Predicting is on: Space now asks before it shows.",
                        "已开启“先猜”：按空格后，先回答再看结果。"
                    ),
                    false => words!("Predicting is off.", "已关闭“先猜”。"),
                });
            }
            (Step | Mistake | Epoch | Finish | Play, _) if bench.is_over() => {
                let Some(why) = summary::outcome(&bench.experiment).or(bench.oddity.clone()) else { return };
                self.tell(why);
                self.tell(words!("r starts again.", "按 r 重来。"));
            }
            (Step, _) if gave_up => bench.go_to(bench.experiment.steps() + 1),
            (Step, _) if predicting => {
                self.overlay.point = None;
                self.start_prediction();
            }
            _ => {
                bench.act(action);
                self.overlay.point = None;
            }
        }
    }

    /// First back to step 0, keeping a start set by hand. From there, back to how things were opened.
    fn reset(&mut self) {
        let edits_points = self.visit().is_some_and(|visit| visit.page().task.edits_points());
        let afresh = self.bench().is_some_and(|bench| bench.experiment.steps() == 0);
        if afresh {
            self.keep_own_data();
        }
        let in_sandbox = self.sandbox.is_some();
        let Some(bench) = self.bench_mut() else { return };
        if afresh {
            (bench.experiment, bench.oddity, bench.knob) =
                (bench.opening.clone(), None, if in_sandbox { bench.knob } else { 0 });
            bench.earlier_points.clear();
        }
        // A sandbox opened in the middle of a lesson's run still resets to step 0.
        if !afresh || in_sandbox {
            bench.experiment.seek(0);
        }
        bench.go_to(bench.experiment.steps());
        self.overlay.point = edits_points.then_some(0);
    }

    /// Does a slice of any job, and notices a goal being met.
    pub(super) fn work(&mut self) {
        match (&mut self.sandbox, &mut self.visit) {
            (Some(bench), _) => bench.work(None),
            (None, Some(visit)) => {
                let was_running = visit.bench.job.is_some();
                if visit.work() {
                    self.note_result();
                } else if was_running && visit.is_open() && visit.bench.is_over() {
                    self.tell(words!(
                        "That run is over, but the task is not done yet. Change something and try again; h gives a hint.",
                        "训练结束了，但还没达到任务的要求。改一改再试试；按 h 看提示。"
                    ));
                }
            }
            (None, None) => {}
        }
    }

    pub(super) fn prepare_view(&mut self) {
        if let Some(bench) = self.bench_mut() {
            bench.prepare_view();
        }
    }

    /// How soon [`App::tick`] is due. `None` means that nothing happens until the next key.
    pub fn next_tick(&self) -> Option<Duration> {
        self.bench()?.next_work().or(self.exporting.as_ref().map(|_| EXPORT_PACE))
    }

    pub fn tick(&mut self) {
        self.work();
        self.prepare_view();
    }
}
