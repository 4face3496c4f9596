//! Whether a statement allows more than one answer.

use std::collections::HashSet;

use spec::words::Text;

use crate::Settings;
use crate::sentences::{Sections, Sentence};
use crate::settings::{construction, order, ties};

/// A remark names another right answer with "also" and a verdict, or with `ANOTHER`.
const VERDICT: &str =
    "accepted|acceptable|correct~|valid answer|接受|正确|有效的?答案|可行的(答案|解)|符合题";
const ANOTHER: &str = "(another|other) (valid|correct|possible|accepted) answer|另一个正确答案";
/// How a remark says that the answer shown is one of several.
const ONE_OF_SEVERAL: &str = "(one|a) possible (answer|output) is|one (valid|correct) answer is|\
    one of the (possible|valid|correct) answers|一(个|种)(可能|可行)的(答案|输出)";
/// These speak of the judge, so they cannot mean another way to the same answer.
const ALSO_ACCEPTED: &str = "also be? (accepted|considered correct)|也(将|会)被视为正确|も正解と";
/// What a clause that starts with "any" goes on to say.
const IS_RIGHT: &str = "(be|is|are) accepted|acceptable|considered (correct|valid)|\
    be (printed|returned|output)|will do";
/// With these, the answers differ only in their spelling, which the comparison allows for.
const SPELLING: &str =
    "within|error|precision|decimal|case|lowercase|uppercase|zero~|space|whitespace|误差|精度|誤差";
const ANY_WILL_DO: &str = "any (of them|one|answer)? will be accepted|any (valid|correct) answer|multiple correct answers|\
    (どれ|いずれ)を出力しても|任意一种即可";
/// In "找出任意一种步数最少的方案", the answer is a plan, and not its number of steps.
const ANY_PLAN: &str = "(找到|找出|给出|返回|输出) 任意一种 .. 方案 $";
const RANDOM: &str = "random~|equally likely|随机";
const GIVES: &str = "return~|pick~|choose|generate~|返回|选择|选取|输出";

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
            || (answer.is_of_calls && text.has(RANDOM) && text.has(GIVES))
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

/// Whether a sentence suggests that right solutions may differ, whatever the answer's form is.
pub fn is_hinted(text: &Text) -> bool {
    offers_choice(text) || text.has(RANDOM)
}

fn offers_choice(text: &Text) -> bool {
    let offers = |it: &Text| asks_for_any(it) || it.has(ANY_PLAN) || accepts_any(it);
    text.split(",|;").iter().any(offers) || asks_for_any_in_chinese(text) || text.has(ANY_WILL_DO)
}

/// Whether the remark on a sample names another right answer.
fn remarks_on_another(sentence: &Sentence, answer: &Answer<'_>, settings: &Settings) -> bool {
    let text = &sentence.text;
    match answer.form {
        Form::Scalar => false,
        Form::Printed => {
            let is_lenient = settings.float_tolerance.is_some() || settings.ignores_case;
            text.has(ALSO_ACCEPTED) && !text.has(SPELLING) && !is_lenient
        }
        Form::Text | Form::Structure => {
            let names_another = is_also_right(text)
                || text.has(ANOTHER)
                || (text.has(ONE_OF_SEVERAL) && !text.has("only|唯一|只有|仅"));
            let is_compared_equal =
                settings.free_order.is_some() && reorders_a_sample(sentence, answer);
            names_another && !is_compared_equal
        }
    }
}

/// "Would also have been accepted", but not "is also not correct".
fn is_also_right(text: &Text) -> bool {
    const LONGEST_GAP_BYTES: usize = 18;
    text.find_all("also|也|同样").filter_map(|also| also.after.find(VERDICT)).any(|verdict| {
        let gap = verdict.before;
        gap.written().len() <= LONGEST_GAP_BYTES && !gap.has(",|;|not|不|无法")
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
fn accepts_any(clause: &Text) -> bool {
    const SUBJECT: &str =
        "(then|and|printing|returning)* any (of|one|such|answer|solution|output|will)";
    clause.starts_with(SUBJECT) && clause.has(IS_RIGHT) && !clause.has(SPELLING)
}

/// "Return any of them", but neither "return true if any…" nor "return them in any order".
fn asks_for_any(clause: &Text) -> bool {
    const ANY: &str = "any !(order~|extra|leading|trailing|other)|\
        the (index|indices|size|position) (of|to) any|(a|an) ..3 representing any";
    clause.find_all("return|print|output").any(|verb| {
        let is_any = verb.after.starts_with(ANY)
            || (verb.text.is("returns") && verb.after.starts_with("one of the"));
        is_any && !verb.before.ends_with("(not|don't) ..2")
    })
}

/// "返回其中任意一个", but not "返回任意两数的最大乘积", where "any" only says what the best is chosen from.
fn asks_for_any_in_chinese(text: &Text) -> bool {
    let verbs = text.find_all("返回|输出").filter(|it| !it.before.has("不需要|无需|不要|不用"));
    verbs.filter_map(|verb| verb.after.at_start("(..15 (的|其中))? (任意|任何|任一)")).any(|any| {
        !any.text.has(",|最|true|是否|数量|数目")
            && !any.after.starts_with("顺序|次序|两")
            && !any.after.has("的最|数量|数目")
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
