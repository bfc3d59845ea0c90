//! Questions that the tutor makes up itself: predicting the next step of any run, and like problems after a miss.

use crate::app::component::{Handling, Layer, Offer, OpenQuestion, Request};
use crate::app::content::{Content, Text};
use crate::app::context::{Context, Focus};
use crate::app::paragraphs::{self, Standing, answer_line, as_task, markdown, spaced};
use crate::app::workspace::Workspace;
use crate::course::lesson::{Detail, Panel};
use crate::course::like_problem::{as_experiment, like_problem};
use crate::course::question::{NumberQuestion, Quantity};
use crate::course::task::Answering;
use crate::course::verdict::Verdict;
use crate::keys::Action;
use crate::learning::neuron::step;
use crate::learning::setup::Kind;
use crate::learning::slip::Slip;
use crate::picture::{Reveal, View};
use crate::text::numbers::{show, vector};
use crate::text::paragraph::Paragraph;
use crate::text::{Message, working};
use crate::{msg, t};
use ratatui::text::Span;

/// With more features than this, only the first weights are asked for.
const MOST_WEIGHTS_ASKED: usize = 3;

pub struct Quiz {
    /// A like problem has a run of its own, and the seed that made it.
    own: Option<(Workspace, u64)>,
    rounds: Vec<Round>,
    /// One for each round that has been answered.
    verdicts: Vec<Verdict>,
}

struct Round {
    prompts: Vec<Message>,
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
        Round { prompts: vec![prompt], question }
    }
}

impl Quiz {
    /// `None` if the run cannot go on.
    pub fn predict(workspace: &Workspace) -> Option<Quiz> {
        let experiment = &workspace.experiment;
        let rounds = if let Some(exercise) = experiment.exercise() {
            let weights = (0..exercise.x.len().min(MOST_WEIGHTS_ASKED)).map(Quantity::Weight);
            let mut asked = vec![vec![Quantity::Score], vec![Quantity::Output]];
            if workspace.trains() {
                asked.push(weights.chain([Quantity::Bias]).collect());
            }
            let round = |asked| Round::about_step(NumberQuestion::about_step(exercise.clone(), asked));
            asked.into_iter().map(round).collect()
        } else {
            // A network's step, or a full batch's, is too much to work by hand.
            let next = experiment.next_step()?;
            let (prompt, wanted) = match next.seen {
                Some(seen) => (msg!("quiz-network"), step(seen.z).into()),
                None => (msg!("quiz-after-step", names = "b"), next.after.output_parameters().pop()?),
            };
            let question =
                NumberQuestion { wanted: vec![wanted], names: vec![String::new()], tolerance: None, about: None };
            vec![Round { prompts: vec![prompt], question }]
        };
        Some(Quiz { own: None, rounds, verdicts: Vec::new() })
    }

    /// A problem like `old`, on which `slip` would show again. It hides what `page` hides.
    pub fn like(old: &NumberQuestion, slip: Option<Slip>, seed: u64, page: &Workspace) -> Option<Quiz> {
        let question = like_problem(old, slip, seed)?;
        let (exercise, _) = question.about.clone()?;
        let mut workspace = Workspace::new(as_experiment(&exercise)?, vec![View::Plot]);
        workspace.hidden.clone_from(&page.hidden);
        if !page.trains() {
            workspace.experiment.looks = Some(0);
        }
        let w = vector(&exercise.neuron.w, 2);
        let b = show(exercise.neuron.b);
        let x = vector(&exercise.x, 2);
        let given = if page.trains() && !page.hidden.contains(&Detail::Eta) {
            msg!("quiz-given-with-eta", w, b, eta = show(exercise.eta), x, y = exercise.y)
        } else {
            msg!("quiz-given", w, b, x, y = exercise.y)
        };
        let mut round = Round::about_step(question);
        round.prompts.insert(0, given);
        if exercise.kind != Kind::Perceptron {
            round.prompts.push(msg!("quiz-two-decimals"));
        }
        Some(Quiz { own: Some((workspace, seed)), rounds: vec![round], verdicts: Vec::new() })
    }

