//! A program's output as numbers, and where it leaves the rule.

use super::cases::Case;
use super::program::Failure;
use crate::learning::number::Num;
use crate::learning::setup::Kind;
use crate::learning::slip::Slip;
use crate::text::{Words, typed};
use crate::words;

pub struct Trace {
    /// The weights and bias after each sample. Never empty.
    pub rows: Vec<Vec<Num>>,
    /// What rounding for print may have changed.
    rounding: f64,
}

impl Trace {
    /// Words, brackets and commas are passed over, so `w=[0.5, 1] b=-1` counts, and so does a heading.
    pub fn read(output: &str, case: &Case) -> Result<Trace, Failure> {
        let (wanted, mut rows) = (case.data.features() + 1, Vec::new());
        let mut unclosed = String::new();
        for (index, part) in output.lines().enumerate() {
            // Some languages wrap a long list or object over several lines.
            unclosed = unclosed + " " + part;
            if unclosed.matches(['[', '{']).count() > unclosed.matches([']', '}']).count() && unclosed.len() < 1000 {
                continue;
            }
            let line = std::mem::take(&mut unclosed);
            let row = numbers_in(&line);
            let (number, found) = (index + 1, row.len());
            if found == wanted {
                rows.push(row);
            } else if found > 0 {
                let words = words!(
                    "Line {number} of your output has {found} number(s), and should have {wanted}: a weight for each feature, then the bias. Remove other numbers, or print them to standard error (in Python: print(..., file=sys.stderr)).",
                    "输出的第 {number} 行有 {found} 个数，而应当有 {wanted} 个：每个特征一个权重，最后是偏置。其他数字请去掉，或输出到标准错误（Python 里写 print(..., file=sys.stderr)）。"
                );
                return Err(Failure { words, quoted: vec![line.trim().chars().take(100).collect()] });
            }
        }
        if rows.is_empty() {
            return Err(words!(
                "Your program printed no numbers. After every sample, print the weights and then the bias.",
                "你的程序没有输出任何数字。每处理一个样本，请输出一行：先是权重，再是偏置。"
            )
            .into());
        }
        let one_decimal = rows.iter().flatten().all(|number| number.places().is_some_and(|places| places <= 1));
        Ok(Trace { rows, rounding: if one_decimal { 0.05 } else { 0.005 } })
    }

    fn agreeing<'a>(&self, expected: impl IntoIterator<Item = &'a Vec<Num>>) -> usize {
        let close =
            |(a, b): (&Num, &Num)| (a.float() - b.float()).abs() <= self.rounding + 0.001 * (1.0 + b.float().abs());
        self.rows.iter().zip(expected).take_while(|(row, wanted)| row.iter().zip(*wanted).all(close)).count()
    }

    /// The first step at which this is not what the rule, or the rule with `slip`, would print.
    pub fn first_difference(&self, case: &Case, slip: Option<Slip>) -> Option<usize> {
        let expected = case.trace(slip);
        let agreeing = self.agreeing(&expected);
        // A perceptron may stop once a whole epoch has changed nothing.
        let last_epoch = agreeing.checked_sub(case.data.len()).filter(|_| case.kind == Kind::Perceptron);
        let rested = last_epoch.is_some_and(|start| expected[start..].windows(2).all(|pair| pair[0] == pair[1]));
        (agreeing < self.rows.len() || (agreeing < expected.len() && !rested)).then_some(agreeing)
    }

    /// What to change, if these are the rule's numbers printed at the wrong time or in the wrong order.
    pub fn misprint(&self, case: &Case) -> Option<Words> {
        let (right, samples) = (case.trace(None), case.data.len());
        let (steps, is) = (right.len(), |rows: Vec<Vec<Num>>| self.agreeing(&rows) == self.rows.len());
        let from_start = [vec![vec![Num::ZERO; right[0].len()]], right.clone()].concat();
        let bias_first = right.iter().map(|row| [&row[row.len() - 1..], &row[..row.len() - 1]].concat());
        let changes = from_start.windows(2).filter(|pair| pair[0] != pair[1]).map(|pair| pair[1].clone());
        let epoch_ends = right.iter().skip(samples - 1).step_by(samples).cloned();
        Some(if self.agreeing(&right) == steps {
            words!(
                "there are more lines than the {steps} steps. Run exactly EPOCHS epochs, and print no numbers after them",
                "行数比 {steps} 步还多。请正好训练 EPOCHS 个 epoch，之后不要再输出数字"
            )
        } else if is(right.clone()) {
            words!(
                "they stop before step {steps}. Run all EPOCHS epochs",
                "还没到第 {steps} 步就结束了。请跑完 EPOCHS 个 epoch"
            )
        } else if is(bias_first.collect()) {
            words!("the bias comes first. Print it after the weights", "偏置写在了前面。请先输出权重，再输出偏置")
        } else if is(changes.collect()) || is(epoch_ends.collect()) || is(right[steps - 1..].to_vec()) {
            words!(
                "some are missing. Print one line after every sample, changed or not",
                "少了一些行。每处理一个样本就输出一行，不管权重有没有变"
            )
        } else if self.rows.len() >= steps && is(from_start) {
            words!(
                "they start with the weights before any update. Print after each update, and not before",
                "第一行是更新之前的权重。请在每次更新之后输出，不要在之前"
            )
        } else {
            return None;
        })
    }
}

/// Every number that is not part of a name such as `w1`, `w[0]` or `np.float64`.
fn numbers_in(line: &str) -> Vec<Num> {
    let text = typed::narrowed(line);
    let mut unindexed = String::new();
    for piece in text.split('[') {
        let follows_name = unindexed.ends_with(|c: char| c.is_ascii_alphabetic());
        let index = piece.split_once(']').filter(|(index, rest)| {
            follows_name && index.parse::<u8>().is_ok() && rest.trim_start().starts_with(['=', ':'])
        });
        unindexed += &index.map_or(format!("[{piece}"), |(_, rest)| rest.to_owned());
    }
    let tokens = unindexed
        .split(|c: char| !(c.is_ascii_alphanumeric() || "+-._".contains(c)))
        .map(|token| token.trim_end_matches('.'));
    tokens.filter_map(|token| token.parse().ok().or(token.parse().ok().map(Num::Float))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_found_among_words() {
        for line in [
            "w1=0.5 w2=1 b=-2",
            "权重为[0.5, 1.0]，偏置为-2.0。",
            "w[0]=.5 w[1]=1. b=-2e0.",
            "[np.float64(0.5), np.float64(1.0)] -2",
        ] {
            assert_eq!(Some(numbers_in(line)), typed::numbers("0.5 1 -2"), "{line}");
        }
    }
}
