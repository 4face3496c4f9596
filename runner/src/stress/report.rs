//! What a stress test has found and tried, as data for `view`.

use std::fmt;
use std::path::{Path, PathBuf};

use generate::Size;
use messages::message;

use super::origin::Origin;
use super::scratch_case::ScratchCase;
use super::search::{Doubt, Restriction, Scaling};
use super::validator::UnfitValidator;
use crate::foreign::{ToolFile, Unusable};
use crate::judge::{Judgement, Suite};
use crate::problem::{Case, Identity, Verdict};

/// What happens while it runs.
pub enum Event<'a> {
    Starts {
        approaches: Vec<&'a str>,
        oracle: Option<&'a Identity>,
    },
    /// The notice of a checker or an interactor that may have come with test data.
    UsesTool(&'a str),
    SetsAside(&'a SetAside),
    /// The user has several generators, and only the first counts.
    PassesOver {
        used: &'a Path,
        unused: &'a Path,
    },
    /// The oracle's answers depend on its earlier calls, so the search starts again.
    AsksAlone(&'a Identity),
    Finds {
        approach: &'a str,
        verdict: Verdict,
        is_overflow: bool,
        is_certain: bool,
        sizes: Vec<Size>,
    },
}

/// An error after which the check may go on in another way.
#[derive(Debug)]
pub enum Setback {
    /// A generator that is a program cannot be used, for this reason.
    UnfitGenerator(String),
    NothingTested,
    /// The oracle has turned out to be wrong, so the search has to start again.
    VoidAnswers,
}

impl fmt::Display for Setback {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::UnfitGenerator(why) => why,
            Self::NothingTested => message!(stress.nothing_tested).text(),
            Self::VoidAnswers => message!(stress.void_answers).text(),
        })
    }
}

impl std::error::Error for Setback {}

/// A tool that has not earned trust. The check goes on without it.
pub enum SetAside {
    Oracle(Identity, Unfit),
    Generator(anyhow::Error),
    Validator(UnfitValidator),
    ReferenceFolder(anyhow::Error),
    /// None of these is of use. An `obstacle` keeps that file from running, though it may be right.
    References {
        tried: Vec<PathBuf>,
        obstacle: Option<(PathBuf, Unusable)>,
    },
}

/// Why an oracle is set aside.
pub enum Unfit {
    DoesNotCompile,
    Unusable(Unusable),
    CannotStart(anyhow::Error),
    FailsSample {
        name: String,
        judgement: Box<Judgement>,
    },
    /// It was asked about this input twice, and did not say the same.
    Unsteady {
        input: String,
    },
    Outvoted(Box<Dissent>),
    /// The problem has an interactor, or is a class with several right answers and no checker.
    CannotBeCompared,
    /// It passes the samples, and has answered no generated input.
    Silent,
}

/// An answer that has lost a vote.
pub struct Dissent {
    pub input: String,
    pub answer: String,
    pub winners: Vec<Identity>,
    pub their_answer: String,
}

pub enum Stressed {
    /// The approach, and the compiler's message.
    DoesNotCompile(String, String),
    Ran(Box<Report>),
}

pub struct Report {
    /// It has the tested approaches, and no cases.
    pub suite: Suite,
    pub seed: u64,
    pub oracle: Option<Identity>,
    pub set_aside: Vec<SetAside>,
    /// The request names an oracle or a generator that could not be used.
    pub lacks_named_tool: bool,
    /// The best first.
    pub findings: Vec<Finding>,
    /// Crashes that are taken for the fault of illegal inputs.
    pub likely_illegal: Vec<Finding>,
    /// How many failures were on inputs that there is evidence against.
    pub ignored: usize,
    /// The user has set some input aside.
    pub has_illegal_inputs: bool,
    /// The outer stop has ended a part of the search, so its seed may not repeat it.
    pub was_cut_short: bool,
    pub tried: Coverage,
    pub distinct: usize,
    /// The inputs whose answers were checked.
    pub checked: Coverage,
    pub open_restrictions: Vec<Restriction>,
    pub validation: Option<Validation>,
    pub invariants: CheckedInvariants,
    pub limits: Vec<Limitation>,
}

/// What a validator has said of the generated inputs.
pub struct Validation {
    pub file: ToolFile,
    pub checked: usize,
    pub refused: usize,
    /// How many of the unchecked inputs it would refuse, by what it said of inputs like them.
    pub likely_illegal: usize,
    /// On so many it broke a limit.
    pub broke: usize,
    pub refuses_all_large: bool,
}

