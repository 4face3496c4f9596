//! What a description says about the input, outside the list of constraints.
//!
//! A sentence that restricts the input becomes facts, or else a promise, which generated inputs may
//! break. A sentence that restricts nothing becomes neither.

use itertools::Itertools;
use notation::{Type, shorten};
use spec::words::{Kind, Match, Text};
use spec::{Format, Line, Spec};

use super::cues::{self, Subject};
use super::parameters::without_names;
use super::relations::is_unsaid_claim;
use super::roles::{self, Role};
use super::section::tidy;
use super::{claim, leftover, names, parameters, tasks};
use crate::several;

/// Each unread line is tried against all others. No real page has a tenth as many.
const MAX_LINES: usize = 200;

/// Each of these starts a clause that may be a line by itself. A lone comma does so only in Chinese.
const CLAUSES: &str = ",? where|, in which|,? and each|and all|, (and|其中|并? 且)?";
/// Each of these goes on to another parameter.
const NEXT_PARAMETERS: &str = "and (a|an|two|the) {word}|, (a|an|along with) {word}|both|of (the same|equal)|(和|与)一个|和两个|以及|, 一个";
/// With these, a clause speaks of every list that its sentence has named.
const ALL_NAMED: &str =
    "both|(each|all) of|(same|equal) length|same size|它们|两者|两个数组|长度相|相同长度|等长";
/// A clause with one of these allows something.
const PERMISSIONS: &str =
    "not (necessarily|sorted)|may|might|could|is possible|possibly|can be|不一定|可能";

/// Adds to `spec` what it can, and gives the promises that are left.
pub fn read_description(description: &str, allows_several: bool, spec: &mut Spec) -> Vec<String> {
    let roles = roles::assign(without_title(description), &spec.format);
    let sentences = Vec::from_iter(roles.iter().map(|(sentence, _)| sentence.clone()));
    names::define(&sentences, spec);
    replace_unread(&sentences, spec);

    let mut promises = Vec::new();
    for (sentence, role) in &roles {
        let lines_before = spec.lines().len();
        let is_captured = match role {
            Role::Guarantee | Role::Property => {
                tasks::add(sentence, &sentences, spec) || read_whole(sentence, spec)
            }
            Role::Introduction => read_clauses(sentence, false, spec),
            Role::Story => read_clauses(sentence, true, spec),
            Role::Remark => !leftover::is_open_remark(sentence, spec) || claim::add(sentence, spec),
            Role::Other => true,
        };
        let is_of_the_story = matches!(role, Role::Story | Role::Remark);
        let says_more = is_of_the_story
            && spec.lines().len() == lines_before
            && is_unsaid_claim(sentence, spec);
        let promise = as_promise(sentence.written());
        let is_needed = !is_captured || says_more || !allows_several && leaves_a_choice(sentence);
        if is_needed && !promises.contains(&promise) {
            promises.push(promise);
        }
    }
    promises
}

/// Takes out each unread line that forbids nothing, or that other lines can say.
fn replace_unread(description: &[Text], spec: &mut Spec) {
    for written in spec.texts().into_iter().take(MAX_LINES) {
        let is_it = |line: &Line| line.text == written && line.unread.is_some();
        let Some(index) = spec.lines().iter().position(is_it) else { continue };
        let mut others = spec.clone();
        let line = Text::new(&others.remove(index).text);
        if claim::replace(&line, &mut others) || tasks::add(&line, description, &mut others) {
            *spec = others;
        }
    }
}

/// Says whether the lines now capture a promise from problem.toml.
pub fn read_stored(promise: &str, spec: &mut Spec) -> bool {
    let sentence = Text::new(promise);
    if promise.ends_with('…') || leaves_a_choice(&sentence) {
        return false;
    }
    if claim::add(&sentence, spec) {
        return true;
    }
    // The user may have written it, with words that no cue knows. So it must be the page's own
    // introduction of the input, and give a line that was not there.
    let before = spec.lines().len();
    sentence.starts_with("(you are)? given|给你|给定")
        && read_clauses(&sentence, false, spec)
        && spec.lines().len() > before
}

pub fn as_promise(sentence: &str) -> String {
    shorten(&tidy(sentence), 200)
}

/// "If there are several, return any": two right solutions may then differ.
fn leaves_a_choice(sentence: &Text) -> bool {
    sentence.has("multiple|several|more than one|many|多个|多种|多组|不止")
        && sentence.has("return~|answer|correct~|accepted|返回|答案")
        && several::is_hinted(sentence)
}

/// For a sentence that is a restriction from end to end. Says whether the facts capture it.
fn read_whole(sentence: &Text, spec: &mut Spec) -> bool {
    // A heading leaves it to the items below it.
    let is_heading = sentence.ends_with(":") && roles::size(sentence) < 60;
    if is_heading || claim::only_allows(sentence) || claim::add(sentence, spec) {
        return true;
    }
    // Inputs that keep a part of the promise are still nearer to the judge's.
    read_clauses(sentence, false, spec);
    false
}

