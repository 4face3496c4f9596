//! The table of verdicts, with one line for each approach.

use std::time::Duration;

use itertools::Itertools;
use messages::{list, message, say};

use super::layout::{BAD, FAINT, GOOD, NOTABLE, clip, paint, table};
use crate::judge::{Points, Report, Row};
use crate::problem::Verdict;
use crate::text::escape;

pub fn verdicts(report: &Report) -> Vec<String> {
    let titles = [
        message!(verdict.problem),
        message!(verdict.approach),
        message!(verdict.verdict),
        message!(verdict.accepted),
        message!(verdict.max_time),
        message!(verdict.max_memory),
    ];
    let mut rows = vec![titles.map(|title| paint(FAINT, title)).to_vec()];
    rows.extend(report.rows().map(cells));
    let mut lines = table(&rows);
    let scores = report.rows().filter_map(score).collect_vec();
    lines.extend(scores.first().map(|_| String::new()).into_iter().chain(scores));
    let passed = report.passed();
    let failed = report.failed();
    let unsure = report.unsure();
    let style = match (failed, unsure) {
        (0, 0) => GOOD,
        (0, _) => NOTABLE,
        _ => BAD,
    };
    let total = match unsure {
        0 => say!(verdict.total, passed, failed),
        _ => say!(verdict.total_with_unsure, passed, failed, unsure),
    };
    lines.extend([String::new(), paint(style, total)]);
    lines
}

fn cells(row: Row<'_>) -> Vec<String> {
    let accepted = row.results().filter(|(_, j)| j.verdict() == Verdict::Ac).count();
    let mut cells = vec![
        clip(&escape(&row.suite.name), 16),
        clip(&escape(&row.submission.approach), 24),
        verdict(row, accepted),
        format!("{accepted}/{}", row.submission.judgements.len()),
    ];
    if row.submission.program.is_ok() {
        let usages = || row.results().map(|(_, judgement)| judgement.usage);
        let cpu = usages().map(|usage| usage.cpu).max().unwrap_or_default();
        let memory_bytes = usages().map(|usage| usage.memory_bytes).max().unwrap_or_default();
        cells.extend(usage(cpu, memory_bytes));
    }
    cells
}

pub fn usage(cpu: Duration, memory_bytes: u64) -> [String; 2] {
    [
        format!("{:>5} ms", cpu.as_micros().div_ceil(1000)),
        format!("{:>7.1} MB", memory_bytes as f64 / f64::from(1 << 20)),
    ]
}

fn score(row: Row<'_>) -> Option<String> {
    let score = row.score()?;
    let points = |it: Points| format!("{}/{}", rounded(it.earned), rounded(it.possible));
    let subtasks =
        score.subtasks.iter().map(|(id, it)| say!(verdict.subtask, id, points = points(*it)));
    let total = points(score.total);
    let name = &row.suite.name;
    let approach = &row.submission.approach;
    Some(escape(&match subtasks.len() {
        0 | 1 => say!(verdict.score, name, approach, total),
        _ => say!(verdict.score_by_subtask, name, approach, total, subtasks = list(subtasks)),
    }))
}

/// A third of 100 points, three times over, must be 100.
pub fn rounded(points: f64) -> f64 {
    (points * 100.0).round() / 100.0
}

fn verdict(row: Row<'_>, accepted: usize) -> String {
    let kinds = row.failures().map(|(_, it)| it.verdict()).sorted().dedup().join(" ");
    match row.submission.declared {
        _ if !kinds.is_empty() => paint(BAD, format!("✗ {kinds}")),
        _ if !row.is_complete() => paint(BAD, message!(verdict.not_judged)),
        Some(declared) if row.unmet_declaration().is_some() => {
            paint(BAD, say!(verdict.not_as_declared, declared))
        }
        _ if row.results().any(|(_, it)| it.verdict() == Verdict::Unsure) => {
            paint(NOTABLE, "? UNSURE")
        }
        Some(declared) if accepted < row.submission.judgements.len() => {
            paint(NOTABLE, say!(verdict.as_declared, declared))
        }
        _ => paint(GOOD, "✓ AC"),
    }
}
