//! The text pane: a page's words, a drill's questions, or the sandbox's account of its run.
//!
//! Each is given in several forms, from the fullest to the tightest. A front end shows the first that fits.

use super::drill::Drill;
use super::visit::{Finish, Visit};
use super::{App, Purpose};
use crate::course::action::{Action, Script};
use crate::course::lesson::{Solution, Task};
use crate::course::prose::{Block, Shape};
use crate::course::question::{Quantity, Question, Verdict};
use crate::learning::number::Num;
use crate::text::Lang;
use crate::text::line::{Line, Tone};
use crate::text::numbers::{equals, show, vector};
use crate::text::wrap::Paragraph;
use crate::tr;
use crate::view::table::input_symbol;
use crate::view::{slips, status, summary};

use std::mem::discriminant;

type Text = Vec<Paragraph>;

/// The parts that are not empty, with a blank line between them.
fn spaced(parts: &[&Text]) -> Text {
    let parts: Vec<Text> = parts.iter().filter(|part| !part.is_empty()).map(|&part| part.clone()).collect();
    parts.join(&Paragraph::default())
}

fn blocks(blocks: &[Block]) -> Text {
    let mut text = Text::new();
    for (index, block) in blocks.iter().enumerate() {
        let follows_its_like = index > 0
            && discriminant(&blocks[index - 1].shape) == discriminant(&block.shape)
            && block.shape != Shape::Paragraph;
        if index > 0 && !follows_its_like {
            text.push(Paragraph::default());
        }
        text.push(match block.shape {
            Shape::Paragraph => Line::from_markup(&block.text).into(),
            Shape::Item(number) => Paragraph::marked(
                Line::plain(number.map_or("- ".to_owned(), |number| format!("{number}. "))),
                Line::from_markup(&block.text),
            ),
            Shape::Verbatim => Paragraph::marked(Line::plain("  "), Line::new(&block.text, Tone::Strong)),
        });
    }
    text
}

fn led(lead: &str, tone: Tone, markup: &str) -> Paragraph {
    Line::new(lead, tone).then(&Line::from_markup(markup)).into()
}

fn numbers(values: &[Num]) -> String {
    format!("`{}`", vector(values, values.len()))
}

fn right_lead(lang: Lang) -> &'static str {
    lang.pick("Right: ", "答对了：")
}

fn wrong_lead(lang: Lang) -> &'static str {
    lang.pick("Not quite. ", "不太对。")
}

/// Whether typed numbers were right, and the slip behind them if there is just one.
fn judgement(question: &Question, verdict: &Verdict, lang: Lang) -> [Text; 2] {
    let about = if equals(question.wanted.iter().copied()) == "=" { "" } else { lang.pick("about ", "约 ") };
    let (wanted, given) = (numbers(&question.wanted), numbers(&verdict.given));
    let line = match verdict.right {
        true => led(right_lead(lang), Tone::Good, &format!("{about}{wanted}")),
        false => led(
            wrong_lead(lang),
            Tone::Bad,
            &tr!(lang, "It is {about}{wanted}, not {given}.", "答案是 {about}{wanted}，不是 {given}。"),
        ),
    };
    let slip = verdict.slip.zip(question.about.as_ref()).map(|(slip, (exercise, _))| {
        let [rule, yours] = slips::parting(exercise, slip);
        vec![
            Line::plain(tr!(lang, "That looks like {}.", "看起来是{}。", slips::name(slip, lang))).into(),
            Paragraph::marked(Line::new(lang.pick("rule  ", "规则  "), Tone::Good), Line::plain(rule)),
            Paragraph::marked(Line::new(lang.pick("yours ", "你的  "), Tone::Bad), Line::plain(yours)),
        ]
    });
    [vec![line], slip.unwrap_or_default()]
}

fn keys_of(script: &Script, lang: Lang) -> String {
    let presses = |&(action, times): &(Action, usize)| match times {
        1 => action.key().label(lang),
        _ => tr!(lang, "{} `{times} times`", "`{times} 次 {}`", action.key().label(lang)),
    };
    script.0.iter().map(presses).collect::<Vec<_>>().join(lang.pick(", ", "、"))
}

