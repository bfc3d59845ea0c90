//! The front end for screen readers and pipes: it reads lines, and only ever appends lines.

use crate::app::menu::{Command, Menu, MenuView};
use crate::app::{App, Input};
use crate::session::{Flow, Session};
use crate::text::Locale;
use crate::text::line::{Line, texts};
use crate::text::wrap::{Paragraph, wrap_all};
use crate::tr;
use std::io::{self, BufRead, Read, Write};
use std::time::{Duration, Instant};

const WIDTH: usize = 78;
const PICTURE: (usize, usize) = (60, 15);
const LONGEST_LINE: u64 = 4096;

/// The screen as parts, each a list of lines. A part is printed again only when it has changed.
type Parts = Vec<Vec<String>>;

pub fn run(session: &mut Session, mut input: impl BufRead, mut out: impl Write) -> io::Result<()> {
    let mut printed = Parts::new();
    let lang = session.app.options.locale.lang;
    let greeting = tr!(
        lang,
        "Type an answer or a command, then Enter. Where the text names a key, type that key or its command: step, step 4, back, help, quit.",
        "输入答案或命令，再按回车。课文提到某个按键时，输入该键或对应的命令即可：step、step 4、back、help、quit。"
    );
    wrapped(&[Line::plain(greeting).into()], session.app.options.locale)
        .iter()
        .try_for_each(|line| writeln!(out, "{line}"))?;
    while session.carry_out_effects() == Flow::Continue {
        session.wait_for_trace();
        while let Some(wait) = session.app.next_tick() {
            // Nothing is printed meanwhile, so there is no pace to keep.
            std::thread::sleep(wait.min(Duration::from_millis(1)));
            session.app.tick();
        }
        // With no signal handlers here, every step is saved as it is taken.
        session.save();
        session.settle();
        let parts = parts(&session.app);
        let is_new = |part: &&Vec<String>| !part.is_empty() && !printed.contains(part);
        let news: Vec<String> = parts.iter().filter(is_new).map(|part| part.join("\n") + "\n").collect();
        let footnote = wrapped(&session.app.footnote(), session.app.options.locale);
        let command =
            session.app.command_lines(usize::MAX).into_iter().map(|line| session.app.options.locale.printable(&line));
        let ending = footnote.into_iter().chain(command).chain(offers(&session.app)).collect::<Vec<_>>().join("\n");
        write!(out, "\n{}\n> ", [news, vec![ending]].concat().join("\n"))?;
        out.flush()?;
        printed = parts;
        let Some(line) = read_line(&mut input)? else { break };
        session.app.handle(Input::Line(line), Instant::now());
    }
    writeln!(out, "\n{}", session.close().unwrap_or_default())
}

/// `None` at the end of input. Only the start of an overlong line counts.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    if input.take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).trim_end_matches(['\r', '\n']).to_owned()))
}

fn wrapped(paragraphs: &[Paragraph], locale: Locale) -> Vec<String> {
    texts(&wrap_all(paragraphs, WIDTH, locale), locale)
}

fn parts(app: &App) -> Parts {
    let locale = app.options.locale;
    if let Some(view) = app.menu() {
        return vec![menu(&view, locale)];
    }
    let [title, place] = app.title();
    let mut parts = vec![wrapped(&[Line::plain(format!("== {} ({})", title.text(), place.text())).into()], locale)];
    let text = app.text().into_iter().next().unwrap_or_default();
    let without_field = text.into_iter().filter(|paragraph| paragraph.body.text() != "_").collect::<Vec<_>>();
    parts.extend(
        without_field.split(|paragraph| *paragraph == Paragraph::default()).map(|group| wrapped(group, locale)),
    );
    if let Some(picture) = app.picture(PICTURE.0, PICTURE.1) {
        parts.push(
            [wrapped(&[Line::plain(picture.description).into()], locale), texts(&picture.lines, locale)].concat(),
        );
    }
    let numbers = app.status(WIDTH).into_iter().chain(app.arithmetic(WIDTH)).chain(app.table(WIDTH, 4));
    parts.push(texts(&numbers.filter(|line| line.width() > 0).collect::<Vec<_>>(), locale));
    parts
}

fn menu(view: &MenuView, locale: Locale) -> Vec<String> {
    let entries = view.items.iter().enumerate().map(|(index, item)| {
        let number = (index + 1).to_string();
        let lead = item.lead.strip_prefix(&number).unwrap_or(&item.lead);
        let command = if let Command::Do(action) = item.command { action.binding().name } else { "" };
        let words: Vec<&str> =
            [command, lead.trim(), &item.text, &item.detail].into_iter().filter(|w| !w.is_empty()).collect();
        Paragraph::marked(Line::plain(format!("{number:>2}. ")), Line::from_markup(&words.join("  ")))
    });
    wrapped(&[Line::plain(format!("== {}", view.title)).into()].into_iter().chain(entries).collect::<Vec<_>>(), locale)
}

fn offers(app: &App) -> Vec<String> {
    let locale = app.options.locale;
    let line = match app.menu().map(|view| view.menu) {
        _ if app.is_typing() => tr!(locale.lang, "Type the value, or close.", "请输入内容，或输入 close 取消。"),
        Some(Menu::Language) => "请输入 1 或 2。 Type 1 or 2.".to_owned(),
        Some(_) => tr!(locale.lang, "Type a number, or just Enter to close.", "输入序号；直接回车则关闭。"),
        None => {
            let (offers, always) = app.key_bar();
            let each = offers.iter().chain(&always).map(|offer| match offer.commands.join("/") {
                command if command == offer.meaning => command,
                command => format!("{command} ({})", offer.meaning),
            });
            let lead = if app.is_asking() {
                locale.lang.pick("Type your answer, or: ", "请输入答案，或：")
            } else {
                locale.lang.pick("Commands: ", "命令：")
            };
            let each =
                each.filter(|entry| !app.is_asking() || !(entry.starts_with("enter") || entry.starts_with("up/")));
            lead.to_owned() + &each.collect::<Vec<_>>().join(", ")
        }
    };
    wrapped(&[Line::plain(line).into()], locale)
}
