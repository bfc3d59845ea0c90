//! Who is who: spellings, rosters, PINs, and copies of the course.

use crate::support::{BINARY, Home, assert_has, files_in};
use serde_json::{Value, json};
use std::time::{Duration, Instant};

const PROFILES: &str = "state/perceptron-tutor/profiles";
const ROSTER: &str = "学号,姓名\n0027001,张三\n0027002,王伟\n0027003,王伟\n0027004,Li Na\n";

/// As version 0.2.0 saved one finished page.
fn write_old_work(home: &Home, folder: &str, name: &str, page: &str) {
    let events = [json!({"at": 1 + page.len(), "what": "right", "lesson": "step", "page": page})];
    let record = json!({"version": 1, "name": name, "course": folder.rsplit('/').next(), "events": events});
    home.write(&format!("{PROFILES}/{folder}/progress-old.json"), record.to_string());
}

fn names_and_pages(report: &Value) -> Vec<String> {
    let learners = report["learners"].as_array().unwrap().iter();
    learners.map(|learner| format!("{}: {}", learner["name"].as_str().unwrap(), learner["finished"])).collect()
}

#[test]
fn work_stored_under_either_spelling_is_one_students() {
    let home = Home::new();
    write_old_work(&home, "2027001_20_张三/perceptron", "2027001 张三", "score");
    write_old_work(&home, "2027001张三/perceptron", "2027001张三", "tie");
    assert_eq!(names_and_pages(&home.json("report state")), ["2027001 张三: 2"]);
    assert_eq!(home.standing("--profile 张三2027001")["finished"], 2);
    home.run("reset --yes --profile 2027001张三").ok();
    assert_eq!(home.standing("--profile 2027001-张三")["finished"], 0);
    assert_eq!(names_and_pages(&home.json("report state")), ["2027001 张三: 0"]);
}

#[test]
fn a_new_profile_is_made_only_when_the_learner_says_so() {
    let home = Home::new();
    let declined = home.feed("--restricted list", "anm\n\n");
    assert_has(&declined.out, "\"anm\" has not been here before");
    assert!(declined.code == 1 && home.saved_files().is_empty());
    let out = home.feed("--restricted list", "anm\n\nann\n1\n12\n1234\n1235\n1234\n1234\n").ok();
    assert!(out.contains("too short") && out.contains("not the same"), "{out}");
    assert_eq!(home.saved_files(), [home.path(&format!("{PROFILES}/ann/.pin"))]);
    assert!(home.read(&format!("{PROFILES}/ann/.pin")).starts_with("$argon2id$v=19$m=7168,"));
    assert!(!home.feed("--restricted list", "ANN\n１２３４\n").ok().contains("not been here"));
}

#[test]
fn a_name_alone_opens_nothing_and_the_lecturer_can_clear_a_pin() {
    let home = Home::new();
    write_old_work(&home, "li_20_na/perceptron", "Li Na", "tie");
    home.feed("--restricted lesson step.score", "Li Na\n1234\n1234\n3\n").ok();
    for input in ["Li Na\n", "lina\n4321\n", "Li Na\n\nLi Na\n"] {
        let output = home.feed("--restricted list", input);
        assert!(output.code == 1 && output.err.contains("no PIN was given"), "{output:?}");
    }
    assert!(!home.run("--restricted list --profile lina").ok().contains("PIN"));
    home.run("--restricted reset --pin --profile lina").refused(&["--restricted"]);
    home.run("reset --pin").refused(&["--profile"]);
    home.run("reset --pin --profile lena").refused(&["\"lena\" has no PIN"]);

    home.write(&format!("{PROFILES}/lina/.pin"), "torn");
    assert_has(&home.feed("--restricted list", "Li Na\n1234\n1234\n").err, "cannot be read");
    home.run("reset --pin --profile LiNa").ok();
    assert_has(&home.feed("--restricted list", "Li Na\nabcd\nabcd\n").ok(), "Choose a PIN");
    let report = home.run("report state --format json");
    assert_eq!(report.err, "");
    assert_eq!(names_and_pages(&serde_json::from_str(&report.out).unwrap()), ["Li Na: 2"]);
}

#[test]
fn wrong_tries_are_slowed_across_logins() {
    let home = Home::new();
    home.feed("--restricted list", "ann\ny\n1234\n1234\n").ok();
    for _ in 0..2 {
        assert!(!home.feed("--restricted list", "ann\n0000\n").out.contains("several wrong tries"));
    }
    let start = Instant::now();
    assert_has(&home.feed("--restricted list", "ann\n0000\n1234\n").ok(), "several wrong tries");
    assert!(start.elapsed() > Duration::from_millis(1900));
    assert!(!home.feed("--restricted list", "ann\n0000\n1234\n").ok().contains("several wrong tries"));
}

