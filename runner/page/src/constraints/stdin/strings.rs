//! The lengths and alphabets of strings and grids.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::bounds::texts;
use super::clause::Clause;
use super::found::{Found, Outcome, Side};
use super::variables::{Kind, Variable};

/// More different characters than this are a class, which a page does not list one by one.
const MAX_LISTED: usize = 8;

const DIGIT_RANGE: &str = r"digits? (?:from|between) (\d) (?:to|and) (\d)\b";

fn has_characters(variable: &Variable) -> bool {
    matches!(variable.kind, Kind::Text | Kind::Character)
}

/// "A string of length n", and "m characters".
pub fn read_lengths(clause: &mut Clause, found: &mut Found<'_>) {
    let text = clause.rest.clone();
    let lengths = pattern!(
        r"(?:length (?:of |is |equal to |exactly )*|长度?[均都]?[为是] ?)(\d*[a-zA-Z]|\d+)\b(?: ?[-+] ?\d+)?|(?:exactly )?\b((?:\d+×?)?[a-zA-Z]|\d+)\b ?(?:个字符|个字母|列|(?:[a-z]+ ){0,2}(?:characters|letters|digits|symbols))"
    );
    if let Some(same) = pattern!("(the )?same length|equal lengths?|长度相[同等]|等长").find(&text)
        && let [one, other] = &found.variables.matching(Variable::is_text)[..]
        && found.add(&format!("{} == {}", one.measure(), other.measure())) == Outcome::Kept
    {
        clause.erase(same.range());
    }
    for parts in lengths.captures_iter(&text) {
        let (Some(whole), Some(length)) = (parts.get(0), parts.get(1).or(parts.get(2))) else {
            continue;
        };
        let is_bound = is_match!(
            r"(most|least|than|to|and|exceed\w*|超过|多|少|于) ?$",
            &text[..whole.start()]
        );
        let length = if parts.get(1).is_some() {
            &text[length.start()..whole.end()]
        } else {
            length.as_str()
        };
        let is_known = length.starts_with(|c: char| c.is_ascii_digit())
            || found.variables.named_in(length).iter().any(Variable::is_number);
        if is_bound || !is_known {
            continue;
        }
        for subject in texts(clause, &whole.range(), found) {
            if found.add(&format!("{} == {length}", subject.measure())) == Outcome::Kept {
                clause.erase(whole.range());
            }
        }
    }
}