impl App {
    pub fn text(&self) -> Vec<Text> {
        match (&self.overlay.drill, self.visit()) {
            (Some(drill), _) => self.drill_text(drill),
            (None, Some(visit)) if visit.rereading => vec![spaced(&[&blocks(&visit.prose.body), &self.prompt(visit)])],
            (None, Some(visit)) if visit.result.is_some() => self.explanation(visit),
            (None, Some(visit)) => self.page_text(visit),
            (None, None) => self.sandbox_text(),
        }
    }

    fn answer_field(&self) -> Paragraph {
        let typed = self
            .overlay
            .field
            .as_ref()
            .filter(|field| field.purpose == Purpose::Answer)
            .map_or("", |field| &field.text);
        let tail: String = typed.chars().skip(typed.chars().count().saturating_sub(30)).collect();
        Paragraph::marked(Line::new("  > ", Tone::Strong), Line::new(format!("{tail}_"), Tone::Strong))
    }

    fn prompt(&self, visit: &Visit) -> Text {
        let mark = match visit.was_right() {
            Some(false) => Line::new("[-] ", Tone::Bad),
            None if !self.is_page_finished() => Line::new("[ ] ", Tone::Strong),
            _ => Line::new("[x] ", Tone::Good),
        };
        let mut text = blocks(&visit.prose.prompt);
        for (index, paragraph) in text.iter_mut().enumerate() {
            paragraph.marker = if index == 0 { mark.clone() } else { Line::plain("    ") };
        }
        text
    }

    fn page_text(&self, visit: &Visit) -> Vec<Text> {
        let (body, mut task) = (blocks(&visit.prose.body), self.prompt(visit));
        task.extend(visit.prose.options.iter().enumerate().map(|(index, option)| {
            let marker = match visit.chosen == Some(index) {
                true => Line::new(format!("> {})", index + 1), Tone::Selected).and(" ", Tone::Plain),
                false => Line::plain(format!("  {}) ", index + 1)),
            };
            Paragraph::marked(marker, Line::from_markup(&option.text))
        }));
        task.extend(visit.question.is_some().then(|| self.answer_field()));
        let hint = Text::from_iter(self.hint_text(visit));
        let tight = (!hint.is_empty()).then(|| spaced(&[&task, &hint]));
        [spaced(&[&body, &task, &hint])].into_iter().chain(tight).collect()
    }

    fn hint_text(&self, visit: &Visit) -> Option<Paragraph> {
        let (lang, index) = (self.options.locale.lang, visit.hints_shown.checked_sub(1)?);
        if let Some(hint) = visit.prose.hints.get(index) {
            return Some(led(lang.pick("Hint: ", "提示："), Tone::Strong, &hint.text));
        }
        let answer = match &visit.page().task {
            Task::Reach { solution: Solution::Weights(weights), .. } => {
                let named = |(index, &w): (usize, &Num)| {
                    format!("`{} = {}`", status::knob_name(&visit.bench.opening.run, index), show(w))
                };
                weights.iter().enumerate().map(named).collect::<Vec<_>>().join(", ")
            }
            Task::Reach { solution: Solution::Steps(script) | Solution::Points(script), .. } => {
                tr!(
                    lang,
                    "press r twice to start afresh, then {}.",
                    "先按两次 r 复原，再按{}。",
                    lang.pick("", " ").to_owned() + &keys_of(script, lang)
                )
            }
            Task::Choose(_) => (visit.right_option? + 1).to_string(),
            Task::Number { .. } | Task::Read => numbers(&visit.question.as_ref()?.wanted),
        };
        Some(led(lang.pick("Answer: ", "答案："), Tone::Strong, &answer))
    }

