//! How to settle a doubt, and what has come of it, in words.

use super::layout::{columns, wrap};
use super::oracle::one_line;
use crate::files::short_path;
use crate::stress::{Settled, Settlement};

/// Each command has a line of its own, so that it can be copied.
pub fn question(problem: &str) -> Vec<String> {
    let mut lines =
        wrap("Does the statement allow this input? Answer with one of these:", columns());
    lines.extend(["legal", "illegal"].map(|word| format!("    judge settle {problem} --{word}")));
    lines
}

pub fn how_to_tell_a_rule(problem: &str) -> String {
    format!(
        "Other inputs may break the same rule. To keep them all out, add a constraint to problem.toml, or write the validator that `judge new {problem} --validator` starts"
    )
}

pub fn lines(problem: &str, settled: &Settled, ruling: Settlement) -> Vec<String> {
    let name = &settled.name;
    let file = short_path(&settled.file);
    let input = one_line(&settled.input);
    match ruling {
        Settlement::Legal => vec![
            format!("legal: {input}"),
            format!("It is saved as {file}, and `judge test {problem}` judges it"),
        ],
        Settlement::Illegal => vec![
            format!("illegal: {input}"),
            format!(
                "It is set aside as {file}. To undo that, run `judge settle {problem} {name} --legal`"
            ),
            how_to_tell_a_rule(problem),
        ],
    }
}
