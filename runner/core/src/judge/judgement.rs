//! The result of one program on one case. It is plain data, which `view` puts into words.

use std::path::PathBuf;

use compare::shared::Mismatch;
use compare::{Offsets, json};
use exec::{Fault, Panic, Usage};
use tempfile::TempPath;

use crate::problem::{Identity, Mode, Role, Verdict};

/// Prints are not buffered, so this much may cost a noticeable part of a time limit.
const COSTLY_PRINT_BYTES: u64 = 256 << 10;

#[derive(Default)]
pub struct Judgement {
    /// `None` if it passes.
    pub cause: Option<Cause>,
    pub usage: Usage,
    /// The output was held against an answer, a checker, an interactor or a hidden API.
    pub is_checked: bool,
    /// The oracle that gave the expected answer, if one did.
    pub answered_by: Option<Identity>,
    /// An integer overflow that the judge would let wrap.
    pub overflow: Option<Overflow>,
    /// It passes alone, and fails only after other inputs in the same process.
    pub needs_earlier_calls: bool,
    /// A second run, which was to record the dialogue, ended in another way.
    pub replay_differs: bool,
    /// It used more stack than a shell gives a program.
    pub has_deep_stack: bool,
    /// The start of what a LeetCode solution printed, which is never compared.
    pub printed: String,
    /// How much it printed besides its answer, on stderr too.
    pub printed_bytes: u64,
    pub evidence: Option<Evidence>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// The compiler's message.
    Compiler(String),
    Fault(Fault),
    /// The solution and its interactor wait for each other.
    Deadlock,
    /// The problem's harness refuses the input, so the case is wrong and not the solution.
    BadInput(Refusal),
    AnswerTooLong {
        limit_bytes: u64,
    },
    /// The name of the output file that it did not write.
    NoOutputFile(String),
    /// A LeetCode solution ended the process.
    NoAnswer,
    Differs {
        difference: Difference,
        accepted_by: Option<Setting>,
    },
    /// It differs from the stored answer, and only an assistant says that there are several.
    OnlyAskedCheckerAccepts,
    /// It differs from the stored answer, in a problem that has several.
    OneOfSeveral {
        problem: Option<String>,
    },
    /// Of several right answers, all share something that this one lacks.
    Unshared {
        mismatch: Mismatch,
        /// If not, only a search takes it to be shared.
        is_certain: bool,
    },
    /// It fails on a stored finding that no longer holds.
    Stale(Staleness),
    /// Only this comparison accepts it, and the page does not say whether the judge does.
    OtherOrder(Mode),
    Rejected(Rejection),
    /// The words of the hidden API that finds it wrong.
    RejectedByApi(String),
    /// For a relation, `answers` has those to its two inputs.
    BreaksInvariant {
        line: String,
        answers: Option<[String; 2]>,
    },
}

/// What has changed since a finding, or an oracle's answer, was stored.
#[derive(Clone, Debug, PartialEq)]
pub enum Staleness {
    /// The input breaks this constraint.
    Breaks(String),
    /// The validator in this file refuses the input, with these words.
    Refused(PathBuf, String),
    /// This promise or unread constraint is newer than the case.
    MayBreak(String),
    /// The case has been given this oracle's present answer.
    Renewed(Identity),
    OracleGone(Identity),
    OracleFails(Identity),
    /// These two give different answers, and no vote decides between them.
    Disputed([Identity; 2]),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    /// `None` for an input that is not stored.
    pub file: Option<PathBuf>,
    pub line: Option<usize>,
    pub column: Option<usize>,
    pub why: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Difference {
    Text { line: usize, column: usize, offsets: Offsets },
    NotJson { error: String, offsets: Offsets },
    Json(json::Difference),
}

/// One key of problem.toml, with a value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Compare(Mode),
    FloatTolerance(f64),
    IgnoreCase,
}

