//! A recipe's data, ready to train on: read or made, split, and turned into inputs.

use super::builtin::{self, Generator};
use super::features::Features;
use super::file;
use super::recipe::Recipe;
use super::setting::Setting;
use crate::learning::dataset::{Cursor, Dataset, Sample};
use crate::learning::number::Num;
use crate::learning::random::{Purpose, Random};
use crate::text::Words;
use crate::{refuse, words};
use std::ops::Range;
use std::sync::Arc;

/// Where samples come from. A file's text is kept, since standard input cannot be read twice.
#[derive(Clone, Debug)]
pub enum Source {
    Points { training: Arc<Dataset>, held_out: Option<Arc<Dataset>> },
    Generator(Generator),
    Iris,
    File(Arc<String>),
}

impl Source {
    pub fn built_in(name: &str) -> Option<Source> {
        let name = name.to_lowercase();
        let gate = builtin::gate_labels(&name).map(|labels| Source::points(builtin::gate(labels)));
        gate.or(Generator::named(&name).map(Source::Generator)).or((name == "iris").then_some(Source::Iris))
    }

    pub fn points(training: Dataset) -> Source {
        Source::Points { training: Arc::new(training), held_out: None }
    }

    /// A built-in name, a path, or `-` for standard input.
    pub fn open(name: &str) -> Result<Source, Words> {
        Source::built_in(name).map_or_else(|| Ok(Source::File(Arc::new(file::read_text(name)?))), Ok)
    }

    pub fn takes(&self, setting: Setting) -> bool {
        match self {
            Source::Points { .. } => !setting.is_for_generators() && !setting.is_for_tables(),
            Source::Generator(_) => !setting.is_for_tables(),
            Source::Iris | Source::File(_) => !setting.is_for_generators(),
        }
    }
}

/// Samples as their source has them, and as the model sees them.
#[derive(Clone, Debug)]
pub struct Part {
    pub columns: Arc<Dataset>,
    pub inputs: Arc<Dataset>,
}

#[derive(Clone, Debug)]
pub struct Problem {
    pub training: Part,
    pub held_out: Option<Part>,
    pub features: Features,
    /// Each training sample's place among all the samples, where some were held out.
    places: Option<Arc<Vec<usize>>>,
    /// What was decided or left out on the way, for the user to know.
    pub notes: Vec<Words>,
}

impl Problem {
    pub fn new(source: &Source, recipe: &Recipe) -> Result<Problem, Words> {
        if let Some(setting) = recipe.given().find(|&setting| !source.takes(setting)) {
            let name = setting.name();
            match setting.is_for_generators() {
                true => refuse!("--{name} is for blobs, noisy and circle", "--{name} 只用于 blobs、noisy 和 circle"),
                false => refuse!("--{name} is for files and iris", "--{name} 只用于文件和 iris"),
            }
        }
        let (table, mut held_out) = match source {
            Source::Points { training, held_out } => {
                let held_out = held_out.as_ref().map(|points| pick_columns(points, recipe)).transpose()?;
                (pick_columns(training, recipe)?, held_out.map(|table| table.columns))
            }
            Source::Generator(generator) => (pick_columns(&Arc::new(generator.generate(recipe)?), recipe)?, None),
            Source::Iris => (iris(recipe)?, None),
            Source::File(text) => (file::read_table(text, recipe).map_err(|error| error.at(recipe.data()))?, None),
        };
        let (mut training, mut places) = (table.columns, None);
        // A new share is taken from all the samples, those that were held out included.
        if let Some(earlier) = held_out.take_if(|_| recipe.get(Setting::Holdout).is_some()) {
            let end = training.len();
            training = Arc::new(training.spliced(end..end, &earlier.samples().collect::<Vec<_>>()));
        }
        if let Some([kept, out]) = split(training.len(), recipe)? {
            held_out = Some(Arc::new(training.select(&out)));
            training = Arc::new(training.select(&kept));
            places = Some(Arc::new(kept));
        }
        let standardize = recipe.is_on(Setting::Standardize);
        let problem = Problem::assemble(training, held_out, table.features, standardize);
        let inputs = &problem.training.inputs;
        let (computed, mut rows) = (!Arc::ptr_eq(inputs, &problem.training.columns), Cursor::new(inputs));
        if computed
            && inputs.scale().is_none()
            && !(0..inputs.len()).all(|i| rows.floats(i).iter().all(|x| x.is_finite()))
        {
            refuse!("--features makes a number too large to hold", "--features 算出的数太大，无法表示");
        }
        Ok(Problem { places, notes: table.notes, ..problem })
    }

