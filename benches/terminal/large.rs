//! `explore` on large tables: how soon each kind of key is answered, and how soon its result is on the screen.

use crate::percentile;
use crate::process::{arrival, memory};
use crate::support::pty::Pty;
use crate::support::{BINARY, Home};
use std::time::{Duration, Instant};

/// Long enough that the pace kept for slow links is not what is measured.
const PAUSE: Duration = Duration::from_millis(250);
const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

fn write_table(home: &Home, rows: usize, features: usize) {
    let mut state = 88_172_645_463_325_252u64;
    let mut next = move || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 40) as f64 / f64::from(1 << 22) - 2.0
    };
    let mut text = String::new();
    for _ in 0..rows {
        let x: Vec<f64> = (0..features).map(|_| next()).collect();
        x.iter().for_each(|value| text += &format!("{value:.4},"));
        text += if x[0] + x[1] + next() > 0.0 { "1\n" } else { "0\n" };
    }
    home.write("large.csv", text);
}

/// Presses a key. Returns the time to its answer, which may be "Working...", and to its result.
fn press(pty: &mut Pty, key: &str) -> [Duration; 2] {
    let rested = Instant::now() + PAUSE;
    while Instant::now() < rested {
        pty.read(Duration::from_millis(5), 1 << 16);
    }
    let is_running = |screen: &str| screen.contains("stop running");
    let is_working = |screen: &str| screen.contains("Working...");
    let (was_running, sent) = (is_running(&pty.screen()), Instant::now());
    let is_done = |screen: &str| !(is_working(screen) || was_running && is_running(screen));
    let answer = arrival(pty.send(key), |screen| is_working(screen) || is_done(screen));
    let result = if is_done(&pty.screen()) { answer } else { arrival(pty, is_done) };
    [answer - sent, result - sent]
}

fn time_keys(pty: &mut Pty, name: &str, keys: &[&str]) -> Duration {
    let times: Vec<[Duration; 2]> = keys.iter().map(|key| press(pty, key)).collect();
    let results: Vec<Duration> = times.iter().map(|times| times[1]).collect();
    print!("  {name} {:.0}/{:.0}", percentile(&results, 0.5), percentile(&results, 1.0));
    times.iter().map(|times| times[0]).max().unwrap()
}

fn explore(home: &Home, options: &str) {
    let argv: Vec<&str> = [BINARY, "explore", "large.csv"].into_iter().chain(options.split_whitespace()).collect();
    let mut pty = home.spawn(&argv, &[], (80, 24));
    let opened = arrival(&mut pty, |screen| screen.contains("q quit")) - pty.started;
    print!("{options:<28} open {} ({:.0} MiB)", opened.as_millis(), memory(pty.pid(), "status", "VmRSS:") / 1024.0);
    let views = pty.screen().split("view 1/").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap();
    let kinds: [(&str, Vec<&str>); 7] = [
        ("step", vec![" "; 20]),
        ("back", vec!["\x7f"; 5]),
        ("adjust", vec![RIGHT, DOWN, LEFT, UP, RIGHT]),
        ("run", vec!["f", " ", "f", " "]),
        ("view", vec!["\t"; views]),
        ("edit", vec!["d", RIGHT, UP, "y", "\t", "i", "z", "\x7f", LEFT, "\r"]),
        ("save", vec!["s", "\r", "\r"]),
    ];
    // Turning standardising on and off, or the reverse.
    let option = time_keys(&mut pty, "option", &["o", "6", "\r", "\r", "o"]);
    let slowest = kinds.iter().map(|(name, keys)| time_keys(&mut pty, name, keys)).fold(option, Duration::max);
    std::fs::remove_file(home.path("points.csv")).unwrap();
    println!("; every key answered in {:.1}", slowest.as_secs_f64() * 1e3);
}

pub fn run() {
    println!("milliseconds to the result, median/slowest");
    let home = Home::new();
    for (rows, features) in [(100_000, 2), (1_000_000, 2), (100_000, 20), (1_000_000, 20)] {
        write_table(&home, rows, features);
        println!("{rows} x {features}");
        let options = [
            "",
            "--model logistic",
            "--model network",
            "--holdout 0.3 --shuffle",
            "--features x1,x2,x1*x2",
            "--standardize",
            "--model logistic --batch full",
        ];
        options
            .iter()
            .take(if rows < 1_000_000 { 1 } else { options.len() })
            .for_each(|options| explore(&home, options));
    }
}
