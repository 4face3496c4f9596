//! The `--json` report. Programs depend on these fields: add to them, but never rename one.

use notation::shorten;
use serde_json::{Value, json};

use crate::judge::Report;
use crate::problem::Verdict;

pub fn report(report: &Report) -> String {
    let error = |problem: &str, message: &str| json!({"problem": problem, "message": message});
    let mut errors: Vec<Value> = report.errors.iter().map(|(name, why)| error(name, why)).collect();
    let mut results = Vec::new();
    for row in report.rows() {
        let (problem, approach) = (&row.suite.name, &row.submission.approach);
        for (case, judgement) in row.results() {
            let mut result = json!({
                "problem": problem, "approach": approach, "case": case.name,
                "verdict": judgement.verdict, "passed": row.submission.is_expected(judgement),
                "cpu_ms": judgement.usage.cpu.as_micros() as f64 / 1000.0,
                "wall_ms": judgement.usage.wall.as_micros() as f64 / 1000.0,
                "memory_kb": judgement.usage.memory_bytes >> 10,
            });
            if judgement.verdict != Verdict::Ac {
                result["message"] = shorten(&judgement.reason, 8000).into();
            }
            if !judgement.printed.is_empty() {
                result["stdout"] = judgement.printed.clone().into();
            }
            results.push(result);
        }
        errors.extend(
            row.unmet_declaration().map(|why| error(problem, &format!("{approach}: {why}"))),
        );
    }
    line(&json!({
        "passed": report.passed(), "failed": report.failed(),
        "results": results, "errors": errors, "warnings": report.warnings,
    }))
}

/// JSON allows DEL and the C1 controls as they are, but a terminal acts on them.
fn line(value: &Value) -> String {
    let spelled = |c: char| if c.is_control() { format!("\\u{:04x}", c as u32) } else { c.into() };
    value.to_string().chars().map(spelled).collect::<String>() + "\n"
}
