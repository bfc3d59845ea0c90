//! Files for a lab report: the points and the trace as CSV, the plot as SVG.

use crate::learning::dataset::Dataset;
use crate::learning::parallel;
use crate::learning::run::Run;
use crate::text::inert;
use std::fs::Permissions;
use std::io::{self, BufWriter, Write};
use std::ops::Range;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

/// One `f` can take millions of steps, and their trace would fill a learner's quota. Longer ones are left to `train`.
pub const MOST_STEPS_SAVED: u64 = 200_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Export {
    Points,
    Trace,
    Plot,
}

impl Export {
    pub fn file_name(self) -> &'static str {
        match self {
            Export::Points => "points.csv",
            Export::Trace => "trace.csv",
            Export::Plot => "plot.svg",
        }
    }
}

/// Writes a whole file or none. Without `replace`, an existing file gives `AlreadyExists` and stays as it is.
pub fn save(path: &Path, replace: bool, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let file = tempfile::Builder::new().permissions(Permissions::from_mode(0o666)).tempfile_in(folder);
    let file = file.map_err(|error| io::Error::from(error.kind()))?;
    let mut out = BufWriter::new(file.as_file());
    write(&mut out)?;
    out.flush()?;
    drop(out);
    file.as_file().sync_all()?;
    if replace { file.persist(path) } else { file.persist_noclobber(path) }?;
    Ok(())
}

/// One CSV row of text cells.
pub fn write_row(out: &mut dyn Write, cells: impl IntoIterator<Item = String>) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(cells.into_iter().map(|cell| inert(&cell)))?;
    out.write_all(&writer.into_inner().map_err(|error| error.into_error())?)
}

/// Excel reads a CSV file as UTF-8 only if it starts with this mark.
pub const FOR_EXCEL: &str = "\u{feff}";

fn write_header(out: &mut dyn Write, names: Vec<String>) -> io::Result<()> {
    if !names.iter().all(|name| name.is_ascii()) {
        out.write_all(FOR_EXCEL.as_bytes())?;
    }
    write_row(out, names)
}

pub fn write_points(out: &mut dyn Write, data: &Dataset, label: &str) -> io::Result<()> {
    write_header(out, [&data.names[..], &[label.to_owned()]].concat())?;
    let text_of = |samples: Range<usize>| {
        let mut text = Vec::new();
        for sample in samples {
            (0..data.features()).try_for_each(|feature| write!(text, "{},", data.value(sample, feature)))?;
            writeln!(text, "{}", data.labels[sample])?;
        }
        io::Result::Ok(text)
    };
    // A few blocks at a time, so that the whole text is never in memory.
    let blocks: Vec<_> = data.blocks().map(|(_, samples)| samples).collect();
    let mut texts = blocks.chunks(16).flat_map(|few| parallel::map(few.to_vec(), text_of));
    texts.try_for_each(|text| out.write_all(&text?))
}

pub fn write_trace(out: &mut dyn Write, run: &Run) -> io::Result<()> {
    write_trace_header(out, run)?;
    write_trace_rows(out, run, 1)
}

pub fn write_trace_header(out: &mut dyn Write, run: &Run) -> io::Result<()> {
    let weights = (1..run.now().model.output_parameters().len()).map(|number| format!("w{number}"));
    let before = ["step", "epoch"].map(String::from);
    let after: Vec<String> =
        ["y", "z", "output"].map(String::from).into_iter().chain(weights).chain(["b".into()]).collect();
    let clashes = |name: &str| before.iter().chain(&after).any(|fixed| fixed.eq_ignore_ascii_case(name));
    let features = run.data().names.iter().map(|name| if clashes(name) { format!("x:{name}") } else { name.clone() });
    write_header(out, before.iter().cloned().chain(features).chain(after.iter().cloned()).collect())
}

/// A row for each step from `first` on. A full-batch step has no one sample, so those cells are empty.
pub fn write_trace_rows(out: &mut dyn Write, run: &Run, first: u64) -> io::Result<()> {
    for step in run.steps_from(first) {
        write!(out, "{},{}", step.number, step.epoch)?;
        match step.seen {
            Some(seen) => seen
                .x
                .iter()
                .chain(&[seen.y.into(), seen.z, seen.output])
                .try_for_each(|value| write!(out, ",{value}"))?,
            None => write!(out, "{}", ",".repeat(run.data().features() + 3))?,
        }
        step.after.output_parameters().iter().try_for_each(|value| write!(out, ",{value}"))?;
        writeln!(out)?;
    }
    Ok(())
}
