//! Full-screen lists: help, lessons, the glossary and the sandbox's options. Arrows and Enter reach everything.

use super::{App, Purpose};
use crate::course::Position;
use crate::course::action::{Action, BINDINGS, Binding, Key};
use crate::data::builtin;
use crate::data::setting::{SETTINGS, Setting, Takes};
use crate::export::Export;
use crate::learning::setup::Kind;
use crate::text::Lang;
use crate::view::summary;
use crate::{tr, words};

#[derive(Clone, PartialEq)]
pub enum Menu {
    Language,
    Help,
    Lessons,
    Glossary,
    Options,
    Data,
    Save,
    Replace(Export, String),
}

#[derive(Clone)]
pub(super) struct OpenMenu {
    menu: Menu,
    selected: usize,
}

pub struct MenuView {
    pub menu: Menu,
    pub title: String,
    pub items: Vec<Item>,
    pub selected: usize,
}

pub struct Item {
    /// A key or a name.
    pub lead: String,
    pub text: String,
    /// Shown under the list while the item is selected.
    pub detail: String,
    pub command: Command,
}

#[derive(Clone)]
pub enum Command {
    Do(Action),
    Speak(Lang),
    Open(usize),
    Change(Setting),
    Use(String),
    AskForFile,
    NextAxis(usize),
    Save(Export),
    Replace(Export, String),
    Close,
}

fn item(lead: impl Into<String>, text: impl Into<String>, command: Command) -> Item {
    Item { lead: lead.into(), text: text.into(), detail: String::new(), command }
}

impl App {
    pub fn open_menu(&mut self, menu: Menu) {
        let selected = match menu {
            Menu::Language => self.options.locale.lang.pick(1, 0),
            Menu::Lessons => self.visit.as_ref().map_or(0, |visit| visit.at.lesson),
            _ => 0,
        };
        self.overlay.menu = Some(OpenMenu { menu, selected });
    }

    pub fn menu(&self) -> Option<MenuView> {
        let (OpenMenu { menu, selected }, lang) = (self.overlay.menu.clone()?, self.options.locale.lang);
        let (title, items) = match &menu {
            Menu::Language => {
                let items =
                    vec![item("1", "中文", Command::Speak(Lang::Zh)), item("2", "English", Command::Speak(Lang::En))];
                ("感知机教程：请选择语言 / Perceptron tutor: choose a language".to_owned(), items)
            }
            Menu::Help => (tr!(lang, "What you can do here", "现在可以做什么"), self.help_items()),
            Menu::Lessons => (tr!(lang, "Lessons", "课程目录"), self.lesson_items()),
            Menu::Glossary => (tr!(lang, "Glossary", "术语表"), self.glossary_items()),
            Menu::Options => (summary::heading(&self.bench()?.experiment, lang), self.option_items()),
            Menu::Data => (tr!(lang, "Data", "数据"), self.data_items()),
            Menu::Save => {
                let entry = |what: Export, en, zh| item(what.file_name(), lang.pick(en, zh), Command::Save(what));
                let items = vec![
                    entry(Export::Points, "The training points, as CSV", "训练用的数据点（CSV）"),
                    entry(Export::Trace, "Every step so far, as CSV", "到目前为止的每一步（CSV）"),
                    entry(Export::Plot, "The plot, as SVG", "散点图（SVG）"),
                ];
                (tr!(lang, "Save", "保存"), items)
            }
            Menu::Replace(what, path) => {
                let keep = item("1", lang.pick("Keep the old file", "保留原文件"), Command::Close);
                let replace = item("2", lang.pick("Replace it", "覆盖它"), Command::Replace(*what, path.clone()));
                (tr!(lang, "{path} already exists", "{path} 已经存在"), vec![keep, replace])
            }
        };
        Some(MenuView { menu, title, selected: selected.min(items.len().saturating_sub(1)), items })
    }

