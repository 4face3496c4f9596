//! The characters that a string is made of.

use std::ops::RangeInclusive;

use itertools::Itertools;
use spec::words::Text;

/// Not every string of the same characters is legal then.
const STRUCTURED: &str =
    "表达式|算式|格式为|句子|expression|in the form~|first k|- th letter|from 1 to|1 到 9";
const LETTERS: &str = "letter|character|字母|英文";
/// The phrases that name a class of characters, and its members.
const CLASSES: [(&str, RangeInclusive<char>); 3] =
    [("{Lower}", 'a'..='z'), ("{Upper}|大小写", 'A'..='Z'), ("{Digits}", '0'..='9')];

/// `None` unless the text accounts for every character of the samples.
pub fn alphabet(text: &Text, words: &[&str]) -> Option<Vec<char>> {
    let used: Vec<char> = words.iter().flat_map(|word| word.chars()).unique().collect();
    let has_all = |alphabet: &[char]| used.iter().all(|it| alphabet.contains(it));
    let mut all = listed(text.written(), &used);
    if text.has("{Binary}|01 (字符)? 串|(zeros|zeroes) and ones") {
        all.extend(['0', '1']);
    }
    if all.iter().unique().count() > 1 && has_all(&all) {
        return Some(all);
    }
    let listed = all.len();
    for (cue, class) in CLASSES {
        let is_said = text.has(cue) && (class.contains(&'0') || text.has(LETTERS));
        if is_said && used.iter().any(|it| class.contains(it)) {
            all.extend(class);
        }
    }
    (all.len() > listed && !text.has(STRUCTURED) && has_all(&all)).then_some(all)
}

/// The characters in quotes, and those of `used` that stand alone.
fn listed(text: &str, used: &[char]) -> Vec<char> {
    let characters: Vec<char> = format!(" {text} ").chars().collect();
    let mut listed = Vec::new();
    let mut closing_quote = None;
    for (at, window) in characters.windows(3).enumerate() {
        let [before, character, after] = [window[0], window[1], window[2]];
        // In 'a'-'z', the hyphen is not quoted.
        let is_quoted = before == after
            && "'\"".contains(before)
            && character.is_ascii_graphic()
            && closing_quote != Some(at);
        if is_quoted {
            closing_quote = Some(at + 2);
        }
        let stands_alone = ![before, after].iter().any(|c| c.is_ascii_alphanumeric() || *c == '_');
        if is_quoted || (stands_alone && used.contains(&character)) {
            listed.push(character);
        }
    }
    listed.retain(|it| !"'\"\\".contains(*it));
    listed
}
