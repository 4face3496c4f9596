//! Whether a name stands for an integer, a decimal number, a character or a string.

use notation::Type;
use spec::words::{Text, sentences};

use crate::stdin::huge::huge_numbers;
use crate::stdin::layout::type_shown;

/// A name with its subscript.
const NAME: &str = "name={word} ({joined} '{' ..12 '}')?";
/// A few names, as in "Each of S and T_i".
const SUBJECT: &str = "^ (each|of|and|both|と|,|-|…|name={letter} ('{' ..12 '}')?)+ ('(' .. ')')?";

const IS_A_STRING: &str = "(is|are) (!(of|the|in) ({word}|{number}|-))* string|\
    consist .. (digit|character|letter|{quoted})|\
    は .. (文字列|からなる) (である|です)? ('('|.|$)";
const HAS_MANY_DIGITS: &str = "(is|has|は) .. {letter} (- digit|digits|桁)";

/// What a page says of its names, by their stems. The samples cannot tell a string of digits from a
/// number.
#[derive(Default)]
pub struct Remarks {
    strings: Vec<String>,
    /// Those after a `≤` or a `<`.
    bounded: Vec<String>,
    /// Those that may have more digits than any integer type holds.
    huge: Vec<String>,
}

impl Remarks {
    /// `text` is what the page says before its samples.
    pub fn of(text: &str) -> Self {
        let all: Vec<Text> = sentences(text).into_iter().map(Text::new).collect();
        let mut remarks = Self::default();
        remarks.huge.extend(huge_numbers(&all).iter().map(|(name, _)| stem(name).into()));
        for sentence in &all {
            remarks.strings.extend(names(sentence, &format!("(string|文字列) {NAME}")));
            remarks.strings.extend(names(sentence, &format!("{SUBJECT} ({IS_A_STRING})")));
            remarks.bounded.extend(names(sentence, &format!("(≤|<) {NAME} (, {NAME})*")));
            remarks.huge.extend(names(sentence, &format!("^ name={{word}} ({HAS_MANY_DIGITS})")));
        }
        remarks
    }

    /// `words` are what the samples have for the name.
    pub fn type_of(&self, name: &str, has_width: bool, words: &[&str]) -> Type {
        let is_among = |stems: &[String]| stems.iter().any(|known| known == stem(name));
        let is_string = is_among(&self.strings) && !is_among(&self.bounded);
        if has_width || is_string || is_among(&self.huge) { Type::Text } else { type_shown(words) }
    }
}

fn stem(name: &str) -> &str {
    name.split('_').next().unwrap_or(name)
}

/// The stems that a pattern captures as `name`.
fn names(sentence: &Text, pattern: &str) -> Vec<String> {
    let mut all = Vec::new();
    for found in sentence.find_all(pattern) {
        all.extend(found.all("name").map(|name| stem(name.written()).to_string()));
    }
    all
}
