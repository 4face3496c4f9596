//! Restores the subscripts that copying a page has lost. A copied aᵢ is `ai`.

use std::collections::HashMap;

use itertools::Itertools;

use crate::tex::script;

/// How often a page has each short word.
pub struct Subscripts(HashMap<String, usize>);

const COMPARISONS: [char; 6] = ['<', '>', '≤', '≥', '=', '≠'];

impl Subscripts {
    pub fn of(page: &str) -> Self {
        let words = page.split(|c| !is_in_word(c)).filter(|word| word.len() == 2);
        Self(words.map(String::from).counts())
    }

    pub fn restore(&self, line: &str) -> String {
        let line = with_usual_formulas(line);
        let mut restored = String::new();
        let mut rest = line.as_str();
        while let Some(start) = rest.find(is_in_word) {
            restored += &rest[..start];
            rest = &rest[start..];
            let (word, after) = rest.split_at(rest.find(|c| !is_in_word(c)).unwrap_or(rest.len()));
            if let Some((subscript, taken)) = self.subscript(&restored, word, after) {
                restored += &format!("{}{}", &word[..1], script('_', &subscript));
                rest = &after[taken..];
            } else {
                restored += word;
                rest = after;
            }
        }
        restored + rest
    }

    fn count(&self, name: &str, subscript: &str) -> usize {
        self.0.get(&format!("{name}{subscript}")).copied().unwrap_or(0)
    }

    /// The subscript of `word`, with how many bytes of `after` belong to it.
    fn subscript(&self, before: &str, word: &str, after: &str) -> Option<(String, usize)> {
        let (name, index) = word.split_at(1);
        let is_quoted = before.ends_with(['"', '\'', '`', '«', '“']);
        let is_name = name.starts_with(char::is_alphabetic) && !word.contains('_');
        if index.is_empty() || is_quoted || !is_name {
            return None;
        }
        let is_numbered =
            self.count(name, "1") > 0 && self.count(name, "2") + self.count(name, "i") > 0;
        // Some of these are words, but a word is seldom used twice.
        let is_indexed = match name {
            "i" | "H" => false,
            "h" | "p" => self.count(name, "i") > 1 || is_numbered,
            _ => self.count(name, "i") > 0,
        };
        let is_separator = |c: char| c == ',' || c == ' ' || c == '+' || COMPARISONS.contains(&c);
        let ends_list = before.trim_end_matches(is_separator).ends_with('…')
            && before.rsplit('…').nth(1).is_some_and(|list| list.contains(&format!("{name}_")));
        let offset = offset(after);
        let second = second_index(after);
        let is_word = ["an", "in", "on", "am"].contains(&word);
        match index {
            "ij" | "i1" | "i2" => Some((format!("i,{}", &index[1..]), 0)),
            "in" | "im" if ends_list => Some((format!("i,{}", &index[1..]), 0)),
            "i" | "1" | "2" if second > 0 && (index == "i") != after[..second].ends_with('i') => {
                Some((format!("{index}{}", &after[..second]), second))
            }
            _ if ends_list && index.len() <= 2 && index != "nd" => {
                Some((format!("{index}{}", &after[..offset]), offset))
            }
            "i" if is_indexed && offset > 0 => {
                // `ai+1` may be either sum, but nobody compares aᵢ with aᵢ + 1.
                let left = before.trim_end().strip_suffix(COMPARISONS).map(str::trim_end);
                let right =
                    after[offset..].trim_start().strip_prefix(COMPARISONS).map(str::trim_start);
                let is_neighbour = left.is_some_and(|left| left.ends_with(&format!("{name}_i")))
                    || right.is_some_and(|right| right.starts_with(word));
                is_neighbour.then(|| (format!("i{}", &after[..offset]), offset))
            }
            _ => {
                let is_subscript = match index {
                    "i" => is_indexed,
                    "j" => offset == 0,
                    "n" | "m" => is_numbered && !is_word && offset == 0,
                    _ => is_numbered && index.len() == 1 && index.starts_with(char::is_numeric),
                };
                is_subscript.then(|| (index.into(), 0))
            }
        }
    }
}

fn is_in_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

/// The length of a `+1` or a `- 2` at the start of `text`.
fn offset(text: &str) -> usize {
    length_after(text.trim_start().strip_prefix(['+', '-']), "12")
        .map_or(0, |rest| text.len() - rest)
}

/// The length of a `, j` or a `,1` at the start of `text`. In `ai, n`, there are two names.
fn second_index(text: &str) -> usize {
    let indices = if text.starts_with(", ") { "j" } else { "ij12nmk" };
    length_after(text.strip_prefix(','), indices).map_or(0, |rest| text.len() - rest)
}

/// The length of what follows, if the first word of `text` is one of the characters of `words`.
fn length_after(text: Option<&str>, words: &str) -> Option<usize> {
    let rest = text?.trim_start().strip_prefix(|c| words.contains(c))?;
    (!rest.starts_with(is_in_word)).then_some(rest.len())
}

/// Restores the formulas that have only one reading: `∑i=1tn`, `s1s2…sn` and `n(n-1)2`.
fn with_usual_formulas(line: &str) -> String {
    let mut line = line.to_owned();
    for name in ('a'..='z').chain('A'..='Z') {
        if line.contains('∑') {
            line = line.replace(&format!("∑i = 1{name}"), &format!("∑_{{i=1}}^{name} "));
        }
        if line.contains("2…") {
            line = line.replace(&format!("{name}1{name}2…"), &format!("{name}_1 {name}_2…"));
        }
        if line.contains("1)2") {
            for (times, sign) in ["", "×"].into_iter().cartesian_product(['-', '+']) {
                let product = format!("{name}{times}({name}{sign}1)");
                line = line.replace(&format!("{product}2"), &format!("({product})/(2)"));
            }
        }
    }
    line
}
