//! The verdict table: one line for each approach.

use std::collections::BTreeSet;

use super::Report;
use crate::suite::Row;
use crate::terminal::{self, BAD, FAINT, GOOD, NOTABLE, clip, escape, paint};
use crate::verdict::Verdict;

pub fn render(report: &Report<'_>) -> Vec<String> {
    let titles = ["problem", "approach", "verdict", "AC", "max time", "max memory"];
    let mut rows = vec![titles.map(|title| paint(FAINT, title)).to_vec()];
    rows.extend(report.rows.iter().map(cells));
    let mut lines = terminal::table(&rows);
    let (passed, failed) = (report.passed(), report.failed());
    let total = format!("{passed} passed, {failed} failed");
    lines.extend([String::new(), paint(if failed == 0 { GOOD } else { BAD }, total)]);
    lines
}

fn cells(row: &Row<'_>) -> Vec<String> {
    let accepted = row.judgements.iter().filter(|j| j.verdict == Verdict::Ac).count();
    let mut cells = vec![
        clip(&escape(&row.suite.name), 16),
        clip(&escape(&row.subject.approach), 24),
        verdict(row, accepted),
        format!("{accepted}/{}", row.judgements.len()),
    ];
    if row.subject.program.is_ok() {
        let usages = || row.judgements.iter().map(|judgement| judgement.usage);
        let cpu = usages().map(|usage| usage.cpu).max().unwrap_or_default();
        let memory_bytes = usages().map(|usage| usage.memory_bytes).max().unwrap_or_default();
        cells.push(format!("{:>5} ms", cpu.as_micros().div_ceil(1000)));
        cells.push(format!("{:>7.1} MB", memory_bytes as f64 / f64::from(1 << 20)));
    }
    cells
}

fn verdict(row: &Row<'_>, accepted: usize) -> String {
    let kinds: BTreeSet<Verdict> = row.failures().map(|(_, judgement)| judgement.verdict).collect();
    let kinds: Vec<String> = kinds.iter().map(Verdict::to_string).collect();
    match row.subject.declared {
        _ if !kinds.is_empty() => paint(BAD, format!("✗ {}", kinds.join(" "))),
        Some(declared) if row.unmet_declaration().is_some() => {
            paint(BAD, format!("✗ no {declared}"))
        }
        Some(declared) if accepted < row.judgements.len() => {
            paint(NOTABLE, format!("✓ {declared} as expected"))
        }
        _ => paint(GOOD, "✓ AC"),
    }
}