/// For a sentence in which only some words restrict. Says whether the facts capture those.
fn read_clauses(sentence: &Text, is_story: bool, spec: &mut Spec) -> bool {
    let mut is_captured = true;
    let mut named_so_far = Vec::new();
    let mut rest = before_task(sentence);
    let has_columns = rest.has("column|每一?列|按列|行(和|与)列");
    let mut subject = Subject { lists: Vec::new(), is_story, has_columns };
    for clause in split_before(&rest, CLAUSES) {
        // "…, where each value appears twice, except for one" is one claim in several clauses.
        if leftover::has_restriction(&rest) && claim::add_idiom(&rest.trim_start(CLAUSES), spec) {
            break;
        }
        rest = rest.slice(clause.len()..);
        let clause = clause.trim_start(CLAUSES);
        let text = roles::without_connectives(&clause);
        let end = roles::end_of_input(&text);
        if end.is_none() && is_worth_reading(&text, spec) && claim::add(&clause, spec) {
            continue;
        }
        for part in split_before(&text.slice(..end.unwrap_or(text.len())), NEXT_PARAMETERS) {
            let lists = parameters::lists_in(&part, &spec.format);
            for list in &lists {
                if !named_so_far.contains(list) {
                    named_so_far.push(list.clone());
                }
            }
            // A part that names no list goes on about the last one.
            if part.has(ALL_NAMED) {
                subject.lists = named_so_far.clone();
            } else if !lists.is_empty() {
                subject.lists = lists;
            }
            is_captured &= read_part(&part.before(PERMISSIONS), &subject, spec);
        }
        if end.is_some() {
            break;
        }
    }
    is_captured
}

/// For words that speak of one subject. Says whether the facts capture what they restrict.
fn read_part(part: &Text, subject: &Subject, spec: &mut Spec) -> bool {
    if !subject.is_story && cues::follow_distinct_numbers(part, spec) {
        return true;
    }
    if parameters::lists(&spec.format).is_empty() {
        let rest = without_names(part, &spec.format);
        return !leftover::is_open(part, &rest, subject.is_story, spec);
    }
    let Some(rest) = cues::follow(part, subject, spec) else { return false };
    let gives_syntax = !subject.is_story && leftover::gives_syntax(part, &rest, spec);
    !gives_syntax
        && !leftover::has_unlisted_restriction(&rest, spec)
        && !leftover::is_open(part, &rest, subject.is_story, spec)
}

/// Of "Given a and b, return …", the part before the comma.
fn before_task(sentence: &Text) -> Text {
    let is_end =
        |comma: &Match| comma.text.written() == "," && roles::end_of_input(&comma.after) == Some(0);
    sentence.find_all(",").find(is_end).map_or(sentence.clone(), |comma| comma.before)
}

/// The grammar would also read "given an array nums", as a line that says nothing.
fn is_worth_reading(clause: &Text, spec: &Spec) -> bool {
    let is_claim = clause.has("{any} (is|are|has|have)|contain~|<|>|≤|≥|≠|是|按|互不|没有|不存在");
    // A formula, or "is unique", may be about a column, which is no parameter.
    let has_subject = clause.has("graph|edge|<|>|≤|≥|unique|distinct|图|边|不同|不相同|唯一")
        || parameters::is_any_in(clause, &spec.format);
    is_claim && has_subject && !clause.has("given|给")
}

/// Cuts `text` before each of the `joints`.
fn split_before(text: &Text, joints: &str) -> Vec<Text> {
    let joints = text.find_all(joints).filter(|joint| ![",", "、"].contains(&joint.text.written()));
    let cuts = joints.map(|joint| joint.before.len()).filter(|&at| at > 0);
    let ends = [0].into_iter().chain(cuts).chain([text.len()]);
    ends.tuple_windows().map(|(start, end)| text.slice(start..end)).collect()
}

fn without_title(description: &str) -> &str {
    let (first, rest) = description.trim_start().split_once('\n').unwrap_or_default();
    let number = first.split_once(". ").map_or("", |(number, _)| number);
    let is_title = number.ends_with(|c: char| c.is_ascii_digit()) && number.len() < 20;
    if is_title { rest } else { description }
}

/// The numbers from 3 up, and the characters in quotes.
pub fn constants(description: &str) -> Vec<i64> {
    let text = Text::new(&without_title(description).replace('`', ""));
    let constant = |kind: &Kind| match kind {
        // A copied 10⁵ is 105.
        Kind::Number(102..=109) => None,
        Kind::Number(number @ 3..) => i64::try_from(*number).ok(),
        Kind::Quoted(content) => {
            content.parse().ok().filter(char::is_ascii_graphic).map(|it| it as i64)
        }
        _ => None,
    };
    let all = text.tokens().iter().filter_map(|token| constant(&token.kind));
    all.unique().take(24).sorted().collect()
}

/// The words in quotes, and those that are spelt out letter by letter, if the input has any text.
pub fn words(description: &str, format: &Format) -> Vec<String> {
    let text = Text::new(&description.replace("`\"", "\"").replace("\"`", "\""));
    let quoted = |text: &Text| text.quotations().map(String::from).collect_vec();
    let rows = text.find_all("{quoted} (..2 {quoted})+").map(|row| quoted(&row.text));
    let spelt = rows.filter(|row| row.len() > 2 && row.iter().all(|it| it.len() == 1));
    let all = quoted(&text).into_iter().chain(spelt.map(|letters| letters.concat()));
    let is_word = |word: &String| {
        (2..=20).contains(&word.len())
            && word.chars().all(|it| it.is_ascii_graphic())
            && !["yes", "no", "true", "false"].contains(&word.to_lowercase().as_str())
            && format.names.iter().all(|(name, _)| name != word)
    };
    all.filter(is_word).unique().take(if has_text(&format.kind) { 12 } else { 0 }).collect()
}

fn has_text(kind: &Type) -> bool {
    match kind {
        Type::Text | Type::Char => true,
        Type::Tuple(fields) => fields.iter().any(has_text),
        _ => kind.item().is_some_and(has_text),
    }
}
