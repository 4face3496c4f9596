//! Guesses from a description what holds of every right answer.

mod growth;
mod range;
mod symmetry;
mod values;

use notation::Type;

use super::prose::{find_any, folded, sentences, without_title, words};
use super::{Statement, section};
use crate::read::read;
use crate::{Format, Invariant, check};

/// A sentence with these is an illustration, or a definition that many statements share.
const ASIDES: &str = "for example|e.g.|a subarray is|a subsequence is|a substring is|a subsequence of a|\
    is lexicographically smaller than|\
    例如|比如|比方说|子数组是|子序列是|子字符串是|子序列定义";
/// These only look like directions or graphs.
const LOOKALIKES: &str = "in order to|lowercase|uppercase|left in|left with|are left|is left|\
    从0开始|向下取整|向上取整|如下图|下图|如图";
const QUESTIONS: &str = "return|find|count|determine|how many|返回|找出|求|计算|统计|判断";
/// Such a line only forbids inputs that overflow.
const FITS: &str = "fit in|fits in|not exceed 2|doesn't exceed 2|32 位|64 位|32-位";

/// The sentences that state the task, in lower case.
struct Description(Vec<String>);

type Argument<'a> = (&'a str, &'a Type);

impl Description {
    fn of(page: &str) -> Self {
        // A hyphen joins words, where a minus follows a space, a bracket or a single letter.
        let unhyphenated = |part: &str| match part.strip_suffix('-') {
            Some(word)
                if words(word).last().is_some_and(|it| it.len() > 1 && word.ends_with(it)) =>
            {
                format!("{word} ")
            }
            _ => part.into(),
        };
        let plain = |sentence: String| {
            let text = folded(&sentence).replace(['“', '”'], "\"");
            let text: String = text.split_inclusive('-').map(unhyphenated).collect();
            LOOKALIKES.split('|').fold(text, |text, phrase| text.replace(phrase, " "))
        };
        let all = sentences(without_title(&section::of_leetcode(page).0)).into_iter().map(plain);
        Self(all.filter(|sentence| find_any(sentence, ASIDES).is_none()).collect())
    }

    fn has(&self, phrases: &str) -> bool {
        self.0.iter().any(|sentence| find_any(sentence, phrases).is_some())
    }

    /// The question is in the last sentence that asks, or the one before if that only adds a case.
    fn asks_for(&self, phrases: &str) -> bool {
        let questions = self.0.iter().filter_map(|it| Some(&it[find_any(it, QUESTIONS)?..]));
        questions.rev().take(2).any(|question| find_any(question, phrases).is_some())
    }

    /// Formulas are spaced in many ways.
    fn without_spaces(&self) -> String {
        self.0.join("\n").replace(' ', "")
    }
}

