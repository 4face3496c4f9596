//! One spelling for subscripts, products, sums and long numbers.

use super::queries::{split_premise, with_numbered_kinds};
use crate::fact::Expr;
use crate::read::lexicon::phrase_at;
use crate::read::scope::Scope;
use crate::read::tokens::{plain, quoted};

/// These come before [`plain`], which would not tell a set's braces from brackets.
const TEX: &str = "\\{={|\\}=}|\\lbrace={|\\rbrace=}|\\ldots=…|\\cdots=…|\\dots=…|...=…|⋯=…|{,}=,|\\limits=|\
    \\dfrac=\\frac| _ =_|\\ = ";

const PLAIN: &str = "⌊=floor(|⌋=)|～=~|〜=~|∼=~|∈ {= is {|∈{= is {|∉= is not | satisfying =; | such that =; |\
    ⟹=ならば|⇒=ならば|1 つ以上=一つ以上|1 個以上=一つ以上|1つ以上=一つ以上|1個以上=一つ以上|\
    少なくとも 1 つ=一つ以上|少なくとも 1 回=一つ以上|second decimal=2 decimal|third decimal=3 decimal";

fn replaced(text: &str, pairs: &str) -> String {
    let pairs = pairs.split('|').filter_map(|pair| pair.split_once('='));
    pairs.fold(text.to_owned(), |text, (from, to)| text.replace(from, to))
}

fn run(text: &str, belongs: impl Fn(char) -> bool) -> &str {
    &text[..text.find(|c| !belongs(c)).unwrap_or(text.len())]
}

/// What is in the brackets that `text` starts with, and what follows them.
fn bracketed(text: &str) -> Option<(&str, &str)> {
    let mut depth = 0;
    for (at, character) in text.char_indices() {
        depth += i32::from("({".contains(character)) - i32::from(")}".contains(character));
        if depth <= 0 {
            return (at > 0).then(|| (&text[1..at], &text[at + 1..]));
        }
    }
    None
}

/// The script at the start of `text`, and what follows it.
fn script(text: &str) -> Option<(&str, &str)> {
    let digits = run(text, |c| c.is_ascii_digit()).len();
    let letters = run(text, |c| "ijk".contains(c)).len();
    let length = digits.max(letters).max(1);
    if text.starts_with(|c: char| c.is_ascii_alphanumeric()) {
        return Some(text.split_at(length));
    }
    bracketed(text)
}

/// `i, j` and `ij` are both two subscripts.
fn parts(subscript: &str) -> Vec<&str> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, character) in subscript.char_indices() {
        depth += i32::from("({".contains(character)) - i32::from(")}".contains(character));
        if character == ',' && depth == 0 {
            parts.push(subscript[start..at].trim());
            start = at + 1;
        }
    }
    let last = subscript[start..].trim();
    match last.strip_prefix('i').map(str::trim_start) {
        Some(rest) if rest.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '{') => {
            parts.extend(["i", rest]);
        }
        _ => parts.push(last),
    }
    parts
}

/// Whether the text starts with the `,500` of `n ≤ 4,500`, or the ` 000` of `200 000`.
fn is_digit_group(before: &str, text: &str) -> bool {
    let Some(group) = text.strip_prefix([',', ' ']) else { return false };
    let start = before.trim_end_matches(|c: char| c.is_ascii_digit());
    let digits = run(group, |c| c.is_ascii_digit());
    if start.len() == before.len() || digits.len() != 3 || start.ends_with('^') {
        return false;
    }
    // In `n ≤ 5,100 ≤ m` the comma parts two chains.
    let ends_chain = start.trim_end().ends_with(['≤', '<', '='])
        && !group[3..].trim_start().starts_with(['≤', '<', '≥', '>', '^', '*']);
    digits == "000" || ends_chain
}

