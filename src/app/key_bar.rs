//! The few keys that matter most right now.

use super::App;
use super::bench::Job;
use super::menu::Menu;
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
        Left => ("← →".to_owned(), vec![Left, Right]),
        Earlier => ("< >".to_owned(), vec![Earlier, Later]),
        _ => (action.key().label(lang), vec![action]),
    };
    Offer { keys, commands: actions.iter().map(|action| action.binding().name).collect(), meaning: lang.pick(en, zh) }
}

impl App {
    /// The offers in order of importance, and those that must always be shown.
    pub fn key_bar(&self) -> (Vec<Offer>, Vec<Offer>) {
        let lang = self.options.voice.lang;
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

    fn likely_actions(&self) -> Vec<(Action, Option<[&'static str; 2]>)> {
        let usual = |actions: &[Action]| actions.iter().map(|&action| (action, None)).collect::<Vec<_>>();
        let worded = |action, en, zh| vec![(action, Some([en, zh]))];
        let answer = worded(Confirm, "answer", "回答");
        let looking = self.bench().is_some_and(|bench| bench.experiment.looks.is_some());
        let step = match self.bench().is_some_and(|bench| bench.is_over()) {
            true => usual(&[Reset]),
            false if looking => worded(Step, "next sample", "看下一个"),
            false
                if self
                    .visit()
                    .is_some_and(|visit| visit.page().panels.is_empty() && visit.page().task.is_question()) =>
            {
                Vec::new()
            }
            false => usual(&[Step]),
        };
        let view_first = usual(if self.cramped { &[View] } else { &[] });
        let rest = match (&self.overlay.drill, self.visit()) {
            (Some(drill), _) if drill.open_ask().is_some() => {
                vec![answer, worded(Step, "give up", "放弃"), usual(&[Close])]
            }
            (Some(drill), _) if drill.bench.is_some() => vec![worded(Confirm, "back", "返回"), usual(&[Again])],
            (Some(_), _) => vec![
                step,
                worded(Confirm, "close", "关闭"),
                usual(&[Again]),
                worded(Predict, "stop predicting", "不再预测"),
            ],
            (None, Some(visit)) if !visit.is_open() => {
                vec![
                    usual(&[Confirm]),
                    usual(if visit.was_right() == Some(false) { &[Again] } else { &[] }),
                    step,
                    usual(&[Back, View]),
                ]
            }
            _ if self.overlay.point.is_some() => {
                vec![
                    worded(Left, "move", "移动"),
                    usual(&[NextPoint, Flip]),
                    worded(Finish, "train", "训练"),
                    usual(&[Add, Remove, Earlier]),
                ]
            }
            (None, Some(visit)) => {
                let skip = usual(&[Hint, Next]);
                match &visit.page().task {
                    Task::Choose(_) => vec![usual(&[Up]), answer, skip, usual(&[View])],
                    Task::Reach { solution: Solution::Weights(_), .. } => {
                        vec![usual(&[Up, Left]), skip, step, usual(&[View])]
                    }
                    Task::Reach { solution: Solution::Points(_), .. } => {
                        vec![usual(&[Edit]), step, usual(&[Finish]), skip]
                    }
                    Task::Reach { solution: Solution::Steps(script), .. } => {
                        let needed = [Mistake, Epoch, Finish, Up, Left]
                            .into_iter()
                            .filter(|&action| script.actions().any(|used| used == action));
                        vec![step, usual(&needed.collect::<Vec<_>>()), usual(&[Back, Hint, View, Next])]
                    }
                    _ => vec![answer, skip, usual(&[View])],
                }
            }
            (None, None) => vec![step, usual(&[Back, Sandbox, Finish, View, Options, Edit])],
        };
        let mut all = [view_first, rest.concat()].concat();
        let mut seen = Vec::new();
        all.retain(|(action, _)| {
            !seen.contains(action) && {
                seen.push(*action);
                true
            }
        });
        all
    }
}
