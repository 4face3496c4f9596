//! Whether a statement allows more than one answer.

use std::collections::HashSet;

use crate::Settings;
use crate::phrases::{after_each, has, split_at_first, starts};
use crate::sections::Sections;
use crate::sentences::Sentence;
use crate::settings::{construction, order, ties};

/// A remark names another right answer with `ALSO` and a `VERDICT`, or `ANOTHER` and `RIGHT_ANSWER`.
const ALSO: &str = "also |也|同样";
const VERDICT: &str = "accepted|acceptable|correct|valid answer|接受|正确|有效答案|有效的答案|可行的答案|可行的解|符合题";
const ANOTHER: &str = "another |other |另一个";
const RIGHT_ANSWER: &str = "valid answer|correct answer|possible answer|accepted answer|正确答案";
/// How a remark says that the answer shown is one of several.
const ONE_OF_SEVERAL: &str = "one possible answer is|a possible answer is|one possible output is|\
    a possible output is|one valid answer is|one correct answer is|one of the possible answers|\
    one of the valid answers|one of the correct answers|\
    一个可能的答案|一种可能的答案|一个可行的答案|一种可行的答案|一个可能的输出|一种可能的输出|可能的答案之一";
/// These speak of the judge, so they cannot mean another way to the same answer.
const ALSO_ACCEPTED: &str = "also accepted|also be accepted|also considered correct|\
    also be considered correct|也将被视为正确|也会被视为正确|も正解と";
/// What a clause that starts with "any" goes on to say.
const IS_RIGHT: &str = "be accepted|is accepted|are accepted|acceptable|considered correct|\
    considered valid|judged correct|be printed|be returned|be output|will do";
/// With these, the answers differ only in their spelling, which the comparison allows for.
const SPELLING: &str =
    "within|error|precision|decimal|case|lowercase|uppercase|zero|space|whitespace|误差|精度|誤差";
const ANY_WILL_DO: &str = "any of them will be accepted|any valid answer|any correct answer|\
    any one will be accepted|any will be accepted|any answer will be accepted|multiple correct answers|\
    どれを出力しても|いずれを出力しても|任意一种即可|任意一组解";
const RANDOM: &str = "random|equally likely|随机";
const GIVES: &str = "return|pick|choose|generate|返回|选择|选取|输出";

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Form {
    /// A number or a truth value. Of those, an example's remark means another way to the same one.
    Scalar,
    Text,
    /// A list or a tree.
    #[default]
    Structure,
    /// A stdin problem's output, which may be any of these.
    Printed,
}

/// What is known of the answer, beside the prose.
#[derive(Default)]
pub struct Answer<'a> {
    /// The results of a design problem's calls.
    pub is_of_calls: bool,
    pub form: Form,
    pub samples: Vec<&'a str>,
}

/// The sentence by which right answers may differ in more than the `settings` allow for.
pub fn allowing_sentence(
    sections: &Sections,
    answer: &Answer<'_>,
    settings: &Settings,
) -> Option<String> {
    let allows = |sentence: &&Sentence| {
        let text = &sentence.text;
        offers_choice(text)
            || (answer.is_of_calls && has(text, RANDOM) && has(text, GIVES))
            || remarks_on_another(sentence, answer, settings)
    };
    let stated = sections.all().iter().find(allows);
    let is_one_thing = !answer.is_of_calls && settings.free_order.is_none();
    let constructed = || construction::of_function(sections).filter(|_| is_one_thing);
    let implied = || match answer.form {
        // Only a list can be compared in any order.
        Form::Printed => order::freeing_sentence(sections),
        Form::Text => order::freeing_sentence(sections).or_else(constructed),
        Form::Structure => ties::open_tie(sections).or_else(constructed),
        Form::Scalar => None,
    };
    stated.or_else(implied).map(|sentence| sentence.written.clone())
}

/// Whether a folded sentence suggests that right solutions may differ, whatever the answer's form is.
pub fn is_hinted(text: &str) -> bool {
    offers_choice(text) || has(text, RANDOM)
}

