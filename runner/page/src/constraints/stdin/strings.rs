//! The lengths and alphabets of strings and grids.

use std::collections::BTreeSet;

use itertools::Itertools;
use messages::say;
use spec::fact::Property;
use spec::words::{Match, Text};
use spec::{Data, Expr, Fact, Relation};

use super::clause::Clause;
use super::findings::Findings;
use super::variables::Variable;
use crate::facts::one_of;

/// More different characters than this are a class, which a page does not list one by one.
const MAX_LISTED: usize = 8;

const LENGTH: &str = "(length of ..3 (is|equals) (equal to|to|exactly)*|length (of|is|equal to|exactly)*|\
    长度? (均|都)? (为|是)) length={Formula}|\
    exactly? length=(({number} '*'?)? {letter}|{number}) \
    (个字符|个字母|列|{word}? {word}? (characters|letters|digits|symbols))";
const SAME_LENGTH: &str =
    "the? same length|equal length|length ..4 same=(are equal)|长度相(同|等)|等长";
const BEFORE_A_BOUND: &str = "{AtMost}|{AtLeast}|{Below}|{Above}|than|to|and|exceed~";
const RANGE: &str = "digit (from|between) low={number} (to|and) high={number}|\
    (字符|数字) low={number} ({To}|'~') high={number}|low={quoted} ({To}|'~'|…|-) high={quoted}";
const BINARY: &str = "binary (string|matrix)|zero~ and one|0 (and|or|和|或|,) 1";
const NO_LEADING_ZERO: &str =
    "({Not}|' t|不含) (contain|have|包含)? (any|extra|多余的)? {LeadingZero}";

type Alphabet = BTreeSet<char>;

fn add_length(string: &Variable, length: &Expr, findings: &mut Findings) -> bool {
    findings.compare(&[(&string.measure(), Relation::Equal, length)])
}

/// "A string of length n", and "m characters".
pub fn read_lengths(clause: &mut Clause, findings: &mut Findings) {
    if let Some(same) = clause.rest.find(SAME_LENGTH)
        && let [one, other] = &findings.variables.matching(Variable::is_text)[..]
        && add_length(one, &other.measure(), findings)
    {
        clause.mark_used(same.get("same").unwrap_or(&same.text));
    }
    for phrase in clause.rest.find_all(LENGTH).filter(|it| !it.before.ends_with(BEFORE_A_BOUND)) {
        let Some(length) = phrase.get("length").and_then(|it| findings.term(it)) else { continue };
        for string in clause.strings(&phrase.text, &findings.variables) {
            if add_length(&string, &length, findings) {
                clause.mark_used(&phrase.text);
            }
        }
    }
}

/// A number is written without them anyway.
pub fn read_leading_zeros(clause: &mut Clause, findings: &mut Findings) {
    let Some(denial) = clause.rest.find(NO_LEADING_ZERO) else { return };
    let strings = clause.strings(&denial.text, &findings.variables);
    let property = Property::NoLeading('0' as i64);
    if strings.iter().all(|it| findings.add(Fact::Has(it.item(), property.clone()))) {
        clause.mark_used(&denial.text);
    }
}

/// What a text has between quotes of any kind.
fn quotations(text: &Text) -> Vec<String> {
    let content = |found: Match| {
        let inside = found.get("inside").map(Text::written);
        inside.or(found.text.quotations().next()).map(String::from)
    };
    text.find_all("{quoted}|« inside=(..3) »").filter_map(content).collect()
}

/// The characters that a text names one by one.
fn listed_characters(text: &Text) -> Alphabet {
    let quoted = quotations(text).into_iter().filter_map(|it| it.parse::<char>().ok());
    let mut listed: Alphabet = quoted.filter(char::is_ascii_graphic).collect();
    let mut nouns = text.find_all("{number} (串|字符串|矩阵|序列)");
    if text.has(BINARY) || nouns.any(|it| it.text.written().starts_with("01")) {
        listed.extend(['0', '1']);
    }
    for range in text.find_all(RANGE) {
        let end = |name| {
            let end = range.get(name)?;
            quotations(end).pop().unwrap_or_else(|| end.written().into()).parse::<char>().ok()
        };
        let ends = end("low").zip(end("high")).filter(|(low, _)| low.is_ascii_alphanumeric());
        listed.extend(ends.into_iter().flat_map(|(low, high)| low..=high));
    }
    listed
}

