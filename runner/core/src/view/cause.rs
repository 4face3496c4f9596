//! Every cause of a failure, and every warning about a pass, in words.

use std::fmt;

use compare::json::{self, Items};
use compare::shared::Mismatch;
use exec::{Fault, Panic, Stream};
use itertools::Itertools;

use crate::files::short_path;
use crate::judge::{
    Cause, Difference, Judgement, Overflow, Refusal, Rejection, Report, Setting, StaleCase,
    Staleness,
};
use crate::problem::{Identity, ToolFault, Verdict};
use crate::text::{count, shell_word};

const WARNINGS_PER_APPROACH: usize = 3;

/// Why it fails. It is empty for a pass, and the compiler's message for CE.
pub fn reason(judgement: &Judgement) -> String {
    reason_naming(judgement, oracle_name)
}

/// The same, where `name` says what to call the oracle.
pub fn reason_naming(judgement: &Judgement, name: fn(&Identity) -> String) -> String {
    let Some(cause) = &judgement.cause else { return String::new() };
    let mut text = of_cause(cause);
    if cause.verdict().is_failure()
        && let Some(Overflow { panic, wrapped }) = &judgement.overflow
    {
        let Panic { place, message } = panic;
        match wrapped {
            Some(_) => {
                text += &format!(
                    ". The likely cause is an overflow, which the judge lets wrap: {message} at {place}"
                )
            }
            None => text = of_panic(panic),
        }
    }
    if judgement.prints_too_much() {
        let megabytes = judgement.printed_bytes as f64 / f64::from(1 << 20);
        text += &format!(
            ". The likely cause is a print that was left in: it printed {megabytes:.1} MiB besides its answer. Remove the prints, and try again"
        );
    }
    if cause.verdict().is_failure()
        && judgement.is_wrong_answer()
        && let Some(oracle) = &judgement.answered_by
    {
        text += &format!(". The expected answer is that of {}", name(oracle));
        if let Identity::Peer(_) = oracle {
            text += ", which may be the wrong one";
        }
    }
    if judgement.needs_earlier_calls {
        text += ". It passes alone, but LeetCode runs all cases in one process, where a static \
                 or a thread_local keeps its value: reset it at the start of each call";
    }
    if judgement.replay_differs {
        text += ". A second run went otherwise, so there is no dialogue to show";
    }
    text
}

pub fn all_warnings(report: &Report) -> Vec<String> {
    [cautions(report), unanswered(report)].concat()
}

/// A line for each of the first cases that pass with no answer to compare with.
pub fn unanswered(report: &Report) -> Vec<String> {
    let mut all = Vec::new();
    for row in report.rows() {
        let unchecked =
            row.results().filter(|(_, it)| !it.is_checked && !it.verdict().is_failure());
        for (case, _) in unchecked.take(WARNINGS_PER_APPROACH) {
            all.push(format!(
                "{}: {} has no answer, so it checks only for crashes and limits",
                row.suite.name, case.name
            ));
        }
    }
    all.into_iter().unique().collect()
}

/// The warnings about the files, and then a few for each approach.
pub fn cautions(report: &Report) -> Vec<String> {
    let mut all = report.warnings.clone();
    all.extend(report.stale_cases.iter().map(stale_case));
    for row in report.rows() {
        let problem = &row.suite.name;
        let approach = &row.submission.approach;
        let own = row.results().flat_map(|(_, judgement)| warnings(judgement)).unique();
        all.extend(own.take(WARNINGS_PER_APPROACH).map(|it| format!("{problem} {approach}: {it}")));
    }
    all
}

pub fn oracle_name(oracle: &Identity) -> String {
    match oracle {
        Identity::File(file) => short_path(file),
        Identity::Reference(file) => format!("the reference {}", short_path(file)),
        Identity::Asked(file) => format!("the assistant's {}", short_path(file)),
        Identity::Command(name) | Identity::Approach(name) | Identity::Peer(name) => {
            shell_word(name)
        }
    }
}

/// For an oracle whose path or command has been shown already.
pub fn short_oracle_name(oracle: &Identity) -> String {
    match oracle {
        Identity::File(_) | Identity::Command(_) => "the oracle".into(),
        Identity::Reference(_) => "the reference".into(),
        Identity::Asked(_) => "the assistant's oracle".into(),
        Identity::Approach(_) | Identity::Peer(_) => oracle_name(oracle),
    }
}

