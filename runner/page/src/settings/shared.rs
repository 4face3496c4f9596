//! What a statement says that all of its several right answers share.

use spec::words::Text;

use crate::sentences::Sentence;

const VERBS: [&str; 8] =
    ["print", "output", "return", "report", "输出", "返回", "prints", "returns"];
const FILLERS: &str = "a an the single one only just line word string number integer containing \
    with value in on first 一行 一个 整数 字符串";
const WORDS_FOR_NONE: [&str; 5] = ["-1", "no", "impossible", "none", "无解"];
const IF_NONE: &str = "if .. (no|not|impossible|cannot|can't|doesn't|isn't|none)|otherwise|or (print|output) no|\
    无解|不存在|无法|不能|不可能|否则";
const EMPTY_LIST: &str = "return~ (an|the)? empty (array|list|matrix)|返回 一个? 空 (数组|列表)";
const EMPTY_STRING: &str = "return~ (an|the)? empty string|返回 一个? 空字符串";
/// With these, the word may be about one item of an answer.
const OF_AN_ITEM: &str = "th|respectively|corresponding";
const MANY_CASES: &str = "(each|every) (test case|testcase|test)|每组";
const BEST_NUMBER: &str = "(minimum|maximum|minimal|maximal|smallest|largest|least|greatest) \
    (possible|required|total)* (number|amount|cost|sum|length|value|time|size|count|score|distance|weight)|\
    最(少|多|小|大)";
/// Before the best number, these make it a mere property of what is printed.
const QUALIFIERS: &str = "of|with|that|which|whose|where|such|having|has|any|at|to|and|if|使";
const TIE_OF_LENGTHS: &str = "(several|multiple) ..5 of the? (minimum|maximum) length";
const BEST_LENGTH: &str = "(the|a|any|one) (longest|shortest) ..2 \
    (substring|subsequence|supersequence|superstring|subarray|string|palindrome)";

#[derive(Debug, Default, PartialEq)]
pub struct Shared {
    /// The answer that says that there is none.
    pub no_answer: Option<String>,
    /// An output has that word once for each test case with no answer.
    pub has_cases: bool,
    /// The first number is the best value.
    pub has_best_number: bool,
    /// The answer is a longest or a shortest one.
    pub has_best_length: bool,
}

pub fn of_function(description: &[Sentence]) -> Shared {
    let empty = |sentence: &Sentence| {
        let word = if sentence.text.has(EMPTY_LIST) {
            "[]"
        } else if sentence.text.has(EMPTY_STRING) {
            "\"\""
        } else {
            return word_for_none(sentence).filter(|word| word == "-1");
        };
        sentence.text.has(IF_NONE).then(|| word.into())
    };
    Shared {
        no_answer: description.iter().find_map(empty),
        has_best_length: asks_for_best_length(description, "return|find|select"),
        ..Shared::default()
    }
}

/// `output` is the section on what to print, and `answers` are those of the samples.
pub fn of_program(output: &[Sentence], answers: &[&str]) -> Shared {
    let has_cases = output.iter().any(|sentence| sentence.text.has(MANY_CASES));
    let is_within_an_answer = |word: &str| {
        let mut long = answers.iter().filter(|answer| answer.trim().contains('\n'));
        long.any(|answer| answer.lines().any(|line| line.trim().eq_ignore_ascii_case(word)))
    };
    let no_answer = output.iter().find_map(word_for_none);
    let no_answer = no_answer.filter(|word| has_cases || !is_within_an_answer(word));
    // What is printed first is asked for first, but for the word for none.
    let mut requests = output.iter().filter(|it| it.text.has("print|output|contain|输出"));
    let first = requests.find(|sentence| word_for_none(sentence).is_none());
    let best = first.and_then(|sentence| sentence.text.find(BEST_NUMBER));
    let is_first = |before: &Text| {
        let verb = before.find("print|output|contain|输出");
        let is_itself = |between: &Text| {
            !between.has(QUALIFIERS) || between.ends_with("(that|which) (denotes|represents) the")
        };
        verb.is_some_and(|verb| is_itself(&verb.after)) && !before.has("second|next|then")
    };
    let starts_with_best_length = first.is_some_and(|it| it.text.starts_with("print the length"))
        && output.iter().any(|it| it.text.has(TIE_OF_LENGTHS));
    Shared {
        has_cases: has_cases && no_answer.is_some(),
        no_answer,
        has_best_number: starts_with_best_length || best.is_some_and(|best| is_first(&best.before)),
        has_best_length: !has_cases
            && answers.iter().all(|answer| !answer.trim().contains(char::is_whitespace))
            && asks_for_best_length(output, "print|output"),
    }
}

