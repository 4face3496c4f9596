//! A program that says whether an input is legal. It reads the input from stdin, and exits with 0
//! or 42 if it is, as in testlib and in Kattis's packages.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use exec::{End, Fault, Launcher, Limits, Outcome, Program, scratch};
use itertools::Itertools;
use messages::explained;
use notation::{Signature, shorten};

use super::price;
use super::samples::{Sample, calls_in};
use super::search::Price;
use crate::build::{Profile, Target, build_one};
use crate::files::read_text;
use crate::foreign::{self, Language, Tool, ToolFile, Trust, Unusable};
use crate::problem::{Problem, Role, ToolFault};

const SAID_LINES: usize = 3;

pub struct Validator {
    pub file: ToolFile,
    program: Program,
    pub(super) signature: Option<Signature>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ruling {
    Legal,
    /// With what the validator said.
    Refused(String),
    /// It broke a limit, or could not be started, so nothing is known of the input.
    Broke(String),
}

/// A validator that is not used.
pub struct UnfitValidator {
    pub path: PathBuf,
    pub flaw: Flaw,
    pub looks_like_python_2: bool,
}

pub enum Flaw {
    CannotBeBuilt(anyhow::Error),
    RefusesSample { name: String, said: String },
    BreaksOnSample { name: String, why: String },
}

impl Validator {
    /// Those that are there, with the user's own first.
    pub fn files(problem: &Problem) -> Vec<ToolFile> {
        let mut files = Tool::Validator.files(problem);
        let path = problem.file(Role::Validator);
        if path.is_file() {
            let own = files.iter().filter(|file| file.trust == Trust::Own).count();
            files.insert(own, ToolFile { path, trust: Trust::Own });
        }
        files
    }

    /// Builds it, and does not try it on the samples.
    pub fn of_file(problem: &Problem, file: &ToolFile) -> Result<Self> {
        let program = if Language::of_file(&file.path) == Some(Language::Rust) {
            let built = build_one(problem, Target::Example(Role::Validator), Profile::Checked)?;
            let program = built.map_err(Unusable::DoesNotCompile)?;
            foreign::forkable(program.with_variable("RUST_BACKTRACE", "0"))
        } else {
            foreign::tool_program(problem, file)?
        };
        Ok(Self { file: file.clone(), program, signature: problem.signature().cloned() })
    }

    /// The first that accepts the samples, and those before it.
    pub fn of(problem: &Problem, samples: &[Sample]) -> (Option<Self>, Vec<UnfitValidator>) {
        let mut unfit = Vec::new();
        for file in Self::files(problem) {
            let tried = Self::of_file(problem, &file).and_then(|it| it.tried_on(samples));
            let flaw = match tried {
                Ok(Ok(validator)) => return (Some(validator), unfit),
                Ok(Err(flaw)) => flaw,
                Err(error) => Flaw::CannotBeBuilt(error),
            };
            let looks_like_python_2 = Language::of_file(&file.path) == Some(Language::Python)
                && read_text(&file.path).is_ok_and(|code| has_python_2(&code));
            unfit.push(UnfitValidator { path: file.path, flaw, looks_like_python_2 });
        }
        (None, unfit)
    }

    fn tried_on(self, samples: &[Sample]) -> Result<Result<Self, Flaw>> {
        let mut launcher = Launcher::start()?;
        // A case that the user added may be illegal on purpose.
        for sample in samples.iter().filter(|sample| sample.is_published()) {
            let name = sample.name.clone();
            match self.rule(&mut launcher, &sample.input)? {
                Ruling::Legal => {}
                Ruling::Refused(said) => return Ok(Err(Flaw::RefusesSample { name, said })),
                Ruling::Broke(why) => return Ok(Err(Flaw::BreaksOnSample { name, why })),
            }
        }
        Ok(Ok(self))
    }

    /// A LeetCode input may hold several calls.
    pub fn rule(&self, launcher: &mut Launcher, input: &str) -> Result<Ruling> {
        self.rule_with(input, |text| self.run(launcher, text))
    }

    fn rule_with(
        &self,
        input: &str,
        mut run: impl FnMut(&str) -> Result<Ruling>,
    ) -> Result<Ruling> {
        let calls = match calls_in(self.signature.as_ref(), input) {
            Ok(calls) => calls,
            Err(why) => return Ok(Ruling::Refused(why)),
        };
        for call in calls {
            let (clean, other) = forms(&call);
            let ruling = run(&clean)?;
            if ruling != Ruling::Legal
                && other.map(|it| run(&it)).transpose()? != Some(Ruling::Legal)
            {
                return Ok(ruling);
            }
        }
        Ok(Ruling::Legal)
    }

