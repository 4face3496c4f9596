//! The characters that a string is made of.

use itertools::Itertools;

use crate::phrases;

/// Not every string of the same characters is legal then.
const STRUCTURED: &str =
    "表达式|算式|格式为|句子|expression|in the form|first k|-th letter|from 1 to|1 到 9";

/// The phrases that name a class of characters, how a constraint says it, and its test.
type Class = (&'static str, &'static str, fn(&char) -> bool);
const CLASSES: [Class; 3] = [
    (
        "lowercase|lower-case|lower case|small|小写",
        "lowercase English letters",
        char::is_ascii_lowercase,
    ),
    (
        "uppercase|upper-case|upper case|capital|大写|大小写",
        "uppercase English letters",
        char::is_ascii_uppercase,
    ),
    ("digit|数字", "digits", char::is_ascii_digit),
];

/// `None` unless the text accounts for every character of the samples.
pub fn alphabet(text: &str, words: &[&str]) -> Option<String> {
    let used: Vec<char> = words.iter().flat_map(|word| word.chars()).unique().collect();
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
    if phrases::has(
        text,
        "binary|01串|01 串|01字符串|01 字符串|二进制|zeros and ones|zeroes and ones",
    ) {
        listed.extend(['0', '1']);
    }
    listed = listed.into_iter().filter(|c| !"'\"\\".contains(*c)).unique().collect();
    if listed.len() > 1 && used.iter().all(|c| listed.contains(c)) {
        return Some(listed.iter().map(|c| format!("'{c}'")).join(", "));
    }
    let mut said = Vec::new();
    let mut left = used;
    for (cues, class, is_member) in CLASSES {
        let is_said = phrases::has(text, cues)
            && (class == "digits" || phrases::has(text, "letter|character|字母|英文"));
        if is_said && left.iter().any(is_member) {
            said.push(class.to_string());
            left.retain(|c| !is_member(c));
            listed.retain(|c| !is_member(c));
        }
    }
    if said.is_empty() || phrases::has(text, STRUCTURED) || !left.iter().all(|c| listed.contains(c))
    {
        return None;
    }
    said.extend(listed.iter().map(|c| format!("'{c}'")));
    Some(said.join(" and "))
}
