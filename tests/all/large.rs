//! Tables of many blocks: every shortcut gives the answer of the long way round, and no key goes unanswered.

use crate::support::Home;
use crate::support::headless::{Headless, experiment, property};
use num_bigint::BigInt;
use perceptron_tutor::data::experiment::Experiment;
use perceptron_tutor::data::problem::Source;
use perceptron_tutor::data::recipe::Recipe;
use perceptron_tutor::learning::dataset::{BLOCK_ROWS, Dataset, Sample};
use perceptron_tutor::learning::model::Model;
use perceptron_tutor::learning::neuron::step;
use perceptron_tutor::learning::number::Num;
use perceptron_tutor::learning::random::{Purpose, Random};
use perceptron_tutor::learning::run::Run;
use perceptron_tutor::learning::setup::{Kind, Setup};
use perceptron_tutor::learning::survey;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use std::sync::Arc;

fn dataset(samples: &[Sample]) -> Dataset {
    Dataset::from_samples(Dataset::default_names(samples[0].x.len()), samples.iter().cloned())
}

/// Ways for a column to be awkward.
fn value(style: usize, random: &mut Random) -> Num {
    let whole = |random: &mut Random, reach: usize| random.below(2 * reach + 1) as i128 - reach as i128;
    match style {
        0 => Num::exact(whole(random, 1), 0),
        1 => Num::exact(whole(random, 30), 1),
        2 => Num::exact(whole(random, 500_000), 4),
        3 => Num::exact(1_700_000_000 + whole(random, 50), 0),
        4 => Num::exact(if random.below(200) == 0 { 1_000_000_000 } else { whole(random, 9) }, 2),
        5 => Num::exact(7, 1),
        6 => Num::Float(random.normal()),
        7 => Num::Float(1.0 + random.normal() * 1e-15),
        _ => Num::Float(random.normal() * [1e-320, 1e-150, 1e-40, 1e36, 1e307][style - 8]),
    }
}

fn samples(styles: &[usize], count: usize, random: &mut Random) -> Vec<Sample> {
    let sample = |_| Sample { x: styles.iter().map(|&style| value(style, random)).collect(), y: random.below(2) as u8 };
    (0..count).map(sample).collect()
}

fn styles() -> impl Strategy<Value = Vec<usize>> {
    prop_oneof![vec(0..3usize, 1..6), vec(0..6usize, 1..6), vec(0..13usize, 1..4), vec(select(vec![2, 6]), 30)]
}

proptest! {
    #![proptest_config(property(400))]

    #[test]
    fn a_survey_agrees_with_scoring_every_row(
        styles in styles(), weight_style in 0..13usize, kind in select(vec![Kind::Perceptron, Kind::Logistic, Kind::Network]), seed: u64,
    ) {
        let random = &mut Random::new(seed, Purpose::Points);
        let data = dataset(&samples(&styles, if seed % 8 == 0 { BLOCK_ROWS + 300 } else { 300 }, random));
        let setup = Setup { kind, ..Setup::default() };
        let mut parameters: Vec<Num> = (0..setup.parameter_count(styles.len())).map(|_| value(weight_style, random)).collect();
        // The boundary goes through a sample, where a rough score is of least use.
        let z = Model::new(&setup, &parameters, Num::ONE, &data).score(&data, 7);
        let bias = parameters.last_mut().unwrap();
        *bias = if z.float().is_finite() { *bias - z } else { *bias };
        let model = Model::new(&setup, &parameters, Num::ONE, &data);
        let wanted: Vec<u8> = (0..data.len()).map(|sample| step(model.score(&data, sample))).collect();
        prop_assert!(survey::predictions(&model, &data) == wanted);

        let line = model.line();
        let distance = |sample: usize| line.score(&data.row(sample), 1.0).abs();
        if kind != Kind::Network {
            let least = (0..data.len()).map(distance).min_by(f64::total_cmp).unwrap();
            prop_assert_eq!(distance(survey::nearest(&line, &data).unwrap()).to_bits(), least.to_bits());
        }
    }

    #[test]
    fn a_twin_with_the_other_label_is_found(styles in styles(), plant: bool, seed: u64) {
        let mut all = samples(&styles, 200, &mut Random::new(seed, Purpose::Points));
        if plant {
            all[150] = Sample { y: 1 - all[9].y, ..all[9].clone() };
        }
        let twin = all.iter().position(|other| other.x == all[9].x && other.y != all[9].y);
        prop_assert_eq!(survey::contradiction(&dataset(&all), 9..10), twin.map(|twin| (twin.min(9), twin.max(9))));
    }
}

