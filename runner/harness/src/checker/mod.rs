//! For `src/check.rs`: decides whether an answer is right, where several are.
//!
//! A LeetCode problem's checker calls [`checker!`](crate::checker!), and a stdin problem's [`run`].
//! Either is called as `checker input output [expected]`, and exits as testlib's do.

pub(crate) mod typed;

use notation::{message, say};

use crate::program::adopt_language;

pub use typed::Json;

/// testlib's exit codes.
const WRONG_ANSWER: i32 = 1;
const OWN_FAULT: i32 = 3;

/// Checks a stdin problem. `check` gets the input, the solution's output, and the expected output
/// if there is one. It returns why the output is wrong. A panic counts as the checker's own fault.
pub fn run(check: impl FnOnce(&str, &str, Option<&str>) -> Result<(), String>) -> ! {
    adopt_language();
    conclude(check(&required(1), &required(2), argument(3).as_deref()))
}

/// The text of the file that this argument names.
fn argument(position: usize) -> Option<String> {
    let path = std::env::args_os().nth(position)?;
    let bytes = std::fs::read(&path);
    let bytes = bytes
        .unwrap_or_else(|error| fail(&say!(program.cannot_read, path = path.display(), error)));
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

pub(crate) fn required(position: usize) -> String {
    argument(position).unwrap_or_else(|| fail(message!(program.checker_usage).text()))
}

fn fail(cause: &str) -> ! {
    eprintln!("{cause}");
    std::process::exit(OWN_FAULT)
}

pub(crate) fn conclude(verdict: Result<(), String>) -> ! {
    // The judge shows the last line.
    let reject = |why: String| {
        eprintln!("{}", why.replace('\n', " "));
        WRONG_ANSWER
    };
    std::process::exit(verdict.map_or_else(reject, |()| 0))
}
