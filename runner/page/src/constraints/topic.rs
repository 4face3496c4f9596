//! What a promise, or a constraint that is unread, is about.

use spec::words::{Kind, Text, Token};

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
const OPENINGS: &str = "(guarantee~|assume|so|such|way) that|保证|确保|假设|假定|测试用例";
const SPEAKERS: &str = "it is|it's|test~|input|you|we|note|题目|数据|测试|输入|生成|你|我们|注意";
/// The words of "will fit in a signed 32-bit integer", and of its many variants.
const LIMIT_WORDS: &str = "is are be will would can may guaranteed to always fit fits fitted in into on within inside a an the \
    single standard signed unsigned bit bits integer integers int long type range of without overflow overflowing not does doesn t \
    won never no exceed exceeds less smaller greater than or equal at most stored represented x e";
const LIMIT_CHARACTERS: &str = "一定总是都均会将可以能够被用在于符合适为个的有无带号位整数型范围之内以中保证存储表示放入下不超过出小等或大溢";
const TYPES: &str = "(32|64) -? (bit|位)|2 '^' '{'? (31|32|53|63)";
const BOUNDS: &str = "exceed~|{Below}|at most|(not|no) greater|<|≤|超过|不大于";
/// With one of these before the limit, the sentence has a second claim.
const OTHER_CLAIMS: &str = "is|are|be|has|have|contains|exist~|{Valid}|unique|distinct|positive|non-|;|是|存在|唯一|互不|且|非负|正整数";
const ANSWERS: &str = "answer|result~|output|solution|returned|答案|结果|输出|返回值|解";
const VALUES: &str = "sum|product|total|maximum|minimum|calculation|intermediate|value of|和|积|中间|计算|运算|表达式的值";
const EXISTS: &str = "exist~|{ExactlyOne}|at least one|unique~|always !(be? (a|an)? (integer|positive|finite))|there (is|will be)|存在|唯一|有解|至少有|恰好|只有|只会";

/// The topic of a promise, or of a constraint that is unread.
pub fn topic(sentence: &str) -> Topic {
    of(&Text::new(&sentence.replace('`', "")))
}

pub(super) fn of(sentence: &Text) -> Topic {
    let claim = without_opening(sentence);
    let start =
        claim.tokens().iter().rposition(|token| !is_of_a_limit(token)).map_or(0, |at| at + 1);
    let subject = claim.slice(..start);
    let limit = claim.slice(start..);
    if !subject.has(OTHER_CLAIMS) {
        if subject.has(VALUES) && limit.has(TYPES) {
            return Topic::ValuesFit;
        }
        // The limit takes the last character of 输出.
        let is_answer = subject.has(ANSWERS) || subject.ends_with("输");
        if is_answer && (limit.has(TYPES) || limit.has(BOUNDS)) {
            return Topic::AnswerFits;
        }
    }
    if claim.has(ANSWERS) && claim.has(EXISTS) { Topic::AnswerExists } else { Topic::Input }
}

/// Leaves out "It is guaranteed that", but not a claim that stands before it.
fn without_opening(sentence: &Text) -> Text {
    let mut claim = sentence.clone();
    while let Some(opening) = claim.find(OPENINGS) {
        let is_speaker = opening.before.is_empty()
            || opening.before.has(SPEAKERS)
            || opening.before.is("are? generated in? a?");
        if !is_speaker || opening.before.has("and|{Valid}|且") {
            break;
        }
        claim = opening.after;
    }
    claim
}

fn is_of_a_limit(token: &Token) -> bool {
    match &token.kind {
        Kind::Word(word) => LIMIT_WORDS.split(' ').any(|it| it.eq_ignore_ascii_case(word)),
        Kind::Character(character) => LIMIT_CHARACTERS.contains(*character),
        Kind::Quoted(_) | Kind::Used => false,
        Kind::Number(_) | Kind::Decimal(_) | Kind::Sign(_) => true,
    }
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