impl Scope<'_> {
    pub fn respell(&self, line: &str) -> String {
        let mut text = replaced(line, TEX);
        if text.contains("\\frac") {
            text = text.replace("\\frac", "").replace("}{", "}/{");
        }
        let text = plain(&text);
        let words: Vec<&str> = text.split(' ').filter(|word| !word.is_empty()).collect();
        let text = with_numbered_kinds(&replaced(&words.join(" "), PLAIN));
        let mut text = split_premise(&text).map_or(&*text, |(_, rest)| rest).to_owned();
        // "N は 1 ≤ N ≤ 9 を満たす整数" says no more than its formula.
        if let Some((before, after)) = text.split_once("を満たす整数")
            && let Some((_, formula)) = before.split_once('は')
        {
            text = format!("{formula}{after}");
        }
        self.formulas(&text)
    }

    fn formulas(&self, text: &str) -> String {
        let (mut out, mut rest) = (String::new(), text);
        while let Some(next) = rest.chars().next() {
            let mut is_factor = next == ')' || next.is_ascii_digit();
            if let Some((_, length)) = quoted(rest, out.chars().next_back()) {
                out += &rest[..length];
                rest = &rest[length..];
            } else if next.is_ascii_alphabetic() {
                let word = run(rest, |c| c.is_ascii_alphanumeric() || c == '_');
                let variable = self.variable(rest, word, out.contains('…'));
                is_factor = variable.is_some();
                let (spelled, after) = variable.unwrap_or((word.into(), &rest[word.len()..]));
                let is_article = word == "a" && is_noun_next(after);
                out += if is_article { "the" } else { &spelled };
                rest = after;
            } else if is_digit_group(&out, rest) {
                rest = &rest[1..];
            } else {
                out.push(next);
                rest = &rest[next.len_utf8()..];
                if next == '∑' {
                    rest = self.after_limits(rest).unwrap_or(rest);
                }
            }
            if is_factor && is_factor_next(rest) {
                out.push('*');
            }
        }
        out
    }

    /// What follows the `_{i=1}^N` of a sum over a whole list.
    fn after_limits<'a>(&self, text: &'a str) -> Option<&'a str> {
        let (low, rest) = script(text.strip_prefix('_')?)?;
        let Some(rest) = rest.strip_prefix('^') else {
            return self.is_index(low).then_some(rest);
        };
        let (high, rest) = script(rest)?;
        let high = run(high.trim(), |c| c.is_ascii_alphanumeric());
        let is_whole = self.is_count(high) || high.parse::<u8>().is_ok();
        (low.trim_end().ends_with(['0', '1']) && is_whole).then_some(rest)
    }

    /// The variable that `text` starts with, and what follows it. `word` is its first word.
    fn variable<'a>(&self, text: &'a str, word: &str, in_list: bool) -> Option<(String, &'a str)> {
        let is_known = |name: &str| !self.exactly(name).is_empty();
        let after = &text[word.len()..];
        if is_known(word) && !word.ends_with('_') {
            return Some((word.into(), after));
        }
        let indexed = |stem: &str, subscript: &str| {
            let steps = parts(subscript).into_iter().map(|it| format!("[{}]", self.formulas(it)));
            stem.to_owned() + &steps.collect::<String>()
        };
        for (at, _) in word.rmatch_indices('_') {
            let (stem, (subscript, rest)) = (&word[..at], script(&text[at + 1..])?);
            let whole = format!("{stem}_{}", subscript.trim());
            if is_known(&whole) {
                return Some((whole, rest));
            } else if is_known(stem) || !self.numbered(stem).is_empty() {
                return Some((indexed(stem, subscript), rest));
            }
        }
        // `an` is a word, but not in `a1, a2, …, an`.
        let is_word = phrase_at(word).is_some_and(|(_, length)| length == word.len());
        if is_word && !in_list {
            return None;
        }
        for at in (1..word.len()).rev() {
            let (stem, tail) = word.split_at(at);
            let is_subscript = ["i", "j", "ij"].contains(&tail)
                || tail.parse::<u8>().is_ok()
                || self.is_count(tail);
            // `ai+1` may be either of two things.
            let may_be_shifted = after.starts_with("+1") || after.starts_with("-1");
            if is_subscript && !may_be_shifted && self.takes_subscript(stem) {
                return Some(match after.strip_prefix(",j") {
                    Some(rest) if tail == "i" => (indexed(stem, "i,j"), rest),
                    _ => (indexed(stem, tail), after),
                });
            }
        }
        // `HW` is a product.
        let letters: Vec<String> = word.chars().map(String::from).collect();
        let is_number = |letter: &String| is_known(letter) && !self.takes_subscript(letter);
        (!is_word && letters.len() <= 3 && letters.iter().all(is_number))
            .then(|| (letters.join("*"), after))
    }

    fn takes_subscript(&self, name: &str) -> bool {
        self.exactly(name).iter().filter_map(Expr::path).any(|path| {
            let rows = path.iter().rposition(|step| matches!(step, Expr::Index(_)));
            self.items(path).is_some() || rows.is_some_and(|at| !self.are_test_cases(&path[..at]))
        })
    }
}

/// Whether the `a` before this text is an article.
fn is_noun_next(text: &str) -> bool {
    let word = run(text.strip_prefix(' ').unwrap_or(""), |c| c.is_ascii_alphabetic());
    let verbs =
        "is are and or has have consist consists contain contains does must will to through";
    word.len() > 1 && !verbs.split(' ').any(|verb| verb == word)
}

/// Whether the text starts as the `(N-1)` of `N(N-1)` does, and not as a remark in brackets.
fn is_factor_next(text: &str) -> bool {
    let Some((inside, _)) = bracketed(text.trim_start()) else { return false };
    let is_plain = |c: char| c.is_ascii_alphanumeric() || " +-*_".contains(c);
    inside.contains(['+', '-']) && inside.chars().all(is_plain)
}
