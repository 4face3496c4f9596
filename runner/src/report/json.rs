//! The `--json` report. Programs depend on these fields: add to them, but never rename one.

use serde::Serialize;

use super::Report;
use crate::terminal::clip;
use crate::verdict::Verdict;

#[derive(Serialize)]
struct Document<'a> {
    passed: usize,
    failed: usize,
    results: Vec<CaseResult<'a>>,
    errors: Vec<Error<'a>>,
    warnings: &'a [String],
}

#[derive(Serialize)]
struct CaseResult<'a> {
    problem: &'a str,
    approach: &'a str,
    case: &'a str,
    verdict: Verdict,
    passed: bool,
    cpu_ms: f64,
    wall_ms: f64,
    memory_kb: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
}

#[derive(Serialize)]
struct Error<'a> {
    problem: &'a str,
    message: String,
}

pub fn render(report: &Report<'_>) -> serde_json::Result<String> {
    let mut results = Vec::new();
    let mut errors: Vec<Error<'_>> = report
        .errors
        .iter()
        .map(|(problem, why)| Error { problem, message: why.clone() })
        .collect();
    for row in &report.rows {
        let (problem, approach) = (&row.suite.name, &row.subject.approach);
        results.extend(row.results().map(|(case, judgement)| CaseResult {
            problem,
            approach,
            case: &case.name,
            verdict: judgement.verdict,
            passed: row.subject.is_expected(judgement),
            cpu_ms: judgement.usage.cpu.as_micros() as f64 / 1000.0,
            wall_ms: judgement.usage.wall.as_micros() as f64 / 1000.0,
            memory_kb: judgement.usage.memory_bytes >> 10,
            message: (judgement.verdict != Verdict::Ac).then(|| clip(&judgement.reason, 8000)),
        }));
        let unmet = row.unmet_declaration();
        errors.extend(unmet.map(|why| Error { problem, message: format!("{approach}: {why}") }));
    }
    let (passed, failed, warnings) = (report.passed(), report.failed(), &report.warnings[..]);
    let json = serde_json::to_string(&Document { passed, failed, results, errors, warnings })?;

    // JSON allows DEL and the C1 controls as they are, but a terminal acts on them.
    let mut safe = String::with_capacity(json.len() + 1);
    for character in json.chars() {
        match character.is_control() {
            true => safe.push_str(&format!("\\u{:04x}", character as u32)),
            false => safe.push(character),
        }
    }
    Ok(safe + "\n")
}