proptest! {
    #![proptest_config(property(30))]

    /// New points may need a finer unit, more than 32 bits, or floats.
    #[test]
    fn edits_keep_every_other_row(edits in vec((0..4usize, 0..5usize, 0..3usize, 0..3usize, 0..7usize), 1..8), seed: u64) {
        let random = &mut Random::new(seed, Purpose::Points);
        let mut all = samples(&[0, 1], 3 * BLOCK_ROWS, random);
        let mut data = dataset(&all);
        for (block, beside, removed, added, style) in edits {
            let first = (block * BLOCK_ROWS + beside).saturating_sub(2).min(all.len());
            let (old, new) = (first..all.len().min(first + removed), samples(&[style, 1], added, random));
            data = data.spliced(old.clone(), &new);
            all.splice(old, new);
            prop_assert!(data.samples().eq(all.iter().cloned()));
            let highest = all.iter().map(|sample| sample.x[0].float()).fold(f64::MIN, f64::max);
            prop_assert_eq!(data.spreads()[0].high, highest);
        }
    }

    /// Weights start small, and with some columns outgrow a 64-bit score on the way.
    #[test]
    fn training_across_blocks_agrees_with_big_integers(styles in vec(0..6usize, 1..5), shuffle: bool, seed: u64) {
        let all = samples(&styles, 2 * BLOCK_ROWS + 100, &mut Random::new(seed, Purpose::Points));
        let mut run = Run::new(Arc::new(dataset(&all)), Setup { epochs: 1, shuffle, seed, ..Setup::default() });
        run.finish();
        let whole = |value: Num| BigInt::from(value.units_at(4).unwrap());
        let order = Random::new(seed, Purpose::Order { epoch: 0 }).shuffled(all.len());
        let mut w = vec![BigInt::ZERO; styles.len() + 1];
        for sample in (0..all.len()).map(|place| &all[if shuffle { order[place] as usize } else { place }]) {
            let x: Vec<BigInt> = sample.x.iter().copied().chain([Num::ONE]).map(whole).collect();
            let error = i32::from(sample.y) - i32::from(step(w.iter().zip(&x).map(|(w, x)| w * x).sum::<BigInt>()));
            w.iter_mut().zip(x).for_each(|(w, x)| *w += x * error);
        }
        prop_assert_eq!(run.now().model.parameters().into_iter().map(whole).collect::<Vec<_>>(), w);
    }
}

/// The samples, and their decimal places if they are exact.
fn read(text: String) -> Result<(Vec<Sample>, Option<u32>), String> {
    let experiment = Experiment::new(Source::File(Arc::new(text)), Recipe::default()).map_err(|refusal| refusal.en)?;
    let data = experiment.run.data();
    Ok((data.samples().collect(), data.scale().map(|scale| scale.places)))
}

