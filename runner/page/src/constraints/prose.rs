//! What a description says about the input, outside the list of constraints.
//!
//! A sentence that restricts the input becomes lines, or else a promise, which generated inputs may
//! break. A sentence that restricts nothing becomes neither.

use notation::shorten;

use super::cues::{self, Subject};
use super::lines::Lines;
use super::roles::{self, Role};
use super::section::tidy;
use super::{names, rewording, tasks};
use crate::phrases::{find, has, starts};
use crate::sentences::{Sentence, folded, words};
use crate::several;

/// Each of these starts a clause that may be a line by itself.
const CLAUSES: &str =
    ", where | where |, in which |, and each | and each | and all |, and |，其中|，且|，并且|，";
/// Each of these goes on to another parameter.
const NEXT_PARAMETERS: &str = " and a | and an | and two | and the |, a |, an |, along with | both | of the same| of equal|和一个|和两个|以及|、一个|与一个";
/// With these, a clause speaks of every list that its sentence has named.
const ALL_NAMED: &str = "both|each of|all of|same length|equal length|same size|它们|两者|两个数组|长度相|相同长度|等长";
/// A clause with one of these allows something.
const PERMISSIONS: &str =
    "not necessarily|may |might|could |is possible|not sorted|possibly|can be|不一定|可能";

/// Adds to `lines` what it can, and gives the promises that are left.
pub fn read_description(
    description: &str,
    allows_several: bool,
    lines: &mut Lines<'_>,
) -> Vec<String> {
    let sentences = roles::assign(without_title(description), lines);
    let written: Vec<&str> = sentences.iter().map(|(sentence, _)| &*sentence.written).collect();
    names::define(&written, lines);
    rewording::mend_unread(lines);
    rewording::mend_by_description(description, lines);

    let mut promises = Vec::new();
    for (sentence, role) in &sentences {
        let is_captured = match role {
            Role::Guarantee | Role::Property => {
                tasks::add(&sentence.written, description, lines) || read_whole(sentence, lines)
            }
            Role::Introduction => read_clauses(sentence, false, lines),
            Role::Story => read_clauses(sentence, true, lines),
            Role::Other => true,
        };
        let promise = as_promise(&sentence.written);
        let is_needed = !is_captured || !allows_several && leaves_a_choice(&sentence.text);
        if is_needed && !promises.contains(&promise) {
            promises.push(promise);
        }
    }
    promises
}

/// Says whether the lines now capture a promise from problem.toml.
pub fn read_stored(promise: &str, lines: &mut Lines<'_>) -> bool {
    let text = folded(promise);
    if promise.ends_with('…') || leaves_a_choice(&text) {
        return false;
    }
    if rewording::add_sentence(promise, lines) {
        return true;
    }
    // The user may have written it, with words that no cue knows. So it must be the page's own
    // introduction of the input, and give a line that was not there.
    let (sentence, before) = (Sentence { written: promise.into(), text }, lines.all.len());
    starts(&sentence.text, "you are given|given |给你|给定")
        && read_clauses(&sentence, false, lines)
        && lines.all.len() > before
}

pub fn as_promise(sentence: &str) -> String {
    shorten(&tidy(sentence), 200)
}

/// "If there are several, return any": two right solutions may then differ.
fn leaves_a_choice(text: &str) -> bool {
    several::is_hinted(text)
        && has(text, "multiple|several|more than one|many|多个|多种|多组|不止")
        && has(text, "return|answer|correct|accepted|返回|答案")
}

/// For a sentence that is a restriction from end to end. Says whether the lines capture it.
fn read_whole(sentence: &Sentence, lines: &mut Lines<'_>) -> bool {
    // A heading leaves it to the items below it.
    if sentence.text.ends_with(':') && sentence.text.len() < 60 {
        return true;
    }
    let written = tidy(&sentence.written);
    if rewording::only_allows(&written) || rewording::add_sentence(&written, lines) {
        return true;
    }
    // Inputs that keep a part of the promise are still nearer to the judge's.
    read_clauses(sentence, false, lines);
    false
}

