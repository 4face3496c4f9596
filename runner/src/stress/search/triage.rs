//! Decides from the evidence whether a failure is certain, is in doubt, or does not count.

use page::constraints::Topic;

use super::failure::{Doubt, Failure, Gap, is_only_an_overflow};
use super::input::{Reply, Subject, Test};
use super::ports::Source;
use crate::judge::{Cause, Judgement};

/// `None` if a validator refuses an input. Also if there is other evidence that it is illegal, and
/// the failure would be in doubt anyway.
pub fn triage(
    source: &dyn Source,
    subject: Subject,
    tests: Vec<Test>,
    judgement: Judgement,
) -> Option<Failure> {
    if tests.iter().any(|test| source.is_set_aside(&test.input.text)) {
        return None;
    }
    let is_validated = match source.are_legal(&tests) {
        Some(false) => return None,
        ruling => ruling.is_some(),
    };
    let precedent = tests.iter().find_map(|it| source.precedent(subject, &it.input, &judgement));
    let mut doubts = Vec::from_iter(precedent);
    if is_only_an_overflow(&judgement) {
        doubts.push(Doubt::Overflow);
    }
    if let Some(Cause::Unshared { mismatch, is_certain: false }) = &judgement.cause {
        doubts.push(Doubt::MayBeFree(mismatch.feature()));
    }
    let overflows = judgement.overflow.is_some();
    for test in &tests {
        for restriction in source.restrictions(&test.input) {
            // A validator answers for all but a constraint that is known to be broken.
            if is_validated && restriction.gap != Gap::Broken {
                continue;
            }
            let is_too_large = |answer: &str| exceeds(answer, &restriction.text);
            match (restriction.topic, test.expected()) {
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
    if !doubts.is_empty() && tests.iter().any(|test| test.reply == Reply::Fails) {
        return None;
    }
    let is_like_samples =
        doubts.is_empty() || tests.iter().all(|test| source.is_like_samples(&test.input));
    Some(Failure { subject, tests, judgement, doubts, is_like_samples, scaling: None })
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