proptest! {
    #![proptest_config(property(1500))]

    /// A separator at the end of each row leaves every one to the full reader.
    #[test]
    fn the_shortcut_through_plain_rows_changes_nothing(
        separator in select(vec![",", ";", "\t", " "]),
        usual in select(vec!["1.5", "\"1.5\"", "\"1,5\"", "3", "0.12345678901234568"]),
        odd in vec((0..9usize, select(vec![
            "2,5", "1,234", "\"2,5\"", "\"1,234.5\"", "1.25", "0.50000000000000", "0,5000", "-.5", "7.", "1e-3", "2,5e1", "+4", " 6", "6 ", "-0.0", "inf", "NaN",
            "5.099999999999999645e+00", "1234567890123456789", "\"8\"x", " \"8\"", "\"8\"\"\"", "1.2.3", "-", "１", "yes", "\"no\"",
        ])), 0..3),
    ) {
        let mut cells = [usual, "2", "no"].repeat(3);
        odd.into_iter().for_each(|(place, cell)| cells[place] = cell);
        let head = [["a", "b", "y"], [usual, "1", "no"], [usual, "4", "yes"]].map(|row| row.join(separator) + "\n").concat();
        let text = |end: &str| cells.chunks(3).fold(head.clone(), |text, row| text + &row.join(separator) + end + "\n");
        let (quick, full) = (read(text("")), read(text(separator)));
        // The message about a ragged row counts the added cell.
        let up_to_column = |refusal: String| refusal.split(", column").next().unwrap().to_owned();
        prop_assert_eq!(quick.map_err(up_to_column), full.map_err(up_to_column), "{}", text(""));
    }
}

#[test]
fn digits_run_out_on_the_same_step_however_the_steps_are_taken() {
    for shuffle in [false, true] {
        let mut whole = experiment(&format!("data=noisy samples=5000 eta=1.2e16 epochs=1 shuffle={shuffle}")).run;
        let (mut singly, mut exact_steps) = (whole.clone(), 0);
        whole.finish();
        while !singly.is_over() {
            singly.advance(1);
            exact_steps += usize::from(singly.now().model.is_exact());
        }
        assert!((1..5000).contains(&exact_steps), "{exact_steps}");
        assert_eq!(format!("{:?}", whole.now()), format!("{:?}", singly.now()));
    }
}

#[test]
fn an_edit_shares_all_but_the_blocks_beside_it() {
    let before = experiment("data=noisy samples=40000 features=x1,x2,x1*x2");
    let mut run = Headless::sandbox(before.clone());
    let after = &run.keys("d→yzi").app.workspace().experiment.problem.training;
    for (before, after) in [(&before.problem.training.columns, &after.columns), (before.run.data(), &after.inputs)] {
        let is_new = |block| !before.blocks().any(|(old, _)| Arc::ptr_eq(old, block));
        assert_eq!((after.len(), after.blocks().filter(|(block, _)| is_new(block)).count()), (40_000, 2));
    }
}

#[test]
fn edited_points_train_as_they_do_when_saved_and_read_back() {
    let home = Home::new();
    for options in ["", "--standardize", "--features x1,x2,x1*x2", "--standardize --shuffle --model logistic"] {
        let keys = "edit\nremove\nright\nflip\nadd\nup\nback\nenter\nfinish\nsave\n1\np.csv\nsave\n2\nt.csv\n";
        home.feed(&format!("explore noisy --samples 5000 --epochs 1 {options}"), keys).ok();
        assert!(
            home.run(&format!("train p.csv --epochs 1 {options} --format csv")).ok() == home.read("t.csv"),
            "{options}"
        );
        ["p.csv", "t.csv"].iter().for_each(|name| std::fs::remove_file(home.path(name)).unwrap());
    }
}

/// Threads share a large file at a line's end, and one of these lines is that one.
#[test]
fn an_open_quote_is_refused_on_any_line_of_a_large_file() {
    for bad in 39_998..40_003 {
        let row = |index: usize| format!("\"1.5\",\"{}{}\n", index % 2, if index == bad { "0" } else { "\"" });
        let refusal = read("a,y\n".to_owned() + &(0..80_000).map(row).collect::<String>()).unwrap_err();
        assert!(refusal.contains(&format!("line {}: a quote", bad + 2)), "{refusal}");
    }
}
