//! The `--junit` report.

use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::Report;
use crate::suite::Row;
use crate::terminal::{clip, escape_lines, unpainted};

const OPENING: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"judge\"";

/// Only an empty file or an earlier report may be replaced.
pub fn check_destination(path: &Path) -> Result<()> {
    if path.is_file() {
        let mut start = Vec::new();
        std::fs::File::open(path)?.take(OPENING.len() as u64).read_to_end(&mut start)?;
        let is_ours = start.is_empty() || start == OPENING.as_bytes();
        ensure!(
            is_ours,
            "{} exists and is not a report of judge; name another file",
            path.display()
        );
    }
    Ok(())
}

pub fn write(report: &Report<'_>, path: &Path) -> Result<()> {
    let (tests, failures) = (report.passed() + report.failed(), report.failed());
    let mut xml = format!("{OPENING} tests=\"{tests}\" failures=\"{failures}\">\n");
    for row in &report.rows {
        xml += &suite(&format!("{}.{}", row.suite.name, row.subject.approach), &tests_of(row));
    }
    for (problem, cause) in &report.errors {
        xml += &suite(problem, &[Test::of_setup("setup", cause.clone())]);
    }
    xml += "</testsuites>\n";
    let save = || {
        path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        std::fs::File::create(path)?.write_all(xml.as_bytes())
    };
    save().with_context(|| format!("cannot write {}", path.display()))
}

struct Test<'a> {
    name: &'a str,
    seconds: f64,
    /// Its kind, message and details.
    failure: Option<[String; 3]>,
}

impl<'a> Test<'a> {
    fn of_setup(name: &'a str, cause: String) -> Self {
        Self { name, seconds: 0.0, failure: Some(["error".into(), cause, String::new()]) }
    }
}

fn tests_of<'a>(row: &'a Row<'_>) -> Vec<Test<'a>> {
    let cases = row.results().map(|(case, judgement)| Test {
        name: &case.name,
        seconds: judgement.usage.wall.as_secs_f64(),
        failure: (!row.subject.is_expected(judgement)).then(|| {
            let details = unpainted(&judgement.evidence.join("\n"));
            [judgement.verdict.to_string(), clip(&judgement.reason, 8000), details]
        }),
    });
    cases
        .chain(row.unmet_declaration().map(|why| Test::of_setup("expected verdict", why)))
        .collect()
}

fn suite(name: &str, tests: &[Test<'_>]) -> String {
    let (suite, total) = (escape(name), tests.len());
    let failures = tests.iter().filter(|test| test.failure.is_some()).count();
    let mut xml =
        format!("  <testsuite name=\"{suite}\" tests=\"{total}\" failures=\"{failures}\">\n");
    for Test { name, seconds, failure } in tests {
        let name = escape(name);
        xml +=
            &format!("    <testcase classname=\"{suite}\" name=\"{name}\" time=\"{seconds:.3}\"");
        xml += &match failure.as_ref().map(|parts| parts.each_ref().map(|part| escape(part))) {
            Some([kind, message, details]) => format!(
                ">\n      <failure type=\"{kind}\" message=\"{message}\">{details}</failure>\n    </testcase>\n"
            ),
            None => "/>\n".into(),
        };
    }
    xml + "  </testsuite>\n"
}

/// XML cannot hold most control characters even as references, so they are spelled out.
fn escape(text: &str) -> String {
    let entities = [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;")];
    entities.iter().fold(escape_lines(text), |text, (raw, entity)| text.replace(raw, entity))
}
