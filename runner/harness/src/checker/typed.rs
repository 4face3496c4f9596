//! A LeetCode problem's checker, which gets values in place of texts.

use std::fmt;
use std::io::Write as _;

use notation::examples::Cases;
use notation::protocol::{TALLY, TALLY_MARK};
use notation::{Parsed, Parser, Read, say};

use super::{fail, run};

/// Defines `main` and the node types for a LeetCode problem's checker.
///
/// ```text
/// harness::checker!(check(nums));
///
/// fn check(nums: Vec<i32>, answer: Vec<i32>, expected: Option<Vec<i32>>) -> Result<(), String>
/// ```
///
/// The function gets the arguments as they were before the call, the solution's answer, and the
/// expected answer if there is one. It returns why the answer is wrong.
#[macro_export]
macro_rules! checker {
    ($check:ident($($name:ident),* $(,)?)) => {
        $crate::internal::nodes!();

        #[allow(non_snake_case)]
        fn main() {
            $crate::internal::check_cases(&[$(stringify!($name)),*], |trial| {
                $(let $name = trial.cases.argument($crate::internal::Read::read)?;)*
                trial.cases.end_case()?;
                Ok(trial.answer().and_then(|answer| $check($($name,)* answer, trial.expected())))
            })
        }
    };
}

/// A value whose type varies, such as an argument or a result of a design problem's call.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Json(String);

impl Json {
    /// The value as an `i32`, a `String`, a `Vec<i32>`, or another of LeetCode's types.
    pub fn get<T: Read>(&self) -> Result<T, String> {
        T::read(&mut Parser::new(&self.0)).map_err(|_| say!(program.wrong_type, value = self))
    }
}

impl fmt::Display for Json {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl Read for Json {
    fn read(parser: &mut Parser<'_>) -> Parsed<Self> {
        parser.any_value().map(Self)
    }
}

/// The current case, with its lines of the two answer files.
pub struct Trial<'a> {
    pub cases: Cases<'a>,
    answer: &'a str,
    expected: &'a str,
}

impl Trial<'_> {
    pub fn answer<T: Read>(&self) -> Result<T, String> {
        T::read(&mut Parser::new(self.answer)).map_err(|error| say!(program.in_answer, error))
    }

    pub fn expected<T: Read>(&self) -> Option<T> {
        T::read(&mut Parser::new(self.expected)).ok()
    }
}

pub fn check_cases(parameters: &[&str], check: fn(&mut Trial<'_>) -> Parsed<Result<(), String>>) {
    let keeps_tally = std::env::var_os(TALLY).is_some();
    run(|input, output, expected| {
        let mut answers = output.lines();
        let mut expected = expected.unwrap_or_default().lines();
        let cases = Cases::new(Parser::new(input), parameters);
        let mut trial = Trial { cases, answer: "", expected: "" };
        while trial.cases.next_case() {
            trial.answer = answers.next().unwrap_or_default();
            trial.expected = expected.next().unwrap_or_default();
            check(&mut trial).unwrap_or_else(|error| fail(&say!(program.in_input, error)))?;
            if keeps_tally {
                let _ = std::io::stdout().write_all(&[TALLY_MARK]);
            }
        }
        Ok(())
    })
}
