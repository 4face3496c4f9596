//! Judges one program on one case. The result is plain data, which `view` draws.

mod checker;
mod comparison;
mod interaction;
mod one_process;
mod overflow;
mod suite;
mod tools;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use compare::Offsets;
use notation::Signature;
use notation::apis::Api;
use notation::protocol::{ANSWERS, BAD_INPUT, EXACT_INPUT, REJECTED};
use tempfile::TempPath;

use crate::exec::{End, Launcher, Limits, Outcome, Program, Usage};
use crate::files::{Span, scratch, short_path};
use crate::problem::{Case, CaseFile, Cleaning, Config, EXACT_FORMAT, Problem, Role, Verdict};
pub use comparison::Comparison;
pub use one_process::ONE_PROCESS;
pub use suite::{Report, Row, Submission, Suite};
pub use tools::Tool;

/// Of an output that is not compared, only this much is kept.
pub const OUTPUT_START_BYTES: u64 = 16 << 10;
/// The stack that a shell usually gives a program.
const SHELL_STACK_BYTES: u64 = 8 << 20;

/// How a problem's cases are judged.
#[derive(Clone)]
pub struct Judge {
    /// `None` for a program outside any workspace.
    pub problem: Option<Arc<Problem>>,
    pub limits: Limits,
    pub comparison: Comparison,
    pub checker: Option<Tool>,
    pub interactor: Option<Tool>,
    pub several_answers: bool,
}

pub struct Judgement {
    pub verdict: Verdict,
    pub usage: Usage,
    /// Why it failed, in a sentence; for CE, the compiler's message.
    pub reason: String,
    /// The problem's harness refused the input, so the case is wrong and not the solution.
    pub bad_input: bool,
    /// The start of what a LeetCode solution printed, which is never compared.
    pub printed: String,
    /// Why a pass deserves a second look.
    pub warning: Option<String>,
    pub evidence: Option<Evidence>,
}

/// What a failed run left behind.
pub struct Evidence {
    pub output: TempPath,
    pub output_bytes: u64,
    pub stderr: String,
    /// Where a wrong answer first differs, if it was compared as text.
    pub offsets: Option<Offsets>,
    /// The inputs that the same process had before.
    pub earlier: Vec<PathBuf>,
    /// The end of what a solution and its interactor said.
    pub dialogue: String,
}

/// A program's run, before anything is compared.
pub struct Run {
    pub outcome: Outcome,
    /// A LeetCode problem's answers. Without this file, the launcher's stdout is the answer.
    pub answers: Option<TempPath>,
    pub printed: String,
}

impl Judgement {
    pub fn new(verdict: Verdict, reason: String) -> Self {
        let (usage, printed) = Default::default();
        Self { verdict, usage, reason, bad_input: false, printed, warning: None, evidence: None }
    }
}

impl Judge {
    pub fn of(problem: &Arc<Problem>) -> Result<Self> {
        Self::new(Some(problem), &problem.config, &problem.data_folder)
    }

    /// Commands run in `folder`. Before any case is judged, [`Self::build_tools`] has to be called.
    pub fn new(problem: Option<&Arc<Problem>>, config: &Config, folder: &Path) -> Result<Self> {
        let find = |role: Role, command: &Option<String>| {
            Tool::find(role, command.as_deref(), problem.map(|it| &**it), folder)
        };
        Ok(Self {
            problem: problem.cloned(),
            limits: config.limits(),
            comparison: Comparison::of(
                config,
                problem.is_some_and(|problem| problem.is_leetcode()),
            ),
            checker: find(Role::Checker, &config.checker)?,
            interactor: find(Role::Interactor, &config.interactor)?,
            several_answers: config.several_answers == Some(true),
        })
    }

    pub fn signature(&self) -> Option<&Signature> {
        self.problem.as_ref()?.signature()
    }

    pub fn is_leetcode(&self) -> bool {
        self.problem.as_ref().is_some_and(|problem| problem.is_leetcode())
    }

    pub fn has_exact_cases(&self) -> bool {
        self.problem.as_ref().is_some_and(|problem| problem.has_exact_cases())
    }

    pub fn open(&self, path: &Path) -> Result<CaseFile> {
        let is_pasted = self.problem.is_some() && !self.is_leetcode() && !self.has_exact_cases();
        CaseFile::open(path, if is_pasted { Cleaning::PastedText } else { Cleaning::Encoding })
    }

    /// Runs `program` as its judge would.
    pub fn execute(
        &self,
        launcher: &mut Launcher,
        program: &Program,
        input: &Path,
        limits: Limits,
    ) -> Result<Run> {
        if self.interactor.is_some() {
            return self.converse(launcher, program, input, limits, false);
        }
        let answers = self.is_leetcode().then(scratch::name).transpose()?;
        let program = match &answers {
            Some(file) => &program.clone().with_variable(ANSWERS, file.as_os_str()),
            None if self.has_exact_cases() => &program.clone().with_variable(EXACT_INPUT, "1"),
            None => program,
        };
        let outcome = launcher.run(program, Some(input), limits)?;
        let answers = answers.filter(|file| file.exists());
        let shown = if answers.is_some() { OUTPUT_START_BYTES / 4 } else { 0 };
        Ok(Run { outcome, answers, printed: launcher.stdout().part(0, shown).to_text()? })
    }

