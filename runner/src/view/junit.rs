//! The `--junit` report.

use notation::shorten;

use super::cause::reason;
use super::evidence;
use super::layout::unpainted;
use crate::judge::Report;
use crate::problem::Verdict;
use crate::text::escape_lines;

/// How every report starts, which tells it from a file that must not be replaced.
pub const OPENING: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"judge\"";

pub fn render(report: &Report) -> String {
    let tests = report.passed() + report.failed() + report.unsure();
    let failures = report.failed();
    let mut xml = format!("{OPENING} tests=\"{tests}\" failures=\"{failures}\">\n");
    let of_setup = |name, cause: &str| (name, 0.0, Some(failure("error", cause, "")));
    for row in report.rows() {
        let cases = row.results().map(|(case, judgement)| {
            let failure = (!row.submission.is_expected(judgement)).then(|| {
                let details = evidence::of_failure(&row.suite.judge, case, judgement).join("\n");
                failure(&judgement.verdict().to_string(), &reason(judgement), &unpainted(&details))
            });
            let skipped = (judgement.verdict() == Verdict::Unsure)
                .then(|| format!("<skipped message=\"UNSURE: {}\"/>", escape(&reason(judgement))));
            (&*case.name, judgement.usage.wall.as_secs_f64(), failure.or(skipped))
        });
        let unmet = row.unmet_declaration().map(|why| of_setup("expected verdict", &why));
        let name = format!("{}.{}", row.suite.name, row.submission.approach);
        xml += &suite(&name, cases.chain(unmet).collect());
    }
    for (problem, cause) in &report.errors {
        xml += &suite(problem, vec![of_setup("setup", cause)]);
    }
    xml + "</testsuites>\n"
}

fn failure(kind: &str, message: &str, details: &str) -> String {
    let message = escape(&shorten(message, 8000));
    let details = escape(details);
    format!("<failure type=\"{kind}\" message=\"{message}\">{details}</failure>")
}

/// Each test has its name, its seconds, and its failure or why it is skipped.
fn suite(name: &str, tests: Vec<(&str, f64, Option<String>)>) -> String {
    let suite = escape(name);
    let total = tests.len();
    let bodies = tests.iter().flat_map(|(.., body)| body);
    let failed = bodies.filter(|body| body.starts_with("<failure")).count();
    let mut xml =
        format!("  <testsuite name=\"{suite}\" tests=\"{total}\" failures=\"{failed}\">\n");
    for (name, seconds, failure) in tests {
        let keys = format!("classname=\"{suite}\" name=\"{}\" time=\"{seconds:.3}\"", escape(name));
        xml += &format!("    <testcase {keys}>{}</testcase>\n", failure.unwrap_or_default());
    }
    xml + "  </testsuite>\n"
}

/// XML cannot hold most control characters even as references, so they are spelled out.
fn escape(text: &str) -> String {
    html_escape::encode_quoted_attribute(&escape_lines(text)).into_owned()
}