    /// A key that would do nothing here is not offered.
    fn help_items(&self) -> Vec<Item> {
        let lang = self.options.locale.lang;
        let offered = BINDINGS.iter().filter(|binding| self.applies(binding.action) && binding.action != Action::Help);
        let keys = |keys: &[Key]| keys.iter().map(|key| key.label(lang)).collect::<Vec<_>>().join(" ");
        let meaning = |binding: &Binding| match binding.action {
            Action::Up | Action::Down | Action::Left | Action::Right if self.overlay.point.is_some() => {
                lang.pick("Move the point", "移动这个点")
            }
            _ => lang.pick(binding.full[0], binding.full[1]),
        };
        offered.map(|binding| item(keys(binding.keys), meaning(binding), Command::Do(binding.action))).collect()
    }

    fn lesson_items(&self) -> Vec<Item> {
        let lang = self.options.locale.lang;
        let entry = |index: usize| {
            let (lesson, (finished, required)) = (self.course.lesson(index), self.course.tally(index, &self.record));
            let lead =
                format!("{} [{}] {finished}/{required}", index + 1, if finished == required { 'x' } else { ' ' });
            let (minutes, optional) = (lesson.minutes, lesson.pages.len() - required);
            let detail = tr!(
                lang,
                "About {minutes} minutes. Required pages: {required}. Optional pages: {optional}.",
                "约 {minutes} 分钟。必学 {required} 页，选学 {optional} 页。"
            );
            Item { detail, ..item(lead, &lesson.prose(lang).title, Command::Open(index)) }
        };
        (0..self.course.lesson_count()).map(entry).collect()
    }

    fn glossary_items(&self) -> Vec<Item> {
        let locale = self.options.locale;
        let entry = |term: &crate::course::Term| {
            let (word, meaning) = term.entry(locale.lang)?.clone();
            let other = term.entry(locale.lang.other()).filter(|other| other.0 != word && locale.lang == Lang::Zh);
            Some(Item { detail: meaning, ..item(word, other.map_or("", |other| &other.0), Command::Close) })
        };
        let mut items: Vec<Item> = self.course.glossary().unwrap_or_default().iter().filter_map(entry).collect();
        // Chinese has no order that a program can see, so it keeps the file's.
        if locale.lang == Lang::En {
            items.sort_by_key(|item| item.lead.to_lowercase());
        }
        items
    }

    fn option_items(&self) -> Vec<Item> {
        let (Some(bench), lang) = (self.bench(), self.options.locale.lang) else { return Vec::new() };
        let (experiment, names) = (&bench.experiment, bench.plotted_names());
        let offered = SETTINGS.iter().filter(|about| match about.setting {
            Setting::Hidden => experiment.kind() == Kind::Network,
            Setting::Batch => experiment.kind() != Kind::Perceptron,
            setting => experiment.source.takes(setting),
        });
        let settings = offered.map(|about| Item {
            detail: lang.pick(about.en, about.zh).to_owned(),
            ..item(
                lang.pick(about.name.to_owned(), format!("{} {}", about.zh_name, about.name)),
                self.setting_text(about.setting),
                Command::Change(about.setting),
            )
        });
        let axis = |(axis, lead): (usize, &str)| Item {
            detail: tr!(lang, "Enter puts the next feature on this axis", "按回车，把这条轴换成下一个特征"),
            ..item(lead, &names[bench.axes[axis]], Command::NextAxis(axis))
        };
        let axes =
            [lang.pick("across", "横轴"), lang.pick("up", "纵轴")].into_iter().enumerate().filter(|_| names.len() > 2);
        settings.chain(axes.map(axis)).collect()
    }

    fn setting_text(&self, setting: Setting) -> String {
        let Some(experiment) = self.bench().map(|bench| &bench.experiment) else { return String::new() };
        let recipe = experiment.recipe_in_force();
        match setting.about().takes {
            Takes::Nothing => {
                if recipe.is_on(setting) {
                    "[x]"
                } else {
                    "[ ]"
                }
            }
            Takes::OneOf(choices) => recipe.get(setting).unwrap_or(choices[0]),
            Takes::Value(_) if setting == Setting::Data => recipe.data(),
            Takes::Value(_) => recipe.get(setting).unwrap_or_default(),
        }
        .to_owned()
    }

