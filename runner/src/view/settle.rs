//! How to settle a doubt, and what has come of it, in words.

use messages::say;

use super::layout::{columns, wrap};
use super::oracle::one_line;
use crate::files::short_path;
use crate::stress::{Settled, Settlement};

/// Each command has a line of its own, so that it can be copied.
pub fn question(problem: &str) -> Vec<String> {
    let mut lines = wrap(&say!(stress.question), columns());
    lines.extend(["legal", "illegal"].map(|word| format!("    judge settle {problem} --{word}")));
    lines
}

pub fn how_to_tell_a_rule(problem: &str) -> String {
    say!(stress.tell_a_rule, problem)
}

pub fn lines(problem: &str, settled: &Settled, ruling: Settlement) -> Vec<String> {
    let name = &settled.name;
    let file = short_path(&settled.file);
    let input = one_line(&settled.input);
    match ruling {
        Settlement::Legal => {
            vec![say!(stress.legal, input), say!(stress.legal_is_saved, file, problem)]
        }
        Settlement::Illegal => vec![
            say!(stress.illegal, input),
            say!(stress.illegal_is_set_aside, file, problem, name),
            how_to_tell_a_rule(problem),
        ],
    }
}
