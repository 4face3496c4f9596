//! What may end a list that has no count: closing words such as `0 0`, or the end of the input.

use itertools::Itertools;
use spec::Length;

use super::parts::Part;

pub const END_OF_FILE: &str = "end of (the? file|input)|EOF|文件(末|结束|尾)";
pub const END_MARK: &str = "结束|终止|结尾|为止|完毕|terminat~|ends (with|when|at)|ended by|until|\
    (followed by|ends) ..6 (zero~|0)|(signal~|indicat~|mark~) ..3 end";
const LAST_LINE: &str = "最后(一行|以)|(last|final) line";
const MOST_CLOSING_WORDS: usize = 6;

/// The last line of the samples, and their last word, if all end so and the prose says they do.
pub fn closings(parts: &[Part], samples: &[String]) -> Vec<Length> {
    let Some(from) = parts.iter().position(|it| it.text.has(END_MARK) || it.text.has(LAST_LINE))
    else {
        return Vec::new();
    };
    let is_said = |word: &str| {
        let is_in =
            |part: &Part| part.text.has("zero~|零") && word == "0" || part.written.contains(word);
        parts[from..].iter().any(is_in)
    };
    let last_line = |sample: &String| {
        let line = sample.trim_end().lines().last().unwrap_or_default();
        line.split_whitespace().map(String::from).collect_vec()
    };
    let last_word = |sample: &String| Vec::from_iter(last_line(sample).pop());
    let shared = [
        samples.iter().map(last_line).all_equal_value().ok(),
        samples.iter().map(last_word).all_equal_value().ok(),
    ];
    let is_mark = |words: &Vec<String>| {
        (1..=MOST_CLOSING_WORDS).contains(&words.len())
            && words.iter().all(|word| is_said(word) && !matches!(word.parse::<i64>(), Ok(1..=99)))
    };
    shared.into_iter().flatten().filter(is_mark).unique().map(Length::Until).collect()
}
