//! A program's output as numbers, and where it leaves the rule.

use super::cases::Case;
use super::program::Failure;
use crate::learning::number::Num;
use crate::learning::setup::Kind;
use crate::learning::slip::Slip;
use crate::text::typed;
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
        for (index, line) in output.lines().enumerate() {
            let text = typed::narrowed(line);
            let tokens = text.split(|c: char| c.is_whitespace() || ",;:=|()[]{}<>\"'".contains(c));
            let row: Vec<Num> =
                tokens.filter_map(|token| token.parse().ok().or(token.parse().ok().map(Num::Float))).collect();
            let (number, found) = (index + 1, row.len());
            if found == wanted {
                rows.push(row);
            } else if found > 0 {
                let words = words!(
                    "Line {number} of your output has {found} number(s), and should have {wanted}: a weight for each feature, then the bias. Print anything else to standard error.",
                    "输出的第 {number} 行有 {found} 个数，而应当有 {wanted} 个：每个特征一个权重，最后是偏置。其他内容请输出到标准错误。"
                );
                return Err(Failure { words, quoted: vec![line.chars().take(100).collect()] });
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

    /// The first step at which this is not what the rule, or the rule with `slip`, would print.
    pub fn first_difference(&self, case: &Case, slip: Option<Slip>) -> Option<usize> {
        let expected: Vec<Vec<Num>> =
            case.exercises(slip).iter().map(|step| step.work(slip).after.parameters().collect()).collect();
        let close =
            |(a, b): (&Num, &Num)| (a.float() - b.float()).abs() <= self.rounding + 0.001 * (1.0 + b.float().abs());
        let agreeing =
            self.rows.iter().zip(&expected).take_while(|(row, wanted)| row.iter().zip(*wanted).all(close)).count();
        // A perceptron may stop once nothing would change any more.
        let settled = case.kind == Kind::Perceptron
            && agreeing > case.data.len()
            && expected[agreeing - 1..].windows(2).all(|pair| pair[0] == pair[1]);
        let rested = settled && expected[agreeing - case.data.len()] == expected[agreeing - 1];
        (agreeing < self.rows.len() || (agreeing < expected.len() && !rested)).then_some(agreeing)
    }
}
