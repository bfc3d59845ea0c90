//! A teacher's own course.

use crate::support::{Home, assert_has};

const PLAN: &str = "mine/01-first/lesson.toml";
const ENGLISH: &str = "mine/01-first/en.md";

fn new_course() -> Home {
    let home = Home::new();
    home.run("course new mine").ok();
    home
}

#[test]
fn a_new_course_works_has_its_own_progress_and_may_have_one_language() {
    let home = new_course();
    home.run("course new mine").refused(&["not empty"]);
    std::fs::remove_file(home.path(ENGLISH)).unwrap();
    assert_has(&home.run("course check mine").ok(), "is sound");
    assert_has(&home.feed("--course mine --lang en", "-1\n\nfinish\n\n").ok(), "finished the course");
    assert_eq!([&home.standing("--course mine")["finished"], &home.standing("")["finished"]], [2, 0]);
}

#[test]
fn editing_reordering_and_moving_keep_progress() {
    let home = new_course();
    home.feed("--course mine lesson 1", "-1\n").ok();
    let plan = home.read(PLAN);
    let parts: Vec<&str> = plan.split("[[page]]").collect();
    home.write(PLAN, [parts[0], parts[2], parts[1]].join("[[page]]"));
    home.write(ENGLISH, home.read(ENGLISH).replace("The first step", "A new title"));
    std::fs::rename(home.path("mine/01-first"), home.path("mine/07-first")).unwrap();
    std::fs::rename(home.path("mine"), home.path("moved")).unwrap();
    let learner = home.standing("--course moved");
    assert!(learner["finished"] == 1 && learner["page"] == "1.2");
    assert_has(&home.run("--course moved").ok(), "A new title");
}

#[test]
fn each_fault_is_reported_with_file_line_and_cause() {
    let long = "Now let the rule do the rest. ".repeat(20);
    for (file, old, new, words) in [
        (PLAN, "goal = \"converged\"", "goal = \"step == 0\"", ["lesson.toml:14", "already holds"]),
        (PLAN, "\"finish\"", "\"step*2\"", ["lesson.toml:14", "does not solve"]),
        (PLAN, "\"finish\"", "\"sprint\"", ["lesson.toml:14", "\"sprint\" is not an action"]),
        (PLAN, "\"converged\"", "\"convergd\"", ["lesson.toml:14", "\"convergd\" has no value"]),
        (PLAN, "answer =", "anser =", ["lesson.toml:11", "anser"]),
        (PLAN, "data = \"or\"", "data = \"or\"\neta = 0", ["lesson.toml:4", "above 0"]),
        (PLAN, "data = \"or\"", "data = \"gone.csv\"", ["gone.csv", "missing"]),
        (PLAN, "id = \"train\"", "id = \"guess\"", ["lesson.toml:14", "two pages"]),
        (ENGLISH, "{updates}", "{update}", ["en.md:24", "\"update\" has no value"]),
        (ENGLISH, "Now let the rule do the rest.", &long, ["en.md:16", "too long for 80x24"]),
        (ENGLISH, "### why\nIt took", "It took", ["en.md:16", "### why"]),
        ("mine/01-first/zh.md", "## train:", "## trian:", ["zh.md:16", "\"trian\""]),
    ] {
        let home = new_course();
        assert_has(&home.read(file), old);
        home.write(file, home.read(file).replace(old, new));
        home.run("course check mine").refused(&words);
    }
}

#[test]
fn a_lesson_missing_from_one_language_is_a_fault() {
    let home = new_course();
    home.write("mine/02-second/lesson.toml", home.read(PLAN));
    home.write("mine/02-second/en.md", home.read(ENGLISH));
    home.run("course check mine").refused(&["02-second", "zh.md"]);
}
