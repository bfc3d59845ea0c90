//! Opening data on another thread, so that the screen can say so and the learner can still quit.

use crate::app::component::{Handling, Layer, Offer, Request};
use crate::app::content::Content;
use crate::app::context::Context;
use crate::app::workspace::Workspace;
use crate::keys::Action;
use crate::t;
use crate::text::Message;
use crate::text::paragraph::Paragraph;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

/// Work that is done by then is not worth a notice.
const UNNOTICED: Duration = Duration::from_millis(30);

type Install<T> = dyn Fn(T, &mut Workspace, &mut Context) -> Vec<Request>;

struct Loading<T> {
    result: Receiver<Result<T, Message>>,
    install: Box<Install<T>>,
    started: Instant,
}

/// Calls `install` with what `open` gives: at once if that is quick, or else from a layer that waits for it.
pub fn load<T: Send + 'static>(
    open: impl FnOnce() -> Result<T, Message> + Clone + Send + 'static,
    install: impl Fn(T, &mut Workspace, &mut Context) -> Vec<Request> + 'static,
    workspace: &mut Workspace,
    context: &mut Context,
) -> Result<Vec<Request>, Message> {
    let (sender, result) = mpsc::channel();
    let job = move || _ = sender.send(open());
    // A limit on processes may leave no thread to spare.
    if std::thread::Builder::new().spawn(job.clone()).is_err() {
        job();
    }
    match result.recv_timeout(UNNOTICED) {
        Ok(opened) => Ok(install(opened?, workspace, context)),
        Err(_) => {
            let loading = Loading { result, install: Box::new(install), started: Instant::now() };
            Ok(vec![Request::Open(Box::new(loading))])
        }
    }
}

impl<T> Layer for Loading<T> {
    fn handling(&self, action: Action) -> Handling {
        if action == Action::Quit { Handling::Passes } else { Handling::Blocks }
    }

    fn offers(&self, _context: &Context) -> Vec<Offer> {
        Vec::new()
    }

    fn show<'a>(&'a self, content: &mut Content<'a>, context: &Context) {
        let notice = ratatui::text::Span::styled(t!(context.lang(), "loading"), context.theme().changed);
        content.footnote.push(Paragraph::new(notice));
    }

    fn waiting(&self) -> Option<Duration> {
        Some(self.started.elapsed())
    }

    fn poll(&mut self, workspace: &mut Workspace, context: &mut Context) -> Vec<Request> {
        let mut requests = vec![Request::Close];
        match self.result.try_recv() {
            Ok(Ok(opened)) => requests.extend((self.install)(opened, workspace, context)),
            Ok(Err(refusal)) => context.tell(refusal),
            Err(_) => requests.clear(),
        }
        requests
    }
}
