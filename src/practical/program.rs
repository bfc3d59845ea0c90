//! Runs a learner's program within limits, and leaves none of its processes behind.

use super::cases::Case;
use crate::text::{Words, quoted};
use crate::{export, words};
use rustix::process::{Pid, Signal, kill_process_group};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

const MOST_SECONDS: u64 = 10;
const MOST_BYTES: u64 = 1 << 20;

pub struct Program {
    command: Vec<OsString>,
    folder: tempfile::TempDir,
    interrupted: Arc<AtomicBool>,
}

pub struct Failure {
    pub words: Words,
    /// Lines of the program's own that go with it.
    pub quoted: Vec<String>,
}

impl From<Words> for Failure {
    fn from(words: Words) -> Failure {
        Failure { words, quoted: Vec::new() }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        words!("The check could not run", "检查无法进行").because(&error).into()
    }
}

impl Program {
    pub fn new(command: Vec<OsString>) -> io::Result<Program> {
        // The program has a process group of its own, so Ctrl-C reaches only us, and we must pass it on.
        let interrupted = Arc::default();
        for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
            signal_hook::flag::register(signal, Arc::clone(&interrupted))?;
        }
        #[cfg(target_os = "linux")]
        rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
        Ok(Program { command, folder: tempfile::tempdir()?, interrupted })
    }

    /// What it prints for `COMMAND... FILE ETA EPOCHS`. No shell is involved.
    pub(super) fn run(&self, case: &Case) -> Result<String, Failure> {
        let [data, out, errors] = [case.name, "out", "errors"].map(|name| self.folder.path().join(name));
        export::write_points(&mut File::create(&data)?, &case.data, "y")?;
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).arg(data).arg(case.eta.to_string()).arg(case.epochs.to_string());
        command.stdin(Stdio::null()).stdout(File::create(&out)?).stderr(File::create(&errors)?).process_group(0);
        let mut child = command.spawn().map_err(|error| self.cannot_start(&error))?;
        let ending = self.watch(&mut child, [&out, &errors]);
        _ = kill_process_group(Pid::from_child(&child), Signal::KILL);
        _ = child.kill().and_then(|()| child.wait());
        end_strays();
        let status = ending?;
        if status.success() {
            return Ok(read(&out)?);
        }
        let errors = read(&errors)?;
        let last_lines = errors.lines().skip(errors.lines().count().saturating_sub(8));
        let quoted = last_lines.map(|line| line.chars().take(200).collect()).collect();
        Err(Failure {
            words: words!("Your program crashed ({status}).", "你的程序异常退出了（{status}）。"), quoted
        })
    }

    fn cannot_start(&self, error: &io::Error) -> Words {
        let name = quoted(&self.command[0].to_string_lossy());
        let Words { en, zh } = words!("Cannot start {name}", "无法启动 {name}").because(error);
        words!(
            "{en}. After --, give the command as you would type it, with no quotes round the whole, such as: python3 perceptron.py",
            "{zh}。请在 -- 后面照平时的写法给出命令（整条命令不要加引号），例如：python3 perceptron.py"
        )
    }

    fn watch(&self, child: &mut Child, outputs: [&Path; 2]) -> Result<ExitStatus, Failure> {
        let started = Instant::now();
        loop {
            let status = child.try_wait()?;
            let words = match status {
                _ if outputs.iter().any(|path| fs::metadata(path).is_ok_and(|file| file.len() > MOST_BYTES)) => {
                    words!(
                        "Your program printed more than 1 MiB and was stopped. Does a loop never end?",
                        "你的程序输出超过 1 MiB，已被终止。是不是有循环停不下来？"
                    )
                }
                Some(status) => return Ok(status),
                None if self.interrupted.load(Ordering::Relaxed) => words!("Interrupted.", "已中断。"),
                None if started.elapsed().as_secs() >= MOST_SECONDS => words!(
                    "Your program was still running after {MOST_SECONDS} seconds and was stopped. Does it stop after EPOCHS epochs?",
                    "你的程序运行了 {MOST_SECONDS} 秒还没结束，已被终止。它会在 EPOCHS 个 epoch 之后停下吗？"
                ),
                None => {
                    std::thread::sleep(Duration::from_millis(1));
                    continue;
                }
            };
            return Err(words.into());
        }
    }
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
