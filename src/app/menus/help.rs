//! Every key that does something now. It is also a menu, since an input method may swallow letters.

use crate::app::component::Request;
use crate::app::layers::{Item, List, Menu};
use crate::keys::Action;
use crate::t;
use crate::text::Message;

/// Each action comes with what it does at the moment.
pub fn menu(actions: Vec<(Action, Message)>) -> Menu {
    Menu::new(Some(Action::Help), move |_, context| {
        let lang = context.lang();
        let item = |(action, meaning): &(Action, Message)| {
            let keys: Vec<String> = action.keys().iter().map(|key| key.label(lang)).collect();
            let mut item = Item::asking(keys.join(" "), meaning.text(lang), Request::Do(*action));
            item.entry.action = Some(*action);
            item
        };
        List::new(t!(lang, "help-title"), actions.iter().map(item).collect())
    })
}
