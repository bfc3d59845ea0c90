//! Reports, on progress that the real binary wrote.

use crate::support::{Home, assert_has};
use serde_json::json;

/// Three learners on one account answer pages 1.4 and 1.5.
fn class() -> Home {
    let home = Home::new();
    for (name, answers) in [("张三", "0\n\n0\n"), ("=1+1", "0\nnext\nnext\n"), ("ann", "1\n\n0\n")] {
        home.feed(&format!("lesson step.tie --profile {name}"), answers).ok();
    }
    home
}

#[test]
fn a_learner_sees_what_they_finished_and_which_slips_recur() {
    let out = class().run("report --profile 张三").ok();
    for part in ["张三: 2 of", "1 of 2 tasks right first time", "1.4 A new email", "1 x a tie taken as 0"] {
        assert_has(&out, part);
    }
}

#[test]
fn a_class_is_reported_from_profiles_and_hand_ins_alike() {
    let home = class();
    let from_profiles = home.json("report state");
    let pages: Vec<_> =
        from_profiles["learners"].as_array().unwrap().iter().map(|l| format!("{} {}", l["name"], l["page"])).collect();
    assert_eq!(pages, [r#""=1+1" "1.6""#, r#""ann" "1.5""#, r#""张三" "1.5""#]);
    assert_eq!(from_profiles["hardest"][0], json!({"page": "1.4", "page_id": "step/tie", "attempted": 3, "missed": 2}));
    assert_eq!(from_profiles["slips"], json!([{"slip": "tie-as-zero", "times": 2, "learners": 2}]));
    assert_has(&home.run("report state").ok(), "2/3  1.4 A new email");

    std::fs::create_dir(home.path("in")).unwrap();
    for (index, name) in ["张三", "=1+1", "ann", "ann"].iter().enumerate() {
        home.run(&format!("report --profile {name} --export in/{index}.json")).ok();
    }
    home.run("report --profile ann --export in/0.json").refused(&["already exists"]);
    home.run("report --profile nobody --export in/9.json").refused(&["nothing to hand in"]);
    assert_eq!(home.json("report in"), from_profiles);
    assert_eq!(home.json("report in state"), from_profiles);
}

#[test]
fn namesakes_stay_apart_and_an_unreadable_file_is_named() {
    let home = class();
    home.run("report --profile ann --export a.json --name 张三").ok();
    home.run("report --profile 张三 --export b.json").ok();
    home.write("essay.docx", "PK");
    let output = home.run("report a.json essay.docx missing.json b.json");
    assert!(output.err.contains("essay.docx") && output.err.contains("missing.json"));
    assert_eq!(output.ok().matches("张三").count(), 2);
    assert_eq!(home.run("report essay.docx").code, 1);
}

#[test]
fn the_csv_opens_in_excel_and_names_stay_text() {
    let csv = class().run("report state --format csv").ok();
    assert!(csv.starts_with("\u{feff}name,page,last_activity,"));
    assert_has(&csv, "\n'=1+1,1.6 step/shift,20");
    assert_has(&csv, "\n张三,1.5 step/weight,20");
}