    fn explanation(&self, visit: &Visit) -> Vec<Text> {
        let (lang, options) = (self.options.locale.lang, &visit.prose.options);
        let (prompt, mut why) = (self.prompt(visit), blocks(&visit.prose.why));
        let [verdict, slip] = match (&visit.result, &visit.question, visit.right_option) {
            (Some(Finish::Typed(verdict)), Some(question), _) => judgement(question, verdict, lang),
            (Some(Finish::Chose(chosen)), _, Some(right)) if *chosen == right => {
                [vec![led(right_lead(lang), Tone::Good, &options[right].text)], Text::new()]
            }
            (Some(Finish::Chose(chosen)), _, Some(right)) => {
                let answer = led(lang.pick("Answer: ", "答案："), Tone::Strong, &options[right].text);
                [vec![led(wrong_lead(lang), Tone::Bad, &options[*chosen].reply), answer], Text::new()]
            }
            _ => {
                why[0].body = Line::new(lang.pick("Done. ", "完成！"), Tone::Good).then(&why[0].body);
                [Text::new(), Text::new()]
            }
        };
        let verdict = [verdict, slip.clone()].concat();
        let only_slip = (!slip.is_empty()).then(|| verdict.clone());
        [spaced(&[&prompt, &verdict, &why]), spaced(&[&verdict, &why])].into_iter().chain(only_slip).collect()
    }

    fn drill_text(&self, drill: &Drill) -> Vec<Text> {
        let lang = self.options.locale.lang;
        let title = if drill.bench.is_some() {
            lang.pick("A like problem", "再练一题")
        } else {
            lang.pick("Predict the next step", "先猜下一步")
        };
        let title = vec![Line::new(title, Tone::Strong).into()];
        let prompt = |index: usize, mark: &str| {
            Paragraph::marked(Line::plain(mark), Line::from_markup(drill.asks[index].prompt.get(lang)))
        };
        let mut rounds: Vec<Text> = Vec::new();
        for (index, verdict) in drill.verdicts.iter().enumerate() {
            let question = &drill.asks[index].question;
            let mut round = [
                vec![prompt(index, if verdict.right { "[x] " } else { "[-] " })],
                judgement(question, verdict, lang).concat(),
            ]
            .concat();
            // Until the step is shown, nothing else on the screen has the working for z.
            if let Some((exercise, _)) = question
                .about
                .as_ref()
                .filter(|about| about.1 == [Quantity::Score] && !verdict.right && verdict.slip.is_none())
            {
                round.push(Line::plain(&slips::worked(exercise)[0]).into());
            }
            rounds.push(round);
        }
        rounds.extend(drill.open_ask().map(|_| vec![prompt(drill.verdicts.len(), "[ ] "), self.answer_field()]));
        (0..rounds.len())
            .map(|first| spaced(&[&title].into_iter().chain(&rounds[first..]).collect::<Vec<_>>()))
            .collect()
    }

    fn sandbox_text(&self) -> Vec<Text> {
        let (Some(bench), lang) = (self.bench(), self.options.locale.lang) else { return vec![Text::new()] };
        let (experiment, plain) = (&bench.experiment, |text: &str| Paragraph::from(Line::plain(text)));
        let notes: Text = experiment.problem.notes.iter().map(|note| plain(note.get(lang))).collect();
        let names = &experiment.run.data().names;
        let renamed = (0..names.len().min(4)).map(|index| (input_symbol(names, index), &names[index]));
        let names: Text = renamed
            .filter(|(symbol, name)| symbol != *name)
            .map(|(symbol, name)| plain(&format!("{symbol} = {name}")))
            .collect();
        let ending =
            Text::from_iter(summary::outcome(experiment).map(|words| Line::new(words.get(lang), Tone::Strong).into()));
        let tips =
            [Action::Step, Action::Finish, Action::Predict, Action::Edit, Action::Options, Action::Save, Action::View];
        let tip = |action: Action| {
            let [en, zh] = action.binding().full;
            Paragraph::marked(
                Line::new(action.key().label(lang), Tone::Strong).padded(6),
                Line::plain(lang.pick(en, zh)),
            )
        };
        let tips: Text =
            tips.into_iter().filter(|&action| self.applies(action) || action == Action::View).map(tip).collect();
        vec![
            spaced(&[&notes, &names, &tips, &ending]),
            spaced(&[&notes, &names, &ending]),
            spaced(&[&names, &ending]),
            ending,
        ]
    }
}
