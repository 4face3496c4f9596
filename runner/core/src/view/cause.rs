//! Every cause of a failure, and every warning about a pass, in words.

use std::fmt;

use compare::json::{self, Items};
use compare::shared::Mismatch;
use exec::{Fault, Panic, Stream};
use itertools::Itertools;
use messages::{list, message, say, sentences};

use crate::files::short_path;
use crate::judge::{
    Cause, Difference, Judgement, Overflow, Refusal, Rejection, Report, Setting, StaleCase,
    Staleness,
};
use crate::problem::{Identity, ToolFault, Verdict};
use crate::text::{shell_word, titled};

const WARNINGS_PER_APPROACH: usize = 3;

/// Why it fails. It is empty for a pass, and the compiler's message for CE.
pub fn reason(judgement: &Judgement) -> String {
    reason_naming(judgement, oracle_name)
}

/// The same, where `name` says what to call the oracle.
pub fn reason_naming(judgement: &Judgement, name: fn(&Identity) -> String) -> String {
    let Some(cause) = &judgement.cause else { return String::new() };
    let mut all = vec![of_cause(cause)];
    if cause.verdict().is_failure()
        && let Some(Overflow { panic, wrapped }) = &judgement.overflow
    {
        let Panic { place, message } = panic;
        match wrapped {
            Some(_) => all.push(say!(verdict.likely_overflow, message, place)),
            None => all = vec![of_panic(panic)],
        }
    }
    if judgement.prints_too_much() {
        let megabytes = judgement.printed_bytes as f64 / f64::from(1 << 20);
        all.push(say!(verdict.likely_print, megabytes = format!("{megabytes:.1}")));
    }
    if cause.verdict().is_failure()
        && judgement.is_wrong_answer()
        && let Some(oracle) = &judgement.answered_by
    {
        all.push(match oracle {
            Identity::Peer(_) => say!(verdict.answered_by_peer, oracle = name(oracle)),
            _ => say!(verdict.answered_by, oracle = name(oracle)),
        });
    }
    if judgement.needs_earlier_calls {
        all.push(say!(verdict.needs_earlier_calls));
    }
    if judgement.replay_differs {
        all.push(say!(verdict.replay_differs));
    }
    sentences(all)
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
            all.push(say!(verdict.unanswered, problem = row.suite.name, case = case.name));
        }
    }
    all.into_iter().unique().collect()
}

/// The warnings about the files, and then a few for each approach.
pub fn cautions(report: &Report) -> Vec<String> {
    let mut all = report.warnings.clone();
    all.extend(report.stale_cases.iter().map(stale_case));
    for row in report.rows() {
        let own = row.results().flat_map(|(_, judgement)| warnings(judgement)).unique();
        let name = format!("{} {}", row.suite.name, row.submission.approach);
        all.extend(own.take(WARNINGS_PER_APPROACH).map(|it| titled(&name, it)));
    }
    all
}

pub fn oracle_name(oracle: &Identity) -> String {
    match oracle {
        Identity::File(file) => short_path(file),
        Identity::Reference(file) => say!(verdict.reference_named, file = short_path(file)),
        Identity::Asked(file) => say!(verdict.asked_named, file = short_path(file)),
        Identity::Command(name) | Identity::Approach(name) | Identity::Peer(name) => {
            shell_word(name)
        }
    }
}

/// For an oracle whose path or command has been shown already.
pub fn short_oracle_name(oracle: &Identity) -> String {
    match oracle {
        Identity::File(_) | Identity::Command(_) => say!(verdict.oracle),
        Identity::Reference(_) => say!(verdict.reference),
        Identity::Asked(_) => say!(verdict.asked_oracle),
        Identity::Approach(_) | Identity::Peer(_) => oracle_name(oracle),
    }
}

fn stale_case(StaleCase { input, why }: &StaleCase) -> String {
    let case = short_path(input);
    let text = staleness(why);
    match why {
        Staleness::Renewed(_) => say!(verdict.case_renewed, case, text),
        _ => say!(verdict.case_set_aside, case, text),
    }
}