/// A checker's or an interactor's "wrong".
#[derive(Clone, Debug, PartialEq)]
pub struct Rejection {
    pub role: Role,
    pub message: String,
    /// What testlib's `quitp` gives. On Luogu, 1 is full marks.
    pub points: Option<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Overflow {
    pub panic: Panic,
    /// The verdict with the judge's wrapping, once that has been tried.
    pub wrapped: Option<Verdict>,
}

/// What a failed or a verbose run left behind.
pub struct Evidence {
    pub output: TempPath,
    pub output_bytes: u64,
    pub stderr: String,
    /// The inputs that the same process had before.
    pub earlier: Vec<PathBuf>,
    /// The end of what a solution and its interactor said.
    pub dialogue: String,
}

impl Evidence {
    pub(super) fn new(output: TempPath, output_bytes: u64, stderr: String) -> Self {
        Self { output, output_bytes, stderr, earlier: Vec::new(), dialogue: String::new() }
    }
}

impl Judgement {
    /// What a failed run printed. It is empty if that is long, or was not kept.
    pub fn short_output(&self) -> String {
        let kept = self.evidence.as_ref().filter(|it| it.output_bytes <= 1 << 20);
        kept.and_then(|it| std::fs::read_to_string(&it.output).ok()).unwrap_or_default()
    }

    pub fn verdict(&self) -> Verdict {
        self.cause.as_ref().map_or(Verdict::Ac, Cause::verdict)
    }

    /// Whether it meets a declared verdict. A failure after an overflow is also a panic here.
    pub fn counts_as(&self, declared: Verdict) -> bool {
        let panics = self.overflow.is_some() && self.verdict().is_failure();
        self.verdict() == declared || (panics && declared == Verdict::Re)
    }

    /// Whether it ran out of time or output, and printed so much that this may be why.
    pub fn prints_too_much(&self) -> bool {
        matches!(
            self.cause,
            Some(Cause::Fault(Fault::Time { .. } | Fault::Asleep { .. } | Fault::Output { .. }))
        ) && self.printed_bytes >= COSTLY_PRINT_BYTES
    }

    /// Whether its output was rejected.
    pub fn is_wrong_answer(&self) -> bool {
        matches!(
            self.cause,
            Some(Cause::Differs { .. } | Cause::Unshared { .. } | Cause::Rejected(_))
        )
    }

    pub fn refusal(&self) -> Option<&Refusal> {
        if let Some(Cause::BadInput(refusal)) = &self.cause { Some(refusal) } else { None }
    }

    pub fn without_evidence(&self) -> Self {
        Self {
            cause: self.cause.clone(),
            answered_by: self.answered_by.clone(),
            overflow: self.overflow.clone(),
            printed: String::new(),
            evidence: None,
            ..*self
        }
    }

    /// Changes every text that may name a line of source.
    pub fn change_places(&mut self, change: impl Fn(&str) -> String) {
        if let Some(Cause::Fault(Fault::Panic(panic))) = &mut self.cause {
            panic.place = change(&panic.place);
        }
        if let Some(overflow) = &mut self.overflow {
            overflow.panic.place = change(&overflow.panic.place);
        }
        if let Some(evidence) = &mut self.evidence {
            evidence.stderr = change(&evidence.stderr);
        }
    }
}

impl From<Cause> for Judgement {
    fn from(cause: Cause) -> Self {
        Self { cause: Some(cause), ..Self::default() }
    }
}

impl Cause {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Compiler(_) => Verdict::Ce,
            Self::Fault(fault) => fault.into(),
            Self::Deadlock => Verdict::Tle,
            Self::BadInput(_) => Verdict::Re,
            Self::AnswerTooLong { .. } => Verdict::Ole,
            Self::OneOfSeveral { .. }
            | Self::OnlyAskedCheckerAccepts
            | Self::OtherOrder(_)
            | Self::Stale(_) => Verdict::Unsure,
            Self::NoOutputFile(_)
            | Self::NoAnswer
            | Self::Differs { .. }
            | Self::Unshared { .. }
            | Self::Rejected(_)
            | Self::RejectedByApi(_)
            | Self::BreaksInvariant { .. } => Verdict::Wa,
        }
    }

    /// Where the two texts part, if they were compared as text.
    pub fn offsets(&self) -> Option<Offsets> {
        let Self::Differs { difference, .. } = self else { return None };
        match difference {
            Difference::Text { offsets, .. } | Difference::NotJson { offsets, .. } => {
                Some(*offsets)
            }
            Difference::Json(_) => None,
        }
    }
}
