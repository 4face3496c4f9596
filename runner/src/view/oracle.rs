//! Oracles, and the tools that are set aside, in words.

use std::fmt;

use exec::Fault;
use itertools::Itertools;
use messages::{explained, list, message, say};
use notation::shorten;

use super::cause::reason;
use crate::files::short_path;
use crate::foreign::{Lag, Unusable};
use crate::judge::Cause;
use crate::problem::Identity;
use crate::stress::{Dissent, SetAside, Unfit};

pub use super::cause::oracle_name as name;

const COMPILER_LINES: usize = 12;

pub fn how_to_add(problem: &str) -> String {
    say!(tools.how_to_add, problem)
}

pub fn set_aside(tool: &SetAside) -> String {
    match tool {
        SetAside::Generator(error) => say!(tools.generator_replaced, error = explained(error)),
        SetAside::Oracle(oracle @ (Identity::Reference(_) | Identity::Asked(_)), unfit) => {
            why(&name(oracle), unfit)
        }
        SetAside::Oracle(oracle, unfit) => why(&say!(tools.the_oracle, name = name(oracle)), unfit),
        SetAside::Validator(unfit) => super::validator::unfit(unfit),
        SetAside::ReferenceFolder(error) => say!(tools.references, error = explained(error)),
        SetAside::References { obstacle: Some((file, obstacle)), .. } => {
            obstacle.about(&name(&Identity::Reference(file.clone())))
        }
        SetAside::References { obstacle: None, tried } => {
            let files = list(tried.iter().map(|file| short_path(file)));
            say!(tools.no_reference_passes, files)
        }
    }
}

/// `name` is what to call the oracle.
pub fn why(name: &str, unfit: &Unfit) -> String {
    match unfit {
        Unfit::DoesNotCompile => say!(tools.does_not_compile, name),
        Unfit::Unusable(unusable) => unusable.about(name),
        Unfit::CannotStart(error) => Unusable::explain(name, error),
        Unfit::Unsteady { input } => say!(tools.unsteady, name, input = one_line(input)),
        Unfit::Outvoted(dissent) => {
            let Dissent { input, answer, winners, their_answer } = &**dissent;
            let [input, answer, theirs] = [input, answer, their_answer].map(|it| one_line(it));
            let winners = winners.iter().map(self::name).join(message!(tools.and).text());
            say!(tools.outvoted, name, input, answer, theirs, winners)
        }
        Unfit::CannotBeCompared => say!(tools.cannot_be_compared, name),
        Unfit::Silent => say!(tools.silent, name),
        Unfit::FailsSample { name: case, judgement } => {
            let reason = shorten(&reason(judgement), 300);
            let mut text =
                say!(tools.fails_sample, name, verdict = judgement.verdict(), case, reason);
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

impl Unusable {
    /// `name` is what to call the program.
    pub fn about(&self, name: &str) -> String {
        let with_report = |text: String, report: &str| {
            [&*text].into_iter().chain(report.lines().take(COMPILER_LINES)).join("\n")
        };
        match self {
            Self::Lacks { what, remedy } => say!(tools.lacks, name, what, remedy),
            Self::DoesNotCompile(report) => with_report(say!(tools.compiler_says, name), report),
            Self::MayBeTooNew { message, lag: Lag { installed, judges, remedy } } => {
                with_report(say!(tools.may_be_too_new, name, installed, judges, remedy), message)
            }
            Self::Unreadable(why) => say!(tools.unreadable, name, why),
            Self::Unsupported(what) => say!(tools.unsupported, name, what),
            Self::CannotConfine(why) => say!(tools.oracle_unconfined, name, why),
        }
    }

    /// For any error that keeps a program from starting.
    pub fn explain(name: &str, error: &anyhow::Error) -> String {
        match error.downcast_ref::<Self>() {
            Some(unusable) => unusable.about(name),
            None => say!(tools.cannot_be_run, name, error = explained(error)),
        }
    }
}

impl fmt::Display for Unusable {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.about(&say!(tools.it)))
    }
}