/// The guesses that the `samples`, which are inputs with their answers, do not speak against.
pub fn invariants(
    page: &str,
    format: &Format,
    statement: &Statement,
    samples: &[(String, String)],
) -> Vec<String> {
    let examples: Vec<_> = samples.iter().flat_map(|(input, _)| format.read(input)).collect();
    let reading = read(format, &statement.constraints, &examples);
    let description = Description::of(page);
    // On an input that the judge may forbid, a right solution answers anything.
    let are_inputs_sure = reading.unread.iter().all(|(line, _)| find_any(line, FITS).is_some());
    let Some(answer) = format.answer().filter(|_| are_inputs_sure && description.has(QUESTIONS))
    else {
        return Vec::new();
    };
    let arguments = format.names.iter();
    let arguments: Vec<Argument<'_>> =
        arguments.filter_map(|(name, path)| Some((&**name, format.kind_at(path)?))).collect();
    // An answer that does not fit may be cut to any number, but to the same one for a twin.
    let is_exact = reading.unread.is_empty();
    let mut lines = Vec::from_iter(description.range(&arguments, &answer).filter(|_| is_exact));
    if matches!(answer, Type::Integer(_) | Type::Bool | Type::Float) {
        lines.extend(description.symmetries(&arguments));
        lines.extend(description.inversion(&arguments, &answer));
    } else {
        lines.extend(description.reordering(&arguments, &answer));
    }
    if is_exact && matches!(answer, Type::Integer(_) | Type::Bool) {
        lines.extend(description.growth(&arguments));
    }
    // A list that has to be sorted cannot be reversed.
    let is_of_use = |invariant: &Invariant| {
        let mut twins = examples.iter().flat_map(|example| invariant.twins(example)).peekable();
        twins.peek().is_none()
            || twins.any(|twin| reading.facts.iter().all(|fact| check::holds(fact, &twin)))
    };
    let all = Invariant::read_all(format, &statement.constraints, &lines, samples);
    all.into_iter().flatten().filter(is_of_use).map(|invariant| invariant.line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::page::{Powers, leetcode};
    use crate::tests::format_returning;

    #[track_caller]
    fn guesses(parameters: &str, input: &str, page: &str) -> String {
        let format = format_returning(parameters, "i32");
        let statement = leetcode(page, &format, &[input.into()], false, Powers::Lost);
        let lines = invariants(page, &format, &statement, &[(input.into(), "1".into())]);
        lines.join("; ").replace(" keeps the answer", "")
    }

    #[test]
    fn a_list_may_be_reversed_unless_the_task_has_a_direction() {
        for (page, wanted) in [
            ("Return the best sum of a subarray.", "reversing a"),
            ("Take the leftmost or the rightmost item. Return the best sum.", "reversing a"),
            ("Return the best sum with |a[i] - a[j]| < 2.", "reversing a"),
            ("Return the best sum. For example, the first two.", "reversing a"),
            ("返回 子数组 的最小和。", "reversing a"),
            ("Return the best sum of a non-decreasing subarray.", ""),
            ("Add the left part to twice the right part. Return the best sum.", ""),
            ("Return the best a[i] - a[j] with i < j.", ""),
            ("返回 前缀 的最大和。", ""),
            ("Return the best sum.\nConstraints:\na is sorted", ""),
            ("Return the best sum.\nConstraints:\na is peculiar", ""),
            ("Return the best sum. It is guaranteed to be unique.", "reversing a"),
            (
                "Return the best subarray's length.\nConstraints:\nAny sum fits in 32 bits",
                "reversing a",
            ),
            ("给定一个正序数组 a。返回它的中位数。", ""),
            ("", ""),
        ] {
            assert_eq!(guesses("a: Vec<i32>", "[1,2]", page), wanted, "{page}");
        }
    }

    #[test]
    fn other_symmetries_follow_from_the_kind_of_input() {
        let grid = |page| guesses("grid: Vec<Vec<i32>>", "[[1,2],[3,4]]", page);
        assert_eq!(
            grid("Return the best square."),
            "reversing grid; mirroring grid; transposing grid"
        );
        assert_eq!(grid("Return the best row."), "reversing grid; mirroring grid");
        assert_eq!(grid("From (0, 0), go right or down. Return the best sum."), "transposing grid");
        let edges = |page| guesses("edges: Vec<Vec<i32>>", "[[0,1],[1,2]]", page);
        assert_eq!(edges("Return the girth of an undirected graph."), "flipping edges");
        assert_eq!(edges("Return the girth of a directed graph."), "");
        let tree = |page| guesses("root: Tree", "[1,2]", page);
        assert_eq!(
            [tree("Return its depth."), tree("Return its left leaf.")],
            ["mirroring root", ""]
        );
        let texts = |page| guesses("s: String, t: String", "\"ab\"\n\"c\"", page);
        assert_eq!(
            texts("Return the score of a substring of both s and t."),
            "reversing s and t; swapping s and t; relettering s and t"
        );
        assert_eq!(
            guesses("s: String", "\"(\"", "Return the depth of the brackets."),
            "mirroring s"
        );
        assert_eq!(texts("Return a score for each vowel in a prefix of s that t has."), "");
    }

    #[test]
    fn large_and_small_may_change_places_if_items_are_only_compared() {
        for (page, wanted) in [
            ("Return the number of distinct values in a prefix.", Some("inverting a")),
            ("返回 前缀 中不同元素的数目。", Some("inverting a")),
            ("Return the length of an increasing subarray.", Some("reversing and inverting a")),
            ("Return the length of the first increasing subarray.", None),
            ("Return the most frequent item.", None),
            ("Return the number of distinct values that are odd.", None),
            ("Return the number of distinct values with a * b = c.", None),
            ("Increment any item. Return the number of steps until all are distinct.", None),
        ] {
            let lines = guesses("a: Vec<i32>", "[1,2]", page);
            assert_eq!(lines.split("; ").find(|line| line.contains("inverting")), wanted, "{page}");
        }
    }

    #[test]
    fn a_pick_of_words_does_not_depend_on_their_order() {
        for (returns, answer, page, is_guessed) in [
            ("String", "\"a\"", "Return the lexicographically smallest long word.", true),
            ("String", "\"a\"", "Return the first long word.", false),
            ("Vec<String>", "[]", "Return the long words in any order.", true),
            ("Vec<String>", "[]", "Return the long words.", false),
            ("Vec<String>", "[]", "Return the words at odd positions, in any order.", false),
        ] {
            let (format, input) = (format_returning("a: Vec<String>", returns), r#"["a","b"]"#);
            let statement = leetcode(page, &format, &[input.into()], false, Powers::Lost);
            let lines = invariants(page, &format, &statement, &[(input.into(), answer.into())]);
            assert_eq!(lines == ["reversing a keeps the answer"], is_guessed, "{page}");
        }
    }

    #[test]
    fn the_best_part_of_a_shorter_list_is_no_better() {
        for (page, grows) in [
            ("Return the maximum sum of a subarray.", true),
            ("Return the number of pairs with equal items.", true),
            ("返回 子数组 的最大和。", true),
            ("Return the minimum sum of a subarray.", false),
            ("Return the number of pairs, modulo 109 + 7.", false),
            ("The list is circular. Return the maximum sum of a subarray.", false),
        ] {
            let lines = guesses("a: Vec<i32>", "[1,2]", page);
            assert_eq!(lines.contains("shortening a never raises the answer"), grows, "{page}");
        }
    }

    #[test]
    fn what_is_asked_for_limits_the_answer() {
        for (question, wanted) in [
            ("the number of prefixes, up to n - 1", "0 <= answer"),
            ("the length of the longest prefix, or -1", "-1 <= answer <= a.length"),
            ("the length of the longest prefix after you insert one item", "0 <= answer"),
            ("the sum of the prefixes, modulo 109 + 7", "0 <= answer < 10^9 + 7"),
            ("the sum of the prefixes", ""),
        ] {
            assert_eq!(guesses("a: Vec<i32>", "[1,2]", &format!("Return {question}.")), wanted);
        }
    }
}