impl Validation {
    pub fn of(file: ToolFile) -> Self {
        Self { file, checked: 0, refused: 0, likely_illegal: 0, broke: 0, refuses_all_large: false }
    }

    fn add(&mut self, earlier: Self) {
        // No generator is needed where the asked one makes legal inputs.
        if self.refuses_nearly_all() && !earlier.refuses_nearly_all() {
            *self = earlier;
            return;
        }
        self.checked += earlier.checked;
        self.refused += earlier.refused;
        self.likely_illegal += earlier.likely_illegal;
        self.broke += earlier.broke;
        self.refuses_all_large &= earlier.refuses_all_large;
    }

    pub fn refuses_nearly_all(&self) -> bool {
        self.refused > 0 && 10 * self.refused >= 9 * self.checked
    }
}

#[derive(Default)]
pub struct Coverage {
    pub count: usize,
    /// Those of the largest input.
    pub sizes: Vec<Size>,
}

impl Coverage {
    fn add(&mut self, other: Self) {
        let largest = |it: &Self| it.sizes.first().map(|size| size.amount);
        self.count += other.count;
        if largest(&other) > largest(self) {
            self.sizes = other.sizes;
        }
    }
}

#[derive(Default)]
pub struct CheckedInvariants {
    /// The lines that some input put to the test.
    pub tried: Vec<String>,
    /// Those that fail so often that they are taken to be untrue.
    pub dismissed: Vec<String>,
}

/// Something that the constraints ask for, and that is not done.
pub enum Limitation {
    /// They allow a size that is not made.
    Size {
        allowed: usize,
        made: usize,
    },
    UnfitLayout(String),
    /// A line is not understood, and this form of it would be.
    NearestForm {
        line: String,
        form: String,
    },
    UnreadInvariant {
        line: String,
        why: &'static str,
    },
}

pub struct Finding {
    /// An index in the suite's submissions.
    pub submission: usize,
    pub judgement: Judgement,
    pub input: String,
    /// Why it may be a false alarm. With none, it is certain.
    pub doubts: Vec<Doubt>,
    pub scaling: Option<Scaling>,
    /// The validator that has accepted the input.
    pub validator: Option<ToolFile>,
    pub case: Case,
    pub storage: Storage,
    /// The assistant's generator, if that made the input.
    pub asked_generator: Option<PathBuf>,
    /// What is stored with the input.
    pub(super) answer: Option<String>,
    pub(super) origin: Origin,
    pub(super) _files: ScratchCase,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Storage {
    NotStored,
    Saved,
    AlreadyStored,
}

impl Report {
    /// The one that `judge settle` is about.
    pub fn last_shown(&self) -> Option<&Finding> {
        self.findings.last().or(self.likely_illegal.last())
    }

    /// Adds an earlier search with other inputs, which had no certain finding.
    pub(super) fn add(&mut self, earlier: Self) {
        // An asked generator has tried to keep the promises, so its doubt is the better one.
        for finding in earlier.findings {
            let is_alike = |it: &Finding| {
                it.submission == finding.submission
                    && it.judgement.verdict() == finding.judgement.verdict()
            };
            self.findings.retain(|it| !is_alike(it) || it.storage != Storage::NotStored);
            if finding.storage != Storage::NotStored || !self.findings.iter().any(is_alike) {
                self.findings.push(finding);
            }
        }
        if self.likely_illegal.is_empty() {
            self.likely_illegal = earlier.likely_illegal;
        }
        if let (Some(own), Some(earlier)) = (&mut self.validation, earlier.validation) {
            own.add(earlier);
        }
        self.ignored += earlier.ignored;
        self.was_cut_short |= earlier.was_cut_short;
        self.distinct += earlier.distinct;
        self.tried.add(earlier.tried);
        self.checked.add(earlier.checked);
    }

    pub fn has_certain_finding(&self) -> bool {
        self.findings.iter().any(|finding| finding.doubts.is_empty())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::foreign::Trust;

    #[test]
    fn two_searches_add_up_their_likely_illegal_inputs() {
        let search = |likely_illegal| {
            let file = ToolFile { path: "validator.py".into(), trust: Trust::Own };
            Validation { checked: 10, refused: 5, likely_illegal, ..Validation::of(file) }
        };
        let mut both = search(2);
        both.add(search(40));
        assert_eq!((both.checked, both.likely_illegal), (20, 42));
    }
}
