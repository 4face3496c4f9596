//! Judges one program on one case. The result is plain data, which `view` draws.

mod assess;
mod checker;
mod comparison;
mod difference;
mod interaction;
mod judgement;
mod one_process;
mod overflow;
mod score;
mod shared;
mod solver;
mod suite;
mod testlib;
mod tool_builds;
mod tools;

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use messages::say;

use exec::{Launcher, Limits, Program};
use notation::Signature;
use notation::apis::Api;
use notation::protocol::EXACT_INPUT;

use crate::files::{located, short_path};
use crate::problem::{
    Case, CaseFile, Config, Problem, Role, TermsByCase, Verdict, cases, test_data,
};
use crate::text::titled;
pub use comparison::Comparison;
pub use judgement::{
    Cause, Difference, Evidence, Judgement, Overflow, Refusal, Rejection, Setting, Staleness,
};
pub use score::Points;
pub use shared::Shared;
pub use solver::{Batch, Files, Protocol, Run, Solver};
pub use suite::{Report, Row, StaleCase, Submission, Suite};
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
    pub shared: Shared,
    pub protocol: Protocol,
    pub terms: Arc<TermsByCase>,
    /// Every run keeps its evidence, and none of it is cut.
    pub is_verbose: bool,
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
        let protocol = match (config.input_file.clone(), config.output_file.clone()) {
            _ if problem.is_some_and(|problem| problem.is_leetcode()) => Protocol::Calls,
            (None, None) => Protocol::Stdio,
            (input, output) => Protocol::Files(Files { input, output }),
        };
        let asked = || Tool::find_asked(problem?)?.ok();
        Ok(Self {
            problem: problem.cloned(),
            limits: config.limits(),
            comparison: Comparison::of(config, &protocol),
            checker: find(Role::Checker, &config.checker)?.or_else(asked),
            interactor: find(Role::Interactor, &config.interactor)?,
            several_answers: config.several_answers == Some(true),
            shared: Shared::of(config, &protocol),
            protocol,
            terms: test_data::stored_terms(folder)?.into(),
            is_verbose: false,
        })
    }

    pub fn verbose(self) -> Self {
        let limits = Limits { kept_stderr_bytes: usize::MAX, ..self.limits };
        Self { is_verbose: true, limits, ..self }
    }

    pub fn signature(&self) -> Option<&Signature> {
        self.problem.as_ref()?.signature()
    }

    /// One of this problem's programs, spoken to as the judge does.
    pub fn solver(&self, program: &Program) -> Solver {
        let mut program = program.clone();
        if self.has_stdin_harness() {
            program = program.with_variable(EXACT_INPUT, "1");
        }
        Solver { program, protocol: self.protocol.clone() }
    }

    /// A program that knows nothing of the harness. For a LeetCode problem, it reads one call on
    /// stdin, and prints the answer.
    pub fn foreign_solver(&self, program: &Program) -> Solver {
        match self.protocol {
            Protocol::Calls => Solver { program: program.clone(), protocol: Protocol::Stdio },
            _ => self.solver(program),
        }
    }

    /// Whether its programs may tidy their input, as `harness::stdin!` does under `cargo run`.
    pub fn has_stdin_harness(&self) -> bool {
        self.problem.is_some() && self.protocol != Protocol::Calls
    }

    pub fn open(&self, path: &Path) -> Result<CaseFile> {
        match &self.problem {
            Some(problem) => problem.open_case(path),
            None => cases::open_exact(path),
        }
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
            return self.converse(launcher, program, (input, None), limits, false);
        }
        let run = self.solver(program).run(launcher, input, limits)?;
        let shown = match run.answers {
            None => return Ok(run),
            Some(_) if self.is_verbose => u64::MAX,
            Some(_) => OUTPUT_START_BYTES / 4,
        };
        Ok(Run { printed: launcher.stdout().part(0, shown).to_text()?, ..run })
    }

    /// An error is the fault of the case, the checker or the command, and not of the solution.
    pub fn run(
        &self,
        launcher: &mut Launcher,
        program: &Program,
        case: &Case,
    ) -> Result<Judgement> {
        if let Some(terms) = self.terms.get(&case.name) {
            let own =
                Self { limits: terms.apply(self.limits), terms: Arc::default(), ..self.clone() };
            return own.run(launcher, program, case);
        }
        let input = self.open(&case.input)?;
        let name = &case.name;
        // An interactor knows the answer from the input.
        let answer = case.answer.as_ref().filter(|path| self.interactor.is_none() || path.exists());
        let answer = answer.map(|path| {
            let advice = || say!(problem.answer_is_missing, input = short_path(&case.input), name);
            self.open(path).map_err(|error| if path.exists() { error } else { anyhow!(advice()) })
        });
        let answer = answer.transpose()?;
        if self.interactor.is_some() {
            let judgement = self.interact(launcher, program, &input.path, answer.as_ref());
            return judgement.with_context(|| short_path(&case.input));
        }
        let run = self.execute(launcher, program, &input.path, self.limits)?;
        let has_deep_stack =
            run.outcome.stack_bytes > SHELL_STACK_BYTES && self.has_stdin_harness();
        let file = case.answer.as_ref().unwrap_or(&case.input);
        let judgement = self.assess(launcher, run, &input, answer.as_ref());
        let mut judgement = judgement.map_err(|cause| anyhow!(located(file, cause)))?;
        if let Some(Cause::BadInput(refusal)) = &mut judgement.cause
            && !name.is_empty()
        {
            refusal.file = Some(case.input.clone());
        }
        // A judge's data may be any bytes, but a solution that fails on such a file is not to blame.
        if self.problem.is_some() && matches!(judgement.verdict(), Verdict::Wa | Verdict::Re) {
            for (content, path) in [(Some(&input), &case.input), (answer.as_ref(), file)] {
                if let Some(content) = content
                    && let Some(cause) = content.encoding_fault()?
                {
                    return Err(anyhow!(titled(short_path(path), cause)));
                }
            }
        }
        Ok(Judgement { has_deep_stack, ..judgement })
    }

    fn api(&self) -> Option<&'static Api> {
        self.problem.as_ref()?.api()
    }

    /// Whether a wrong answer is found even where no right one is known.
    pub fn checks_alone(&self) -> bool {
        self.interactor.is_some() || self.api().is_some() || self.has_rust_checker()
    }

    pub fn has_asked_checker(&self) -> bool {
        self.checker.as_ref().is_some_and(Tool::is_asked)
    }

    pub fn has_rust_checker(&self) -> bool {
        self.checker.as_ref().is_some_and(Tool::is_rust)
    }
}
