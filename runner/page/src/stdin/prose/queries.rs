//! Lines that start with the type of a query.

use super::fit::Sample;
use super::groups::groups;
use super::names::{is_plain, list_name};
use super::parts::Part;
use super::row::{Item, Plan, Variant};
use super::tokens::tokens;
use crate::phrases;

/// Each set of variants that the part may list.
pub fn variants(part: &Part, later: &[Part]) -> Vec<Vec<Variant>> {
    let whole: String = [part].into_iter().chain(later).map(|part| &*part.text).collect();
    let mut all = Vec::new();
    for text in [&part.text, &whole] {
        all.extend([patterns(text, true), patterns(text, false), conditions(text)]);
    }
    all.retain(|variants| variants.len() > 1);
    all
}

/// Any word of the prose may look like a type of query, so one that no sample has is a guess.
pub fn doubts(plan: &Plan, samples: &[Sample]) -> Vec<String> {
    let mut all = Vec::new();
    for row in &plan.rows {
        for Variant { tag, .. } in &row.variants {
            let is_in_turn =
                tag.parse().is_ok_and(|number: usize| (1..=row.variants.len()).contains(&number));
            if !is_in_turn && !samples.iter().flatten().any(|line| line[0] == tag) {
                all.push(format!(
                    "the layout has a query that starts with {tag}, which no sample shows"
                ));
            }
        }
    }
    all
}

fn item(name: &str) -> Item {
    Item { name: name.into(), ..Item::default() }
}

fn is_argument(word: &str) -> bool {
    let stem = list_name(word);
    is_plain(word)
        && (stem.len() == 1 || "val|pos|id|idx|len|num|key".split('|').any(|name| name == stem))
}

/// Lines that are spelled out, such as `1 x k` or `Add x`.
fn patterns(text: &str, is_numbered: bool) -> Vec<Variant> {
    let mut all: Vec<Variant> = Vec::new();
    let text = text.replace(['{', '}'], "");
    // "Has the form H y or V x".
    let text = text.replace(" or ", ", ").replace("form ", ", ").replace("format ", ", ");
    for (number, line) in text.lines().enumerate() {
        let line = line.trim_start_matches(['-', '*', ' ']);
        let is_part = |c: char| c.is_ascii_alphanumeric() || " _+?-".contains(c);
        for run in line.split(|c| !is_part(c)) {
            let words: Vec<&str> = run.split_whitespace().collect();
            let Some((&tag, rest)) = words.split_first() else { continue };
            let is_tag = match tag.parse::<u8>() {
                Ok(_) => is_numbered && tag.len() == 1,
                Err(_) => !is_numbered,
            };
            let arguments = rest.iter().take_while(|word| is_argument(word)).count();
            let is_whole = arguments == rest.len() || rest[arguments] == "-";
            let starts_line = number > 0 && line.trim_start_matches(['"', '\'']).starts_with(run);
            if !is_tag || !is_whole || (arguments == 0 && !starts_line) {
                continue;
            }
            let variant = Variant {
                tag: tag.into(),
                items: rest[..arguments].iter().map(|name| item(name)).collect(),
            };
            match all.iter_mut().find(|known| known.tag == tag) {
                Some(known) if known.items.is_empty() => *known = variant,
                Some(_) => {}
                None => all.push(variant),
            }
        }
    }
    if all.iter().all(|variant| variant.items.is_empty()) {
        all.clear();
    }
    all
}

/// "If t = 1, two integers l and r follow".
fn conditions(text: &str) -> Vec<Variant> {
    let mut all: Vec<Variant> = Vec::new();
    for line in text.lines() {
        let Some((_, condition)) = phrases::split_at_first(line, "若|如果|当|If |if ") else {
            continue;
        };
        let Some((_, rest)) = phrases::split_at_first(condition, "=|为|是| is ") else {
            continue;
        };
        let rest = rest.trim_start();
        let tag: String = rest.chars().take_while(char::is_ascii_digit).collect();
        if tag.len() != 1 || all.iter().any(|known| known.tag == tag) {
            continue;
        }
        let tokens: Vec<_> = tokens(&rest[1..]).into_iter().map(|(token, _)| token).collect();
        let names = groups(&tokens)
            .into_iter()
            .filter(|group| !group.is_late)
            .flat_map(|group| group.names);
        all.push(Variant { tag, items: names.map(|name| item(&name)).collect() });
    }
    if all.iter().all(|variant| variant.items.is_empty()) {
        all.clear();
    }
    all
}
