//! The user's own comparison: `COMMAND input actual expected`, as testlib and oj call it.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use exec::{Launcher, Limits, scratch};
use messages::{message, say};
use notation::protocol::{TALLY, TALLY_MARK};

use super::tools::Source;
use super::{Judge, Protocol, Rejection, Tool, testlib};
use crate::problem::{CaseFile, Role};

/// How interpreters say that a script is missing or broken. They exit with 1 or 2, as a checker
/// does to reject an output.
const TROUBLE: &[&str] = &[
    "error",
    "no such file",
    "can't open",
    "cannot open",
    "cannot find",
    "not found",
    "no module",
    "unexpected",
    // What a shell and its tools say in a Chinese locale.
    "语法错误",
    "没有那个文件",
    "无法打开",
    "找不到",
    "未找到",
];

impl Judge {
    /// Why the checker rejects `output`. Only a checker in Rust can do without an answer.
    pub(super) fn check(
        &self,
        launcher: &mut Launcher,
        input: &Path,
        output: &Path,
        answer: Option<&CaseFile>,
    ) -> Result<Option<Rejection>> {
        let usable = self.checker.as_ref().filter(|it| answer.is_some() || it.is_rust());
        let Some(checker) = usable else { return Ok(None) };
        if let Some(answer) = answer.filter(|_| checker.is_asked()) {
            return self.check_each_call(launcher, checker, [input, output], answer);
        }
        // The harness's checker takes one answer a line, where people write them in many forms.
        let typed = match answer {
            Some(answer) if checker.is_rust() && self.protocol == Protocol::Calls => {
                Some(scratch::file(self.expected_values(answer.span())?.as_bytes())?)
            }
            _ => None,
        };
        let expected = typed.as_ref().map(|file| file.path()).or(answer.map(|it| &*it.path));
        let (rejection, said) = self.ask(launcher, checker, input, output, expected)?;
        let lower = said.to_lowercase().replace("assertionerror", "");
        let may_be_broken = rejection.is_some()
            && checker.source == Source::Command
            && TROUBLE.iter().any(|words| lower.contains(words));
        if may_be_broken && let Some(expected) = expected {
            let right = scratch::file(&std::fs::read(expected)?)?;
            if self.ask(launcher, checker, input, right.path(), Some(expected))?.0.is_some() {
                bail!(say!(running.checker_fails_on_answer, said = testlib::message(&said)));
            }
        }
        Ok(rejection)
    }

    /// How many of the first `answers` a LeetCode problem's Rust checker accepts, in one run.
    /// `None` if there is no such checker.
    pub fn accepted_in_a_row<'a>(
        &self,
        launcher: &mut Launcher,
        inputs: &[&str],
        answers: &[String],
        expected: impl Iterator<Item = Option<&'a str>>,
    ) -> Result<Option<usize>> {
        let is_of_calls = self.protocol == Protocol::Calls && !answers.is_empty();
        let usable = self.checker.as_ref().filter(|it| it.is_rust() && is_of_calls);
        let Some(checker) = usable else { return Ok(None) };
        let inputs = inputs[..answers.len()].iter().flat_map(|input| [input.trim_end(), "\n"]);
        let expected = expected.take(answers.len()).flat_map(|it| [it.unwrap_or("").trim(), "\n"]);
        let texts: [String; 3] = [inputs.collect(), answers.concat(), expected.collect()];
        let files: Vec<_> =
            texts.iter().map(|it| scratch::file(it.as_bytes())).collect::<Result<_>>()?;
        let program = checker.program.with(files.iter().map(|file| file.path()));
        launcher.run(&program.with_variable(TALLY, "1"), None, Limits::TOOL)?;
        let tally = launcher.stdout().to_vec()?;
        Ok(Some(tally.iter().filter(|&&byte| byte == TALLY_MARK).count()))
    }

    /// The verdict, and all that the checker says.
    fn ask(
        &self,
        launcher: &mut Launcher,
        checker: &Tool,
        input: &Path,
        output: &Path,
        answer: Option<&Path>,
    ) -> Result<(Option<Rejection>, String)> {
        let (program, _copies) = checker.call(input, output, answer)?;
        let limits = Limits { time: self.limits.time.max(Duration::from_secs(3)), ..Limits::TOOL };
        let outcome =
            launcher.run(&program, None, limits).context(message!(running.checker_at_fault))?;
        let said = launcher.stdout().part(0, 4096).to_text()? + "\n" + &outcome.stderr;
        Ok((checker.verdict(&outcome, &said)?, said))
    }

    /// An assistant's checker was promised one LeetCode call at a time, in plain JSON.
    /// Stored cases have many forms.
    fn check_each_call(
        &self,
        launcher: &mut Launcher,
        checker: &Tool,
        [input, output]: [&Path; 2],
        answer: &CaseFile,
    ) -> Result<Option<Rejection>> {
        let Some(signature) = self.signature() else {
            return Ok(self.ask(launcher, checker, input, output, Some(&answer.path))?.0);
        };
        let calls = signature.read_cases(&fs::read_to_string(input)?);
        let calls = calls.map_err(|error| anyhow!(say!(verdict.bad_input, cause = error)))?;
        let outputs = String::from_utf8_lossy(&fs::read(output)?).into_owned();
        let answers = self.expected_values(answer.span())?;
        if outputs.lines().count() != calls.len() || answers.lines().count() != calls.len() {
            let message = say!(running.one_answer_a_call);
            return Ok(Some(Rejection { role: Role::Checker, message, points: None }));
        }
        for (call, (output, answer)) in calls.iter().zip(outputs.lines().zip(answers.lines())) {
            let input = scratch::file(call.as_bytes())?;
            let output = scratch::file(output.as_bytes())?;
            let answer = scratch::file(answer.as_bytes())?;
            let (rejection, _) =
                self.ask(launcher, checker, input.path(), output.path(), Some(answer.path()))?;
            if rejection.is_some() {
                return Ok(rejection);
            }
        }
        Ok(None)
    }
}