/// The classes of characters and the quoted ones that a text names.
fn alphabet(text: &str) -> Vec<String> {
    let has_lower = is_match!(
        r"(?i)lower[- ]?case|small (latin|english|letter)|小写|大小写|lower and upper",
        text
    );
    let has_upper =
        is_match!(r"(?i)upper[- ]?case|capital|大写|大小写|(big|large) (latin|english)", text);
    let has_letters =
        !has_lower && !has_upper && is_match!(r"(?i)(latin|english) (letter|alphabet)|字母", text);
    let quoted = pattern!(r#"[`'"«]([!-~])[`'"»]"#).captures_iter(text);
    let mut listed: BTreeSet<String> = quoted.map(|it| it[1].to_owned()).collect();
    if is_match!(
        r"binary (string|matrix)|zero(e?s)? and ones?|\b01 ?(串|字符串|矩阵|序列)|\b0 ?(and|or|和|或|、|,) ?1\b",
        text
    ) {
        listed.extend(["0".into(), "1".into()]);
    }
    if let Some(range) = pattern!(DIGIT_RANGE).captures(text) {
        let ends = [1, 2].map(|end| range[end].parse::<u8>().unwrap_or(0));
        if ends != [0, 9] {
            listed.extend((ends[0]..=ends[1]).map(|digit| digit.to_string()));
        }
    }
    let lists_digits = listed.iter().any(|it| it.starts_with(|c: char| c.is_ascii_digit()));
    let is_range = listed.contains("0") && listed.contains("9");
    let has_digits =
        is_match!(r"\bdigits\b|digit (from|between) 0|数字", text) && (!lists_digits || is_range);
    let lists_letters = listed.iter().any(|it| it.starts_with(char::is_alphabetic));
    let is_whole = listed.contains("z") || listed.contains("Z") || !lists_letters;
    let classes = [
        (is_whole && (has_lower || has_letters), "lowercase letters"),
        (is_whole && (has_upper || has_letters), "uppercase letters"),
        (has_digits, "digits"),
    ];
    let classes =
        classes.into_iter().filter(|(is_named, _)| *is_named).map(|(_, it)| it.to_owned());
    classes.chain(listed.iter().map(|it| format!("'{it}'"))).collect()
}

fn add_alphabet(variable: &Variable, alphabet: &[String], found: &mut Found<'_>) -> bool {
    let (name, parts) = (&variable.name, alphabet.join(" and "));
    let lines = [
        format!("{name} consists of {parts}"),
        format!("{} is {}", variable.item(), alphabet.join(" or ")),
    ];
    !alphabet.is_empty() && found.add_first(&lines) == Outcome::Kept
}

fn has_alphabet(variable: &Variable, found: &Found<'_>) -> bool {
    found.lines.iter().any(|line| {
        is_match!(r#"consist|letter|digit|['`"]|からなる|文字|组成"#, line)
            && found.variables.named_in(line).contains(variable)
    })
}

/// Says whether the sentence gave an alphabet.
pub fn read_alphabet(clause: &mut Clause, found: &mut Found<'_>) -> bool {
    let parts = alphabet(&clause.rest);
    let mut subjects = clause.named();
    subjects.extend(clause.introduced.iter().cloned());
    subjects.retain(has_characters);
    if subjects.is_empty() || is_match!(r"(?i)\bboth\b|\ball\b|所有|均", &clause.rest) {
        subjects = found.variables.matching(has_characters);
    }
    let mut is_read = false;
    for subject in subjects {
        is_read |= add_alphabet(&subject, &parts, found);
    }
    if is_read && let Some(range) = pattern!(DIGIT_RANGE).find(&clause.rest) {
        clause.erase(range.range());
    }
    is_read
}

/// For the strings that no one sentence gave an alphabet or a width. `texts` are the page's
/// sections, the likeliest first.
pub fn complete(texts: &[&str], found: &mut Found<'_>) {
    for variable in found.variables.matching(has_characters) {
        let samples: Vec<Vec<i64>> = found.examples.iter().map(|it| variable.values(it)).collect();
        let seen: BTreeSet<char> =
            samples.iter().flatten().filter_map(|&code| char::from_u32(code as u32)).collect();
        if variable.is_text() && !has_alphabet(&variable, found) {
            let words = pattern!(r#"[`"«](\w{2,20})[`"»]"#).captures_iter(texts[0]);
            let words = words.map(|word| format!("\"{}\"", &word[1])).unique().collect_vec();
            if words.len() > 1 {
                found.add(&format!("{} is {}", variable.item(), words.join(" or ")));
            }
        }
        // Many letters with signs among them, as in a path or an address, have a syntax.
        let has_syntax = seen.len() > MAX_LISTED && seen.iter().any(char::is_ascii_punctuation);
        for text in texts {
            if has_syntax || has_alphabet(&variable, found) {
                break;
            }
            if !add_alphabet(&variable, &alphabet(text), found)
                && seen.len() <= MAX_LISTED
                && seen.iter().all(|&character| stands_alone(character, text))
            {
                let listed = seen.iter().map(|it| format!("'{it}'")).collect_vec();
                add_alphabet(&variable, &listed, found);
            }
        }

        let is_square = texts.iter().find_map(|text| {
            pattern!(r"\b([a-zA-Z]) ?[×*x] ?([a-zA-Z])\b").captures(text).map(|it| it[2].to_owned())
        });
        if variable.is_text()
            && variable.is_many
            && !found.is_limited(&variable, Side::Above)
            && let Some(width) = is_square
        {
            found.add(&format!("{} == {width}", variable.measure()));
        }
        let is_grid =
            variable.is_many && found.has_line_with(&[".length == "]) || variable.depth == 2;
        if is_grid && seen.len() <= MAX_LISTED {
            limit_marks(&variable, &samples, &seen, found);
        }
    }
}

fn stands_alone(character: char, text: &str) -> bool {
    text.match_indices(character).any(|(at, found)| {
        let is_word = |c: char| c.is_ascii_alphanumeric();
        let (before, after) = (&text[..at], &text[at + found.len()..]);
        !before.ends_with(is_word) && !after.starts_with(is_word)
    })
}

/// A maze has one start and one goal, which pages seldom trouble to say.
fn limit_marks(
    grid: &Variable,
    samples: &[Vec<i64>],
    seen: &BTreeSet<char>,
    found: &mut Found<'_>,
) {
    for &mark in seen.iter().filter(|mark| !"01.#".contains(**mark)) {
        let is_single = |cells: &Vec<i64>| {
            cells.len() > 3 && cells.iter().filter(|&&cell| cell == mark as i64).count() == 1
        };
        let line = format!("{} contains exactly one '{mark}'", grid.name);
        let is_listed = found.has_line_with(&[&format!("'{mark}'"), &format!("`{mark}`")]);
        let is_said = found.has_line_with(&["exactly", "ちょうど"]);
        if is_listed
            && !is_said
            && samples.iter().all(is_single)
            && found.add(&line) != Outcome::Kept
        {
            found.promise(&format!("Every sample has exactly one '{mark}'."));
        }
    }
}

/// A number is written without them anyway.
pub fn read_leading_zeros(clause: &mut Clause, found: &mut Found<'_>) {
    let denial = pattern!(
        r"(?i)(without|no|not contain|n't contain|not have|n't have)( any| extra)? leading zero\w*|(不含|没有|无|不包含)(多余的)?前导 ?[零0]"
    );
    let Some(span) = denial.find(&clause.rest).map(|it| it.range()) else { return };
    let subjects = texts(clause, &span, found);
    if subjects
        .iter()
        .all(|it| found.add(&format!("{} has no leading zeros", it.item())) == Outcome::Kept)
    {
        clause.erase(span);
    }
}
