//! Runs a learner's program within limits, and leaves none of its processes behind.

use super::cases::Case;
use super::fault::{Fault, Reason};
use super::interrupt::Interrupt;
use crate::export;
use crate::text::quoted;
use rustix::process::{Pid, Signal, kill_process_group};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

const MOST_SECONDS: u64 = 10;
const MOST_BYTES: u64 = 1 << 20;
const MOST_LINES_QUOTED: usize = 8;

pub struct Program<'a> {
    command: &'a [OsString],
    folder: tempfile::TempDir,
    interrupt: &'a Interrupt,
}

impl<'a> Program<'a> {
    pub fn new(command: &'a [OsString], interrupt: &'a Interrupt) -> io::Result<Program<'a>> {
        #[cfg(target_os = "linux")]
        rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
        Ok(Program { command, folder: tempfile::tempdir()?, interrupt })
    }

    /// What it prints for `COMMAND... FILE ETA EPOCHS`. No shell is involved.
    ///
    /// The outer error is trouble of our own or an interruption, and says nothing about the program.
    pub fn run(&self, case: &Case) -> io::Result<Result<String, Fault>> {
        let data = self.folder.path().join(case.file);
        export::write_points(&mut File::create(&data)?, &case.data, "y")?;
        self.run_on(&data, case)
    }

    /// The same, with a FILE that does not exist.
    pub fn run_without_file(&self, case: &Case) -> io::Result<Result<String, Fault>> {
        self.run_on(&self.folder.path().join("missing.csv"), case)
    }

    fn run_on(&self, data: &Path, case: &Case) -> io::Result<Result<String, Fault>> {
        let [out, errors] = ["out", "errors"].map(|name| self.folder.path().join(name));
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).arg(data).arg(case.eta.to_string()).arg(case.epochs.to_string());
        command.stdin(Stdio::null()).stdout(File::create(&out)?).stderr(File::create(&errors)?).process_group(0);
        let mut child = match command.spawn() {
            Ok(child) => child,
            Err(error) => {
                let program = quoted(&self.command[0].to_string_lossy());
                return Ok(Err(Reason::CannotStart { program, cause: error.kind() }.into()));
            }
        };
        let ending = self.watch(&mut child, [&out, &errors]);
        _ = kill_process_group(Pid::from_child(&child), Signal::KILL);
        _ = child.kill().and_then(|()| child.wait());
        end_strays();
        Ok(match ending? {
            Ok(status) if status.success() => Ok(read(&out)?),
            Ok(status) => Err(Fault {
                reason: Reason::Crashed { status: status.to_string() },
                quoted: last_lines(&read(&errors)?),
            }),
            Err(limit) => Err(limit.into()),
        })
    }

    /// Waits until the program ends or passes a limit.
    fn watch(&self, child: &mut Child, outputs: [&Path; 2]) -> io::Result<Result<ExitStatus, Reason>> {
        let started = Instant::now();
        while self.interrupt.signal().is_none() {
            let status = child.try_wait()?;
            if outputs.iter().any(|path| fs::metadata(path).is_ok_and(|file| file.len() > MOST_BYTES)) {
                return Ok(Err(Reason::TooMuchOutput));
            }
            if let Some(status) = status {
                return Ok(Ok(status));
            }
            if started.elapsed().as_secs() >= MOST_SECONDS {
                return Ok(Err(Reason::TooSlow { seconds: MOST_SECONDS }));
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        Err(ErrorKind::Interrupted.into())
    }
}

fn last_lines(text: &str) -> Vec<String> {
    let lines = text.lines().skip(text.lines().count().saturating_sub(MOST_LINES_QUOTED));
    lines.map(|line| line.chars().take(200).collect()).collect()
}

fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// Ends descendants that left the process group. On Linux they have become our children, as we are a subreaper.
fn end_strays() {
    let ours = std::process::id().to_string();
    let child_of_ours = |entry: fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let stat = fs::read_to_string(entry.path().join("stat")).ok()?;
        (stat.rsplit_once(')')?.1.split_whitespace().nth(1)? == ours).then_some(pid)
    };
    // Asking the kernel first spares the usual case a walk through every process.
    while rustix::process::wait(rustix::process::WaitOptions::NOHANG).is_ok() {
        let strays: Vec<Pid> =
            fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child_of_ours).collect();
        if strays.iter().filter(|&&pid| rustix::process::kill_process(pid, Signal::KILL).is_ok()).count() == 0 {
            return;
        }
    }
}
