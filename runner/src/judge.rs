//! Judges one program on one case.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use harness::internal::{BAD_INPUT, decode};
use serde_json::Value;

use crate::case_file::{CaseFile, Cleaning};
use crate::cleanup::scratch_file;
use crate::compare::checker::Checker;
use crate::compare::{self, Difference, Mode, Tolerance, json};
use crate::leetcode::{Signature, read_answers};
use crate::process::{End, Invocation, Launcher, Limits, Usage};
use crate::report::Exhibit;
use crate::span::Span;
use crate::terminal::short_path;
use crate::verdict::{Verdict, abnormal_end};
use crate::workspace::Problem;
use crate::workspace::cases::Case;
use crate::workspace::config::Config;

/// How a problem's cases are judged.
pub struct Judge<'a> {
    /// `None` for a program outside any workspace.
    pub problem: Option<&'a Problem>,
    pub limits: Limits,
    pub mode: Mode,
    pub tolerance: Option<Tolerance>,
    pub checker: Option<Checker>,
}

#[derive(Clone)]
pub struct Judgement {
    pub verdict: Verdict,
    pub usage: Usage,
    /// Why it failed, in a sentence; for CE, the compiler's message.
    pub reason: String,
    /// The input, the answers and stderr, ready to print and bounded in size.
    pub evidence: Vec<String>,
    /// The problem's harness refused the input, so the case is wrong and not the solution.
    pub bad_input: bool,
}

impl Judgement {
    pub fn bare(verdict: Verdict, reason: String) -> Self {
        Self { verdict, usage: Usage::default(), reason, evidence: Vec::new(), bad_input: false }
    }
}

/// Splits a command as a shell would.
pub fn split_command(command: &str) -> Result<Vec<OsString>> {
    let words = shlex::split(command).filter(|words| !words.is_empty());
    let words =
        words.with_context(|| format!("the command {command:?} is empty, or has an open quote"))?;
    Ok(words.into_iter().map(OsString::from).collect())
}

impl<'a> Judge<'a> {
    pub fn of(problem: &'a Problem) -> Result<Self> {
        Self::new(Some(problem), &problem.config, &problem.data_folder)
    }

    /// `folder` is where `config` came from.
    pub fn new(problem: Option<&'a Problem>, config: &Config, folder: &Path) -> Result<Self> {
        let is_leetcode = problem.is_some_and(Problem::is_leetcode);
        let checker = config.checker.as_deref().map(split_command).transpose()?;
        Ok(Self {
            problem,
            limits: config.limits(),
            mode: config.compare.unwrap_or(if is_leetcode { Mode::Json } else { Mode::Lines }),
            tolerance: config.float_tolerance.map(Tolerance::either),
            checker: checker.map(|command| Checker { command, folder: Some(folder.to_owned()) }),
        })
    }

    pub fn signature(&self) -> Option<&'a Signature> {
        self.problem?.signature()
    }

    pub fn json_tolerance(&self) -> Tolerance {
        self.tolerance.unwrap_or(Tolerance::LEETCODE)
    }

    pub fn open(&self, path: &Path) -> Result<CaseFile> {
        let is_text = self.problem.is_some_and(|problem| !problem.is_leetcode());
        CaseFile::open(path, if is_text { Cleaning::PastedText } else { Cleaning::Encoding })
    }

    pub fn judge(
        &self,
        launcher: &mut Launcher,
        command: &[OsString],
        case: &Case,
    ) -> Result<Judgement> {
        let (input, answer) = (self.open(&case.input)?, self.open(&case.answer)?);
        let limits = self.limits;
        let invocation = Invocation { command, stdin: Some(&input.path), folder: None, limits };
        let (outcome, actual) = launcher.run(&invocation)?;
        let exhibit = Exhibit { judge: self, input: input.span(), stderr: &outcome.stderr };

        let judged = |verdict: Verdict, reason: String, evidence: Vec<String>| Judgement {
            usage: outcome.usage,
            evidence,
            ..Judgement::bare(verdict, reason)
        };
        if let Some(cause) = self.refusal(outcome.end, &outcome.stderr) {
            let evidence = Exhibit { stderr: "", ..exhibit }.of_abnormal_end(actual, "")?;
            let reason = format!("bad input: {cause}");
            return Ok(Judgement { bad_input: true, ..judged(Verdict::Re, reason, evidence) });
        }
        if let Some((verdict, reason)) = abnormal_end(&outcome, limits) {
            let evidence = exhibit.of_abnormal_end(actual, &reason)?;
            return Ok(judged(verdict, reason, evidence));
        }
        let copy;
        let (difference, actual) = match &self.checker {
            Some(checker) => {
                // The checker needs a path, and its run replaces the launcher's stored output.
                copy = scratch_file(actual)?;
                let files = [&input.path, copy.path(), &answer.path];
                (checker.check(launcher, files, limits), Span::whole(copy.as_file())?)
            }
            None => (self.compare(answer.span(), actual), actual),
        };
        Ok(match difference.with_context(|| short_path(&case.answer))? {
            Some(difference) => {
                let evidence = exhibit.of_wrong_answer(answer.span(), actual, &difference)?;
                judged(Verdict::Wa, difference.summary, evidence)
            }
            None => judged(Verdict::Ac, String::new(), Vec::new()),
        })
    }

    /// Why the problem's harness refused its input, if it did.
    pub fn refusal<'text>(&self, end: End, stderr: &'text str) -> Option<&'text str> {
        let last_line = stderr.lines().last().filter(|_| end == End::Exited(BAD_INPUT))?;
        last_line.strip_prefix(self.problem?.package())?.strip_prefix(": ")
    }

    fn compare(&self, expected: Span<'_>, actual: Span<'_>) -> Result<Option<Difference>> {
        if self.mode == Mode::Tokens || (self.mode == Mode::Lines && self.tolerance.is_some()) {
            return Ok(compare::by_tokens(
                expected,
                actual,
                self.tolerance,
                self.mode == Mode::Lines,
            )?);
        }
        // Texts that agree need no parsing.
        let in_text = compare::by_lines(expected, actual)?;
        let Some(in_text) = in_text.clone().filter(|_| self.mode != Mode::Lines) else {
            return Ok(in_text);
        };
        let wanted = self.expected_values(expected)?;
        let mut found = match json::parse(&actual.to_vec()?) {
            Ok(found) => found,
            Err(error) => {
                return Ok(Some(Difference {
                    summary: format!("the output is not JSON: {error}"),
                    ..in_text
                }));
            }
        };
        if self.signature().is_some_and(Signature::returns_length) {
            for (_, found) in wanted.iter().zip(&mut found).filter(|(wanted, _)| wanted.is_number())
            {
                *found = found.as_array().map(Vec::len).into();
            }
        }
        Ok(json::compare(wanted, found, self.mode, self.json_tolerance()))
    }

    /// People write answer files, so those may take any form that inputs may. Outputs may not.
    pub fn expected_values(&self, expected: Span<'_>) -> Result<Vec<Value>> {
        let text = decode(expected.to_vec()?).map_err(|cause| anyhow!(cause))?.text;
        match read_answers(self.signature(), &text) {
            Ok(answers) => Ok(json::parse(answers.as_bytes())?),
            Err(error) => {
                json::parse(text.as_bytes()).map_err(|_| anyhow!("this is no answer: {error}"))
            }
        }
    }
}