fn offers_choice(text: &str) -> bool {
    text.split([',', ';'])
        .any(|clause| asks_for_any(clause) || asks_for_any_plan(clause) || accepts_any(clause))
        || asks_for_any_in_chinese(text)
        || has(text, ANY_WILL_DO)
}

/// Whether the remark on a sample names another right answer.
fn remarks_on_another(sentence: &Sentence, answer: &Answer<'_>, settings: &Settings) -> bool {
    let text = &sentence.text;
    match answer.form {
        Form::Scalar => false,
        Form::Printed => {
            let is_lenient = settings.float_tolerance.is_some() || settings.ignores_case;
            has(text, ALSO_ACCEPTED) && !has(text, SPELLING) && !is_lenient
        }
        Form::Text | Form::Structure => {
            let names_another = is_also_right(text)
                || after_each(text, ANOTHER).any(|rest| starts(rest, RIGHT_ANSWER))
                || (has(text, ONE_OF_SEVERAL) && !has(text, "only|唯一|只有|仅"));
            let is_compared_equal =
                settings.free_order.is_some() && reorders_a_sample(sentence, answer);
            names_another && !is_compared_equal
        }
    }
}

/// "Would also have been accepted", but not "is also not correct".
fn is_also_right(text: &str) -> bool {
    const LONGEST_GAP_BYTES: usize = 18;
    text.split([',', ';']).flat_map(|clause| after_each(clause, ALSO)).any(|rest| {
        split_at_first(rest, VERDICT)
            .is_some_and(|(gap, _)| gap.len() <= LONGEST_GAP_BYTES && !has(gap, "not|不|无法"))
    })
}

/// Whether the list in the sentence has only items of a sample's answer.
fn reorders_a_sample(sentence: &Sentence, answer: &Answer<'_>) -> bool {
    let Some((_, rest)) = sentence.written.split_once('[') else { return false };
    let Some((list, _)) = rest.rsplit_once(']') else { return false };
    answer.samples.iter().any(|sample| words(list).is_subset(&words(sample)))
}

fn words(text: &str) -> HashSet<&str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

/// "Any of them will be considered correct", but not "any answer within 0.01 is accepted".
fn accepts_any(clause: &str) -> bool {
    const SUBJECTS: &str =
        "any of |any one |any such |any answer|any solution|any output|any will ";
    let mut clause = clause.trim();
    for opening in ["then ", "and ", "printing ", "outputting ", "returning "] {
        clause = clause.trim_start_matches(opening);
    }
    starts(clause, SUBJECTS) && has(clause, IS_RIGHT) && !has(clause, SPELLING)
}

/// "Return any of them", but neither "return true if any…" nor "return them in any order".
fn asks_for_any(text: &str) -> bool {
    const VERBS: [&str; 6] = ["return", "returns", "print", "output", "prints", "outputs"];
    let words: Vec<&str> = text.split_whitespace().collect();
    (0..words.len()).filter(|&at| VERBS.contains(&words[at])).any(|at| {
        let is_denied =
            words[at.saturating_sub(3)..at].iter().any(|it| ["not", "don't"].contains(it));
        let is_any = match words[at + 1..] {
            ["any", next, ..] => !starts(next, "order|extra|leading|trailing|other"),
            ["any"] | ["one", "of", "the", ..] => words[at] == "returns" || words.len() == at + 2,
            ["the", "index" | "indices" | "size" | "position", "of" | "to", "any", ..] => true,
            ["a" | "an", ..] => {
                words[at..].windows(2).take(6).any(|pair| pair == ["representing", "any"])
            }
            _ => false,
        };
        is_any && !is_denied
    })
}

/// In "找出任意一种步数最少的方案", the answer is a plan, and not its number of steps.
fn asks_for_any_plan(clause: &str) -> bool {
    split_at_first(clause, "找到|找出|给出|返回|输出")
        .is_some_and(|(_, wanted)| starts(wanted, "任意一种") && wanted.ends_with("方案"))
}

