//! Oracles, and the tools that are set aside, in words.

use std::fmt;

use exec::Fault;
use itertools::Itertools;
use notation::shorten;

pub use super::cause::oracle_name as name;
use super::cause::reason;
use crate::files::short_path;
use crate::foreign::{Lag, Unusable};
use crate::judge::Cause;
use crate::problem::Identity;
use crate::stress::{Dissent, SetAside, Unfit};

const COMPILER_LINES: usize = 12;

pub fn how_to_add(problem: &str) -> String {
    format!(
        "give a right solution in Python, C++ or Java to `judge new {problem} --oracle`, or write one with `judge new {problem} --approach brute`"
    )
}

pub fn set_aside(tool: &SetAside) -> String {
    match tool {
        SetAside::Generator(error) => {
            format!("{error:#}\nThe inputs are made from the constraints instead")
        }
        SetAside::Oracle(oracle @ (Identity::Reference(_) | Identity::Asked(_)), unfit) => {
            format!("{} {}", name(oracle), why(unfit))
        }
        SetAside::Oracle(oracle, unfit) => format!("the oracle {} {}", name(oracle), why(unfit)),
        SetAside::Validator(unfit) => super::validator::unfit(unfit),
        SetAside::ReferenceFolder(error) => format!("the references: {error:#}"),
        SetAside::References { obstacle: Some((file, obstacle)), .. } => {
            format!("the reference {} {obstacle}", short_path(file))
        }
        SetAside::References { obstacle: None, tried } => {
            format!(
                "no reference passes the samples. Tried: {}",
                tried.iter().map(|file| short_path(file)).join(", ")
            )
        }
    }
}

pub fn why(unfit: &Unfit) -> String {
    match unfit {
        Unfit::DoesNotCompile => "does not compile".into(),
        Unfit::Unusable(unusable) => unusable.to_string(),
        Unfit::CannotStart(error) => format!("cannot be run: {error:#}"),
        Unfit::Unsteady { input } => {
            format!("does not give the same answer twice to the input {}", one_line(input))
        }
        Unfit::Outvoted(dissent) => {
            let Dissent { input, answer, winners, their_answer } = &**dissent;
            format!(
                "is outvoted. To the input {} it answers {}, against {} from {}",
                one_line(input),
                one_line(answer),
                one_line(their_answer),
                winners.iter().map(name).join(" and ")
            )
        }
        Unfit::CannotBeCompared => {
            "cannot be used: the problem is interactive, or is a class with several \
                                    right answers and no checker"
                .into()
        }
        Unfit::Silent => "has answered no generated input".into(),
        Unfit::FailsSample { name, judgement } => {
            let mut text = format!(
                "is {} on {name}: {}",
                judgement.verdict(),
                shorten(&reason(judgement), 300)
            );
            // Other languages say on stderr what went wrong.
            if let Some(Cause::Fault(Fault::Exit(_))) = judgement.cause
                && let Some(evidence) = &judgement.evidence
            {
                for line in evidence.stderr.lines().tail(4) {
                    text += &format!("\n  {}", shorten(line, 200));
                }
            }
            text
        }
    }
}

pub fn one_line(text: &str) -> String {
    shorten(&text.split_whitespace().join(" "), 60)
}

impl fmt::Display for Unusable {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lacks { what, remedy } => write!(out, "needs {what}: {remedy}"),
            Self::DoesNotCompile(message) => write!(
                out,
                "does not compile:\n{}",
                message.lines().take(COMPILER_LINES).join("\n")
            ),
            Self::MayBeTooNew { message, lag: Lag { installed, judges, remedy } } => {
                write!(
                    out,
                    "does not compile here. This machine has {installed}, and the judge has {judges}. If the judge takes this code, {remedy}"
                )?;
                message.lines().take(COMPILER_LINES).try_for_each(|line| write!(out, "\n{line}"))
            }
            Self::Unreadable(why) => write!(out, "cannot be read: {why}"),
            Self::Unsupported(what) => write!(out, "cannot be given {what}"),
            Self::CannotConfine(why) => write!(
                out,
                "is not run, since this system cannot confine a stranger's code ({why}). \
                 Once you have read the file, `judge new --oracle FILE` makes it the problem's own oracle"
            ),
        }
    }
}
