//! Picking the label and the features of a file that would not open as it is.

use crate::app::component::Request;
use crate::app::context::Context;
use crate::app::layers::{Item, List, Menu};
use crate::app::workspace::Workspace;
use crate::data::file::{Column, Holds, Refusal};
use crate::data::setting::Setting;
use crate::data::settings::Settings;
use crate::text::{Lang, Message, listed};
use crate::{msg, t};
use std::cell::RefCell;
use std::rc::Rc;

/// Tries to open the file with these settings.
pub type Open = dyn Fn(Settings, &mut Workspace, &mut Context) -> Result<Vec<Request>, Message>;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Feature,
    LeftOut,
    Label,
}

struct Picks {
    columns: Vec<Column>,
    roles: Vec<Role>,
    /// The label's value that counts as 1, where the file does not make that plain.
    positive: Option<String>,
    /// Everything else that the run is to have.
    settings: Settings,
}

impl Picks {
    /// Starts from settings that do read the file, if any were found.
    fn new(refusal: Refusal, asked: Settings) -> Picks {
        let settings = refusal.mended.unwrap_or(asked);
        let label = settings.label.as_ref().or(refusal.columns.last().map(|last| &last.reference));
        let role = |column: &Column| match column.holds() {
            _ if Some(&column.reference) == label => Role::Label,
            Holds::Numbers | Holds::Categories => Role::Feature,
            Holds::RecordNumbers | Holds::Text | Holds::NumbersAndText | Holds::Nothing => Role::LeftOut,
        };
        let roles = refusal.columns.iter().map(role).collect();
        Picks { columns: refusal.columns, roles, positive: settings.positive.clone(), settings }
    }

    fn with_role(&self, wanted: Role) -> impl Iterator<Item = &Column> {
        self.columns.iter().zip(&self.roles).filter(move |(_, role)| **role == wanted).map(|(column, _)| column)
    }

    fn change_role(&mut self, place: usize) {
        let next = match self.roles[place] {
            Role::Feature => Role::LeftOut,
            Role::LeftOut if self.columns[place].could_be_label() => Role::Label,
            Role::LeftOut | Role::Label => Role::Feature,
        };
        if next == Role::Label {
            self.roles.iter_mut().filter(|role| **role == Role::Label).for_each(|role| *role = Role::LeftOut);
            let values = &self.columns[place].values;
            self.positive = if values.len() > 2 { values.first().cloned() } else { None };
            self.settings.clear(Setting::Negative);
        }
        self.roles[place] = next;
    }

    fn change_positive(&mut self) {
        let Some(values) = self.with_role(Role::Label).next().map(|label| label.values.clone()) else { return };
        let present = values.iter().position(|value| Some(value) == self.positive.as_ref());
        self.positive = values.get(present.map_or(0, |place| (place + 1) % values.len())).cloned();
        self.settings.clear(Setting::Negative);
    }

    fn as_settings(&self) -> Result<Settings, Message> {
        let label = self.with_role(Role::Label).next().ok_or(msg!("columns-no-label"))?;
        let left_out: Vec<&str> = self.with_role(Role::LeftOut).map(|column| column.reference.as_str()).collect();
        Ok(Settings {
            label: Some(label.reference.clone()),
            positive: self.positive.clone(),
            drop: (!left_out.is_empty()).then(|| left_out.join(",")),
            features: None,
            ..self.settings.clone()
        })
    }
}

pub fn menu(refusal: Refusal, asked: Settings, open: Rc<Open>) -> Menu {
    let title = msg!("columns-title", file = &refusal.file);
    let problem = Message::from(refusal.problems[0].clone());
    let picks = Rc::new(RefCell::new(Picks::new(refusal, asked)));
    Menu::new(None, move |_, context| {
        let lang = context.lang();
        let why = t!(lang, "columns-why", problem = problem.clone());
        let mut items = vec![open_item(&picks, &open, lang).with_detail(why), positive_item(&picks, lang)];
        items.extend((0..picks.borrow().columns.len()).map(|place| column_item(&picks, place, lang)));
        List::new(title.text(lang), items)
    })
}

fn open_item(picks: &Rc<RefCell<Picks>>, open: &Rc<Open>, lang: Lang) -> Item {
    let settings = picks.borrow().as_settings();
    let open = Rc::clone(open);
    Item::new(t!(lang, "columns-open"), "", move |workspace, context| {
        settings.and_then(|settings| open(settings, workspace, context)).unwrap_or_else(|cause| {
            context.tell(cause);
            Vec::new()
        })
    })
}

fn positive_item(picks: &Rc<RefCell<Picks>>, lang: Lang) -> Item {
    let shown = picks.borrow().positive.clone().unwrap_or_default();
    let picks = Rc::clone(picks);
    let change = move |_: &mut Workspace, _: &mut Context| {
        picks.borrow_mut().change_positive();
        Vec::new()
    };
    Item::new(Setting::Positive.title().text(lang), shown, change)
        .with_detail(Setting::Positive.description().text(lang))
}

fn column_item(picks: &Rc<RefCell<Picks>>, place: usize, lang: Lang) -> Item {
    let shared = Rc::clone(picks);
    let change = move |_: &mut Workspace, _: &mut Context| {
        shared.borrow_mut().change_role(place);
        Vec::new()
    };
    let picks = picks.borrow();
    let role = match picks.roles[place] {
        Role::Feature => t!(lang, "columns-feature"),
        Role::LeftOut => t!(lang, "columns-left-out"),
        Role::Label => t!(lang, "columns-label"),
    };
    let column = &picks.columns[place];
    let detail = t!(lang, "columns-detail", values = listed(column.values.iter().take(5)));
    Item::new(role, &column.name, change).with_detail(detail)
}