fn stale_case(StaleCase { input, why }: &StaleCase) -> String {
    let case = short_path(input);
    let text = staleness(why);
    match why {
        Staleness::Renewed(_) => format!("{case} has a new answer: {text}"),
        _ => format!("{case} is set aside: `judge stress` found it, but {text}. You may delete it"),
    }
}

fn staleness(why: &Staleness) -> String {
    match why {
        Staleness::Breaks(line) => format!("it breaks the constraint \"{line}\""),
        Staleness::Refused(validator, said) => {
            format!("the validator {} refuses it: {said}", short_path(validator))
        }
        Staleness::MayBreak(line) => format!("its input may break \"{line}\", which is newer"),
        Staleness::Renewed(oracle) => format!("{} now gives another answer", oracle_name(oracle)),
        Staleness::OracleGone(oracle) => {
            format!("its answer is that of {}, which is no longer an oracle", oracle_name(oracle))
        }
        Staleness::OracleFails(oracle) => {
            format!("its answer is that of {}, which now fails on this input", oracle_name(oracle))
        }
        Staleness::Disputed([one, other]) => {
            format!("{} and {} give different answers to it", oracle_name(one), oracle_name(other))
        }
    }
}

/// Why a case that does not fail deserves a second look.
pub fn warnings(judgement: &Judgement) -> Vec<String> {
    let mut warnings = Vec::new();
    if judgement.verdict().is_failure() {
        return warnings;
    }
    if let Some(Overflow { panic: Panic { place, message }, .. }) = &judgement.overflow {
        let result = if judgement.is_checked && judgement.verdict() == Verdict::Ac {
            "and the answer is then right; `wrapping_*` says so in code"
        } else {
            "which may make the answer wrong. This answer could not be checked"
        };
        warnings.push(format!("{place}: {message}. The judge lets it wrap, {result}"));
    }
    // On Windows, `cargo run` has the same stack.
    if judgement.has_deep_stack && !cfg!(windows) {
        let advice = "`judge` allows that; for `cargo run`, first run `ulimit -s hard`";
        warnings.push(format!("it needs more than 8 MB of stack. {advice}"));
    }
    warnings
}

fn of_cause(cause: &Cause) -> String {
    match cause {
        Cause::Compiler(words) | Cause::RejectedByApi(words) => words.clone(),
        Cause::Fault(fault) => of_fault(fault),
        Cause::Deadlock => "it waits for the interactor, which waits for it. Flush stdout after \
                            each line, and read no further than the reply: proconio's \
                            `read_value!` waits for the end of the input, and `input!` does not"
            .into(),
        Cause::BadInput(refusal) => format!("bad input: {refusal}"),
        Cause::AnswerTooLong { limit_bytes } => {
            format!("an answer of more than {} MiB", limit_bytes >> 20)
        }
        Cause::NoOutputFile(name) => format!("it did not write {name}"),
        Cause::NoAnswer => "it ended without returning an answer".into(),
        Cause::Differs { difference, accepted_by: None } => of_difference(difference),
        Cause::Differs { difference, accepted_by: Some(setting) } => format!(
            "{}. If the statement allows it, `{}` in problem.toml accepts this",
            of_difference(difference),
            as_toml(*setting)
        ),
        Cause::OtherOrder(mode) => format!(
            "only its order differs from the stored answer, and the statement names no order. \
             If the judge takes any, `{}` in problem.toml accepts this",
            as_toml(Setting::Compare(*mode))
        ),
        Cause::OneOfSeveral { problem } => {
            let checker = match problem {
                Some(it) => format!("The checker that `judge new {it} --checker` starts"),
                None => "A checker".into(),
            };
            format!(
                "it differs from the stored answer, which is one of several. {checker} can decide"
            )
        }
        Cause::Unshared { mismatch, .. } => of_mismatch(mismatch),
        Cause::OnlyAskedCheckerAccepts => "it differs from the stored answer, but the assistant's \
             checker accepts it. If the problem has several right answers, set \
             `several_answers = true` in problem.toml. If not, delete asked/checker.py"
            .into(),
        Cause::Stale(why) => format!(
            "it fails this case, but {}. If the case is right, rename it to make it your own; \
             if not, delete it",
            staleness(why)
        ),
        Cause::Rejected(Rejection { role, message, .. }) => {
            let message = if message.is_empty() { "(no message)" } else { message };
            format!("the {role} rejects it: {message}")
        }
        Cause::BreaksInvariant { line, answers: None } => format!("the answer breaks {line:?}"),
        Cause::BreaksInvariant { line, answers: Some([one, other]) } => {
            format!("these two inputs give {one} and {other}, but {line}, so one is wrong")
        }
    }
}

