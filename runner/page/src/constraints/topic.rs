//! What a promise, or a constraint that is unread, is about.

use crate::phrases::has;
use crate::sentences::folded;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// Anything else.
    Input,
    /// It only says that the answer fits a type or is below some bound.
    AnswerFits,
    /// It only says that sums, products or other values on the way fit.
    ValuesFit,
    /// It says that an answer exists, or exactly one.
    AnswerExists,
}

/// How a sentence says that it is a promise. The claim follows.
const OPENINGS: &str = "guaranteed that|guarantee that|guarantees that|assume that|so that|such that|way that|\
    保证|确保|假设|假定|测试用例";
/// The words of "will fit in a signed 32-bit integer", and of its many variants.
const LIMIT_WORDS: &str = "is are be will would can may guaranteed to always fit fits fitted in into on within inside a an the \
    single standard signed unsigned bit bits integer integers int long type range of without overflow overflowing not does doesn t \
    won never no exceed exceeds less smaller greater than or equal at most stored represented x e";
const LIMIT_CHARACTERS: &str = "一定总是都均会将可以能够被用在于符合适为个的有无带号位整数型范围之内以中保证存储表示放入下不超过出小等或大溢";
const TYPES: &str = "32-bit|32 bit|64-bit|64 bit|32位|64位|32-位|64-位|2^31|2^32|2^53|2^63";
const BOUNDS: &str =
    "exceed|less than|smaller than|at most|not greater|no greater|<|≤|超过|小于|不大于";
/// With one of these before the limit, the sentence has a second claim.
const OTHER_CLAIMS: &str = "is |are |be |has |have |contains |exist|valid|unique|distinct|positive|non-|;|\
    是|存在|唯一|有效|合法|互不|且|非负|正整数";
const ANSWERS: &str =
    "answer|result|output|solution|return value|returned|答案|结果|输出|返回值|解";
const VALUES: &str = "sum|product|total|maximum|minimum|calculation|intermediate|value of|和|积|中间|计算|运算|表达式的值";
const EXISTS: &str = "exist|exactly one|only one|at least one|unique|always|there is|there will be|\
    存在|唯一|有解|至少有|恰好|只有|只会";

/// The topic of a promise, or of a constraint that is unread.
pub fn topic(sentence: &str) -> Topic {
    let text = folded(sentence);
    let claim = without_opening(&text);
    let (subject, limit) = split_at_limit(claim);
    if !has(subject, OTHER_CLAIMS) {
        if has(subject, VALUES) && has(limit, TYPES) {
            return Topic::ValuesFit;
        }
        // The limit takes the last character of 输出.
        let is_answer = has(subject, ANSWERS) || subject.ends_with('输');
        if is_answer && (has(limit, TYPES) || has(limit, BOUNDS)) {
            return Topic::AnswerFits;
        }
    }
    if has(claim, ANSWERS) && has(claim, EXISTS) { Topic::AnswerExists } else { Topic::Input }
}

/// Leaves out "It is guaranteed that", but not a claim that stands before it.
fn without_opening(text: &str) -> &str {
    const SPEAKERS: &str =
        "it is|it's|test|input|you |we |note|题目|数据|测试|输入|生成|你|我们|注意";
    let mut claim = text;
    for opening in OPENINGS.split('|') {
        if let Some((before, after)) = claim.split_once(opening) {
            let is_speaker = before.is_empty() || has(before, SPEAKERS);
            if is_speaker && !has(before, " and |valid|且|有效|合法") {
                claim = after;
            }
        }
    }
    claim
}

/// The second part is the longest ending that has only numbers and the words of a limit.
fn split_at_limit(text: &str) -> (&str, &str) {
    let mut subject = text;
    while let Some(last) = subject.chars().next_back() {
        let shorter = if last.is_ascii_alphabetic() {
            let before = subject.trim_end_matches(|c: char| c.is_ascii_alphabetic());
            if !LIMIT_WORDS.split(' ').any(|word| word == &subject[before.len()..]) {
                break;
            }
            before
        } else if last.is_alphabetic() && !LIMIT_CHARACTERS.contains(last) {
            break;
        } else {
            &subject[..subject.len() - last.len_utf8()]
        };
        subject = shorter;
    }
    text.split_at(subject.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_topics(wanted: Topic, sentences: &[&str]) {
        for sentence in sentences {
            assert_eq!(topic(sentence), wanted, "{sentence}");
        }
    }

    #[test]
    fn a_limit_on_the_answer_or_on_values_is_told_apart() {
        let answers = [
            "The tests are generated so that the answer fits in a signed 32-bit integer.",
            "It is guaranteed that the result does not exceed 2 * 10^9.",
            "The answer fits in a 64-bit integer.",
            "题目数据保证答案在 32 位 整数范围内。",
            "测试用例保证结果小于等于 10^9",
        ];
        assert_topics(Topic::AnswerFits, &answers);
        let values = [
            "The product of any prefix of costs is guaranteed to fit in a 32-bit integer.",
            "The answer and all intermediate values will fit in a 64-bit integer.",
            "保证任意前缀的乘积都可以用 32 位整数表示。",
        ];
        assert_topics(Topic::ValuesFit, &values);
    }

    #[test]
    fn a_sentence_that_says_more_is_about_the_input() {
        let sentences = [
            "The text is valid, and the answer fits in a 32-bit integer.",
            "The input is valid and generated so that the answer fits in a 32-bit integer.",
            "The answer fits in a 32-bit integer, and no cost is zero.",
            "The answer is at least 1.",
            "The sum of costs does not exceed budget.",
            "The sum of costs is at most 100.",
            "Each key fits in a 32-bit integer.",
            "保证表达式合法，且答案在 32 位整数范围内。",
        ];
        assert_topics(Topic::Input, &sentences);
    }

    #[test]
    fn an_answer_may_be_promised() {
        let sentences = [
            "Exactly one answer exists.",
            "An answer exists and fits in a 32-bit integer.",
            "数据保证有解。",
        ];
        assert_topics(Topic::AnswerExists, &sentences);
    }
}
