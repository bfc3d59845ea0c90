//! The plot never lies.

use crate::support::headless::{Headless, experiment, property};
use perceptron_tutor::data::experiment::Experiment;
use perceptron_tutor::data::problem::Source;
use perceptron_tutor::data::recipe::Recipe;
use perceptron_tutor::data::setting::Setting;
use perceptron_tutor::learning::dataset::{Dataset, Sample};
use perceptron_tutor::learning::number::Num;
use proptest::prelude::*;

fn with_points(points: &[(i32, i32, u8)], init: &str) -> Headless {
    let samples = points.iter().map(|&(x1, x2, y)| Sample { x: [x1, x2].map(|x| Num::exact(x.into(), 2)).into(), y });
    let mut recipe = Recipe::default();
    recipe.set(Setting::Init, init);
    Headless::sandbox(
        Experiment::new(Source::points(Dataset::from_samples(Dataset::default_names(2), samples)), recipe).unwrap(),
    )
}

/// The cells right of the vertical axis, from the top row down.
fn cells(run: &Headless) -> Vec<Vec<char>> {
    let lines = run.app.picture(40, 14).unwrap().lines;
    lines.iter().filter_map(|line| Some(line.text().split_once('|')?.1.chars().collect())).collect()
}

fn find(cells: &[Vec<char>], glyphs: &str) -> Vec<(usize, usize)> {
    let all = cells
        .iter()
        .enumerate()
        .flat_map(|(row, cells)| cells.iter().enumerate().map(move |(column, c)| (column, row, c)));
    all.filter(|(.., c)| glyphs.contains(**c)).map(|(column, row, _)| (column, row)).collect()
}

#[test]
fn a_unit_is_as_long_across_as_up_and_the_axes_stay_still() {
    let mut run = Headless::sandbox(experiment("data=and"));
    let corners = find(&cells(&run), "o+");
    assert_eq!(corners[3].0 - corners[0].0, 2 * (corners[3].1 - corners[0].1));
    (0..24).for_each(|_| assert_eq!(find(&cells(run.keys(" ")), "o+"), corners));
}

#[test]
fn every_kind_of_line_reads_clearly() {
    let from = |init: &str| Headless::sandbox(experiment(&format!("data=and init={init}")));
    from("0,0,-1").see("w = 0: no line, and ŷ=0 everywhere");
    from("1,1,50").see("off the plot; all here is ŷ=1");
    let vertical = find(&cells(&from("1,0,-0.5")), "|");
    assert!(vertical.len() == 11 && vertical.iter().all(|cell| cell.0 == vertical[0].0));
    let horizontal = find(&cells(&from("0,1,-0.5")), "-");
    assert!(horizontal.len() > 30 && horizontal.iter().all(|cell| cell.1 == horizontal[0].1));
    assert!(find(&cells(from("1,1,-0.5").keys("  ")), ":").len() > 5);
}

#[test]
fn a_cell_with_both_classes_says_so() {
    let mut run = with_points(&[(0, 0, 0), (1, 0, 1), (500, 500, 1)], "0,0,0");
    assert_eq!(find(&cells(run.see("# both")), "#").len(), 1);
}

#[test]
fn a_slice_says_where_it_is_and_marks_wrong_points_by_their_real_score() {
    let mut run = Headless::sandbox(experiment("data=iris"));
    run.keys("f").see("across petal_length, up petal_width").see("slice at sepal_length=5.471").see("wrong 0/100");
    // On the sepals the slice's line misses the clouds, and still no point is marked.
    run.keys("o↑\n↑\n\n⎋");
    assert_eq!(find(&cells(&run), "X@!"), []);
    run.see("across sepal_width, up sepal_length");
}

#[test]
fn curves_keep_their_early_peaks_and_never_show_some_as_none() {
    let mut run = Headless::sandbox(experiment("data=noisy model=logistic holdout=0.3 batch=full eta=10"));
    run.keys("f\t\t").see("Mean loss").see("4|").see("1 step in 9 drawn");
    let mut run = Headless::sandbox(experiment("data=iris features=x1,x2 epochs=700"));
    assert!(!cells(run.keys("f\t").see("Wrong points")).last().unwrap().contains(&'*'));
}

#[test]
fn every_view_of_every_model_fits_the_screen() {
    for data in [
        "xor",
        "xor features=x1,x2,x1*x2",
        "noisy holdout=0.3",
        "iris",
        "circle features=x1",
        "blobs samples=3000 standardize=true",
    ] {
        for model in ["perceptron", "logistic", "logistic batch=full", "network hidden=3"] {
            for size in [(80, 24), (60, 20), (132, 43)] {
                let mut run = Headless::sandbox(experiment(&format!("data={data} model={model} epochs=3")));
                run.resize(size).keys("e ");
                for _ in 0..run.app.bench().unwrap().views.len() {
                    let drawn = perceptron_tutor::tui::layout::draw(&run.app, size);
                    assert!(
                        drawn.extra_rows == 0 && drawn.cut.is_empty(),
                        "{data} {model} {:?}\n{}",
                        drawn.cut,
                        run.screen()
                    );
                    run.keys("\t");
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(property(2000))]

    /// Looks along each point's row and column for the line, as an eye would. Shading is not trusted.
    #[test]
    fn no_point_is_hidden_or_on_the_wrong_side([x1, x2] in [60..440i32, 60..440], [w1, w2] in [-9..=9i32, -9..=9], offset in -150..150i32) {
        let b = offset - w1 * x1 - w2 * x2;
        let run = with_points(&[(x1, x2, 1), (0, 0, 0), (500, 500, 0)], &format!("{w1},{w2},{b}e-2"));
        let cells = cells(&run);
        let [(column, row)] = find(&cells, "+X")[..] else { panic!("the point is hidden") };
        let side = if offset >= 0 { 1 } else { -1 };
        for (line_column, _) in find(&cells, "/\\|").into_iter().filter(|cell| cell.1 == row) {
            prop_assert_eq!(((column as i32 - line_column as i32) * w1).signum(), side, "{}", run.screen());
        }
        for (_, line_row) in find(&cells, "-_'").into_iter().filter(|cell| cell.0 == column) {
            prop_assert_eq!(((line_row as i32 - row as i32) * w2).signum(), side, "{}", run.screen());
        }
        prop_assert_eq!(cells[row][column + 1] == '!' || cells[row][column] == 'X', offset < 0);
    }
}
