//! Guesses from a description what holds of every right answer.

mod range;
mod symmetry;

use notation::Type;

use super::prose::{find_any, folded, sentences, without_title, words};
use super::{Statement, section};
use crate::read::read;
use crate::{Format, Invariant, check};

/// A sentence with these is an illustration, or a definition that many statements share.
const ASIDES: &str = "for example|e.g.|a subarray is|a subsequence is|a substring is|a subsequence of a|\
    例如|比如|比方说|子数组是|子序列是|子字符串是|子序列定义";
/// These only look like directions or graphs.
const LOOKALIKES: &str = "in order to|lowercase|uppercase|left in|left with|are left|is left|\
    从0开始|向下取整|向上取整|如下图|下图|如图";
const QUESTIONS: &str = "return|find|count|返回|找出|求|计算|统计";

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
    let are_inputs_sure = reading.unread.is_empty() && statement.promises.is_empty();
    let Some(answer) = format.answer().filter(|_| are_inputs_sure && description.has(QUESTIONS))
    else {
        return Vec::new();
    };
    let arguments = format.names.iter();
    let arguments: Vec<Argument<'_>> =
        arguments.filter_map(|(name, path)| Some((&**name, format.kind_at(path)?))).collect();
    let mut lines = Vec::from_iter(description.range(&arguments, &answer));
    if matches!(answer, Type::Integer(_) | Type::Bool | Type::Float) {
        lines.extend(description.symmetries(&arguments));
    }
    // A list that has to be sorted cannot be reversed.
    let is_of_use = |invariant: &Invariant| {
        let mut twins = examples.iter().filter_map(|example| invariant.twin(example)).peekable();
        twins.peek().is_none()
            || twins.any(|twin| reading.facts.iter().all(|fact| check::holds(fact, &twin)))
    };
    let all = Invariant::read_all(format, &statement.constraints, &lines, samples);
    all.into_iter().flatten().filter(is_of_use).map(|invariant| invariant.line).collect()
}
