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
        (PLAN, "goal = \"converged\"", "goal = \"step == 0\"", ["lesson.toml:15", "already holds"]),
        (PLAN, "\"finish\"", "\"step*2\"", ["lesson.toml:15", "does not solve"]),
        (PLAN, "\"finish\"", "\"sprint\"", ["lesson.toml:15", "\"sprint\" is not an action"]),
        (PLAN, "\"converged\"", "\"convergd\"", ["lesson.toml:15", "\"convergd\" has no value"]),
        (PLAN, "answer =", "anser =", ["lesson.toml:12", "anser"]),
        (PLAN, "data = \"or\"", "data = \"or\"\neta = 0", ["lesson.toml:4", "above 0"]),
        (PLAN, "data = \"or\"", "data = \"gone.csv\"", ["gone.csv", "missing"]),
        (PLAN, "id = \"train\"", "id = \"guess\"", ["lesson.toml:15", "two pages"]),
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

/// Adds a page that asks for a choice and one that asks for weights.
fn with_more_tasks(english: &str, chinese: &str, plan: &str) -> Home {
    let home = new_course();
    let hand = "\n## hand: H\n### task\nSet.\n### why\nSo.\n";
    for (file, options) in [(ENGLISH, english), ("mine/01-first/zh.md", chinese)] {
        home.write(file, format!("{}\n## pick: P\n### task\nWhich?\n{options}\n### why\nSo.\n{hand}", home.read(file)));
    }
    let (answer, solution) = plan.split_once(' ').unwrap();
    let pages = format!(
        "[[page]]\nid = 'pick'\ntask = 'choose'\nanswer = {answer}\n\
         [[page]]\nid = 'hand'\nsetup = 'gate'\ntask = 'weights'\ngoal = 'wrong == 0'\nsolution = {solution}\n"
    );
    home.write(PLAN, home.read(PLAN) + &pages);
    home
}

#[test]
fn a_wrong_answer_key_is_a_fault() {
    let (options, check) = ("1. Up\n   > No.\n2. Down", "course check mine");
    assert_has(&with_more_tasks(options, options, "2 [1,1,-1]").run(check).ok(), "is sound");
    with_more_tasks(options, options, "2 [1,1,-9]").run(check).refused(&["does not solve"]);
    with_more_tasks(options, options, "1 [1,1,-1]").run(check).refused(&["counting from 1"]);
    with_more_tasks(options, "1. 甲\n2. 乙\n3. 丙", "2 [1,1,-1]").run(check).refused(&["3 options, and 2 in en.md"]);
}

#[test]
fn lists_and_markup_are_read_as_people_type_them() {
    let home = with_more_tasks("  A) Up {{0, 1}}<!-- note -->\n  B) Down", "1、上升\n》不对。\n2.下降", "2 [1,1,-1]");
    assert_has(&home.run("--course mine lesson 1.3").ok(), "1) Up {0, 1}\n  2) Down");
    assert_has(&home.run("--course mine lesson 1.3 --lang zh").ok(), "1) 上升\n  2) 下降");
    home.write(
        ENGLISH,
        home.read(ENGLISH).replace("Now let", "```\n# a comment\n```\n| a | b |\n| 0 | 1 |\n\n2. second\n\nNow let"),
    );
    assert_has(
        &home.run("--course mine lesson 1.2 --lang en").ok(),
        "  # a comment\n  | a | b |\n  | 0 | 1 |\n\n2. second",
    );
}

#[test]
fn a_misnamed_lesson_or_translation_is_a_fault() {
    let home = new_course();
    home.write("mine/02_more/lesson.toml", "");
    home.write("mine/01-first/cn.md", "");
    home.run("course check mine").refused(&["02_more", "cn.md"]);
}

#[test]
fn a_lesson_missing_from_one_language_is_a_fault() {
    let home = new_course();
    home.write("mine/02-second/lesson.toml", home.read(PLAN));
    home.write("mine/02-second/en.md", home.read(ENGLISH));
    home.run("course check mine").refused(&["02-second", "zh.md"]);
}