/// For a sentence in which only some words restrict. Says whether the lines capture those.
fn read_clauses(sentence: &Sentence, is_story: bool, lines: &mut Lines<'_>) -> bool {
    let written = tidy(&sentence.written);
    let mut is_captured = true;
    let mut named_so_far: Vec<String> = Vec::new();
    let mut subject = Subject { lists: Vec::new(), is_story };
    let mut rest = before_task(&written);
    for clause in split_before(rest, CLAUSES) {
        // "…, where each value appears twice, except for one" is one claim in several clauses.
        if cues::has_restriction(&folded(rest)) && lines.add_idiom(without_joint(rest)) {
            break;
        }
        rest = &rest[clause.len()..];
        let clause = without_joint(clause);
        let text = folded(clause);
        let text = roles::without_connectives(&text);
        let end = roles::end_of_input(text);
        if end.is_none() && is_worth_reading(text, lines) && rewording::add_sentence(clause, lines)
        {
            continue;
        }
        for part in split_before(&text[..end.unwrap_or(text.len())], NEXT_PARAMETERS) {
            let named = lines.named_in(part);
            let lists = named.iter().filter(|named| named.has_items).map(|list| list.name.clone());
            let lists: Vec<String> = lists.collect();
            for list in &lists {
                if !named_so_far.contains(list) {
                    named_so_far.push(list.clone());
                }
            }
            // A part that names no list goes on about the last one.
            if has(part, ALL_NAMED) {
                subject.lists.clone_from(&named_so_far);
            } else if !lists.is_empty() {
                subject.lists = lists;
            }
            let claim = &part[..find(part, PERMISSIONS).unwrap_or(part.len())];
            if is_story || !cues::follow_distinct_numbers(claim, lines) {
                is_captured &= cues::follow(claim, &subject, lines);
            }
        }
        if end.is_some() {
            break;
        }
    }
    is_captured
}

/// Of "Given a and b, return …", the part before the comma.
fn before_task(sentence: &str) -> &str {
    let mut commas = sentence.match_indices(", ").map(|(at, _)| at);
    let end = commas.find(|at| roles::end_of_input(&folded(&sentence[at + 2..])) == Some(0));
    &sentence[..end.unwrap_or(sentence.len())]
}

/// The grammar would also read "given an array nums", as a line that says nothing.
fn is_worth_reading(clause: &str, lines: &Lines<'_>) -> bool {
    let is_claim = has(clause, " is | are | has | have |contain|<|>|!=|是|按|互不|没有|不存在");
    // A formula, or "is unique", may be about a column, which is no parameter.
    let has_subject = has(clause, "graph|edge|<|>|unique|distinct|图|边|不同|不相同|唯一")
        || !lines.named_in(clause).is_empty();
    is_claim && has_subject && !has(clause, "given|给")
}

/// Cuts `text` before each of the `joints`.
fn split_before<'a>(text: &'a str, joints: &str) -> Vec<&'a str> {
    let (mut parts, mut start) = (Vec::new(), 0);
    for (at, _) in text.char_indices() {
        // ", where " holds " where ", which is the same joint.
        let is_joint = joints.split('|').any(|joint| text[at..].starts_with(joint));
        if is_joint && at > start + 1 {
            parts.push(&text[start..at]);
            start = at;
        }
    }
    parts.push(&text[start..]);
    parts
}

fn without_joint(clause: &str) -> &str {
    let rests = CLAUSES.split('|').filter_map(|joint| clause.strip_prefix(joint));
    rests.min_by_key(|rest| rest.len()).unwrap_or(clause).trim()
}

fn without_title(description: &str) -> &str {
    let (first, rest) = description.trim_start().split_once('\n').unwrap_or_default();
    let number = first.split_once(". ").map_or("", |(number, _)| number);
    let is_title = number.ends_with(|c: char| c.is_ascii_digit()) && number.len() < 20;
    if is_title { rest } else { description }
}

/// The numbers from 3 up, and the characters in quotes.
pub fn constants(description: &str) -> Vec<i64> {
    let text = without_title(description);
    let numbers = words(text)
        .filter_map(|word| word.parse().ok())
        .filter(|number| *number > 2 && !(102..=109).contains(number));
    let quoted = text
        .split('\'')
        .filter_map(|part| part.parse::<char>().ok())
        .filter(char::is_ascii_graphic);
    let mut all: Vec<i64> =
        numbers.chain(quoted.map(|character| character as i64)).take(24).collect();
    all.sort_unstable();
    all.dedup();
    all
}