#[test]
fn a_pin_is_not_echoed_and_ctrl_c_gives_the_echo_back() {
    let home = Home::new();
    let script = format!("{BINARY} --restricted lesson 3; {BINARY} --restricted; stty -a");
    let mut pty = home.spawn(&["sh", "-c", &script], &[], (80, 50));
    pty.see("Your name").send("ann\ry\r").see("PIN>").send("86420x\x7f\r");
    pty.wait("the second prompt", |screen| screen.matches("PIN>").count() == 2).send("86420\r").see("q quit").send("q");
    pty.wait("the next login", |screen| screen.matches("Your name").count() == 2).send("ann\r");
    pty.wait("the third prompt", |screen| screen.matches("PIN>").count() == 3).send("864\x03").see(" echo ").end();
    assert!(!pty.sent("864"));
}

#[test]
fn a_roster_finds_a_student_by_number_or_name_with_their_earlier_work_and_pin() {
    let home = Home::new();
    home.write("class.csv", ROSTER);
    write_old_work(&home, "27001/perceptron", "27001", "tie");
    home.feed("--restricted lesson step.score", "张三\ny\n1234\n1234\n3\n").ok();
    let enter = |input| home.feed("--restricted --roster class.csv list", input);
    assert_has(&enter("0027001\n1234\n").ok(), "Type the PIN of \"0027001 张三\"");
    assert_eq!(home.standing("--roster class.csv --profile 张三")["finished"], 2);
    let out = enter("王伟\n27003\ny\n5678\n5678\n").ok();
    assert!(out.contains("Give your student number") && out.contains("Are you \"0027003 王伟\"?"), "{out}");
    assert_has(&enter("0027009\n").out, "not on the class roster");
    home.run("reset --pin --roster class.csv --profile 0027001").ok();
    home.run("--restricted --roster lost.csv").refused(&["roster", "lost.csv"]);
}

#[test]
fn a_report_with_a_roster_lists_the_absent() {
    let home = Home::new();
    home.write("class.csv", format!("{ROSTER}0027004,赵六\n"));
    write_old_work(&home, "27001/perceptron", "27001", "tie");
    write_old_work(&home, "张三/perceptron", "张三", "score");
    write_old_work(&home, "王伟/perceptron", "王伟", "score");
    write_old_work(&home, "lina/perceptron", "lina", "score");
    let report = home.json("report --roster class.csv");
    assert_eq!(names_and_pages(&report), ["0027001 张三: 2", "0027004 Li Na: 1", "王伟: 1"]);
    assert_eq!(report["absent"], json!(["0027002 王伟", "0027003 王伟"]));
    assert_eq!(report["not_on_roster"], json!(["王伟"]));
    let text = home.run("report state --roster class.csv");
    assert_has(&text.err, "line 6: left out, since line 5 has the number \"0027004\"");
    assert_has(&text.ok(), "Absent (2):\n  0027002 王伟\n");
    let csv = home.run("report state --roster class.csv --format csv").ok();
    let rows: Vec<Vec<&str>> = csv.lines().map(|line| line.split(',').collect()).collect();
    let attendance = rows[0].iter().position(|&name| name == "attendance").unwrap();
    assert!(rows.iter().all(|row| row.len() == rows[0].len()));
    assert_eq!([rows[2][0], rows[2][1], rows[2][attendance]], ["0027002 王伟", "", "absent"]);
    assert_eq!(rows[5][attendance], "not-on-roster");
}

#[test]
fn a_copy_of_the_course_has_the_same_progress_from_either_folder() {
    let home = Home::new();
    home.run("course new ours --copy").ok();
    assert_eq!(
        files_in(&home.path("ours")).len(),
        files_in(concat!(env!("CARGO_MANIFEST_DIR"), "/lessons").as_ref()).len()
    );
    home.run("course new ours --copy").refused(&["ours"]);
    write_old_work(&home, "ann/course-perceptron", "ann", "tie");
    home.feed("--course ours --profile ann lesson step.score", "3\n").ok();
    for course in ["", "--course ours"] {
        assert_eq!(home.standing(&format!("--profile ann {course}"))["finished"], 2);
        let report = home.json(&format!("report state {course}"));
        assert_eq!(names_and_pages(&report), ["ann: 2"]);
        assert_eq!(report["unreadable"], json!([]));
    }
    home.write("ours/course.toml", "id = \"another\"");
    assert_eq!(home.standing("--profile ann --course ours")["finished"], 0);
}
