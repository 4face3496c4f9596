//! Runs one approach on one input that has no answer.

use std::sync::Arc;

use anyhow::Result;
use exec::scratch;
use notation::examples::clean_text;

use crate::build::{Profile, Target, build};
use crate::judge::{Judge, Report, Submission, Suite};
use crate::problem::{Case, Problem};

/// LeetCode's harness reads pasted text itself, and knows the lines for its errors.
pub fn tidied(problem: &Problem, pasted: &str) -> String {
    if problem.is_leetcode() { pasted.into() } else { clean_text(pasted, false).0 }
}

pub fn unstored_case(input: &str) -> Result<Case> {
    let input = scratch::folder(&[("input", input)])?.join("input");
    Ok(Case { name: String::new(), input, answer: None })
}

/// The report has one judgement, with all that the program printed, unless it has an error.
pub fn run(problem: &Arc<Problem>, approach: &str, input: &str) -> Result<Report> {
    let cases = vec![unstored_case(input)?];
    let mut builds = build(&[(problem, Target::Solver)], Profile::Checked)?;
    let program = builds.programs.remove(0).map(|solver| problem.program(&solver, approach));
    let submission = Submission {
        checks_overflow: true,
        declared: None,
        ..Submission::new(problem, approach, program)
    };
    let suite = Suite::new(&problem.name, Judge::of(problem)?.verbose(), cases);
    let suites = vec![Suite { submissions: vec![submission], ..suite }];
    let mut report = Report { suites, notes: builds.notes, ..Report::default() };
    report.judge_apart(1).map(|()| report)
}
