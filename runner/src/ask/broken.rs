//! Inputs and outputs that are plainly wrong, made from the samples.
//!
//! One of them may be right by chance. So they come in kinds, and a file fails only if it accepts
//! all of a kind.

use std::ops::Range;

use itertools::Itertools;

use crate::stress::{Constraints, Sample};

const JUNK: &str = "?! \u{1}§ junk\n#\n";
/// The first fits an `i32`.
const FAR_NUMBERS: [i64; 2] = [2_000_000_000, 9_000_000_000_000_000_000];
const WRONG_NUMBER: &str = "-987654321987654321";
const NUMBERS_PER_END: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Damage {
    Empty,
    CutShort,
    Junk,
    PastLimit,
    TooLong,
    WrongValues,
}

impl Damage {
    pub const OF_INPUTS: [Self; 4] = [Self::Junk, Self::Empty, Self::CutShort, Self::PastLimit];
    pub const OF_OUTPUTS: [Self; 4] = [Self::Empty, Self::Junk, Self::TooLong, Self::WrongValues];

    /// Some problems read to the end of the file, so only a known layout shows what is too short.
    pub fn inputs(self, sample: &Sample, known: Option<&Constraints>) -> Vec<String> {
        let input = sample.input.trim_end();
        let known = known.filter(|it| !it.inputs.read(&sample.input).is_empty());
        let short = match (self, known) {
            _ if input.is_empty() => return Vec::new(),
            (Self::Junk, _) => return vec![JUNK.into()],
            (Self::PastLimit, Some(known)) => return past_limit(&sample.input, known),
            (Self::Empty, Some(_)) => Some(String::new()),
            (Self::CutShort, Some(_)) => {
                let cut = input.rsplit_once('\n').or(input.rsplit_once([' ', ',']));
                cut.map(|(start, _)| format!("{start}\n"))
            }
            _ => None,
        };
        Vec::from_iter(short.filter(|text| known.is_some_and(|it| it.inputs.read(text).is_empty())))
    }

    /// A LeetCode solution can give only a value of the right type.
    pub fn output(self, answer: &str, is_typed: bool) -> Option<String> {
        let output = match self {
            Self::Empty if is_typed => answer.starts_with('[').then(|| "[]\n".into())?,
            Self::Empty => String::new(),
            Self::Junk if is_typed => answer.starts_with('"').then(|| "\"?!§\"\n".into())?,
            Self::Junk => JUNK.into(),
            Self::TooLong if !is_typed => format!("{}\n{JUNK}", answer.trim_end()),
            Self::WrongValues => {
                let mut output = answer.to_owned();
                for place in numbers(answer).into_iter().rev() {
                    output.replace_range(place, WRONG_NUMBER);
                }
                output
            }
            _ => return None,
        };
        (output.trim() != answer.trim()).then_some(output)
    }
}

/// The limit that was read may be a subtask's, so a thousandth of the number must break it too.
fn past_limit(input: &str, known: &Constraints) -> Vec<String> {
    let places = numbers(input);
    let ends = places.iter().take(NUMBERS_PER_END).chain(places.iter().rev().take(NUMBERS_PER_END));
    let mut all = Vec::new();
    for place in ends.unique() {
        let with =
            |number: i64| format!("{}{number}{}", &input[..place.start], &input[place.end..]);
        let breaks = |number: i64| known.broken_by(&with(number)).is_some();
        all.extend(
            FAR_NUMBERS.into_iter().find(|&far| breaks(far / 1000) && breaks(far)).map(with),
        );
    }
    all
}

/// Where the text has a whole number.
fn numbers(text: &str) -> Vec<Range<usize>> {
    let mut places = Vec::new();
    let mut start = 0;
    for word in text.split([' ', '\t', '\r', '\n', ',', '[', ']']) {
        if word.parse::<i64>().is_ok() {
            places.push(start..start + word.len());
        }
        start += word.len() + 1;
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_output_that_is_the_answer_is_not_wrong() {
        assert_eq!(Damage::Empty.output("\n", false), None);
        assert_eq!(Damage::Empty.output("[]\n", true), None);
        assert_eq!(Damage::WrongValues.output("YES 1.5\n", false), None);
        let wrong = format!("[{WRONG_NUMBER},{WRONG_NUMBER}]");
        assert_eq!(Damage::WrongValues.output("[1,-20]", true), Some(wrong));
    }

    #[test]
    fn without_a_layout_a_short_input_may_be_legal() {
        let sample = Sample { name: "sample-1".into(), input: "1\n2\n".into(), answer: None };
        let counts = Damage::OF_INPUTS.map(|damage| damage.inputs(&sample, None).len());
        assert_eq!(counts, [1, 0, 0, 0]);
    }
}