    fn open_round(&self) -> Option<&Round> {
        self.rounds.get(self.verdicts.len())
    }

    /// The question to practise, and the slip that it drew: the latest miss, or else the latest answer.
    fn to_practise(&self) -> Option<(&NumberQuestion, Option<Slip>)> {
        let mut answered = self.rounds.iter().zip(&self.verdicts);
        let (round, verdict) = answered.clone().rfind(|(_, verdict)| !verdict.right).or(answered.next_back())?;
        (self.open_round().is_none() && round.question.about.is_some()).then_some((&round.question, verdict.slip))
    }

    fn take_the_step(&mut self, screens: &mut Workspace) {
        let workspace = self.own.as_mut().map_or(screens, |(own, _)| own);
        workspace.go_to(workspace.experiment.steps() + 1);
    }

    fn round_text(&self, index: usize, content: &Content) -> Text {
        let theme = content.look.theme();
        let lang = content.look.locale.lang;
        let Round { prompts, question } = &self.rounds[index];
        let prompts = prompts.iter().map(|prompt| Paragraph::new(markdown(&prompt.text(lang), theme))).collect();
        let Some(verdict) = self.verdicts.get(index) else {
            return [as_task(prompts, Standing::Open, theme), vec![answer_line(&content.answer, theme)]].concat();
        };
        let mut text = as_task(prompts, Standing::of(verdict), theme);
        // Judged again, since the language may have changed.
        text.extend(paragraphs::verdict(
            &question.judge(&verdict.answer, lang).unwrap_or(verdict.clone()),
            content.look,
        ));
        // Until the step is shown, nothing else on the screen has the working for z.
        if let Some((exercise, asked)) = &question.about
            && asked[..] == [Quantity::Score]
            && !verdict.right
            && verdict.slip.is_none()
        {
            text.push(Paragraph::new(working::worked(exercise).swap_remove(0)));
        }
        text
    }
}

impl Layer for Quiz {
    fn handling(&self, action: Action) -> Handling {
        use Action::*;
        let is_open = self.open_round().is_some();
        match action {
            Confirm | Close => Handling::Takes,
            Hint if is_open => Handling::Takes,
            Again if self.to_practise().is_some() => Handling::Takes,
            Step if is_open || self.own.is_some() => Handling::Takes,
            Next | Previous | Lessons | Sandbox | Glossary | Language | Help | Quit | Zoom => Handling::Passes,
            View | Older | Newer if self.own.is_none() => Handling::Passes,
            Hint | Again => Handling::Blocks,
            _ if is_open || self.own.is_some() => Handling::Blocks,
            _ => Handling::Leaves,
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
                let seed = self.own.as_ref().map_or(context.record.events.len() as u64, |(_, seed)| seed + 1000);
                let next = self.to_practise().and_then(|(question, slip)| Quiz::like(question, slip, seed, workspace));
                if let Some(next) = next {
                    *self = next;
                }
            }
            Action::Step if self.own.is_none() => {
                self.take_the_step(workspace);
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
            self.take_the_step(workspace);
        }
        context.focus = Focus::Text;
        Ok(requests)
    }

    fn offers(&self, _context: &Context) -> Vec<Offer> {
        if self.open_round().is_some() {
            let mut offers = vec![Offer::saying(Action::Confirm, msg!("offer-answer")), Offer::new(Action::Hint)];
            if self.own.is_none() {
                offers.push(Offer::saying(Action::Step, msg!("offer-show-me")));
            }
            offers.push(Offer::new(Action::Close));
            offers
        } else if self.own.is_some() {
            vec![Offer::saying(Action::Confirm, msg!("offer-back")), Offer::new(Action::Again)]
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
        let title = if let Some((workspace, _)) = &self.own {
            content.workspace = workspace;
            t!(context.lang(), "quiz-like-title")
        } else {
            t!(context.lang(), "quiz-predict-title")
        };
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