fn staleness(why: &Staleness) -> String {
    match why {
        Staleness::Breaks(line) => say!(verdict.stale_breaks, line),
        Staleness::Refused(validator, said) => {
            say!(verdict.stale_refused, validator = short_path(validator), said)
        }
        Staleness::MayBreak(line) => say!(verdict.stale_may_break, line),
        Staleness::Renewed(oracle) => say!(verdict.stale_renewed, oracle = oracle_name(oracle)),
        Staleness::OracleGone(it) => say!(verdict.stale_oracle_gone, oracle = oracle_name(it)),
        Staleness::OracleFails(it) => say!(verdict.stale_oracle_fails, oracle = oracle_name(it)),
        Staleness::Disputed([one, other]) => {
            say!(verdict.stale_disputed, one = oracle_name(one), other = oracle_name(other))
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
        warnings.push(if judgement.is_checked && judgement.verdict() == Verdict::Ac {
            say!(verdict.harmless_overflow, place, message)
        } else {
            say!(verdict.unchecked_overflow, place, message)
        });
    }
    // On Windows, `cargo run` has the same stack.
    if judgement.has_deep_stack && !cfg!(windows) {
        warnings.push(say!(verdict.deep_stack));
    }
    warnings
}

fn of_cause(cause: &Cause) -> String {
    match cause {
        Cause::Compiler(words) | Cause::RejectedByApi(words) => words.clone(),
        Cause::Fault(fault) => of_fault(fault),
        Cause::Deadlock => say!(verdict.deadlock),
        Cause::BadInput(refusal) => say!(verdict.bad_input, cause = refusal),
        Cause::AnswerTooLong { limit_bytes } => {
            say!(verdict.answer_too_long, megabytes = limit_bytes >> 20)
        }
        Cause::NoOutputFile(name) => say!(verdict.no_output_file, name),
        Cause::NoAnswer => say!(verdict.no_answer),
        Cause::Differs { difference, accepted_by: None } => of_difference(difference),
        Cause::Differs { difference, accepted_by: Some(setting) } => {
            let difference = of_difference(difference);
            say!(verdict.setting_accepts, difference, setting = as_toml(*setting))
        }
        Cause::OtherOrder(mode) => {
            say!(verdict.other_order, setting = as_toml(Setting::Compare(*mode)))
        }
        Cause::OneOfSeveral { problem: Some(problem) } => say!(verdict.one_of_several_in, problem),
        Cause::OneOfSeveral { problem: None } => say!(verdict.one_of_several),
        Cause::Unshared { mismatch, .. } => of_mismatch(mismatch),
        Cause::OnlyAskedCheckerAccepts => say!(verdict.only_asked_accepts),
        Cause::Stale(why) => say!(verdict.fails_stale_case, why = staleness(why)),
        Cause::Rejected(Rejection { role, message, .. }) if message.is_empty() => {
            say!(verdict.rejected_silently, role)
        }
        Cause::Rejected(Rejection { role, message, .. }) => say!(verdict.rejected, role, message),
        Cause::BreaksInvariant { line, answers: None } => {
            say!(verdict.breaks_invariant, line = format!("{line:?}"))
        }
        Cause::BreaksInvariant { line, answers: Some([one, other]) } => {
            say!(verdict.pair_breaks_invariant, one, other, line)
        }
    }
}

fn of_mismatch(mismatch: &Mismatch) -> String {
    match mismatch {
        Mismatch::Existence { is_expected: true } => say!(verdict.has_an_answer),
        Mismatch::Existence { is_expected: false } => say!(verdict.has_no_answer),
        Mismatch::Cases => say!(verdict.other_cases_have_answers),
        Mismatch::FirstNumber([expected, actual]) => {
            say!(verdict.other_first_number, actual, expected)
        }
        Mismatch::Length([expected, actual]) => say!(verdict.other_length, actual, expected),
        Mismatch::Items => say!(verdict.other_items),
    }
}

pub fn of_fault(fault: &Fault) -> String {
    match fault {
        Fault::Time { limit } => say!(verdict.time, milliseconds = limit.as_millis()),
        Fault::Asleep { limit } => say!(verdict.asleep, milliseconds = limit.as_millis()),
        Fault::Memory { limit_bytes } => say!(verdict.memory, megabytes = limit_bytes >> 20),
        Fault::Allocation => say!(verdict.allocation),
        Fault::Output { stream, limit_bytes } => {
            let stream = match stream {
                Stream::Stdout => message!(verdict.stdout),
                Stream::Stderr => message!(verdict.stderr),
            };
            say!(verdict.too_much_output, megabytes = limit_bytes >> 20, stream)
        }
        Fault::StackOverflow { limit_bytes } => {
            say!(verdict.stack_overflow, megabytes = limit_bytes >> 20)
        }
        Fault::Panic(panic) => of_panic(panic),
        Fault::Killed(signal) => say!(verdict.killed, signal),
        Fault::Exit(code) => say!(verdict.exit_code, code),
    }
}

/// A panic's words are English, so Chinese explains those that learners meet most.
fn of_panic(panic: &Panic) -> String {
    let Panic { place, message } = panic;
    let has = |words: &str| message.contains(words);
    let message = match () {
        _ if panic.would_wrap() => say!(verdict.overflow, message),
        _ if has("index out of bounds") => say!(verdict.out_of_bounds, message),
        _ if has("divide by zero") || has("divisor of zero") => say!(verdict.by_zero, message),
        _ if has("on a `None` value") => say!(verdict.unwrapped_none, message),
        _ if has("not yet implemented") => say!(verdict.unwritten, message),
        _ if has("failed to get the next token") => say!(verdict.input_ended, message),
        _ if has("failed to parse the input") => say!(verdict.other_type, message),
        _ => message.clone(),
    };
    say!(verdict.panicked, place, message)
}

fn of_difference(difference: &Difference) -> String {
    match difference {
        Difference::Text { line, column, .. } => say!(verdict.text_differs, line, column),
        Difference::NotJson { error, .. } => say!(verdict.not_json, error),
        Difference::Json(difference) => of_json(difference),
    }
}

fn of_json(difference: &json::Difference) -> String {
    match difference {
        json::Difference::Count { expected, actual } => say!(verdict.other_count, expected, actual),
        json::Difference::Answer { number, difference } => {
            say!(verdict.in_answer, number, difference = of_json(difference))
        }
        json::Difference::Item { path, expected, actual } => {
            let what = match (expected, actual) {
                (Some(expected), Some(actual)) => say!(verdict.other_item, expected, actual),
                (Some(expected), None) => say!(verdict.item_is_missing, expected),
                (None, actual) => {
                    say!(verdict.item_is_extra, actual = actual.as_deref().unwrap_or_default())
                }
            };
            if path.is_empty() { what } else { say!(verdict.item_differs, path, what) }
        }
        json::Difference::Unmatched { missing, extra } => match (missing.count, extra.count) {
            (_, 0) => say!(verdict.items_missing, missing = of_items(missing)),
            (0, _) => say!(verdict.items_extra, extra = of_items(extra)),
            _ => say!(verdict.items_differ, missing = of_items(missing), extra = of_items(extra)),
        },
    }
}

fn of_items(Items { first, count }: &Items) -> String {
    match count - first.len() {
        0 => list(first),
        more => say!(verdict.more_items, items = list(first), more),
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
        out.write_str(&match (file.as_deref().map(short_path), line, column) {
            (Some(file), Some(line), Some(column)) => format!("{file}:{line}:{column}: {why}"),
            (Some(file), Some(line), None) => format!("{file}:{line}: {why}"),
            (None, Some(line), Some(column)) => {
                notation::say!(input.at_place, line, column, cause = why)
            }
            (None, Some(line), None) => say!(verdict.at_line, line, text = why),
            (_, None, _) => why.clone(),
        })
    }
}

impl fmt::Display for ToolFault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_repeated = matches!(&self.fault, Fault::Panic(panic) if panic.message == self.said);
        if self.said.is_empty() || is_repeated {
            out.write_str(&of_fault(&self.fault))
        } else {
            out.write_str(&titled(of_fault(&self.fault), &self.said))
        }
    }
}
