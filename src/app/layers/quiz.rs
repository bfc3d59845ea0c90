//! Predicting the next step of any run, before it is shown.

use super::problems::{Origin, Problems};
use crate::app::component::{Handling, Layer, Offer, OpenQuestion, Request};
use crate::app::content::{Content, Text};
use crate::app::context::{Context, Focus};
use crate::app::paragraphs::{self, Standing, answer_line, as_task, markdown, spaced};
use crate::app::workspace::Workspace;
use crate::course::lesson::{Detail, Panel};
use crate::course::question::NumberQuestion;
use crate::course::task::Answering;
use crate::course::verdict::Verdict;
use crate::keys::Action;
use crate::learning::neuron::step;
use crate::learning::rule::Rule;
use crate::learning::slip::Exercise;
use crate::picture::Reveal;
use crate::skills::like::Like;
use crate::skills::series::Series;
use crate::skills::step::Quantity;
use crate::text::paragraph::Paragraph;
use crate::text::{Message, working};
use crate::{msg, t};
use ratatui::text::Span;

/// With more features than this, only the first weights are asked for.
const MOST_WEIGHTS_ASKED: usize = 3;

pub struct Quiz {
    rounds: Vec<Round>,
    /// One for each round that has been answered.
    verdicts: Vec<Verdict>,
}

struct Round {
    prompt: Message,
    question: NumberQuestion,
}

impl Round {
    fn about_step(question: NumberQuestion) -> Round {
        let names = question.names.join(", ");
        let is_update = |asked: &[Quantity]| matches!(asked[0], Quantity::Weight(_) | Quantity::Bias);
        let prompt = if question.about.as_ref().is_some_and(|(_, asked)| is_update(asked)) {
            msg!("quiz-after-step", names)
        } else {
            msg!("quiz-for-sample", names)
        };
        Round { prompt, question }
    }
}

impl Quiz {
    /// `None` if the run cannot go on.
    pub fn predict(workspace: &Workspace) -> Option<Quiz> {
        let experiment = &workspace.experiment;
        let form = experiment.run.setup().form();
        let rounds = if let Some(exercise) = experiment.exercise() {
            let mut parameters: Vec<Quantity> =
                (0..exercise.x.len().min(MOST_WEIGHTS_ASKED)).map(Quantity::Weight).collect();
            if form.has_bias {
                parameters.push(Quantity::Bias);
            }
            let verdict = if form.rule == Rule::Signed { Quantity::YTimesZ } else { Quantity::Output };
            let mut asked = vec![vec![Quantity::Score], vec![verdict]];
            if workspace.trains() {
                asked.push(parameters);
            }
            let round = |asked| Round::about_step(NumberQuestion::about_step(form, exercise.clone(), asked));
            asked.into_iter().map(round).collect()
        } else {
            // A network's step, or a full batch's, is too much to work by hand.
            let next = experiment.next_step()?;
            let (prompt, wanted) = match next.seen {
                Some(seen) => (msg!("quiz-network"), step(seen.z).into()),
                None if form.has_bias => (msg!("quiz-after-step", names = "b"), next.after.output_parameters().pop()?),
                None => (msg!("quiz-after-step", names = "w1"), next.after.output_parameters()[0]),
            };
            let question =
                NumberQuestion { wanted: vec![wanted], names: vec![String::new()], tolerance: None, about: None, form };
            vec![Round { prompt, question }]
        };
        Some(Quiz { rounds, verdicts: Vec::new() })
    }

    fn open_round(&self) -> Option<&Round> {
        self.rounds.get(self.verdicts.len())
    }

    /// The question to practise: the latest miss, or else the latest answer.
    fn to_practise(&self) -> Option<(Exercise, Vec<Quantity>)> {
        let mut answered = self.rounds.iter().zip(&self.verdicts);
        let (round, _) = answered.clone().rfind(|(_, verdict)| !verdict.right).or(answered.next_back())?;
        if self.open_round().is_none() { round.question.about.clone() } else { None }
    }

    fn like_problems(&self, workspace: &Workspace, context: &mut Context) -> Option<Problems> {
        let (exercise, asked) = self.to_practise()?;
        let form = workspace.experiment.run.setup().form();
        let like = Like { form, exercise, asked, shows_eta: !workspace.hidden.contains(&Detail::Eta) };
        Problems::open(Series::Like(like), Origin::Quiz, context)
    }