    fn assemble(
        training: Arc<Dataset>,
        held_out: Option<Arc<Dataset>>,
        mut features: Features,
        scale: bool,
    ) -> Problem {
        if scale {
            features.standardize(&training);
        }
        let part = |columns: Arc<Dataset>| Part { inputs: features.apply(&columns), columns };
        Problem { training: part(training), held_out: held_out.map(part), features, places: None, notes: Vec::new() }
    }

    /// The same problem with `new` in place of the training points in `old`.
    pub fn spliced(&self, old: Range<usize>, new: &[Sample]) -> Problem {
        let Part { columns, inputs } = &self.training;
        let edited = Arc::new(columns.spliced(old.clone(), new));
        if self.features.is_standardized() {
            // One point moves the means, and so every input.
            let held_out = self.held_out.as_ref().map(|part| Arc::clone(&part.columns));
            return Problem {
                notes: self.notes.clone(),
                ..Problem::assemble(edited, held_out, self.features.clone(), true)
            };
        }
        let inputs = if Arc::ptr_eq(columns, inputs) {
            Arc::clone(&edited)
        } else {
            let new = self.features.apply(&Arc::new(Dataset::from_samples(columns.names.clone(), new.to_vec())));
            Arc::new(inputs.spliced(old, &new.samples().collect::<Vec<_>>()))
        };
        Problem { training: Part { columns: edited, inputs }, places: None, ..self.clone() }
    }

    /// A training sample's number among all the samples, from 1.
    pub fn sample_number(&self, sample: usize) -> usize {
        self.places.as_ref().map_or(sample, |places| places[sample]) + 1
    }
}

/// The columns that the features need.
pub struct Table {
    pub columns: Arc<Dataset>,
    pub features: Features,
    pub notes: Vec<Words>,
}

fn pick_columns(all: &Arc<Dataset>, recipe: &Recipe) -> Result<Table, Words> {
    let Some(list) = recipe.get(Setting::Features) else {
        return Ok(Table { columns: Arc::clone(all), features: Features::default(), notes: Vec::new() });
    };
    let (features, used) = Features::parse(list, &all.names)?;
    let names = used.iter().map(|&column| all.names[column].clone()).collect();
    let narrow = |sample: Sample| Sample { x: used.iter().map(|&column| sample.x[column]).collect(), y: sample.y };
    let columns = Arc::new(Dataset::from_samples(names, all.samples().map(narrow)));
    Ok(Table { columns, features, notes: Vec::new() })
}

fn iris(recipe: &Recipe) -> Result<Table, Words> {
    let mut recipe = recipe.clone();
    if !recipe.given().any(Setting::is_for_tables) {
        recipe.set(Setting::Positive, "versicolor");
        recipe.set(Setting::Negative, "setosa");
    }
    let mut table = file::read_table(builtin::IRIS, &recipe)?;
    table.notes.push(words!(
        "Iris: measured by Edgar Anderson, published by R. A. Fisher (1936).",
        "鸢尾花数据：Edgar Anderson 测量，R. A. Fisher 于 1936 年发表。"
    ));
    Ok(table)
}

/// The samples to train on and those to hold out, each in their old order.
fn split(count: usize, recipe: &Recipe) -> Result<Option<[Vec<usize>; 2]>, Words> {
    let out_of = |share: Num| (share.float() * count as f64).round() as usize;
    let rule = words!(
        "a share between 0 and 1 that leaves some of the {count} samples on each side",
        " 0 到 1 之间的比例，且 {count} 个样本不能全留出或全不留"
    );
    let keeps = |share| share == Num::ZERO || (1..count).contains(&out_of(share));
    let Some(share) = recipe.number(Setting::Holdout, rule, keeps)?.filter(|&share| share > Num::ZERO) else {
        return Ok(None);
    };
    let mut is_out = vec![false; count];
    let order = Random::new(recipe.seed()?, Purpose::Holdout).shuffled(count);
    order[..out_of(share)].iter().for_each(|&sample| is_out[sample as usize] = true);
    let (out, kept) = (0..count).partition(|&sample| is_out[sample]);
    Ok(Some([kept, out]))
}