fn asks_for_best_length(sentences: &[Sentence], verbs: &str) -> bool {
    let pattern = format!("({verbs}) {BEST_LENGTH}");
    sentences.iter().any(|it| it.text.has(&pattern) && !it.text.has("not|don't"))
}

/// The word in "if there is none, print -1".
fn word_for_none(sentence: &Sentence) -> Option<String> {
    if !sentence.text.has(IF_NONE) || sentence.text.has(OF_AN_ITEM) {
        return None;
    }
    let mut written = sentence.written.to_lowercase().replace('−', "-").replace("- 1", "-1");
    for verb in ["输出", "返回"] {
        written = written.replace(verb, &format!(" {verb} "));
    }
    let is_apart = |c: char| !c.is_alphanumeric() && c != '-';
    let words: Vec<&str> = written.split(is_apart).filter(|word| !word.is_empty()).collect();
    let mut verbs = (0..words.len()).filter(|&index| VERBS.contains(&words[index]));
    verbs.find_map(|verb| {
        let is_filler = |word: &&&str| FILLERS.split(' ').any(|filler| filler == **word);
        let mut rest = words[verb + 1..].iter().skip_while(is_filler);
        let word = rest.next().filter(|word| WORDS_FOR_NONE.contains(word))?;
        // "No solution" and "-1 -1" are longer than the word.
        let goes_on = rest.next().is_some_and(|it| ["-1", "solution", "answer"].contains(it));
        (!goes_on).then(|| word.to_string())
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sentences::sentences;

    #[test]
    fn only_a_word_for_the_whole_answer_means_none() {
        for (output, sample, wanted) in [
            ("If there is no route, print  - 1.", "1 2", Some("-1")),
            ("Print \"YES\" and a route. Otherwise, print \"NO\".", "NO", Some("no")),
            ("If it cannot be done, output the word `Impossible`.", "1", Some("impossible")),
            ("If there is none, print in a single line \"NO\".", "NO", Some("no")),
            ("Print 1 for a red lamp, and print -1 for a blue one.", "1", None),
            ("Print a lamp's twin. If it has no twin, print -1.", "3\n-1\n1", None),
            ("If there is no pair, print -1 -1.", "1 2", None),
        ] {
            let found = of_program(&sentences(output), &[sample]).no_answer;
            assert_eq!(found.as_deref(), wanted, "{output}");
        }
        let found = of_function(&sentences("If no order works, return an empty array."));
        assert_eq!(found.no_answer.as_deref(), Some("[]"));
    }

    #[test]
    fn only_the_best_value_itself_is_shared() {
        for (output, wanted) in [
            ("First print an integer k — the maximal number of lamps. Then print them.", true),
            (
                "Print the length of a route. If there are several of minimum length, take any.",
                true,
            ),
            ("Print an integer that denotes the minimum required number of lamps.", true),
            ("Print the number of a lamp with the maximum value.", false),
            ("Print k, the number of moves. You need not print the minimum number.", false),
        ] {
            assert_eq!(of_program(&sentences(output), &[]).has_best_number, wanted, "{output}");
        }
        for (text, wanted) in [
            ("Return the longest mirrored substring of s.", true),
            ("Return the start of the longest substring.", false),
            ("Return the shortest path, by weight.", false),
        ] {
            assert_eq!(of_function(&sentences(text)).has_best_length, wanted, "{text}");
        }
    }
}