/// A class counts whole, unless it only introduces its members, as in "the letters 'a' and 'b'".
fn alphabet(text: &Text) -> Alphabet {
    let mut all = listed_characters(text);
    let has_lower = text.has("lower -? case|lowercase|small (latin|english|letter)|小写");
    let has_upper =
        text.has("upper -? case|uppercase|capital|大写|大小写|(big|large) (latin|english)");
    let has_both = !has_lower && !has_upper && text.has("(latin|english) (letter|alphabet)|字母");
    let has_all_letters =
        all.contains(&'z') || all.contains(&'Z') || !all.iter().any(char::is_ascii_alphabetic);
    let has_all_digits =
        all.contains(&'0') && all.contains(&'9') || !all.iter().any(char::is_ascii_digit);
    if has_all_letters && (has_lower || has_both) {
        all.extend('a'..='z');
    }
    if has_all_letters && (has_upper || has_both) {
        all.extend('A'..='Z');
    }
    if has_all_digits && text.has("digits|数字") {
        all.extend('0'..='9');
    }
    all
}

fn add_alphabet(variable: &Variable, alphabet: &Alphabet, findings: &mut Findings) -> bool {
    let codes = alphabet.iter().map(|&it| it as i64);
    !alphabet.is_empty() && findings.add(one_of(variable.cell(), codes))
}

/// How many values are left to it, or to its characters, by each line that lists them.
fn choices<'a>(variable: &'a Variable, findings: &'a Findings) -> impl Iterator<Item = usize> + 'a {
    findings.spec.stated().filter_map(|fact| match fact {
        Fact::Has(path, Property::OneOf(values)) if variable.contains(path) => Some(values.len()),
        _ => None,
    })
}

pub fn read_alphabet(clause: &mut Clause, findings: &mut Findings) {
    let mut subjects = [clause.named(), clause.introduced.clone()].concat();
    subjects.retain(Variable::has_characters);
    if subjects.is_empty() || clause.rest.has("both|all|所有|均") {
        subjects = findings.variables.matching(Variable::has_characters);
    }
    let mut is_read = false;
    for subject in subjects {
        is_read |= add_alphabet(&subject, &alphabet(&clause.rest), findings);
    }
    for members in clause.rest.find_all(&format!("{RANGE}|{BINARY}|{{quoted}}")) {
        if is_read && !listed_characters(&members.text).is_empty() {
            clause.mark_used(&members.text);
        }
    }
}

/// For the strings that no one sentence gave an alphabet. `texts` are ever larger parts
/// of the page, from the Input section on.
pub fn complete(texts: &[Text], findings: &mut Findings) {
    for variable in findings.variables.matching(Variable::has_characters) {
        let samples =
            findings.spec.examples.iter().map(|it| characters(&variable, it)).collect_vec();
        let seen: Alphabet = samples.iter().flatten().copied().collect();
        complete_alphabet(&variable, &seen, texts, findings);
        if variable.is_text() && is_nested(&samples, &seen) {
            findings.promise(&say!(page.brackets_match, name = variable.name));
        }
        let has_rows = variable.is_text() && variable.is_many;
        let has_width = findings.states(|fact| {
            matches!(fact, Fact::Compare(link, _)
                if link.relation == Relation::Equal && link.sides.contains(&variable.measure()))
        });
        if has_rows && has_width || variable.depth == 2 {
            limit_marks(&variable, &samples, &seen, findings);
        }
    }
}