    fn round_text(&self, index: usize, content: &Content) -> Text {
        let theme = content.look.theme();
        let lang = content.look.locale.lang;
        let Round { prompt, question } = &self.rounds[index];
        let prompts = vec![Paragraph::new(markdown(&prompt.text(lang), theme))];
        let Some(verdict) = self.verdicts.get(index) else {
            return [as_task(prompts, Standing::Open, theme), vec![answer_line(&content.answer, theme)]].concat();
        };
        let mut text = as_task(prompts, Standing::of(verdict), theme);
        // Judged again, since the language may have changed.
        let verdict = question.judge(&verdict.answer, lang).unwrap_or(verdict.clone());
        text.extend(paragraphs::remarks(&verdict.remarks, content.look));
        // Until the step is shown, nothing else on the screen has the working for z.
        if let Some((exercise, asked)) = &question.about
            && asked[..] == [Quantity::Score]
            && !verdict.right
            && verdict.slip.is_none()
        {
            text.push(Paragraph::new(working::worked(question.form, exercise).swap_remove(0)));
        }
        text
    }
}

fn take_the_step(workspace: &mut Workspace) {
    workspace.go_to(workspace.experiment.steps() + 1);
}

impl Layer for Quiz {
    fn handling(&self, action: Action) -> Handling {
        use Action::*;
        let is_open = self.open_round().is_some();
        match action {
            Confirm | Close => Handling::Takes,
            Hint if is_open => Handling::Takes,
            Again if self.to_practise().is_some() => Handling::Takes,
            Step if is_open => Handling::Takes,
            Next | Previous | Lessons | Sandbox | Glossary | Language | Help | Quit | Zoom => Handling::Passes,
            View | Older | Newer => Handling::Passes,
            Hint | Again => Handling::Blocks,
            _ if is_open => Handling::Blocks,
            _ => Handling::ClosesAndPasses,
        }
    }

    fn perform(&mut self, action: Action, workspace: &mut Workspace, context: &mut Context) -> Vec<Request> {
        let is_open = self.open_round().is_some();
        match action {
            Action::Confirm if is_open => context.tell(msg!("quiz-type-first")),
            Action::Hint => {
                let rule = working::in_letters(workspace.experiment.run.setup(), workspace.trains());
                rule.into_iter().for_each(|line| context.tell(line));
            }
            Action::Again => {
                return Vec::from_iter(
                    self.like_problems(workspace, context).map(|like| Request::Open(Box::new(like))),
                );
            }
            Action::Step => {
                take_the_step(workspace);
                return vec![Request::Close];
            }
            _ => return vec![Request::Close],
        }
        Vec::new()
    }

    fn question(&self) -> Option<OpenQuestion> {
        self.open_round()?;
        Some(OpenQuestion { answering: Answering::Typed, first_letters: Vec::new() })
    }

    fn answer(
        &mut self,
        text: &str,
        workspace: &mut Workspace,
        context: &mut Context,
    ) -> Result<Vec<Request>, Message> {
        let Some(round) = self.open_round() else { return Ok(Vec::new()) };
        let verdict = round.question.judge(text, context.lang())?;
        let requests = verdict.slip.map(Request::NoteSlip).into_iter().collect();
        self.verdicts.push(verdict);
        if self.open_round().is_none() {
            take_the_step(workspace);
        }
        context.focus = Focus::Text;
        Ok(requests)
    }

    fn offers(&self, _context: &Context) -> Vec<Offer> {
        if self.open_round().is_some() {
            vec![
                Offer::saying(Action::Confirm, msg!("offer-answer")),
                Offer::new(Action::Hint),
                Offer::saying(Action::Step, msg!("offer-show-me")),
                Offer::new(Action::Close),
            ]
        } else {
            vec![
                Offer::new(Action::Step),
                Offer::saying(Action::Confirm, msg!("offer-close")),
                Offer::new(Action::Again),
                Offer::saying(Action::Predict, msg!("offer-stop-predicting")),
            ]
        }
    }

    fn show<'a>(&'a self, content: &mut Content<'a>, context: &Context) {
        let title = t!(context.lang(), "quiz-predict-title");
        content.reveal = match (self.open_round(), self.verdicts.len()) {
            (None, _) => Reveal::Update,
            // z and the output have been asked, and the update is next.
            (Some(_), 2) => Reveal::Verdict,
            (Some(_), _) => Reveal::Sample,
        };
        // The questions cannot be answered without the weights and the sample.
        content.panels.extend([Panel::Weights, Panel::Arithmetic]);
        content.has_little_text = false;
        let title = vec![Paragraph::new(Span::styled(title, context.theme().strong))];
        let count = self.rounds.len().min(self.verdicts.len() + 1);
        let rounds: Vec<Text> = (0..count).map(|index| self.round_text(index, content)).collect();
        let from = |first: usize| spaced(&[&title].into_iter().chain(&rounds[first..]).collect::<Vec<_>>());
        content.texts = (0..count).map(from).collect();
    }
}
