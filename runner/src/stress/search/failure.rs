//! A failure, and the reasons for which it may be a false alarm.

use compare::shared::Feature;
use exec::Fault;
use generate::{Bound, Size};
use page::constraints::Topic;

use super::input::{Reply, Subject, Test};
use crate::judge::{Cause, Judgement};
use crate::problem::{Identity, Verdict};

/// Something that the statement asks of an input, and that an input is not known to keep.
#[derive(Clone, Debug, PartialEq)]
pub struct Restriction {
    /// The statement's sentence, or for [`Gap::Unlimited`] a name.
    pub text: String,
    pub gap: Gap,
    pub topic: Topic,
}

impl Restriction {
    /// It is a sentence of the statement that no generator keeps.
    pub fn is_stated(&self) -> bool {
        matches!(self.gap, Gap::Unread(_) | Gap::Promise)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gap {
    /// A constraint that was not read, with the reason.
    Unread(&'static str),
    Promise,
    /// No constraint gives this bound, and the value is outside what the samples show.
    Unlimited(Bound),
    /// It breaks a pattern that every sample has, and that random inputs seldom do.
    UnlikeSamples,
    /// The user's generator made an input that breaks this constraint.
    Broken,
    /// The user's generator made an input that does not have the samples' layout.
    OtherLayout,
    /// An asked generator made it, and neither constraints nor a validator can check it.
    Unchecked,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    Restriction(Restriction),
    /// It is only an overflow, which the judge lets wrap.
    Overflow,
    /// It failed once, and passed when it was run again.
    SeenOnce,
    /// The expected answer is that of this approach, which is not the oracle.
    Peer(String),
    /// The oracle had no time to give its answer a second time.
    NotRepeated,
    /// This reference gives another answer than the oracle, and no vote decides between them.
    Disputed(Identity),
    /// The approach fails in the same way on this case, which breaks a rule that is not known.
    LikeIllegal(String),
    /// Right answers may differ in this feature, though they seldom do.
    MayBeFree(Feature),
    /// It only breaks an invariant.
    Invariant,
}

pub struct Failure {
    pub subject: Subject,
    /// One, or those that lead to the failure when they run in one process.
    pub tests: Vec<Test>,
    pub judgement: Judgement,
    /// With none, it is certain.
    pub doubts: Vec<Doubt>,
    pub is_like_samples: bool,
    /// For a timeout on a large input.
    pub scaling: Option<Scaling>,
}

/// Failures of one kind are taken to have one cause.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Overflow,
    Unshared(Feature),
    Verdict(Verdict),
}

impl Failure {
    pub fn kind(&self) -> Kind {
        if is_only_an_overflow(&self.judgement) {
            Kind::Overflow
        } else if let Some(Cause::Unshared { mismatch, .. }) = &self.judgement.cause {
            Kind::Unshared(mismatch.feature())
        } else {
            Kind::Verdict(self.judgement.verdict())
        }
    }

    pub fn is_certain(&self) -> bool {
        self.doubts.is_empty()
    }

    /// The lower, the more likely it is that the judge would see it too.
    pub fn rank(&self) -> impl Ord + use<> {
        let fails_oracle = self.tests.iter().any(|test| test.reply == Reply::Fails);
        let lacks_answer = self.tests[0].expected().is_none() && !self.is_certain();
        (self.doubts.len(), fails_oracle, !self.is_like_samples, lacks_answer)
    }

    /// A crash or a hang that a sentence of the statement may excuse, with no oracle to tell.
    pub fn may_be_illegal(&self) -> bool {
        let is_a_sentence = |it: &Doubt| matches!(it, Doubt::Restriction(it) if it.is_stated());
        let is_a_crash = !matches!(self.kind(), Kind::Overflow | Kind::Verdict(Verdict::Wa));
        is_a_crash && self.tests[0].expected().is_none() && self.doubts.iter().any(is_a_sentence)
    }
}

/// Whether the run went on until its memory, stack or output was full, which takes long.
pub fn fills_a_limit(judgement: &Judgement) -> bool {
    matches!(judgement.verdict(), Verdict::Mle | Verdict::Ole)
        || matches!(judgement.cause, Some(Cause::Fault(Fault::StackOverflow { .. })))
}

pub fn is_only_an_overflow(judgement: &Judgement) -> bool {
    judgement.overflow.as_ref().is_some_and(|overflow| overflow.wrapped.is_none())
}

/// How the time of a slow solution grows.
#[derive(Debug, PartialEq)]
pub struct Scaling {
    /// Those of the input that is too slow.
    pub sizes: Vec<Size>,
    pub law: Option<Law>,
}

#[derive(Debug, PartialEq)]
pub enum Law {
    /// Time grows as the size to this power, and would be so many seconds on the slow input.
    Power { size: String, power: f64, seconds: f64 },
    /// With the largest input that was finished.
    Exponential { sizes: Vec<Size>, seconds: f64 },
}
