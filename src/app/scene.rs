//! The parts of the screen, for a front end to arrange.

use super::{App, Purpose};
use crate::course::lesson::Panel;
use crate::text::line::{Line, Tone};
use crate::text::numbers::vector;
use crate::text::wrap::Paragraph;
use crate::tr;
use crate::view::arithmetic::{self, Arithmetic, Shown};
use crate::view::table::Table;
use crate::view::{self, Detail, Easel, Picture, status, summary};

pub use super::key_bar::Offer;

impl App {
    pub fn shows(&self, panel: Panel) -> bool {
        let learning = self.bench().is_some_and(|bench| bench.experiment.looks.is_none());
        // A drill cannot be done without the weights and the sample.
        let wanted = self.visit().is_none_or(|v| {
            v.page().panels.contains(&panel) || (self.overlay.drill.is_some() && panel != Panel::Table)
        });
        wanted && (learning || panel != Panel::Table)
    }

    pub fn has_picture(&self) -> bool {
        self.bench().is_some_and(|bench| !bench.views.is_empty())
    }

    /// On a cramped screen, whether it is the text's turn.
    pub fn is_reading(&self) -> bool {
        self.reading || !self.has_picture()
    }

    /// What stands on the left and on the right of the top row.
    pub fn title(&self) -> [Line; 2] {
        let lang = self.options.locale.lang;
        let Some(visit) = self.visit() else {
            let heading = self.bench().map_or(String::new(), |bench| summary::heading(&bench.experiment, lang));
            let count =
                self.bench().map_or(String::new(), |b| tr!(lang, "view {}/{}", "图 {}/{}", b.view + 1, b.views.len()));
            return [Line::plain(lang.pick("Sandbox > ", "沙盒 > ")).and(heading, Tone::Strong), Line::plain(count)];
        };
        let (lesson, id) = (self.course.lesson(visit.at.lesson), visit.ids().0);
        let optional = if visit.page().optional { lang.pick(" (optional)", "（选学）") } else { "" };
        let left = Line::plain(format!("{} {} > ", visit.at.lesson + 1, lesson.prose(lang).title));
        let mark =
            |page: &crate::course::lesson::Page| match (self.record.standing(id, &page.id).finished, page.optional) {
                (true, _) => '#',
                (false, true) => '.',
                (false, false) => '-',
            };
        let bar: String = lesson.pages.iter().map(mark).collect();
        let right = format!("{}/{} [{bar}]", visit.at.page + 1, lesson.pages.len());
        [left.and(&visit.prose.title, Tone::Strong).and(optional, Tone::Plain), Line::plain(right)]
    }

    pub fn picture(&self, width: usize, height: usize) -> Option<Picture> {
        let (bench, easel) =
            (self.bench()?, Easel { width, height, locale: self.options.locale, glyphs: self.options.glyphs });
        Some(view::draw(bench.current_view()?, &bench.subject(self.overlay.point), easel))
    }

    pub fn status(&self, width: usize) -> Option<Line> {
        let bench = self.bench().filter(|_| self.shows(Panel::Weights))?;
        let selected = self.applies(crate::course::action::Action::Type).then_some(bench.knob);
        Some(status::line(
            &bench.experiment,
            &bench.hidden,
            selected,
            bench.shown != Shown::Sample,
            width,
            self.options.locale,
        ))
    }

    /// Always the same number of lines for one run, so that the table stays put.
    pub fn arithmetic(&self, width: usize) -> Vec<Line> {
        let editing = self.overlay.point.is_some();
        let Some(bench) =
            self.bench().filter(|bench| self.shows(Panel::Arithmetic) || editing || bench.oddity.is_some())
        else {
            return Vec::new();
        };
        let (experiment, locale) = (&bench.experiment, self.options.locale);
        let (lang, kind, learning) = (locale.lang, experiment.kind(), experiment.looks.is_none());
        let (data, origin) = (bench.opening.run.data(), bench.opening.run.origin());
        let whole = data.scale().is_some_and(|scale| scale.places == 0 && scale.largest_input() < 10)
            && origin.eta.places() <= Some(1);
        let three_lines = learning && arithmetic::needs_three_lines(kind, whole, data.features(), width);
        let pending = bench.shown != Shown::Update;
        let mut lines = match (self.overlay.point, bench.step_on_show()) {
            (Some(point), _) => {
                let points = &experiment.problem.training.columns;
                let describe = |sample: crate::learning::dataset::Sample| {
                    let (number, count, x, y) = (point + 1, points.len(), vector(&sample.x, 4), sample.y);
                    Line::new(
                        tr!(
                            lang,
                            "Editing point {number} of {count}: x = {x}, y = {y}",
                            "正在编辑第 {number} 个点（共 {count} 个）：x = {x}，y = {y}"
                        ),
                        Tone::Strong,
                    )
                };
                Vec::from_iter((point < points.len()).then(|| describe(points.sample(point))))
            }
            (None, Some(step)) => {
                let shown = if learning || pending { bench.shown } else { Shown::Verdict };
                let mut lines =
                    Arithmetic { step: &step, kind, three_lines, hidden: &bench.hidden, width, locale }.lines(shown);
                let update_is_next = bench.shown == Shown::Verdict && self.overlay.drill.is_none();
                lines.extend(update_is_next.then(|| {
                    Line::new(
                        lang.pick(
                            "A mistake. Press Space to see the update.",
                            "出错了。再按一次空格，看权重怎么更新。",
                        ),
                        Tone::Strong,
                    )
                }));
                lines
            }
            _ if bench.hidden.contains(&Detail::Rule) => Vec::new(),
            _ => arithmetic::in_letters(experiment.run.setup(), learning, lang),
        };
        lines.resize(2 + usize::from(three_lines), Line::default());
        if let Some(oddity) = bench.oddity.as_ref().filter(|_| editing || experiment.steps() == 0) {
            lines[1] = Line::new(oddity.get(lang), Tone::Bad);
        }
        lines
    }

    /// The header, then up to `rows` rows.
    pub fn table(&self, width: usize, rows: usize) -> Vec<Line> {
        let Some(bench) = self.bench().filter(|_| self.shows(Panel::Table)) else { return Vec::new() };
        let run = &bench.experiment.run;
        let table = Table::new(run, &bench.hidden, width, self.options.locale);
        let last = run.steps().saturating_sub(bench.scroll).max(run.steps().min(rows.saturating_sub(1) as u64));
        let next = (bench.shown != Shown::Update && last == run.steps()).then(|| run.next_step()).flatten();
        [vec![table.header()], table.rows(rows, last, next.as_ref().map(|step| (step, bench.shown)))].concat()
    }

    /// A message, and the field being typed in unless that is part of the text.
    pub fn footnote(&self) -> Vec<Paragraph> {
        let lang = self.options.locale.lang;
        let notices = self
            .notice
            .iter()
            .chain(&self.exporting)
            .map(|words| Paragraph::marked(Line::new("* ", Tone::Bad), Line::new(words.get(lang), Tone::Strong)));
        let field = self.overlay.field.as_ref().zip(self.bench()).and_then(|(field, bench)| {
            let asked = match field.purpose {
                Purpose::Answer => return None,
                Purpose::Knob => format!("{} = ", status::knob_name(&bench.experiment.run, bench.knob)),
                Purpose::Setting(setting) => format!("{} = ", setting.name()),
                Purpose::File(_) => tr!(lang, "Save as: ", "保存为："),
            };
            Some(Line::plain(asked).and(format!("{}_", field.text), Tone::Strong).into())
        });
        notices.chain(field).collect()
    }
}
