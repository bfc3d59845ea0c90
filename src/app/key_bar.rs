//! The few keys that matter most right now.

use super::App;
use super::bench::Job;
use super::menu::Menu;
use super::visit::Visit;
use crate::course::action::Action::{self, *};
use crate::course::lesson::{Solution, Task};
use crate::text::Lang;

pub struct Offer {
    pub keys: String,
    /// What to type in plain mode, where that is not obvious from the question.
    pub commands: Vec<&'static str>,
    pub meaning: &'static str,
}

fn offer(action: Action, meaning: Option<[&'static str; 2]>, lang: Lang) -> Offer {
    let [en, zh] = meaning.unwrap_or(action.binding().brief);
    let (keys, actions) = match action {
        Up => ("↑ ↓".to_owned(), vec![Up, Down]),
        Left if meaning.is_some() => ("← ↑ ↓ →".to_owned(), vec![Left, Up, Down, Right]),
        Left => ("← →".to_owned(), vec![Left, Right]),
        Earlier => ("< >".to_owned(), vec![Earlier, Later]),
        _ => (action.key().label(lang), vec![action]),
    };
    Offer { keys, commands: actions.iter().map(|action| action.binding().name).collect(), meaning: lang.pick(en, zh) }
}

impl App {
    /// The offers in order of importance, and those that must always be shown.
    pub fn key_bar(&self) -> (Vec<Offer>, Vec<Offer>) {
        let lang = self.options.locale.lang;
        let worded = |action, en, zh| offer(action, Some([en, zh]), lang);
        let usual = |action| offer(action, None, lang);
        if self.overlay.field.is_some() {
            return (
                vec![worded(Confirm, "done", "确定"), worded(Back, "erase", "删除"), worded(Close, "cancel", "取消")],
                Vec::new(),
            );
        }
        if let Some(view) = self.menu() {
            let both = |action, words| worded(action, words, words);
            return match view.menu {
                Menu::Language => {
                    (vec![both(Up, "选择 choose"), both(Confirm, "确定 go")], vec![both(Quit, "退出 quit")])
                }
                Menu::Glossary => (vec![usual(Up), usual(Close)], vec![usual(Quit)]),
                _ => (vec![usual(Up), worded(Confirm, "do it", "确定"), usual(Close)], vec![usual(Quit)]),
            };
        }
        let offers = match self.bench().and_then(|bench| bench.job) {
            Some(Job::Play) => vec![worded(Step, "pause", "暂停")],
            Some(_) => vec![worded(Step, "stop running", "停止运行")],
            None => {
                let applying = self.likely_actions().into_iter().filter(|&(action, _)| self.applies(action));
                applying.map(|(action, meaning)| offer(action, meaning, lang)).collect()
            }
        };
        (offers, vec![usual(Help), usual(Quit)])
    }

    fn likely_actions(&self) -> Vec<Likely> {
        let answer = worded(Confirm, "answer", "回答");
        let turn = if self.is_reading() { worded(View, "picture", "看图") } else { usual(&[View]) };
        let rest = match (&self.overlay.drill, self.visit()) {
            (Some(drill), _) if drill.open_ask().is_some() => {
                vec![answer, usual(&[Hint]), worded(Step, "show me", "直接看"), usual(&[Close])]
            }
            (Some(drill), _) if drill.bench.is_some() => vec![worded(Confirm, "back", "返回"), usual(&[Again])],
            (Some(_), _) => {
                vec![
                    self.stepping(),
                    worded(Confirm, "close", "关闭"),
                    usual(&[Again]),
                    worded(Predict, "stop predicting", "不再猜"),
                ]
            }
            (None, visit) if self.overlay.point.is_some() && visit.is_none_or(Visit::is_open) => {
                vec![
                    worded(Left, "move", "移动"),
                    usual(&[NextPoint, Flip]),
                    worded(Finish, "train", "训练"),
                    usual(&[Add, Remove, Earlier]),
                ]
            }
            (None, Some(visit)) => self.on_page(visit, answer),
            (None, None) => vec![self.stepping(), usual(&[Back, Sandbox, Finish, View, Options, Edit])],
        };
        let mut likely = if self.cramped { turn } else { Vec::new() };
        for (action, meaning) in rest.concat() {
            let idle = self.bench().is_some_and(|bench| {
                (action == Back && bench.experiment.steps() == 0) || (action == Finish && bench.is_over())
            });
            if !idle && !likely.iter().any(|(known, _)| *known == action) {
                likely.push((action, meaning));
            }
        }
        likely
    }

    fn stepping(&self) -> Vec<Likely> {
        let unseen =
            self.visit().is_some_and(|visit| visit.page().panels.is_empty() && visit.page().task.is_question());
        match self.bench() {
            Some(bench) if bench.is_over() => usual(&[Reset]),
            Some(bench) if bench.experiment.looks.is_some() => worded(Step, "next sample", "看下一个"),
            _ => usual(if unseen { &[] } else { &[Step] }),
        }
    }

    fn on_page(&self, visit: &Visit, answer: Vec<Likely>) -> Vec<Vec<Likely>> {
        let is_last = self.course.after(visit.at).is_none();
        let onwards = if is_last { worded(Confirm, "finish", "结束") } else { usual(&[Confirm]) };
        if !visit.is_open() {
            let again = usual(if visit.was_right() == Some(false) { &[Again] } else { &[] });
            let reread = if visit.rereading {
                worded(Hint, "explanation", "看讲解")
            } else {
                worded(Hint, "reread", "重读")
            };
            return vec![onwards, again, self.stepping(), usual(&[View]), reread, usual(&[Back, Previous])];
        }
        let pass = if self.is_page_finished() {
            worded(Next, "done before: go on", "已做过，继续")
        } else {
            usual(&[Next])
        };
        let (step, help) = (self.stepping(), [usual(&[Hint]), pass].concat());
        let mut likely = match &visit.page().task {
            Task::Choose(_) => vec![usual(&[Up]), answer, help],
            Task::Reach { solution: Solution::Weights(_), .. } => vec![usual(&[Up, Left]), help, step],
            Task::Reach { solution: Solution::Points(_), .. } => vec![usual(&[Edit]), step, usual(&[Finish]), help],
            Task::Reach { solution: Solution::Steps(script), .. } => {
                let needed: Vec<Action> =
                    script.actions().filter(|action| matches!(action, Mistake | Epoch | Finish | Up | Left)).collect();
                vec![step, usual(&needed), help, usual(&[Back])]
            }
            Task::Number { .. } | Task::Read => vec![answer, help],
        };
        likely.push(usual(&[View, Previous]));
        likely
    }
}

/// An action, and other words for it than its usual ones.
type Likely = (Action, Option<[&'static str; 2]>);

fn usual(actions: &[Action]) -> Vec<Likely> {
    actions.iter().map(|&action| (action, None)).collect()
}

fn worded(action: Action, en: &'static str, zh: &'static str) -> Vec<Likely> {
    vec![(action, Some([en, zh]))]
}
