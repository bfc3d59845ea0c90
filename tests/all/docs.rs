//! The manual stays true: its commands run, and its generated parts are current. `UPDATE_DOCS=1` rewrites those.

use crate::support::{BINARY, Home, files_in, finish};
use perceptron_tutor::keys::Action;
use perceptron_tutor::learning::slip::Slip;
use perceptron_tutor::practical::bug::Bug;
use perceptron_tutor::text::Lang;
use perceptron_tutor::text::names;
use perceptron_tutor::theme::picture::hex;
use std::path::{Path, PathBuf};

fn in_checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let manual = files_in(&in_checkout("docs")).into_iter().filter(|path| path.extension().unwrap() == "md");
    manual
        .chain(["README.md", "README.zh.md"].map(in_checkout))
        .map(|path| (path.clone(), std::fs::read_to_string(path).unwrap()))
}

fn keep_current(path: &Path, wanted: &str) {
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(path, wanted).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == wanted, "{path:?} is stale: UPDATE_DOCS=1 cargo test docs");
}

fn generate(part: &str) -> String {
    let (home, fenced) = (Home::new(), |text: &str| format!("```text\n{}\n```\n", text.trim_end()));
    match part {
        "help" => fenced(&home.run("--help").ok()),
        "train-help" => fenced(home.run("train --help").ok().split("Anywhere").next().unwrap()),
        "keys" => Action::ALL.iter().fold("| Key | Name | Does |\n|---|---|---|\n".to_owned(), |table, action| {
            let keys: Vec<String> = action.keys().iter().map(|key| format!("`{}`", key.label(Lang::En))).collect();
            table + &format!("| {} | `{}` | {} |\n", keys.join(" "), action.name(), action.description().text(Lang::En))
        }),
        "slips" => {
            Slip::ALL.iter().fold("| Slip | Name in reports |\n|---|---|\n".to_owned(), |table, (slip, name)| {
                table + &format!("| {} | `{name}` |\n", names::slip(*slip).text(Lang::En))
            })
        }
        "bugs" => Bug::ALL.iter().fold("| Bug | Name |\n|---|---|\n".to_owned(), |table, (bug, name)| {
            table + &format!("| {} | `{name}` |\n", bug.title().text(Lang::En))
        }),
        _ => panic!("no way to generate {part}"),
    }
}

#[test]
fn generated_parts_are_current() {
    const START: &str = "<!-- generated: ";
    for (path, text) in pages() {
        let renew = |piece: &str| {
            let (part, rest) = piece.split_once(" -->\n").unwrap();
            format!("{START}{part} -->\n{}{}", generate(part), &rest[rest.find("<!-- end -->").unwrap()..])
        };
        let mut pieces = text.split(START);
        let opening = pieces.next().unwrap().to_owned();
        keep_current(&path, &(opening + &pieces.map(renew).collect::<String>()));
    }
}

/// Each page is followed from top to bottom in a fresh home, with the files that it shows.
#[test]
fn the_commands_shown_work() {
    let mut blocks_run = 0;
    for (path, text) in pages() {
        let (home, pieces) = (Home::new(), text.split("```").collect::<Vec<_>>());
        let search = format!("{}:{}", Path::new(BINARY).parent().unwrap().display(), std::env::var("PATH").unwrap());
        for pair in pieces.chunks_exact(2) {
            let ((language, code), comment) =
                (pair[1].split_once('\n').unwrap(), pair[0].lines().last().unwrap_or_default());
            if let Some(file) = comment.strip_prefix("<!-- file: ") {
                home.write(file.trim_end_matches(" -->"), code);
            } else if language == "sh" && !comment.contains("run by .ci") {
                if comment.contains("the rule is filled in") {
                    home.write("mine.py", crate::practical::with_the_rule(&home.read("mine.py")));
                }
                let output = finish(home.command("sh").env("PATH", &search).args(["-ec", code]), "");
                assert_eq!(output.code, 0, "{path:?}\n{code}\n{}", output.err);
                blocks_run += 1;
            }
        }
    }
    assert!(blocks_run >= 10);
}

