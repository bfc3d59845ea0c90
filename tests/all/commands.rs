//! The command line's contract.

use crate::support::{BINARY, Home, assert_has};
use serde_json::json;

#[test]
fn train_json_has_the_agreed_fields() {
    let home = Home::new();
    let wanted = json!({"outcome": "converged", "arithmetic": "exact", "samples": 4, "epochs": 6, "steps": 24, "updates": 11, "weights": [0.2, 0.1], "bias": -0.3, "wrong": 0});
    assert_eq!(home.json("train AND --eta 0.1"), wanted);
    let network = home.json("train circle --model network --hidden 4 --holdout 0.25 --epochs 3");
    assert_eq!(
        [network["hidden"].as_array().unwrap().len(), network["hidden"][3]["weights"].as_array().unwrap().len()],
        [4, 2]
    );
    assert_eq!([&network["samples"], &network["holdout"]["samples"]], [30, 10]);
    assert_eq!([&network["outcome"], &network["arithmetic"]], ["epoch-limit", "float"]);
}

#[test]
fn train_csv_has_a_row_for_each_step() {
    let home = Home::new();
    let out = home.run("train and --init -1,0.5,0 --format csv").ok();
    assert_eq!(
        out.lines().take(3).collect::<Vec<_>>(),
        ["step,epoch,x1,x2,y,z,output,w1,w2,b", "1,1,0,0,0,0,1,-1,0.5,-1", "2,1,0,1,0,-0.5,0,-1,0.5,-1"]
    );
    assert_eq!(out.lines().count() - 1, home.json("train and --init -1,0.5,0")["steps"]);
    home.write("clash.csv", "Z,=evil(),b,label\n0,0,0,no\n1,1,1,yes\n");
    assert_has(&home.run("train clash.csv --format csv").ok(), "step,epoch,x:Z,'=evil(),x:b,y,z,output,w1,w2,w3,b\n");
}

#[test]
fn a_seed_decides_a_shuffle() {
    let home = Home::new();
    let order = |seed| home.run(&format!("train and --shuffle --seed {seed} --format csv")).ok();
    assert!(order(1) == order(1) && order(1) != order(2));
    let result = home.json("train and --shuffle --seed 1");
    assert_eq!((&result["updates"], &result["weights"]), (&json!(8), &json!([1, 1])));
}

#[test]
fn standardising_uses_the_training_sets_mean_and_deviation() {
    let out = Home::new().feed("train - --standardize --format csv", "a,b,y\n10,7,0\n30,7,1\n").ok();
    assert_eq!(out.lines().skip(1).take(2).map(|row| &row[4..9]).collect::<Vec<_>>(), ["-1,0,", "1,0,1"]);
}

#[test]
fn train_says_what_to_try_next() {
    let home = Home::new();
    assert_has(&home.run("train xor").ok(), "x1*x2");
    assert_has(&home.run("train noisy --seed 2 --eta 3").ok(), "perceptron-tutor diagnose noisy --seed 2\n");
    assert_has(&home.run("train iris --lang zh").ok(), "Fisher");
}

#[test]
fn long_work_shows_a_progress_bar_on_a_terminal() {
    Home::new()
        .spawn(&[BINARY, "train", "xor", "--shuffle", "--epochs", "1000000000"], &[], (80, 24))
        .see("/1000000000");
}

#[test]
fn bad_input_names_the_rule_and_the_value_and_touches_nothing() {
    let home = Home::new();
    for (args, words) in [
        ("train and --eta 0", ["above 0", "\"0\""]),
        ("explore and --eta NaN", ["finite", "NaN"]),
        ("train and --eta 1e999", ["finite", "1e999"]),
        ("train and --eta -1 --lang zh", ["大于 0", "-1"]),
        ("explore and --init 1,2", ["3 finite numbers", "1,2"]),
        ("train and --epochs 0", ["from 1 to", "\"0\""]),
        ("train and --batch full", ["--batch full", "logistic"]),
        ("train and --gap 2", ["--gap", "blobs"]),
        ("train blobs --samples 1e12", ["10000000", "1e12"]),
        ("train and --holdout 1", ["between 0 and 1", "\"1\""]),
        ("train and --features x1,x9", ["x9", "\"x2\""]),
        ("train nad", ["nad", "nand"]),
        ("lesson nine --lang en", ["nine", "convergence"]),
        ("lesson 3.99", ["3.99", "1 to 8"]),
        ("reset 12 --yes", ["12", "1 to 8"]),
    ] {
        home.run(args).refused(&words);
    }
    assert_eq!(["train", "frobnicate", "train and --model svm"].map(|args| home.run(args).code), [2; 3]);
    assert!(home.saved_files().is_empty());
}

#[test]
fn lessons_are_found_by_id_number_or_page_and_listed_with_progress() {
    let home = Home::new();
    for place in ["XOR", "5", "5.1"] {
        assert_has(&home.run(&format!("lesson {place}")).ok(), "One or the other");
    }
    home.feed("lesson 3.2", "2\n").ok();
    assert_has(&home.run("list").ok(), "13 min  1/8  you are on page 3.2");
}

#[test]
fn help_completions_and_the_man_page_come_from_one_definition() {
    let home = Home::new();
    assert_has(&home.run("train --help --lang zh").ok(), "学习率");
    assert_has(&home.run("--lang zh trian").err, "没有 trian 这个命令");
    assert_has(&home.run("completions bash").ok(), "--standardize");
    assert_has(&home.run("man").ok(), r"\-\-standardize");
}