    /// Whether a call is legal. It forks where it can, and gives no reasons. `None` if the
    /// validator broke.
    pub fn screen(&self, launcher: &mut Launcher, call: &str) -> Result<Option<bool>> {
        let ruling = self.rule_with(call, |text| {
            let outcome = launcher.fork(&self.program, text, limits(text.len()));
            ruling_of(launcher, outcome)
        });
        Ok(match ruling? {
            Ruling::Legal => Some(true),
            Ruling::Refused(_) => Some(false),
            Ruling::Broke(_) => None,
        })
    }

    /// What [`Self::screen`] costs.
    pub(super) fn price(&self) -> Price {
        price::of(&self.program, false)
    }

    /// Gives it the very text, even one that is no call of a LeetCode problem.
    pub fn run(&self, launcher: &mut Launcher, input: &str) -> Result<Ruling> {
        let file = scratch::file(input.as_bytes())?;
        let outcome = launcher.run(&self.program, Some(file.path()), limits(input.len()));
        ruling_of(launcher, outcome)
    }
}

fn ruling_of(launcher: &Launcher, outcome: Result<Outcome>) -> Result<Ruling> {
    let outcome = match outcome {
        Ok(outcome) => outcome,
        Err(error) => return Ok(Ruling::Broke(explained(&error))),
    };
    let fault = match outcome.fault() {
        Some(fault) if outcome.end != End::Exited(42) => fault,
        _ => return Ok(Ruling::Legal),
    };
    // A failed assertion is the usual way to refuse, and in C++ it ends in a signal.
    if !matches!(fault, Fault::Exit(_) | Fault::Panic(_) | Fault::Killed(_)) {
        return Ok(Ruling::Broke(ToolFault::from(fault).to_string()));
    }
    let printed = launcher.stdout().part(0, 4096).to_vec()?;
    let mut said = gist(&outcome.stderr);
    if said.is_empty() {
        said = gist(&String::from_utf8_lossy(&printed));
    }
    if said.is_empty() || matches!(fault, Fault::Panic(_)) {
        said = ToolFault::from(fault).to_string();
    }
    Ok(Ruling::Refused(said))
}

fn limits(bytes: usize) -> Limits {
    let time = Duration::from_secs(3) + Duration::from_micros(10 * bytes as u64);
    Limits { time, output_bytes: 16 << 20, ..Limits::TOOL }
}

/// Validators are strict about white space, so they get the input without what saving may add.
/// Blanks at an end may also be data, such as an empty list. So a form that has them comes second.
fn forms(input: &str) -> (String, Option<String>) {
    let input = input.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let whole: String = input.lines().flat_map(|line| [line, "\n"]).collect();
    let clean: String = input.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
    let other = (whole != clean).then_some(whole);
    (clean, other)
}

/// The end of a message, without the lines of a traceback that are about our own drivers.
fn gist(message: &str) -> String {
    let is_telling = |line: &&str| {
        !line.chars().all(|it| "^~".contains(it))
            && !line.contains("<judge ")
            && !["Traceback (", "at judge.", "at java."].iter().any(|it| line.starts_with(it))
    };
    let lines = message.lines().map(str::trim).filter(is_telling).tail(SAID_LINES);
    lines.map(|line| shorten(line, 300)).join("\n")
}

fn has_python_2(code: &str) -> bool {
    const OLD_CALLS: [&str; 4] = ["raw_input(", "xrange(", ".iteritems(", ".has_key("];
    let is_old = |line: &str| {
        let printed = line.trim_start().strip_prefix("print ");
        printed.is_some_and(|rest| !rest.trim_start().starts_with(['(', '=']))
            || (line.starts_with("#!") && line.contains("python2"))
            || OLD_CALLS.iter().any(|it| line.contains(it))
    };
    code.lines().any(is_old)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_saving_adds_is_taken_away_and_kept_for_a_second_try() {
        for saved in ["2\n1 2\n", "2\n1 2", "\u{feff}2\r\n1 2\r\n", "2\r1 2\r"] {
            assert_eq!(forms(saved), ("2\n1 2\n".into(), None));
        }
        assert_eq!(forms("2 \r\n1 2\r\n\r\n"), ("2\n1 2\n".into(), Some("2 \n1 2\n\n".into())));
    }
}