#[test]
fn links_lead_somewhere() {
    for (path, text) in pages() {
        for link in text
            .split("](")
            .skip(1)
            .map(|rest| rest.split(')').next().unwrap())
            .filter(|link| !link.starts_with("http"))
        {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target =
                std::fs::read_to_string(path.with_file_name(file)).unwrap_or_else(|_| panic!("{path:?}: {link}"));
            assert!(
                heading.is_empty() || target.to_lowercase().contains(&format!("# {heading}\n")),
                "{path:?}: {link}"
            );
        }
    }
}

/// One screen as SVG: a rectangle for each stretch of one background, and the text on top.
fn svg_frame(screen: &vt100::Screen) -> String {
    let colour = |colour| if let vt100::Color::Idx(index) = colour { Some(hex(index)) } else { None };
    let mut svg = String::new();
    for row in 0..24 {
        let cells: Vec<_> = (0..80).map(|column| (column, screen.cell(row, column).unwrap())).collect();
        let y = 18 * row + 6;
        for stretch in cells.chunk_by(|a, b| a.1.bgcolor() == b.1.bgcolor()) {
            if let Some(fill) = colour(stretch[0].1.bgcolor()) {
                let (x, width) = (9 * stretch[0].0 + 6, 9 * stretch.len());
                svg += &format!(r#"<rect x="{x}" y="{y}" width="{width}" height="18" fill="{fill}"/>"#);
            }
        }
        // A blank keeps whatever pen the terminal last had, which differs from run to run, so only ink counts.
        let inked: Vec<_> = cells.into_iter().filter(|(_, cell)| !cell.contents().trim().is_empty()).collect();
        for stretch in inked.chunk_by(|a, b| (a.1.fgcolor(), a.1.bold()) == (b.1.fgcolor(), b.1.bold())) {
            let columns = stretch[0].0..=stretch[stretch.len() - 1].0;
            let text: String =
                columns.map(|column| format!("{:1}", screen.cell(row, column).unwrap().contents())).collect();
            let fill = colour(stretch[0].1.fgcolor()).unwrap_or("#ddd".to_owned());
            let weight = if stretch[0].1.bold() { r#" font-weight="bold""# } else { "" };
            let (x, y, text) = (9 * stretch[0].0 + 6, y + 14, text.replace('<', "&lt;"));
            svg += &format!(r#"<text x="{x}" y="{y}" fill="{fill}"{weight}>{text}</text>"#);
        }
    }
    svg
}

#[test]
fn the_animation_is_of_the_real_binary() {
    let home = Home::new();
    let mut pty = home.open("lesson and.clean-epoch");
    let mut frames = Vec::new();
    for (key, step) in [
        ("e", 4),
        (" ", 5),
        (" ", 6),
        (" ", 7),
        (" ", 8),
        ("m", 10),
        ("m", 11),
        ("m", 12),
        ("m", 15),
        ("m", 16),
        ("m", 18),
        ("f", 24),
    ] {
        pty.send(key).see_step(step).settle();
        frames.push(svg_frame(pty.parser.screen()));
    }
    frames.extend(vec![frames[frames.len() - 1].clone(); 2]);
    let (count, height) = (frames.len(), 444);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"732\" height=\"{height}\" xml:space=\"preserve\" shape-rendering=\"crispEdges\" font-family=\"DejaVu Sans Mono,Menlo,Courier New,monospace\" font-size=\"15\">\n\
         <style>text{{white-space:pre}}#film{{animation:play {}s steps({count}) infinite}}@keyframes play{{to{{transform:translateY(-{}px)}}}}</style>\n\
         <rect width=\"732\" height=\"{height}\" fill=\"#111\"/><g id=\"film\">\n",
        count * 3 / 2,
        count * height
    );
    svg.extend(
        frames
            .iter()
            .enumerate()
            .map(|(index, frame)| format!("<g transform=\"translate(0 {})\">{frame}</g>\n", index * height)),
    );
    keep_current(&in_checkout("docs/demo.svg"), &(svg + "</g></svg>\n"));
}