    fn data_items(&self) -> Vec<Item> {
        let own = self.own_data.iter().map(|known| known.recipe.data());
        let names = builtin::NAMES.into_iter().chain(own).map(|name| item(name, "", Command::Use(name.to_owned())));
        let file = item(self.options.locale.lang.pick("a file...", "其他文件……"), "", Command::AskForFile);
        names.chain((!self.options.restricted).then_some(file)).collect()
    }

    pub(super) fn press_in_menu(&mut self, key: Key) {
        let (Some(view), Some(open)) = (self.menu(), &mut self.overlay.menu) else { return };
        let (count, selected) = (view.items.len().max(1), view.selected);
        match key {
            Key::Up | Key::Left => open.selected = (selected + count - 1) % count,
            Key::Down | Key::Right | Key::Tab => open.selected = (selected + 1) % count,
            Key::Char(digit @ '1'..='9') => open.selected = digit as usize - '1' as usize,
            Key::Enter => self.pick_in_menu(Some(selected + 1)),
            Key::Char(' ') if view.menu == Menu::Language => self.pick_in_menu(Some(selected + 1)),
            Key::Esc | Key::Backspace => self.overlay.menu = None,
            _ => match (self.first_applying(key), view.menu) {
                (Some(Action::Help), Menu::Help)
                | (Some(Action::Glossary), Menu::Glossary)
                | (Some(Action::Lessons), Menu::Lessons)
                | (Some(Action::Options), Menu::Options) => self.overlay.menu = None,
                (Some(action), Menu::Help) | (Some(action @ (Action::Quit | Action::Help)), _) => {
                    self.run(Command::Do(action))
                }
                (Some(Action::Language), _) => self.perform(Action::Language),
                _ => {}
            },
        }
    }

    /// Picks the item with this number, counted from 1. Any other closes the menu.
    pub(super) fn pick_in_menu(&mut self, number: Option<usize>) {
        let Some(mut view) = self.menu() else { return };
        let index = number.and_then(|number| number.checked_sub(1)).filter(|&index| index < view.items.len());
        self.run(index.map_or(Command::Close, |index| view.items.swap_remove(index).command));
    }

    fn run(&mut self, command: Command) {
        if !matches!(command, Command::Change(_) | Command::NextAxis(_)) {
            self.overlay.menu = None;
        }
        let result = match command {
            Command::Use(name) => self.change_setting(Setting::Data, &name),
            Command::Change(setting) => self.start_changing(setting),
            Command::Replace(what, path) => self.export(what, &path, true),
            Command::Do(action) => return self.perform(action),
            Command::Speak(lang) => return self.set_lang(lang),
            Command::Open(lesson) => return self.turn_to(Position { lesson, page: 0 }),
            Command::AskForFile => return self.open_field(Purpose::Setting(Setting::Data), ""),
            Command::Save(what) => return self.open_field(Purpose::File(what), what.file_name()),
            Command::NextAxis(axis) => return self.next_axis(axis),
            Command::Close => return,
        };
        if let Err(refusal) = result {
            self.tell(words!("Not changed:", "没有改动："));
            self.tell(refusal);
        }
    }

    fn start_changing(&mut self, setting: Setting) -> Result<(), crate::text::Words> {
        let present = self.setting_text(setting);
        match setting.about().takes {
            _ if setting == Setting::Data => self.open_menu(Menu::Data),
            Takes::Value(_) => self.open_field(Purpose::Setting(setting), &present),
            Takes::Nothing => self.change_setting(setting, if present == "[x]" { "" } else { "true" })?,
            Takes::OneOf(choices) => {
                let next = choices.iter().skip_while(|choice| !choice.eq_ignore_ascii_case(&present)).nth(1);
                self.change_setting(setting, next.unwrap_or(&""))?;
            }
        }
        Ok(())
    }

    fn next_axis(&mut self, axis: usize) {
        let Some(bench) = self.bench_mut() else { return };
        let (count, other) = (bench.plotted_names().len(), bench.axes[1 - axis]);
        let next = (bench.axes[axis] + 1) % count;
        bench.axes[axis] = if next == other { (next + 1) % count } else { next };
    }
}
