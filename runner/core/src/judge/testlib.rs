//! How checkers and interactors give their verdicts: with testlib's exit codes and messages.

use exec::{End, Outcome};
use notation::shorten;

use super::Rejection;
use crate::problem::{Role, ToolFault};

/// The exit code of `quitp`.
const POINTS: i32 = 7;
const PARTIAL: &str = "partially correct";
/// How testlib starts its message, which may have several lines.
const RESULTS: [&str; 6] =
    ["wrong answer ", "wrong output format ", "unexpected eof ", "points ", PARTIAL, "FAIL "];

/// `None` if the tool accepts. A tool that fails is an error, since that says nothing of the solution.
pub fn verdict(role: Role, outcome: &Outcome, said: &str) -> Result<Option<Rejection>, ToolFault> {
    let message = message(said);
    let points = if outcome.end == End::Exited(POINTS) { points(said) } else { None };
    // Python exits with 1 whatever went wrong, and `assert` is how its checkers reject.
    let is_exception =
        said.contains("Traceback (most recent call last)") && !said.contains("AssertionError");
    match (outcome.fault(), outcome.end) {
        // The exit code is then the score, whatever else that code means.
        (_, End::Exited(_)) if said.lines().any(|line| line.starts_with(PARTIAL)) => {}
        (None, _) => return Ok(None),
        _ if points == Some(1.0) => return Ok(None),
        // 3 is testlib's "the checker failed", 101 a panic, and 126 to 192 a shell's reports.
        (_, End::Exited(code @ 1..)) if !matches!(code, 3 | 101 | 126..=192) && !is_exception => {}
        (Some(fault), _) => return Err(ToolFault { fault, said: message }),
    }
    Ok(Some(Rejection { role, message, points }))
}

/// testlib's whole message, or any other tool's last line.
pub fn message(said: &str) -> String {
    let lines = said.trim().lines().filter(|line| !line.starts_with("note: run with `RUST_"));
    let lines: Vec<&str> = lines.collect();
    let start = lines.iter().position(|line| RESULTS.iter().any(|result| line.starts_with(result)));
    shorten(&lines[start.unwrap_or(lines.len().saturating_sub(1))..].join(" "), 400)
}

fn points(said: &str) -> Option<f64> {
    let number = |rest: &str| rest.split_whitespace().next()?.parse().ok();
    let at_line_start = said.lines().find_map(|line| number(line.strip_prefix("points ")?));
    // The checker's own prints may have left a line open.
    at_line_start.or_else(|| said.split("points ").skip(1).find_map(number))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_are_found_among_other_words() {
        for said in
            ["points 0.5", "points 0.5 a\npoints 9\n", "3 points 7\npoints 0.5 b", "n=3points 0.5"]
        {
            assert_eq!(points(said), Some(0.5), "{said}");
        }
    }

    #[test]
    fn a_message_of_testlib_is_kept_whole() {
        assert_eq!(
            message("reading\nwrong answer line 2:\n5 for 6\n"),
            "wrong answer line 2: 5 for 6"
        );
        assert_eq!(message("reading\ntoo long\n"), "too long");
        assert_eq!(message(""), "");
    }
}
