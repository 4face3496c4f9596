//! The `--json` reports. Programs depend on these fields: add to them, but never rename one.

use notation::shorten;
use serde_json::{Value, json};

use super::cause::{all_warnings, reason};
use super::oracle::{self, set_aside};
use super::stress::{doubt, message};
use super::table::rounded;
use super::validator;
use crate::files::short_path;
use crate::judge::{Report, Row};
use crate::problem::Verdict;
use crate::stress::{self, Finding, Gap, Legality, Restriction, Rules};

pub fn report(report: &Report) -> String {
    let error = |problem: &str, message: &str| json!({"problem": problem, "message": message});
    let mut errors: Vec<Value> = report.errors.iter().map(|(name, why)| error(name, why)).collect();
    let mut results = Vec::new();
    for row in report.rows() {
        let problem = &row.suite.name;
        let approach = &row.submission.approach;
        for (case, judgement) in row.results() {
            let mut result = json!({
                "problem": problem, "approach": approach, "case": case.name,
                "verdict": judgement.verdict(),
                "passed": row.submission.is_expected(judgement) && judgement.verdict() != Verdict::Unsure,
                "cpu_ms": judgement.usage.cpu.as_micros() as f64 / 1000.0,
                "wall_ms": judgement.usage.wall.as_micros() as f64 / 1000.0,
                "memory_kb": judgement.usage.memory_bytes >> 10,
            });
            if judgement.verdict() != Verdict::Ac {
                result["message"] = shorten(&reason(judgement), 8000).into();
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
        "passed": report.passed(), "failed": report.failed(), "unsure": report.unsure(),
        "results": results, "errors": errors, "warnings": all_warnings(report),
        "scores": Vec::from_iter(report.rows().filter_map(score)),
    }))
}

fn score(row: Row<'_>) -> Option<Value> {
    let score = row.score()?;
    let subtasks = score.subtasks.iter().map(|(id, it)| json!({"id": id, "score": rounded(it.earned), "max_score": rounded(it.possible)}));
    Some(json!({
        "problem": row.suite.name, "approach": row.submission.approach,
        "score": rounded(score.total.earned), "max_score": rounded(score.total.possible),
        "subtasks": Vec::from_iter(subtasks),
    }))
}

pub fn generated(inputs: &[String], open: &[Restriction]) -> String {
    line(&json!({"inputs": inputs, "unread_constraints": unread(open)}))
}

pub fn validated(rules: &Rules, results: &[(String, Legality)]) -> String {
    let result = |(name, legality): &(String, Legality)| {
        let message = validator::objection(legality, rules.validator_file());
        json!({"case": name, "legal": !legality.is_illegal(), "message": message})
    };
    line(&json!({
        "legal": results.iter().all(|(_, legality)| !legality.is_illegal()),
        "results": Vec::from_iter(results.iter().map(result)),
        "unchecked": Vec::from_iter(rules.unchecked().iter().map(validator::unchecked)),
        "validator": rules.validator_file().map(short_path),
        "set_aside": Vec::from_iter(rules.unfit.iter().map(validator::unfit)),
    }))
}

fn unread(open: &[Restriction]) -> Vec<&str> {
    open.iter().filter(|it| matches!(it.gap, Gap::Unread(_))).map(|it| &*it.text).collect()
}

pub fn stress(report: &stress::Report) -> String {
    let judge = &report.suite.judge;
    let shares_nothing = judge.compares_in_part() && judge.shared.features().next().is_none();
    let finding = |finding: &Finding| {
        json!({
            "approach": report.suite.submissions[finding.submission].approach,
            "verdict": finding.judgement.verdict(),
            "input": finding.input,
            "message": shorten(&message(finding), 8000),
            "certain": finding.doubts.is_empty(),
            "validator": finding.validator.as_ref().map(|it| short_path(&it.path)),
            "asked_generator": finding.asked_generator.as_deref().map(short_path),
            "doubts": Vec::from_iter(finding.doubts.iter().map(doubt)),
        })
    };
    line(&json!({
        "seed": report.seed,
        "inputs": report.tried.count,
        "distinct": report.distinct,
        "compared": if shares_nothing { 0 } else { report.checked.count },
        "cut_short": report.was_cut_short,
        "validator": report.validation.as_ref().map(|it| json!({
            "file": short_path(&it.file.path),
            "checked": it.checked,
            "refused": it.refused,
            "likely_illegal": it.likely_illegal,
            "warnings": validator::caveats(&report.suite.name, it),
        })),
        "oracle": report.oracle.as_ref().map(oracle::name),
        "unread_constraints": unread(&report.open_restrictions),
        "set_aside": Vec::from_iter(report.set_aside.iter().map(set_aside)),
        "findings": Vec::from_iter(report.findings.iter().map(finding)),
        "likely_illegal": Vec::from_iter(report.likely_illegal.iter().map(finding)),
    }))
}

/// What [`stress`] gives for code that does not compile.
pub fn not_compiled(seed: u64, approach: &str, message: &str) -> String {
    let finding = json!({"approach": approach, "verdict": Verdict::Ce, "input": "", "message": shorten(message, 8000), "certain": true, "doubts": []});
    line(&json!({
        "seed": seed,
        "inputs": 0,
        "distinct": 0,
        "compared": 0,
        "cut_short": false,
        "validator": null,
        "oracle": null,
        "unread_constraints": [],
        "set_aside": [],
        "findings": [finding],
        "likely_illegal": [],
    }))
}

/// JSON allows DEL and the C1 controls as they are, but a terminal acts on them.
fn line(value: &Value) -> String {
    let spelled = |text: String, c: char| text.replace(c, &format!("\\u{:04x}", c as u32));
    let text = value.to_string() + "\n";
    if text.is_ascii() { spelled(text, '\x7f') } else { ('\x7f'..='\u{9f}').fold(text, spelled) }
}
