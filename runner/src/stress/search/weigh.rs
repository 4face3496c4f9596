//! Decides from the evidence whether a failure is certain, is in doubt, or does not count.

use page::constraints::Topic;

use super::{Call, Growth, Reply, Source, Subject};
use crate::judge::Judgement;
use crate::problem::{Identity, Verdict};

/// Something that the statement asks of an input, and that an input is not known to keep.
#[derive(Clone, Debug, PartialEq)]
pub struct Restriction {
    /// The statement's sentence, or for [`Gap::Unlimited`] a name.
    pub text: String,
    pub gap: Gap,
    pub topic: Topic,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gap {
    /// A constraint that was not read, with the reason.
    Unread(&'static str),
    Promise,
    /// No constraint limits the value, and it is outside what the samples show.
    Unlimited,
    /// The user's generator made an input that breaks this constraint.
    Broken,
    /// The user's generator made an input that does not have the samples' layout.
    OtherLayout,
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
    /// It only breaks an invariant.
    Invariant,
}

pub struct Failure {
    pub subject: Subject,
    /// One, or those that lead to the failure when they run in one process.
    pub calls: Vec<Call>,
    pub judgement: Judgement,
    /// With none, it is certain.
    pub doubts: Vec<Doubt>,
    pub is_like_samples: bool,
    /// For a timeout on a large input.
    pub growth: Option<Growth>,
}

/// Failures of one kind are taken to have one cause.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Overflow,
    Verdict(Verdict),
}

impl Failure {
    pub fn kind(&self) -> Kind {
        if is_only_an_overflow(&self.judgement) {
            Kind::Overflow
        } else {
            Kind::Verdict(self.judgement.verdict())
        }
    }

    pub fn is_certain(&self) -> bool {
        self.doubts.is_empty()
    }

    /// The lower, the more likely it is that the judge would see it too.
    pub fn rank(&self) -> impl Ord + use<> {
        (
            self.doubts.len(),
            !self.is_like_samples,
            self.calls[0].expected().is_none() && !self.is_certain(),
        )
    }

    /// A crash or a hang that a sentence of the statement may excuse, with no oracle to tell.
    pub fn may_be_illegal(&self) -> bool {
        let is_a_sentence = |doubt: &Doubt| {
            matches!(
                doubt,
                Doubt::Restriction(Restriction { gap: Gap::Unread(_) | Gap::Promise, .. })
            )
        };
        let is_a_crash = !matches!(self.kind(), Kind::Overflow | Kind::Verdict(Verdict::Wa));
        is_a_crash && self.calls[0].expected().is_none() && self.doubts.iter().any(is_a_sentence)
    }
}

pub fn is_only_an_overflow(judgement: &Judgement) -> bool {
    judgement.overflow.as_ref().is_some_and(|overflow| overflow.wrapped.is_none())
}

/// `None` if there is evidence that an input is illegal, and the failure would be in doubt anyway.
pub fn weigh(
    source: &dyn Source,
    subject: Subject,
    calls: Vec<Call>,
    judgement: Judgement,
) -> Option<Failure> {
    let mut doubts = Vec::new();
    if is_only_an_overflow(&judgement) {
        doubts.push(Doubt::Overflow);
    }
    let overflows = judgement.overflow.is_some();
    for call in &calls {
        for restriction in source.restrictions(&call.input) {
            let is_too_large = |answer: &str| exceeds(answer, &restriction.text);
            match (restriction.topic, call.expected()) {
                // One of the two programs may have wider integers than the promise asks for.
                (Topic::AnswerFits | Topic::ValuesFit, Some(answer))
                    if is_too_large(answer) || is_too_large(&judgement.short_output()) => {}
                (Topic::AnswerFits | Topic::ValuesFit, _) if !overflows => continue,
                // The oracle's answer fits its type.
                (Topic::AnswerFits, Some(_)) => continue,
                // Nothing says that the numbers fit, and the overflow says that they do not.
                (Topic::AnswerFits | Topic::ValuesFit, None) => return None,
                (Topic::AnswerExists, Some(answer)) if means_no_answer(answer) => return None,
                _ => {}
            }
            let doubt = Doubt::Restriction(restriction);
            if !doubts.contains(&doubt) {
                doubts.push(doubt);
            }
        }
    }
    // What is certain with no oracle stays so, or a broken oracle would weaken the check.
    if !doubts.is_empty() && calls.iter().any(|call| call.reply == Reply::Fails) {
        return None;
    }
    let is_like_samples =
        doubts.is_empty() || calls.iter().all(|call| source.is_like_samples(&call.input));
    Some(Failure { subject, calls, judgement, doubts, is_like_samples, growth: None })
}

/// Whether an answer has an integer that the type in the `promise` cannot hold.
fn exceeds(answer: &str, promise: &str) -> bool {
    let is_wide = ["64", "63", "53", "^15", "^18", "long"].iter().any(|it| promise.contains(it));
    let most = if is_wide { 1 << 63 } else { 1u64 << 31 };
    let words = answer.split(|c: char| !c.is_ascii_digit() && c != '.');
    let mut integers = words.filter(|word| !word.is_empty() && !word.contains('.'));
    integers.any(|digits| !digits.parse().is_ok_and(|number: u64| number <= most))
}

/// What programs return when they find nothing: an empty value, -1, or the "infinity" that they start from.
fn means_no_answer(answer: &str) -> bool {
    let is_infinity = |number: i64| {
        [i32::MAX.into(), i32::MIN.into(), i64::MAX, i64::MIN, 0x3f3f_3f3f].contains(&number)
    };
    ["[]", "\"\"", "-1", "[-1,-1]", "null"].contains(&answer.trim())
        || answer.trim().parse().is_ok_and(is_infinity)
}
