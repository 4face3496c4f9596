//! What went wrong, for a person: a few failures in full, and the others by name.

use crate::judge::Judgement;
use crate::suite::{Row, Subject};
use crate::terminal::{BAD, FAINT, STRONG, columns, escape, known_columns, paint, width, wrap};
use crate::verdict::Verdict;
use crate::workspace::cases::Case;

const SHOWN_IN_FULL: usize = 2;
const NAMED: usize = 20;
const COMPILER_LINES: usize = 60;

/// With `include_declared`, also the failures of approaches that are wrong on purpose.
pub fn failures(rows: &[Row<'_>], include_declared: bool) -> Vec<String> {
    let mut lines = Vec::new();
    let mut last_compiler_message = None;
    for row in rows {
        let title = format!("{} {}", row.suite.name, row.subject.approach);
        if let Err(message) = &row.subject.program {
            // Approaches of one binary fail together.
            if last_compiler_message.replace((&row.suite.name, message))
                != Some((&row.suite.name, message))
            {
                lines.extend(heading(Verdict::Ce, &row.suite.name, "it does not compile"));
                lines.extend(message.trim_end().lines().take(COMPILER_LINES).map(escape));
                lines.push(String::new());
            }
            continue;
        }
        let mut failed: Vec<_> = match include_declared {
            true => {
                row.results().filter(|(_, judgement)| judgement.verdict != Verdict::Ac).collect()
            }
            false => row.failures().collect(),
        };
        // The smallest input is the easiest to think about, and each verdict deserves a look.
        failed.sort_by_cached_key(|(case, _)| case.input.metadata().map_or(0, |data| data.len()));
        let (mut shown, mut others) = (Vec::<&Judgement>::new(), Vec::new());
        for (case, judgement) in failed {
            let is_new_verdict = shown.iter().all(|other| other.verdict != judgement.verdict);
            // One look at a crash is enough, where wrong answers differ by their input.
            let is_same_crash = judgement.verdict == Verdict::Re
                && shown.iter().any(|other| other.reason == judgement.reason);
            if is_new_verdict || (shown.len() < SHOWN_IN_FULL && !is_same_crash) {
                shown.push(judgement);
                lines.extend(describe_failure(&title, row.subject, case, judgement));
            } else {
                others.push(format!("{} ({})", case.name, judgement.verdict));
            }
        }
        if !others.is_empty() {
            let more = others.len().saturating_sub(NAMED);
            others.truncate(NAMED);
            others.extend((more > 0).then(|| format!("and {more} more")));
            lines.extend(wrap(
                &escape(&format!("{title} also fails {}", others.join(", "))),
                columns(),
            ));
            lines.push(String::new());
        }
        if let Some(complaint) = row.unmet_declaration() {
            lines.extend(wrap(&escape(&format!("{title}: {complaint}")), columns()));
            lines.push(String::new());
        }
    }
    lines
}

fn heading(verdict: Verdict, title: &str, reason: &str) -> Vec<String> {
    let title = wrap(&escape(title), columns() - 4);
    let mut lines: Vec<String> = title.iter().map(|line| paint(STRONG, line)).collect();
    lines[0] = format!("{} {}", paint(BAD, verdict), lines[0]);
    let reason = wrap(&escape(reason), columns() - 2);
    lines.extend(reason.iter().take(8).map(|line| format!("  {line}")));
    lines
}

pub fn describe_failure(
    title: &str,
    subject: &Subject,
    case: &Case,
    judgement: &Judgement,
) -> Vec<String> {
    let mut lines =
        heading(judgement.verdict, &format!("{title} {}", case.name), &judgement.reason);
    lines.extend(judgement.evidence.iter().map(|line| format!("  {line}")));
    // Evidence that has paragraphs would swallow the command.
    lines.extend(judgement.evidence.iter().find(|line| line.is_empty()).cloned());
    let command = escape(&subject.repeat_command(&case.input));
    lines.push(format!("  {}", paint(FAINT, "repeat with")));
    // A backslash keeps the two lines one command.
    match command
        .split_once(" < ")
        .filter(|_| known_columns().is_some_and(|c| width(&command) + 4 > c))
    {
        Some((program, input)) => {
            lines.extend([format!("    {program} \\"), format!("      < {input}")])
        }
        None => lines.push(format!("    {command}")),
    }
    lines.push(String::new());
    lines
}
