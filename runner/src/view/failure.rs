//! What went wrong, for a person: a few failures in full, and the others by name.

use super::evidence;
use super::layout::{BAD, FAINT, STRONG, columns, known_columns, paint, width, wrap};
use crate::files::short_path;
use crate::judge::{Judgement, Report, Row};
use crate::problem::{Case, Verdict};
use crate::text::{escape, shell_word};

const SHOWN_IN_FULL: usize = 2;
const NAMED: usize = 20;
const COMPILER_LINES: usize = 60;

/// With `include_declared`, also the failures of approaches that are wrong on purpose.
pub fn all(report: &Report, include_declared: bool) -> Vec<String> {
    let mut lines = Vec::new();
    let mut last_compiler_message = None;
    for row in report.rows() {
        let name = &row.suite.name;
        match &row.submission.program {
            Ok(_) => lines.extend(of_row(row, include_declared)),
            // Approaches of one binary fail together.
            Err(message)
                if last_compiler_message.replace((name, message)) == Some((name, message)) => {}
            Err(message) => {
                lines.extend(heading(Verdict::Ce, name, "it does not compile"));
                lines.extend(message.trim_end().lines().take(COMPILER_LINES).map(escape));
                lines.push(String::new());
            }
        }
    }
    lines
}

fn of_row(row: Row<'_>, include_declared: bool) -> Vec<String> {
    let is_shown = |(_, judgement): &(&Case, &Judgement)| {
        judgement.verdict != Verdict::Ac
            && (include_declared || !row.submission.is_expected(judgement))
    };
    let mut failed: Vec<_> = row.results().filter(is_shown).collect();
    // The smallest input is the easiest to think about, and each verdict deserves a look.
    failed.sort_by_cached_key(|(case, _)| case.input.metadata().map_or(0, |data| data.len()));
    let (mut lines, mut shown, mut others) = (Vec::new(), Vec::<&Judgement>::new(), Vec::new());
    for (case, judgement) in failed {
        let is_new_verdict = shown.iter().all(|other| other.verdict != judgement.verdict);
        // One look at a crash is enough, where wrong answers differ by their input.
        let is_same_crash = judgement.verdict == Verdict::Re
            && shown.iter().any(|other| other.reason == judgement.reason);
        if is_new_verdict || (shown.len() < SHOWN_IN_FULL && !is_same_crash) {
            shown.push(judgement);
            lines.extend(describe(row, case, judgement));
        } else {
            others.push(format!("{} ({})", case.name, judgement.verdict));
        }
    }
    if let more @ 1.. = others.len().saturating_sub(NAMED) {
        others.splice(NAMED.., [format!("and {more} more")]);
    }
    let others = (!others.is_empty()).then(|| format!(" also fails {}", others.join(", ")));
    for remark in others.into_iter().chain(row.unmet_declaration().map(|why| format!(": {why}"))) {
        let remark = format!("{} {}{remark}", row.suite.name, row.submission.approach);
        lines.extend(wrap(&remark, columns()));
        lines.push(String::new());
    }
    lines
}

fn heading(verdict: Verdict, title: &str, reason: &str) -> Vec<String> {
    let mut lines: Vec<String> =
        wrap(title, columns() - 4).iter().map(|line| paint(STRONG, line)).collect();
    lines[0] = format!("{} {}", paint(BAD, verdict), lines[0]);
    lines.extend(wrap(reason, columns() - 2).iter().take(8).map(|line| format!("  {line}")));
    lines
}

pub fn describe(row: Row<'_>, case: &Case, judgement: &Judgement) -> Vec<String> {
    let title = format!("{} {} {}", row.suite.name, row.submission.approach, case.name);
    let mut lines = heading(judgement.verdict, &title, &judgement.reason);
    let evidence = evidence::of_failure(&row.suite.judge, case, judgement);
    lines.extend(evidence.iter().map(|line| format!("  {line}")));
    // After evidence that has paragraphs, the command needs one of its own.
    lines.extend(evidence.into_iter().find(String::is_empty));
    lines.push(format!("  {}", paint(FAINT, "repeat with")));
    let (program, input) =
        (escape(&row.submission.typed_command), shell_word(&short_path(&case.input)));
    let command = format!("    {program} < {input}");
    if known_columns().is_some_and(|columns| width(&command) > columns) {
        // A backslash keeps the two lines one command.
        lines.extend([format!("    {program} \\"), format!("      < {input}")]);
    } else {
        lines.push(command);
    }
    lines.push(String::new());
    lines
}