/// "返回其中任意一个", but not "返回任意两数的最大乘积", where "any" only says what the best is chosen from.
fn asks_for_any_in_chinese(text: &str) -> bool {
    const LONGEST_GAP: usize = 16;
    let verbs = ["返回", "输出"].into_iter().flat_map(|verb| text.match_indices(verb));
    verbs.filter(|(at, _)| !has(&text[..*at], "不需要|无需|不要|不用")).any(|(at, verb)| {
        let splits = ["任意", "任何", "任一"].map(|any| text[at + verb.len()..].split_once(any));
        splits.into_iter().flatten().any(|(gap, rest)| {
            let is_object = gap.is_empty() || gap.ends_with('的') || gap.ends_with("其中");
            is_object
                && gap.chars().count() <= LONGEST_GAP
                && !has(gap, ",|最|true|是否|数量|数目")
                && !starts(rest, "顺序|次序|两")
                && !has(rest, "的最|数量|数目")
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    use crate::{Depth, FreeOrder};

    fn allows(page: &str, answer: &Answer<'_>, settings: &Settings) -> bool {
        allowing_sentence(&Sections::of_leetcode(page), answer, settings).is_some()
    }

    #[test]
    fn only_a_free_choice_of_the_answer_counts() {
        for (statement, wanted) in [
            ("If several routes are shortest, return any of them.", true),
            ("You may print any valid colouring.", true),
            ("Return the index of any summit.", true),
            ("If it is not unique, return any.", true),
            ("Note: [2,0,1] would also be accepted.", true),
            ("如有多种方案，输出任意一种。", true),
            ("返回符合条件的 任一 排列。", true),
            ("Explanation: One possible answer is [2,1,3].", true),
            ("一种可能的答案是 [2,1,3]。", true),
            ("If two plans tie, any of them will be considered correct.", true),
            ("请找出任意一种灯的数量最少的方案。", true),
            ("If two plans tie, printing any of them is accepted.", true),
            ("找出任意一盏灯的亮度。", false),
            ("Swap the other two, and [3,1] is another valid answer.", true),
            ("[3,1] 也能被接受。", true),
            ("Return the k lamps with the lowest prices.", true),
            ("[3,1] is also not correct.", false),
            ("Any answer within 0.01 will be considered correct.", false),
            ("If there is more than one possible answer, return the first.", false),
            ("If there are several answers, return the smallest.", false),
            ("Return true if any of them is even.", false),
            ("Return the rows in any order. You may remove any of them.", false),
            ("Do not print any extra spaces.", false),
            ("A player moves at random. Return the chance of a win.", false),
            ("返回任意两个数的最大乘积。你不需要返回任何值。", false),
        ] {
            assert_eq!(
                allows(statement, &Answer::default(), &Settings::default()),
                wanted,
                "{statement}"
            );
        }
    }

    #[test]
    fn a_free_order_of_what_is_no_list_allows_several_answers() {
        for (statement, form, wanted) in [
            ("Print the lit lamps in any order.", Form::Printed, true),
            ("返回由亮灯的字母组成的字符串，字母的顺序不限。", Form::Text, true),
            ("Return the lit lamps in any order.", Form::Structure, false),
            ("You may light them in any order. Print the time.", Form::Printed, false),
            ("Printing 6 would also be accepted.", Form::Printed, true),
            ("Another correct answer is to light lamp 2 first.", Form::Printed, false),
        ] {
            let answer = Answer { form, ..Answer::default() };
            assert_eq!(allows(statement, &answer, &Settings::default()), wanted, "{statement}");
        }
    }

    #[test]
    fn another_order_of_the_sample_is_left_to_the_comparison() {
        let answer = Answer { samples: vec!["[4,9]"], ..Answer::default() };
        let order = FreeOrder { depth: Depth::Outer, sentence: String::new() };
        let settings = Settings { free_order: Some(order), ..Settings::default() };
        assert!(!allows("[9,4] is also accepted.", &answer, &settings));
        assert!(allows("[8,5] is also accepted.", &answer, &settings));
    }
}