fn of_mismatch(mismatch: &Mismatch) -> String {
    match mismatch {
        Mismatch::Existence { is_expected: true } => {
            "it says that there is no answer, but there is one".into()
        }
        Mismatch::Existence { is_expected: false } => {
            "there is no answer, but it does not say so".into()
        }
        Mismatch::Cases => "it differs in which test cases have an answer".into(),
        Mismatch::FirstNumber([expected, actual]) => {
            format!("its first number is {actual}, and that of the expected answer is {expected}")
        }
        Mismatch::Length([expected, actual]) => {
            format!("its length is {actual}, and that of the expected answer is {expected}")
        }
        Mismatch::Items => "its items are not those of the expected answer, in any order".into(),
    }
}

pub fn of_fault(fault: &Fault) -> String {
    match fault {
        Fault::Time { limit } => format!("more than {} ms of processor time", limit.as_millis()),
        Fault::Asleep { limit } => {
            format!("asleep or blocked, and not done after {} ms", limit.as_millis())
        }
        Fault::Memory { limit_bytes } => format!("more than {} MB of memory", limit_bytes >> 20),
        Fault::Allocation => "it asked for more memory than the system has".into(),
        Fault::Output { stream, limit_bytes } => {
            let stream = if *stream == Stream::Stdout { "stdout" } else { "stderr" };
            format!("more than {} MiB on {stream}", limit_bytes >> 20)
        }
        Fault::StackOverflow { limit_bytes } => {
            format!("stack overflow, with a stack of up to {} MB", limit_bytes >> 20)
        }
        Fault::Panic(panic) => of_panic(panic),
        Fault::Killed(signal) => format!("killed by {signal}"),
        Fault::Exit(code) => format!("exit code {code}"),
    }
}

fn of_panic(Panic { place, message }: &Panic) -> String {
    format!("panicked at {place}: {message}")
}

fn of_difference(difference: &Difference) -> String {
    match difference {
        Difference::Text { line, column, .. } => {
            format!("first difference at line {line}, column {column}")
        }
        Difference::NotJson { error, .. } => format!("the output is not JSON: {error}"),
        Difference::Json(difference) => of_json(difference),
    }
}

fn of_json(difference: &json::Difference) -> String {
    match difference {
        json::Difference::Count { expected, actual } => {
            format!("expected {}, but the output has {actual}", count(*expected, "value"))
        }
        json::Difference::Answer { number, difference } => {
            format!("answer {number}: {}", of_json(difference))
        }
        json::Difference::Item { path, expected, actual } => {
            let what = match (expected, actual) {
                (Some(expected), Some(actual)) => format!("expected {expected}, got {actual}"),
                (Some(expected), None) => format!("{expected} is missing"),
                (None, actual) => format!("{} is extra", actual.as_deref().unwrap_or_default()),
            };
            if path.is_empty() { what } else { format!("first difference at {path}: {what}") }
        }
        json::Difference::Unmatched { missing, extra } => {
            let sides = [("missing", missing), ("extra", extra)]
                .into_iter()
                .filter(|(_, items)| items.count > 0);
            let mut parts = sides.map(|(side, items)| format!("{side} {}", of_items(items)));
            format!("in any order: {}", parts.join("; "))
        }
    }
}

fn of_items(Items { first, count }: &Items) -> String {
    match count - first.len() {
        0 => first.join(", "),
        more => format!("{} and {more} more", first.join(", ")),
    }
}

fn as_toml(setting: Setting) -> String {
    match setting {
        Setting::Compare(mode) => format!("compare = \"{}\"", mode.name()),
        Setting::FloatTolerance(error) => format!("float_tolerance = {error:e}"),
        Setting::IgnoreCase => "ignore_case = true".into(),
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { file, line, column, why } = self;
        match (file.as_deref().map(short_path), line, column) {
            (Some(file), Some(line), Some(column)) => write!(out, "{file}:{line}:{column}: {why}"),
            (Some(file), Some(line), None) => write!(out, "{file}:{line}: {why}"),
            (None, Some(line), Some(column)) => write!(out, "line {line}, column {column}: {why}"),
            (None, Some(line), None) => write!(out, "line {line}: {why}"),
            (_, None, _) => out.write_str(why),
        }
    }
}

impl fmt::Display for ToolFault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_repeated = matches!(&self.fault, Fault::Panic(panic) if panic.message == self.said);
        if self.said.is_empty() || is_repeated {
            out.write_str(&of_fault(&self.fault))
        } else {
            write!(out, "{}: {}", of_fault(&self.fault), self.said)
        }
    }
}