/// Brackets that match round other characters are the sign of a grammar.
fn is_nested(samples: &[Vec<char>], seen: &Alphabet) -> bool {
    let is_matched = |text: &Vec<char>| {
        let change = |it: &char| i32::from("([{".contains(*it)) - i32::from(")]}".contains(*it));
        let deeper = |depth: i32, it| Some(depth + change(it)).filter(|depth| *depth >= 0);
        text.iter().try_fold(0, deeper) == Some(0)
    };
    seen.iter().any(|it| "([{".contains(*it))
        && seen.iter().any(char::is_ascii_alphanumeric)
        && samples.iter().all(is_matched)
}

fn characters(variable: &Variable, input: &Data) -> Vec<char> {
    variable.values(input).into_iter().filter_map(|code| char::from_u32(code as u32)).collect()
}

fn complete_alphabet(string: &Variable, seen: &Alphabet, texts: &[Text], findings: &mut Findings) {
    let is_word = |it: &&String| it.len() > 1 && it.chars().all(|c| c.is_ascii_alphanumeric());
    let quoted = quotations(&texts[0]);
    let words =
        quoted.iter().filter(is_word).map(|it| Data::text(it)).sorted().dedup().collect_vec();
    if string.is_text() && words.len() > 1 && choices(string, findings).next().is_none() {
        findings.add(Fact::Has(string.item(), Property::OneOf(words)));
    }
    // Many letters with signs among them, as in a path or an address, have a syntax.
    let has_syntax = seen.len() > MAX_LISTED && seen.iter().any(char::is_ascii_punctuation);
    for text in texts {
        if has_syntax || choices(string, findings).next().is_some() {
            return;
        }
        if !add_alphabet(string, &alphabet(text), findings)
            && seen.len() <= MAX_LISTED
            && seen.iter().all(|&character| stands_alone(character, text.written()))
        {
            add_alphabet(string, &with_other_capitals(seen, text, findings), findings);
        }
    }
}

/// A page that lists capitals, as in "N, S, W or E", may list more than the samples show.
fn with_other_capitals(seen: &Alphabet, text: &Text, findings: &Findings) -> Alphabet {
    let mut all = seen.clone();
    let capitals =
        |line: &str| Alphabet::from_iter(('A'..='Z').filter(|&it| stands_alone(it, line)));
    let is_name =
        |capital: &char| findings.variables.all.iter().any(|it| it.name == capital.to_string());
    for sentence in text.written().lines() {
        // The first letter of a sentence may be an article.
        let listed = capitals(sentence.strip_prefix("A ").unwrap_or(sentence));
        if listed.is_superset(seen) && !seen.is_empty() {
            all.extend(listed.into_iter().filter(|it| !is_name(it)));
        }
    }
    all
}

fn stands_alone(character: char, text: &str) -> bool {
    let is_word = |c: char| c.is_ascii_alphanumeric();
    text.match_indices(character).any(|(at, found)| {
        !text[..at].ends_with(is_word) && !text[at + found.len()..].starts_with(is_word)
    })
}

/// A maze has one start and one goal, which pages seldom trouble to say.
fn limit_marks(grid: &Variable, samples: &[Vec<char>], seen: &Alphabet, findings: &mut Findings) {
    let is_said = findings.spec.properties().any(|it| matches!(it, Property::Occurs { .. }));
    if is_said || !choices(grid, findings).any(|marks| marks <= MAX_LISTED) {
        return;
    }
    for &mark in seen.iter().filter(|mark| !"01.#".contains(**mark)) {
        let is_single = |cells: &Vec<char>| {
            cells.len() > 3 && cells.iter().filter(|&&cell| cell == mark).count() == 1
        };
        let whole = if grid.depth == 0 { grid.column().0 } else { grid.path.clone() };
        let once = Property::Occurs { number: mark as i64, least: 1, most: 1 };
        if samples.iter().all(is_single) && !findings.add(Fact::Has(whole, once)) {
            findings.promise(&say!(page.single_mark, mark));
        }
    }
}
