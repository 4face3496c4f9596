//! Prints what `judge test` has found, and gives its exit code.

use anyhow::{Result, bail};
use itertools::Itertools;
use messages::{message, say};

use super::print::{self, tell};
use super::status::Status;
use crate::judge::Report;
use crate::view::layout::BAD;
use crate::view::{cause, failure, table};

/// A broken checker or answer has the same thing to say about every case.
const ERRORS_PER_PROBLEM: usize = 5;

/// With `include_declared`, also the failures of approaches that are wrong on purpose.
pub fn show(report: &Report, include_declared: bool) {
    tell_notes(report);
    print::lines(failure::all(report, include_declared));
    tell_warnings_and_errors(report);
    if !report.suites.is_empty() {
        print::lines(table::verdicts(report));
    }
}

pub fn tell_notes(report: &Report) {
    report.notes.iter().for_each(print::note);
}

pub fn tell_warnings_and_errors(report: &Report) {
    cause::all_warnings(report).iter().for_each(print::warning);
    for (_, mut errors) in &report.errors.iter().chunk_by(|(problem, _)| problem) {
        for (_, cause) in errors.by_ref().take(ERRORS_PER_PROBLEM) {
            tell(BAD, message!(common.error), cause);
        }
        if let more @ 1.. = errors.count() {
            tell(BAD, message!(common.error), say!(verdict.more_errors, more));
        }
    }
}

pub fn status(report: &Report) -> Result<Status> {
    if report.confirms_nothing() {
        bail!(say!(verdict.nothing_confirmed));
    }
    Ok(match report.failed() {
        _ if report.has_bad_data() => Status::Unusable,
        0 => Status::AsExpected,
        _ => Status::Failed,
    })
}