    /// An error is the fault of the case, the checker or the command, and not of the solution.
    pub fn run(
        &self,
        launcher: &mut Launcher,
        program: &Program,
        case: &Case,
    ) -> Result<Judgement> {
        let (input, name) = (self.open(&case.input)?, &case.name);
        // An interactor knows the answer from the input.
        let answer = case.answer.as_ref().filter(|path| self.interactor.is_none() || path.exists());
        let answer = answer.map(|path| {
            let advice = || {
                format!("{} has no answer: add {name}.out or {name}.ans", short_path(&case.input))
            };
            self.open(path).map_err(|error| if path.exists() { error } else { anyhow!(advice()) })
        });
        let answer = answer.transpose()?;
        if self.interactor.is_some() {
            let judgement = self.interact(launcher, program, &input.path, answer.as_ref());
            return judgement.with_context(|| short_path(&case.input));
        }
        let run = self.execute(launcher, program, &input.path, self.limits)?;
        let is_deep = run.outcome.stack_bytes > SHELL_STACK_BYTES
            && self.problem.is_some()
            && !self.is_leetcode();
        let judgement = self.assess(launcher, run, &input, answer.as_ref());
        let mut judgement =
            judgement.with_context(|| short_path(case.answer.as_ref().unwrap_or(&case.input)))?;
        if let Some(file) = [&input].into_iter().chain(&answer).find(|file| file.is_tidied) {
            judgement.warning = Some(format!(
                "{} was tidied as pasted text. If it is the judge's own data, set `format = {EXACT_FORMAT}` in problem.toml",
                short_path(&file.stored_path)
            ));
        } else if answer.is_none() && !self.checks_alone() {
            judgement.warning =
                Some(format!("{name} has no answer, so it checks only for crashes and limits"));
        } else if is_deep {
            let advice = "it needs more than 8 MB of stack. `judge` allows the memory limit; for `cargo run`, first run `ulimit -s hard`";
            judgement.warning = Some(advice.into());
        }
        Ok(judgement)
    }

    /// Gives a finished run its verdict.
    pub fn assess(
        &self,
        launcher: &mut Launcher,
        run: Run,
        input: &CaseFile,
        answer: Option<&CaseFile>,
    ) -> Result<Judgement> {
        let Run { outcome, answers, printed } = run;
        let (fault, refusal) = (outcome.fault(), self.refusal(&outcome));
        let is_apart = answers.is_some();
        let output_bytes = answers
            .as_ref()
            .map_or(Ok(outcome.stdout_bytes), |file| file.metadata().map(|data| data.len()))?;
        // A checker's own run would overwrite the launcher's stdout.
        let is_checked = self.checker.is_some() && !is_apart;
        let kept = is_checked.then(|| launcher.keep_stdout(u64::MAX)).transpose()?.or(answers);
        let wrong = |(reason, offsets)| (Verdict::Wa, reason, offsets);
        let rejection = self.rejection_by_api(&outcome);
        let failure = match (fault, &kept, answer) {
            _ if rejection.is_some() => rejection.map(|cause| wrong((cause.into(), None))),
            (Some(fault), ..) => {
                let reason = refusal.map_or(fault.reason, |cause| format!("bad input: {cause}"));
                Some((fault.kind.into(), reason, None))
            }
            _ if output_bytes > self.limits.output_bytes => Some((
                Verdict::Ole,
                format!("an answer of more than {} MiB", self.limits.output_bytes >> 20),
                None,
            )),
            _ if is_apart && output_bytes == 0 => {
                Some(wrong(("it ended without returning an answer".into(), None)))
            }
            (_, Some(file), _) if self.checker.is_some() => {
                self.check(launcher, &input.path, file, answer)?.map(|reason| wrong((reason, None)))
            }
            (.., None) => None,
            _ if self.api().is_some_and(|api| api.is_random) => None,
            (_, Some(file), Some(answer)) => {
                self.compare(answer, Span::new(&File::open(file)?, output_bytes))?
            }
            (_, None, Some(answer)) => self.compare(answer, launcher.stdout())?,
        };
        let passed = Judgement {
            usage: outcome.usage,
            printed,
            ..Judgement::new(Verdict::Ac, String::new())
        };
        let Some((verdict, mut reason, offsets)) = failure else { return Ok(passed) };
        if self.is_leetcode() && !is_apart && verdict == Verdict::Wa && offsets.is_some() {
            reason += ". To keep what a solution prints apart from its answer, this workspace needs a newer runner/harness";
        }
        let bytes = if matches!(verdict, Verdict::Wa | Verdict::Unsure) {
            u64::MAX
        } else {
            OUTPUT_START_BYTES
        };
        let (output, bad_input) =
            (kept.map_or_else(|| launcher.keep_stdout(bytes), Ok)?, refusal.is_some());
        let evidence = Evidence {
            output,
            output_bytes,
            stderr: outcome.stderr,
            offsets,
            earlier: Vec::new(),
            dialogue: String::new(),
        };
        Ok(Judgement { verdict, reason, bad_input, evidence: Some(evidence), ..passed })
    }

    fn api(&self) -> Option<&'static Api> {
        self.problem.as_ref()?.api()
    }

    /// A hidden API knows the secret, so it can tell that a solution is wrong.
    fn rejection_by_api<'a>(&self, outcome: &'a Outcome) -> Option<&'a str> {
        let is_rejected = self.api().is_some() && outcome.end == End::Exited(REJECTED);
        outcome.stderr.lines().last().filter(|_| is_rejected)
    }

    /// Whether a wrong answer is found even where no right one is known.
    pub fn checks_alone(&self) -> bool {
        self.interactor.is_some()
            || self.api().is_some()
            || self.checker.as_ref().is_some_and(Tool::is_rust)
    }

    /// Why the problem's harness refused its input, if it did.
    pub fn refusal<'a>(&self, outcome: &'a Outcome) -> Option<&'a str> {
        let last_line =
            outcome.stderr.lines().last().filter(|_| outcome.end == End::Exited(BAD_INPUT))?;
        last_line.strip_prefix(self.problem.as_ref()?.package())?.strip_prefix(": ")
    }
}
